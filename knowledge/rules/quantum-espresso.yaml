# Quantum ESPRESSO, which names the routine that gives up, and its reason on the next line.
rules:
  - id: quantum-espresso.routine-failed
    source: QEF/q-e UtilXlib/error_handler.f90
    literal: Error in routine
    match: '^Error in routine (?<routine>\w+) \( ?\d+\):$'
    role: symptom
    priority: 8
    fatal: true
    causes: {program.exception: 65}
    summary: Quantum ESPRESSO gave up in {routine}. Its reason is on the line below the one shown.
    samples:
      - 'Error in routine electrons (1):'

# Optuna's searches.
rules:
  - id: optuna.no-trial-completed
    source: optuna/optuna optuna/storages
    literal: 'Error: No trials are completed yet'
    role: symptom
    causes: {program.exception: 60, program.numerics: 30}
    summary: Every trial of the search failed or was pruned, so there is no best one.
    detail: This exception only follows from that.
    actions:
      - text: Mend what the first line with "Trial 0 failed" reports. If its value is nan, lower the learning rate or check the data.
    samples:
      - 'ValueError: No trials are completed yet.'

# OpenFOAM, which catches signals and prints a stack in place of their names.
rules:
  - id: openfoam.trapped-arithmetic
    source: OpenFOAM/OpenFOAM-dev src/OSspecific/POSIX/signals/sigFpe.C
    literal: 'Foam::sigFpe::sig'
    role: error
    fatal: true
    causes: {program.numerics: 84, program.host-crash: 12}
    summary: The solver divided by zero or overflowed, most often because its solution had diverged.
    detail: The frames below that line say in which equation.
    actions:
      - text: Read the residuals and Courant numbers before it. If they grew, shorten the time step or relax the equations, and run checkMesh.
      - text: If it failed in the first step, look for a field or a boundary value that starts at zero, such as k, epsilon or omega.
    samples: ['#1  Foam::sigFpe::sigHandler(int) at ??:?']
    near_misses: ['sigFpe : Enabling floating point exception trapping (FOAM_SIGFPE).']

  - id: openfoam.bad-address
    source: OpenFOAM/OpenFOAM-dev src/OSspecific/POSIX/signals/sigSegv.C
    literal: 'Foam::sigSegv::sig'
    role: error
    fatal: true
    causes: {program.host-crash: 90}
    samples: ['#1  Foam::sigSegv::sigHandler(int) at ??:?']

  - id: openfoam.fatal-error
    source: OpenFOAM/OpenFOAM-dev src/OpenFOAM/db/error
    literal: '--> FOAM FATAL'
    role: symptom
    priority: 9
    fatal: true
    causes: {program.exception: 78}
    summary: OpenFOAM ended itself with a fatal error, and says why on the next line.
    detail: This is a check of its own, most often of the case's dictionaries or its mesh.
    actions:
      - text: Correct the entry that the message names. The lines below it give the file and the choices.
    samples: ['--> FOAM FATAL IO ERROR: (openfoam-2012)', '--> FOAM FATAL ERROR:']

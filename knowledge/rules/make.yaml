# GNU make.
rules:
  - id: make.failed
    source: GNU make
    literal: 'make: ***'
    match: '\bg?make: \*\*\* \[[^\]]+\] Error [12]$'
    unless: '(?i)\b(?:run|test|check|train|bench)\w*\]'
    role: echo
    causes: {build.toolchain: 50}
    priority: 7
    samples:
      - 'make: *** [Makefile:10: libsolver.so] Error 1'

  - id: make.command-missing
    source: GNU make
    literal: 'Error 127'
    match: '\bg?make(?:\[\d+\])?: \*\*\* \[[^\]]+\] Error 127$'
    after: '(?<command>[\w./+-]+): (?:No such file or directory|(?:[Cc]ommand )?not found)$'
    role: symptom
    fatal: true
    priority: 10
    causes: {setup.package: 75}
    summary: make did not find the command {command}.
    actions:
      - text: Install {command}, or activate the environment or load the module that has it.
    samples:
      - |-
        make: packer: No such file or directory
        make: *** [Makefile:4: data.tar] Error 127

  - id: make.no-rule
    source: GNU make
    literal: [No rule to make target, No targets specified and no makefile]
    match: '\*\*\* No (?:rule|targets).* Stop\.$'
    role: symptom
    priority: 7
    fatal: true
    causes: {program.exception: 70, build.toolchain: 20}
    summary: make has no rule for what it was asked to build, or a file that it needs is missing.
    actions:
      - text: Check the target's name and the folder in which the job runs make. In a fresh clone, fetch the submodules.
    samples:
      - "make: *** No rule to make target 'solver'. Stop."
      - 'make: *** No targets specified and no makefile found. Stop.'

# What the log reader finds across several lines.
rules:
  - id: reader.exception
    source: gpuwhy, for the line that closes a traceback when no rule knows more of it
    live: true
    role: symptom
    priority: 7
    causes: {program.exception: 72}

  - id: reader.loss-stays-nan
    source: gpuwhy, from the losses that a log reports
    live: true
    role: error
    causes: {program.numerics: 95}
    summary: The loss became NaN or infinite, and stayed so.

  - id: reader.loss-ends-nan
    source: gpuwhy, for a log whose last line gives its loss as NaN
    live: true
    role: error
    causes: {program.numerics: 72}
    summary: The log ends where the loss became NaN or infinite.

  - id: reader.loss-exploded
    source: gpuwhy, from the losses that a log reports
    live: true
    role: error
    causes: {program.numerics: 80}
    summary: The loss grew more than a trillion times over, and stayed there.
    actions:
      - text: Lower the learning rate tenfold and clip the gradients, and resume from a checkpoint from before the rise.

  - id: reader.residual-stays-nan
    source: gpuwhy, from the residuals that a log reports
    live: true
    role: error
    causes: {program.numerics: 95}
    summary: The solver's residual became NaN or infinite, and stayed so.
    detail: If it grew from step to step before that, the scheme is unstable at these settings.
    actions:
      - text: Lower the time step or the relaxation factor.
      - text: If it was NaN from the start, check the initial and boundary values, and the mesh.

  - id: reader.figures-stay-nan
    source: gpuwhy, from a table's rows, or steps whose figures have other names than loss
    live: true
    role: error
    causes: {program.numerics: 88}
    summary: The figures that the job reports became NaN or infinite, and stayed so.
    actions:
      - text: If they grew before that, lower the time step, the relaxation factor or the learning rate.

  - id: reader.last-words
    source: gpuwhy, for a complaint that an exit follows
    live: true
    role: symptom
    priority: 7
    causes: {program.exception: 66}
    summary: 'The program ended itself, just after it said: {last_words}'
    detail: It gave no traceback, so this is a check of its own.
    actions:
      - text: Do what that line asks for. If it is unclear, search the program's source for its words and read the check above them.

  - id: reader.last-complaint
    source: gpuwhy, for a complaint before an exit that may have had another reason
    live: true
    role: symptom
    priority: 7
    causes: {program.exception: 40}

  - id: reader.ignored-interrupt
    source: gpuwhy, for a KeyboardInterrupt that Python says it ignored
    live: true
    role: warning
    causes: {job.stopped: 80}
    reason: Ctrl-C came while Python was tidying up, so this process went on. Its child processes may not have.

# How programs sign off in words of their own. These count only in a log's last lines, after its work, and if its loop does not say them.
rules:
  - id: life.signed-off
    source: the last lines of many programs
    literal: [finished, complete, converged, ' done']
    nearby: true
    match: '(?i)(?:^|[\]|:>=,;-] ?|INFO |:\d\d(?:[,.]\d+)? )(?:(?:[a-z-]+ ){1,3}(?:is |has |was )?)?(?:finished|completed?|converged|done)(?:[.!]*$|[.!,;:] | [(\[]| \w+=)'
    unless: '(?i)\bnot\b|fail|error|clean|shut|upload|sync|abort|teardown|load|init|set ?up|warm|compil|build|sav(?:e|ing)|checkpoint|valid|\bjob\b|script|finished: \w+ \w+ \d|\b(?:epoch|step|batch|fold|trial|round|iter\w*|stage|phase|seed|shard|part|chunk|task|episode)\b'
    marks: closing
    priority: 1
    samples: [converged, 'fit complete [0.9 0.1]', '=> finished; 150 batches', 'finished steps=40', sampling finished, 'all slides done']
    near_misses: [epoch finished, 'loading complete', 'not converged', 'fold 2: fit complete', 'validation done', 'checkpoint complete',
                  graph capture finished in 7 s, 'Finished: Tue Mar 11 04:22:41 UTC 2025']

  - id: life.normal-end
    source: the last lines of solvers and simulations
    literal: [normal, end of, 'time reached', ' ends', goodbye, 'bye!', early stopping, 'wall time', 'wall-clock', 'wall clock']
    nearby: true
    match: '(?i)\b(?:terminated|ended|exited|exiting) normally\b|\bnormal (?:end|termination|completion|exit)\b|\bend of (?:the )?(?:simulation|integration|program|run|calculation|computation)\b|\b(?:final|end) time reached\b|\b(?:simulation|program|run) ends\b|\b(?:good)?bye\W*$|(?:^|[\]|:-] ?)early stopping(?: triggered)?(?:[.!]*$| at\b)|\btotal wall[ -](?:clock|time)'
    unless: '(?i)\bnot\b|fail|error'
    marks: closing
    priority: 1
    samples: ['****TERMINATED NORMALLY****', STOP normal end of integration, END OF SIMULATION, Final time reached, Simulation ends., Goodbye, 'bye!',
              'Epoch 00078: early stopping', 'Total wall time: 0:02:11', total wall-clock 12 s, Total wall clock 12 s]
    near_misses: [abnormal termination, end of epoch 3, 'early stopping: 2 of 5']

  - id: life.final-result
    source: the last lines of many programs
    literal: [final, '% CI ', refreshed, ' built']
    nearby: true
    match: '(?i)(?:^|[\]|:-] ?|INFO )final\b.*\d|\b9\d% CI\b|\b[a-z]{3,} (?:refreshed|built)$'
    marks: result
    priority: 1
    samples: [final relative error 0.04, '95% CI [1.2 2.4]', feature table refreshed, index built]
    near_misses: [the final layer has 3 units]

# What a program says in the few lines after a traceback of its own. Each rule for a result that matches is one sign
# that it went on, and a third line with a `score` is another.
rules:
  - id: life.output-written
    source: the last lines of many programs
    literal: [wrote, written, saved, stored, exported, ' -> ']
    nearby: true
    match: '(?i)(?<![a-z])(?:wrote|written|saved|stored|exported)\b| -> [\w./-]+\.[a-z]\w{1,10}$'
    unless: '(?i)\b(?:not|no|nothing|never|logs?|traceback|dump)\b'
    marks: result
    priority: 1
    samples: [wrote 4798 documents, scores.json written, policy saved, index stored in out, model exported, 'weights -> out/net.pt']
    near_misses: [nothing was saved, log saved to fit.log]

  - id: life.figure-reported
    source: the evaluation code of many programs
    literal: [' acc', loss, rmse, ' mse', ' mae', ' auc', score, reward, bleu, perplexity, ' ppl', recall, precision, squared error, 'pass@']
    nearby: true
    match: '(?i)(?<![a-z])(?:acc(?:uracy)?|loss|r?mse|mae|auc|score|reward|bleu|perplexity|ppl|recall|precision|pass(?=@)|squared error|loss_(?!scal|weight|coef)[a-z]+)(?:@\d+)?\W{1,3}(?<score>\d+\.\d)'
    marks: result
    priority: 1
    samples: ['piqa acc=0.61', 'final loss 1.54', 'n=300 rmse=0.016', 'fold 2 mse 0.4', 'dev mae: 1.2', 'dev auc 0.8', 'CV score: 1.30',
              'mean reward 0.63', 'de-en BLEU 27.3', 'perplexity 14.2', 'wiki ppl 14.2', 'recall@10 0.42', 'precision=0.9',
              'mean squared error: 0.04', 'pass@1 = 0.33']
    near_misses: ['loss_scale=128.0']

  - id: life.success-logged
    source: Delgan/loguru's level, and programs that say the same
    literal: [success, succeeded]
    nearby: true
    match: '\bSUCCESS\b|(?i:\bsuccessfully\b|\bsucceeded\b)'
    unless: '(?i)\bnot\b|\b0 succe|clos|releas|destroy|shut|clean|stopp|\bsent\b|saved succ|fully saved'
    marks: result
    priority: 1
    samples: ['2025-03-11 04:22:41.120 | SUCCESS | fit:main:28 - all fits are in', the second try succeeded]
    near_misses: [connection closed successfully]

  - id: life.best-reported
    source: searches and sweeps
    literal: [best, winner]
    nearby: true
    match: '(?i)(?:^|[\]|:-] ?|INFO )(?:best|winner)\b.*\d'
    marks: result
    priority: 1
    samples: ['INFO Best: heads=2', 'best lr 0.05', 'winner: depth=4']
    near_misses: [the allocator did its best with 2 blocks]

  - id: life.tally
    source: programs that go through a list
    literal: [' of ', skipped, processed, complete, usable, ' ok,']
    nearby: true
    match: '(?i)\b[1-9][\d,]*(?: of |/)\d[\d,]* (?:[a-z]+ ){0,2}(?:ok|done|usable|complete|(?!fail|skipp)[a-z]{3,}ed)\b|\b[1-9][\d,]* (?:[a-z]+ ){0,2}(?:ok|done|(?!fail|skipp)[a-z]{3,}ed)\b.{0,30}\b\d+ (?:\w+ )?(?:skipped|failed|bad)\b|\bprocessed:? [1-9]'
    marks: result
    priority: 1
    samples: [3 of 5 trials complete, 2/4 trials usable, '22 clips converted, 2 skipped', '9 ok, 1 failed', processed 40 files]
    near_misses: [0 of 5 trials complete, 5 of 5 trials failed]

  - id: life.part-finished
    source: the last lines of many programs
    literal: [finished, complete, exiting normally, run_end]
    nearby: true
    match: '(?i)\b[a-z]{3,} (?:finished|completed?)\b(?! (?:with|after|by)\b)|\bexiting normally|^run_end\b'
    unless: '\bSUCCESS\b|(?i)\bnot\b|clean|shut|upload|sync|abort|teardown|process|load|init|\bjob\b|script'
    marks: result
    priority: 1
    samples: [reduction finished, 'ingest complete, 240 rows', exiting normally, run_end docs=299]
    near_misses: [cleanup complete, the study finished with no result]

  - id: life.warning-quotes-traceback
    source: scikit-learn/scikit-learn, and programs that put a caught exception into a warning
    literal: 'Warning: '
    nearby: true
    match: '\.py:\d+: \w+Warning: .*(?:fail|not |error).*:$'
    marks: passing-over
    priority: 1
    samples: ['_validation.py:960: UserWarning: Scoring failed. The score will be set to nan. Details:']

  - id: life.trial-written-off
    source: optuna/optuna optuna/study/_optimize.py, after the trial's traceback
    literal: failed with value
    nearby: true
    match: '\bTrial \d+ failed with value'
    marks: result
    priority: 1
    samples: ['Trial 4 failed with value None.']

  - id: life.error-ignored
    source: GNU make
    literal: ' (ignored)'
    nearby: true
    match: '^make(?:\[\d+\])?: \[.*\] Error \d+ \(ignored\)$'
    marks: recovering
    priority: 1
    samples: ['make: [Makefile:9: figures] Error 1 (ignored)']

  - id: life.passes-over
    source: the handlers of many programs
    literal: [skip, ignoring, dropping, leaving out, left out, continuing, carrying on, moving on, falling back, trial]
    nearby: true
    match: '(?i)\b(?:skipping|ignoring|dropping|leaving out|left out|continuing|carrying on|moving on|falling back)\b|\bskipped:?$|_skipped$|^skipped\b|\btrial \S+ (?:failed|pruned)'
    unless: '(?&source_code)|\bWarning: |[a-z]Warning: |^nohup|failed with value|(?i:\bnot continuing|before continuing|\balready\b|\bexist(?:s|ing)\b)'
    marks: passing-over
    priority: 1
    samples: [skipping clip 4, ignoring the plug-in, dropping record 7, leaving out part 4, part 4 was left out, continuing without plots,
              carrying on, moving on to the next scene, falling back to step 1000, Trial 4 failed, trial lr=9 pruned]
    near_misses: ['Trial 4 failed with value None.', 'step 4 | skipped iterations: 0', 'nohup: ignoring input', 'skipping a.wav, which is already done']

  - id: life.some-fits-failed
    source: scikit-learn/scikit-learn sklearn/model_selection/_validation.py
    literal: fits failed with the following error
    nearby: true
    after: 'fits failed out of a total of'
    within: 30
    marks: passing-over
    priority: 1
    samples: ["4 fits failed out of a total of 8.\n4 fits failed with the following error:"]
    near_misses: ["All the 8 fits failed.\n8 fits failed with the following error:"]

  - id: life.recovers
    source: the handlers of many programs, and the scripts around them
    literal: [skip, continuing, moving on, falling back, using, scratch, respawn, pruned, instead, disabling]
    nearby: true
    match: '(?i)\b(?:failed|died|crashed|exited with|rejected|error|unavailable|not available|not installed|cannot|could not|^no(?= [\w-]+, skipping))\b.{0,60}[,;.] (?:using\b|disabling\b|(?:\w+ ){4,5}instead$|(?:\w+ ){0,3}(?:skipping|skipped$|continuing(?! with (?:the )?(?:eval|test|valid))|moving on|falling back|from scratch|pruned$|instead$))|\brespawn(?:ed|ing)\b'
    unless: '(?&source_code)|\bWarning: |[a-z]Warning: |(?i:\bnot continuing|before continuing|\b(?:use|try|consider|please|should)\b)'
    marks: recovering
    priority: 1
    samples: ['video capture failed, skipped', 'ligand 3 rejected, continuing', 'the upload failed, moving on',
              'cannot read step 2000, falling back', 'k2 unavailable, using the plain loss', 'could not resume, starting from scratch',
              'the renderer exited with code 134; disabling videos', 'respawned worker 2', 'no matplotlib, skipping the plots', 'trial 3 FAILED with exit code 1, pruned', 'ERROR reading restart, cold start instead']
    near_misses: ['Gradient overflow. Skipping step', 'Training failed, continuing with evaluation', 'the import failed; try using pip',
                  'could not load the file using pickle', 'cannot do that, use reshape instead']

  - id: life.next-try
    source: programs that count their tries
    literal: ['(try ', '(attempt ', trying the next, trying another]
    nearby: true
    match: '\((?:try|attempt) (?:[2-9]|\d\d)(?:/\d+)?\)$|, trying (?:the next|another) \w+$'
    unless: '(?i)fail|error|giving up'
    marks: recovering
    priority: 1
    samples: ['GET /wiki.txt (try 3)', 'saving (attempt 2/5)', 'no answer, trying the next mirror', 'too slow, trying another layout']
    near_misses: ['the download failed (attempt 3)', 'GET /wiki.txt (try 1)']

  - id: life.curl-retries
    source: curl/curl src/tool_operate.c
    literal: Will retry in
    nearby: true
    match: '^Warning: .*Will retry in \d+ seconds?\.'
    marks: recovering
    priority: 1
    samples: ['Warning: Problem : HTTP error. Will retry in 1 seconds. 4 retries left.']

  - id: life.gives-up
    source: the handlers of many programs, and the scripts around them
    literal: [exit, abort, giving up, terminat, crash, fatal, interrupt, emergency, failed, failure, stopp, status, waiting, partial]
    nearby: true
    match: '(?i)\b(?:exiting|abort\w*|giving up|terminat\w+|crash\w*|fatal|interrupt\w*|emergency|stopp(?:ed|ing)|waiting|partial)\b|\bbefore exit|\b(?:exit\w*|status)\D{0,12}[1-9]|(?<![\d,] )(?<!\d [a-z]{4} )(?<!\d [a-z]{5} )(?<!\d [a-z]{6} )\bfail(?:ed|ure)\b(?!\W{1,2}\d)'
    unless: '[a-z]Warning: |(?i)early stopping|exiting normally|\b(?:pruned|skipping|skipped|continuing|retrying|falling back|respawning|instead)\b'
    marks: giving-up
    priority: 2
    samples: [saving before exit, aborting the run, giving up, terminating, the run crashed, a fatal error, interrupted, emergency checkpoint written,
              the export failed, cleaning after the failure, stopping now, 'ended, status 1', waiting for batches, partial results written]
    near_misses: ['9 ok, 1 failed', '2 trials failed', 'failed: 0', 'ended, status 0']

# Values that became NaN or Inf, in the words of home-made training loops.
rules:
  - id: numerics.nan-loss
    source: training loops
    literal: ['loss: nan', loss = nan, loss=nan, loss nan, 'loss:nan', 'loss : nan', 'loss'': nan', 'loss": nan',
              loss is nan, 'loss: -nan', loss = -nan, 'loss: inf', loss = inf, loss=inf, loss inf, 'loss'': inf',
              loss is inf, nan avg, 'loss: tensor(nan', loss tensor(nan, 'cost: nan', cost = nan,
              'mse=nan', 'mse: nan', 'mae=nan', 'mae: nan', 'nll=nan', 'nll: nan', 'ppl=nan', 'ppl: nan', 'ppl nan', '[ce=nan',
              'mse=inf']
    match: '(?i)(?:loss|cost|\b(?:r?mse|mae|nll|ppl|ce))[''"]?(?: is | ?[:=] ?| )(?:tensor\()?-?(?:nan|inf)\b|\bnan avg\b'
    unless: '(?i)(?:best|min|lowest|prev)\w*[ _](?:\w+_)?loss|\bif\b'
    role: warning
    priority: 8
    causes: {program.numerics: 70}
    reason: A loss of NaN or Inf does not stop a program, but the model has stopped learning, and a later crash may follow from it.
    samples:
      - 'step 4410 | loss: nan | 812 ms'
      - '{''loss'': nan, ''epoch'': 0.41}'
      - 'epoch 4 rmse=inf mse=nan mae=nan nll=nan ppl=nan loss[ce=nan]'
      - 'epoch 4 mse: nan mae: nan nll: nan ppl: nan, valid ppl nan'
    near_misses:
      - 'best_loss=inf'
      - 'loss: infonce'

  - id: numerics.exploding-loss
    source: training loops
    literal: loss
    match: '(?i)loss[''"]?(?: ?[:=] ?| )-?(?:\d{12,}|\d(?:\.\d+)?e\+?(?:1[2-9]|[23]\d)\b)'
    unless: '(?i)(?:best|min|lowest|prev)\w*[ _](?:\w+_)?loss'
    role: warning
    nearby: true
    priority: 8
    causes: {program.numerics: 60}
    reason: A huge loss does not stop a program, but it is usually the last step before NaN.
    samples:
      - 'step 4409 | loss 88213409912837465.0 | 812 ms'
      - 'loss=4.1e+27'
    near_misses:
      - 'step 12 | loss 2.431100000000 | 812 ms'

  - id: numerics.nan-gradient
    source: training loops
    literal: ['grad_norm: nan', grad_norm=nan, 'grad_norm'': nan', 'grad norm: nan', gnorm nan, 'grad_norm: inf',
              'grad_norm'': inf', NaN or Inf found in input tensor, norm was nan, norm is nan, gradient is nan, gradients are nan,
              nan gradient, nan in grad]
    role: warning
    priority: 7
    causes: {program.numerics: 35}
    reason: With mixed precision a few steps overflow and are skipped. It matters only if it goes on.
    samples:
      - 'step 12 | grad_norm: inf | lr 1e-4'

  - id: numerics.diverged
    source: solvers and training loops
    literal: [diverged, blew up]
    nearby: true
    match: '(?i)\b(?:diverged|blew up)\b.{0,60}[ =]-?(?:nan|inf)\b|[ =]-?(?:nan|inf)\b.{0,60}\b(?:diverged|blew up)\b'
    unless: '(?&not_fatal)|(?i:prun|restart)'
    role: symptom
    priority: 10
    causes: {program.numerics: 70}
    samples:
      - 'diverged at t=130: mse=inf'
      - 'the field blew up at iter 100 (residual=nan)'
      - 'residual = inf at step 297: solution diverged'

  - id: numerics.nan-stops-run
    source: training loops
    literal: [stopping training, terminating training, diverged, infinite or NaN, nan detected, detected nan,
              nan encountered, nan loss, loss is nan, non-finite loss, nan in loss, found nan, contains nan,
              contain nan, loss is inf, inf or nan, nan or inf, nan values, has nan, loss is not finite, 'residual = inf', 'residual = nan',
              ' is nan', ' is inf', 'energy = inf', 'energy = nan']
    match: '(?i)(?:loss is|residual =|energy =) -?(?:nan|inf)\b.{0,20}(?:stopping|exiting|aborting|giving up)|(?:\bnans? (?:detected|encountered|loss|in (?:the )?loss)|(?:detected|found) nan|non-finite loss|loss is not finite).{0,60}\b(?:abort|stopp?|exit|terminat|quitt?|halt|giving up)(?:ing|ed)?\b|^Error: .{0,80}\b(?:loss|residual|energy|norm) is -?(?:nan|inf)\b|invalid loss, terminating training|non-finite loss, ending training|(?:[a-z](?:Error|Exception):|\bfatal\b|what\(\):).{0,200}?(?:\bnans?\b|non-finite|diverged|is not finite|\b(?:loss|residual|energy|norm)(?: is | ?[:=] ?)-?inf\b)'
    unless: '(?i)\bwarn(?:ing)?\b|\braise\b|\bassert\b|\bskipping\b'
    role: error
    priority: 10
    fatal: true
    causes: {program.numerics: 93}
    samples:
      - 'it 372 residual = inf, stopping'
      - 'residual = nan, aborting'
      - 'ENERGY = inf at step 449, giving up'
      - 'energy = NaN, stopping'
      - 'Error: the residual is inf at iteration 264'
      - 'RuntimeError: the norm is NaN'
      - 'ValueError: NaN detected in the critic''s output'
      - 'AssertionError: loss is inf at step 50'
      - 'NaN encountered in the gradients at step 412; exiting'
    near_misses:
      - 'ValueError: unknown nan_policy'

  - id: numerics.nan-rejected
    source: python/cpython, numpy/numpy, scipy/scipy, scikit-learn/scikit-learn
    literal: [cannot convert float NaN, cannot convert float infinity, must not contain infs or NaNs,
              invalid numeric entries, probabilities contain NaN, 'FloatingPointError:', '] is not finite']
    match: 'Error: '
    unless: '\bexcept\b'
    role: error
    priority: 10
    causes: {program.numerics: 85, program.exception: 12}
    samples:
      - 'ValueError: cannot convert float NaN to integer'
      - 'ValueError: matrix contains invalid numeric entries'

  - id: numerics.nan-in-exception
    source: rtqichen/torchdiffeq, and checks that print the value that they refuse
    literal: [' nan', '=nan', ' inf', '=inf']
    nearby: true
    match: '^(?:Assertion|Value|Runtime|Arithmetic)?Error: (?!.*\b(?:convert|literal|parse|key|label|column|name|token)).{4,100}(?:[ =]-?(?:nan|NaN)|(?:= ?|(?:error|loss|residual|norm|energy) )-?(?:inf|Infinity))[.)]?$'
    role: symptom
    priority: 9
    causes: {program.numerics: 70, program.exception: 24}
    samples: ['AssertionError: underflow in dt nan', 'ValueError: the scale must be positive, got sigma=nan', 'RuntimeError: step 11 L2 error inf',
              'RuntimeError: gave up, norm=inf']
    near_misses: ['ValueError: unknown label nan', 'ValueError: could not parse the date nan', 'ValueError: the shape is too large to inf']

  - id: numerics.numpy-warning
    source: numpy/numpy
    literal: ['RuntimeWarning: invalid value encountered', 'RuntimeWarning: overflow encountered',
              'RuntimeWarning: divide by zero']
    role: warning
    priority: 7
    causes: {program.numerics: 20}
    reason: NumPy produced a NaN or Inf and went on.
    samples:
      - 'metrics.py:41: RuntimeWarning: invalid value encountered in divide'

  - id: numerics.error-as-loss
    source: the progress lines of programs that call their loss by its kind
    literal: ['mse=', 'mae=', 'nll=', 'ppl=', 'mse:', 'mae:', 'nll:', 'ppl:', residual]
    nearby: true
    match: '(?i)\b(?:epoch|step|iter)\w*\W{1,4}\d.{0,40}?(?<![\w/.-])(?<!val |eval |test |valid |validation |best )(?:r?mse|mae|nll|ppl|residual)(?: ?[:=] ?| )(?<value>-?(?:nan|inf)\b|\d++(?:\.\d+)?(?:e[-+]?\d+)?)'
    unless: '(?i)loss'
    facts: {loss: '{value}'}
    samples:
      - 'iter 40 residual 1.5e-03'
      - {text: 'epoch 4 rmse=0.0137 mae=0.1 nll=0.2 ppl=1.2', facts: {loss: '0.0137'}}
      - {text: 'step 4 mse: 0.5 mae: 0.1 nll: 0.2 ppl: 1.2', facts: {loss: '0.5'}}

  - id: numerics.step-of-nans
    source: the progress lines of programs that have their own names for their losses
    literal: ['=nan', ': nan', '= nan']
    nearby: true
    match: '(?i)\b(?:iter\w*|step|epoch)\W{1,3}\d+(?:/\d+)?\W+(?:(?:(?!val|eval|test)[a-z][\w/]*(?:=|: )nan\b\W*){2}|(?!.*\b(?:val|eval|test)).*\b(?:error|energy|elbo|cost|objective|xent|log_?lik\w*) ?[:=] ?nan\b)'
    unless: '(?i)loss'
    facts: {loss: nan}
    samples:
      - 'iter 270 recon=nan kl=nan'
      - 'iter 12 elbo=nan'
      - 'step 750 t = 7.500 L2 error = NAN'
      - 'Epoch 3/9 | d: nan, g: nan | 4 s'
    near_misses:
      - 'epoch 3 recon=0.4 auc=nan f1=nan'
      - 'epoch 3 val_auc=nan val_f1=nan'

  # A data frame has rows of NaN too, but not in this spelling, nor after figures that grow without bound.
  - id: numerics.table-row
    source: the tables of solvers
    literal: [' nan', ' -nan']
    nearby: true
    match: '(?i)^\d+(?: -?(?:nan|inf|infinity))+$'
    after: '^\d+ (?:\S+ )*-?(?:\d\.\d+[eE]?\+(?:[1-9]\d|\d{3})|inf|INF|Infinity|nan|NAN)(?: |$)'
    within: 12
    facts: {loss: nan}
    samples:
      - "110 2.739074E+299\n120 NaN"
      - "120 inf inf\n130 -nan nan"
    near_misses:
      - "0 NaN NaN\n1 NaN NaN"

  - id: numerics.table-row-infinite
    source: the tables of solvers
    literal: ' inf'
    nearby: true
    match: '(?i)^\d+(?: \S+)*? -?inf(?:inity)?(?: [\d.E+-]+| -?inf(?:inity)?)*$'
    after: '^\d+ (?:\S+ )*-?\d\.\d+[eE]?\+(?:[1-9]\d|\d{3})(?: |$)'
    within: 12
    facts: {loss: inf}
    samples:
      - "110 2.739074E+299\n120 INF"
    near_misses:
      - "1 0.25\n2 inf"

  - id: numerics.residual
    source: the progress lines of solvers
    literal: residual
    nearby: true
    match: '(?i)\bresidual(?: ?[:=] ?| )(?<value>-?(?:nan|inf)\b|\d++\.\d+(?:e[-+]?\d+)?)'
    facts: {loss: '{value}'}
    samples:
      - text: 'Time = 800 residual = nan Tmid = -nan'
        facts: {loss: nan}

  - id: numerics.only-loss
    source: the progress lines of training programs
    literal: _loss
    nearby: true
    match: '(?i)(?<![\w/.-])(?!val_|valid|eval|test|dev|best|train|total|lm_)[a-z]+_loss[''"]?(?: ?[:=] ?| )(?<value>-?(?:nan|inf)\b|-?\d++(?:\.\d+)?(?:e[-+]?\d+)?)'
    unless: '(?i)loss.*loss'
    facts: {loss: '{value}'}
    samples:
      - {text: '| update 22 | value_loss nan | fps 1600 |', facts: {loss: nan}}
    near_misses:
      - 'step 4 ce_loss 0.4 aux_loss nan'
      - 'epoch 3 dev_loss: nan'

  - id: numerics.loss
    source: the progress lines of training programs
    literal: loss
    nearby: true
    match: '(?i)(?<![\w/.-])(?:(?:train(?:ing)?|total|lm)[ _/])?(?<!val |eval |test |valid |validation |best )loss[''"]?(?: ?[:=] ?| )(?:tensor\()?(?<value>-?(?:nan|inf)\b|-?\d++(?:\.\d+)?(?:e[-+]?\d+)?)'
    facts: {loss: '{value}'}
    samples:
      - {text: 'step 40 | loss 2.1031 | lr 3e-4', facts: {loss: '2.1031'}}
      - {text: "{'loss': nan, 'epoch': 0.4}", facts: {loss: nan}}
    near_misses:
      - 'epoch 3 val_loss: nan'
      - 'loss scale: 65536'

# Parsers of command lines and settings that refuse what they were given.
rules:
  - id: arguments.refused
    source: python/cpython Lib/argparse.py, Lib/optparse.py
    literal: [': error: unrecognized arguments', ': error: argument ', ': error: the following arguments are required',
              ': error: ambiguous option', ': error: one of the arguments', ': error: no such option', ': error: too few arguments']
    match: '(?<program>[^\s:/\\\]]+): error: (?<refusal>(?:unrecognized arguments|argument \S+|the following arguments are required|ambiguous option|no such option): .{0,120}|one of the arguments .{0,120}|too few arguments$)'
    role: error
    priority: 20
    fatal: true
    causes: {program.exception: 97}
    summary: '{program} refused its command line: {refusal}'
    detail: It stopped before it did any work.
    actions:
      - if: refusal == *expected one argument|*expected at least one argument
        text: Give that option a value. If it comes from a shell variable, the variable is empty.
      - if: refusal == unrecognized*|no such*
        text: Remove or correct that option. It may belong to another version of the program, or to the launcher.
      - if: refusal == the following*|one of*|too few*
        text: Add what is missing. If it is in your script, look for a line above it that lacks its backslash.
      - if: refusal == argument*
        text: Correct the value of that option. If it comes from a shell variable, print the variable.
      - text: Run it with --help for the options that this version takes.
    samples:
      - 'train.py: error: unrecognized arguments: --fp17'
      - 'train.py: error: argument --epochs: invalid int value: ''None'''
      - 'train.py: error: the following arguments are required: --data'
      - 'train.py: error: ambiguous option: --l could match --lr, --log'
      - 'train.py: error: one of the arguments --fit --test is required'
      - 'train.py: error: no such option: --fp17'
      - 'train.py: error: too few arguments'
    near_misses:
      - 'grid.cu(41): error: argument of type "int" is incompatible with parameter of type "float *"'
      - 'grid.c:41:3: error: too few arguments to function ''refine'''

  - id: arguments.refused-by-script
    source: python/cpython Lib/argparse.py
    literal: '.py: error: '
    match: '(?<program>[^\s:/\\\]]+\.py): error: (?<refusal>.{1,120})'
    after: '^(?:usage: |\[-|-\w|\{\w)|\]$'
    within: 2
    role: error
    priority: 19
    fatal: true
    causes: {program.exception: 95}
    summary: '{program} refused its command line: {refusal}'
    detail: It stopped before it did any work.
    actions:
      - text: Correct the command line as the message says; --help lists the options.
    samples:
      - |-
        usage: train.py [-h] [--lr LR]
        train.py: error: --lr must be positive
    near_misses:
      - 'model.py: error: Source file found twice under different module names'

  - id: arguments.click
    source: pallets/click src/click/exceptions.py
    literal: [No such option, No such command, Missing option ', Missing argument ', Invalid value for ',
              Got unexpected extra argument, requires an argument]
    match: '(?:^|[\]:] )Error: (?<refusal>(?:No such (?:option|command)|Missing (?:option|argument) ''|Invalid value for ''|Got unexpected extra|Option \S+ requires an).{0,120})'
    role: error
    priority: 20
    fatal: true
    causes: {program.exception: 96}
    summary: 'The program refused its command line: {refusal}'
    detail: It stopped before it did any work.
    actions:
      - text: Correct the command line as the message says; --help lists the options.
    samples:
      - 'Error: No such option: --fp17'
      - 'Error: No such command ''fit''.'
      - 'Error: Missing option ''--data''.'
      - 'Error: Missing argument ''DATA''.'
      - 'Error: Invalid value for ''--epochs'': ''x'' is not a valid integer.'
      - 'Error: Got unexpected extra argument (3)'
      - 'Error: Option ''--data'' requires an argument.'
    near_misses:
      - 'ValueError: Invalid value for ''mode'''

  - id: arguments.typer
    source: fastapi/typer typer/rich_utils.py
    literal: [No such option, No such command, Missing option ', Missing argument ', Invalid value, Got unexpected extra argument]
    match: '^(?:│ )?(?<refusal>(?:No such|Missing|Invalid value|Got unexpected).{0,120}?)(?: ?│)?$'
    after: '^Try ''.*'' for help\.$'
    role: error
    priority: 20
    nearby: true
    fatal: true
    causes: {program.exception: 96}
    summary: 'The program refused its command line: {refusal}'
    detail: It stopped before it did any work.
    actions:
      - text: Correct the command line as the message says; --help lists the options.
    samples:
      - "Try 'fit.py --help' for help.\n│ No such option: --fp17 │"
      - "Try 'fit.py --help' for help.\n│ No such command 'fit'. │"
      - "Try 'fit.py --help' for help.\n│ Missing option '--data'. │"
      - "Try 'fit.py --help' for help.\n│ Missing argument 'DATA'. │"
      - "Try 'fit.py --help' for help.\n│ Invalid value for '--epochs': 'x' is not a valid integer. │"
      - "Try 'fit.py --help' for help.\n│ Got unexpected extra argument (3) │"
    near_misses:
      - 'Invalid value for the weight of class 3, using 1'

  - id: arguments.flags
    source: abseil/abseil-py absl/app.py, gflags/gflags, google/python-fire fire/core.py, huggingface/transformers src/transformers/hf_argparser.py, ggml-org/llama.cpp common/arg.cpp
    literal: [Flags parsing error, unknown command line flag, Could not consume arg, 'ERROR: Cannot find key: ', received no value for the required argument,
              are not used by the HfArgumentParser, 'error: invalid argument: -', 'error: unknown argument: -']
    match: '(?:Flags parsing error: |(?:ERROR|Error): (?=(?i:unknown command line flag)|Could not consume arg|Cannot find key|The function received no|Some \w+ (?:arguments )?are not used)|^error: (?=\w+ argument: -))(?<refusal>.{1,140})'
    unless: '(?&source_code)'
    role: error
    priority: 26
    fatal: true
    causes: {program.exception: 96}
    summary: 'The program refused its command line: {refusal}'
    detail: An option is mistyped or missing, or belongs to another version of the program.
    actions:
      - if: refusal == *evaluation_strategy*
        text: Write eval_strategy in place of evaluation_strategy, which Transformers has renamed.
      - if: refusal == *--local-rank*|*--local_rank*
        text: Start the job with torchrun, which passes the rank in LOCAL_RANK and not as an option.
      - text: Remove or correct what the message names; --help lists the options.
    samples:
      - 'FATAL Flags parsing error: Unknown command line flag ''fp17'''
      - 'ERROR: unknown command line flag ''fp17'''
      - 'ERROR: Could not consume arg: --fp17'
      - 'ERROR: Cannot find key: trainer.fp17=true'
      - 'ERROR: The function received no value for the required argument: data'
      - 'ValueError: Some specified arguments are not used by the HfArgumentParser: [''--fp17'']'
      - 'error: invalid argument: --fp17'
      - 'error: unknown argument: --fp17'

  - id: arguments.hydra
    source: facebookresearch/hydra hydra/_internal/config_loader_impl.py, hydra/_internal/defaults_list.py
    literal: [Could not override ', Could not append to config, Could not delete from config, Error parsing override ',
              Cannot find primary config, Primary config directory not found, ''': Could not find ''', You must specify ',
              'LexerNoViableAltException: ', 'Missing mandatory value: ']
    match: '(?:^|[\]:] )(?<refusal>(?:Could not override ''(?<key>[^'']+)''|Could not (?:append to|delete from) config|Error parsing override|Cannot find primary config|Primary config directory|In ''[^'']+'': Could not find|You must specify ''[^'']+'', e\.g|LexerNoViableAltException|Missing mandatory value).{0,120})'
    unless: '(?&passed_over)'
    role: error
    priority: 20
    fatal: true
    causes: {program.exception: 96}
    summary: 'Hydra refused the job''s settings: {refusal}'
    detail: The GPU is not at fault.
    actions:
      - text: Correct the name {key}, or put + before it to add a setting that the configuration lacks.
      - if: refusal == Error parsing*|Lexer*
        text: Quote a value that has brackets, commas, spaces or = twice, once for the shell and once for Hydra.
      - text: Correct the override or the file that it names. This prints the settings that there are.
        command: python SCRIPT --help
    samples:
      - 'Could not override ''optim.lrr''.'
      - 'Could not append to config. An item is already at ''seed''.'
      - 'Could not delete from config. ''seed'' does not exist.'
      - 'Error parsing override ''tags=('''
      - 'Cannot find primary config ''fit''. Check that it''s in your config search path.'
      - 'Primary config directory not found.'
      - 'In ''config'': Could not find ''model/large'''
      - 'You must specify ''model'', e.g, model=<OPTION>'
      - 'LexerNoViableAltException: name=a b'
      - 'omegaconf.errors.MissingMandatoryValue: Missing mandatory value: data.root'
    near_misses:
      - 'You must specify ''--force'' to replace it'

# bash, dash, zsh, cmd and PowerShell, and the commands with which a script sets up its environment.
# A script goes on after most of these, so they weigh little unless the command was the job itself.
parts:
  # "bash: ", "run.sh: line 3: ", "run.sh: 3: " or "run.sh:3: ".
  shell_prefix: '(?:^|[ /])-?(?:ba|da|z|k)?sh: (?:line \d+: |\d+: )?|\S: line \d+: |^\S+: ?\d+: '
  job_command: '(?:python[\d.]*|torchrun|accelerate|deepspeed|mpirun|mpiexec|horovodrun|srun|vllm|uv|poetry|pip3?|jupyter|ray|yolo|swift|tune|colossalai|julia|Rscript|matlab|singularity|apptainer|ollama|[\w-]+-cli|fairseq-[\w-]+|lm[_-]eval|gmx\w*|lmp\w*)(?![\w.-])'

rules:
  - id: shell.job-command-missing
    source: bash, dash, zsh, GNU coreutils, SchedMD/slurm, astral-sh/uv, opencontainers/runc, cmd.exe, PowerShell
    literal: [command not found, ': not found', No such file or directory, 'Failed to spawn: `', executable file not found,
              is not recognized as]
    match: '(?:(?&shell_prefix))(?:exec: )?(?=(?&job_command))(?<command>[\w.-]+): (?:command )?not found|(?:(?&shell_prefix))(?=\S*/(?&job_command):)(?<command>\S+): (?:No such file or directory|not found)|(?:command not found: |execve\(\): |^g?make(?:\[\d+\])?: |\benv: ''?|failed to run command ''|Failed to spawn: `|exec: "|^''|The term '')(?=(?&job_command))(?<command>[\w.-]+)(?:$|''?: No such file|`|": executable file not found|'' is not recognized as)'
    unless: '(?&passed_over)'
    role: error
    priority: 14
    fatal: true
    causes: {setup.package: 96}
    summary: The command {command} was not found, so the job did not start.
    detail: The environment that has it is not active where the job runs. The GPU is not at fault.
    actions:
      - if: activation_failed == conda
        text: 'Make conda activate work in the job''s script, where it failed: load conda''s hook first.'
        command: source CONDA_FOLDER/etc/profile.d/conda.sh && conda activate ENVIRONMENT
      - text: >-
          Activate the environment in the script, before that line (conda activate, source .venv/bin/activate or module
          load), or give the command's full path.
      - if: command == python
        text: Without an environment, many systems have only python3.
      - if: command == torchrun
        text: If PyTorch is installed, this starts the same launcher.
        command: python -m torch.distributed.run ...
      - if: command == accelerate|deepspeed|vllm|uv|poetry|jupyter|ray
        text: If the environment lacks it, install it there.
        command: python -m pip install {command}
      - if: '!os == windows'
        text: Put set -e at the top of the script, so that it stops at the first command that fails.
    samples:
      - './run.sh: line 30: torchrun: command not found'
      - 'run.sh: 4: python: not found'
      - 'zsh: command not found: accelerate'
      - 'make: torchrun: No such file or directory'
      - 'run.sh: line 4: /home/lab/envs/fit/bin/python: No such file or directory'
      - 'slurmstepd: error: execve(): python: No such file or directory'
      - '/usr/bin/env: ''python'': No such file or directory'
      - 'error: Failed to spawn: `torchrun`'
      - 'unable to start container process: exec: "python": executable file not found in $PATH: unknown'
      - '''torchrun'' is not recognized as an internal or external command,'
      - 'python : The term ''python'' is not recognized as the name of a cmdlet, function, script file, or operable program.'
    near_misses:
      - 'run.sh: line 3: nvtop: command not found'
      - 'run.sh: line 3: python_env.sh: No such file or directory'

  - id: shell.variable-run-as-command
    source: bash, dash
    literal: [command not found, ': not found']
    match: '(?&shell_prefix)(?<variable>[A-Z][A-Z\d]*_[A-Z\d_]+): (?:command )?not found'
    unless: '(?&passed_over)'
    role: symptom
    priority: 11
    causes: {program.exception: 70, setup.package: 12}
    summary: The script ran {variable} as a command, but it looks like a variable.
    detail: The shell does so if there are spaces around the = that sets it, or round brackets where it is used.
    actions:
      - text: In that line, set {variable} with no space on either side of the =, and use it with curly brackets, not round ones.
    samples: ['run.sh: line 33: MODEL_NAME: command not found', 'run.sh: 3: DATA_DIR: not found']
    near_misses: ['run.sh: line 3: STAR: command not found']

  - id: shell.command-missing
    source: bash, dash, zsh, GNU coreutils, SchedMD/slurm, astral-sh/uv, opencontainers/runc, cmd.exe, PowerShell
    literal: [command not found, ': not found', 'execve(): ', 'failed to run command ''', 'Failed to spawn: `',
              executable file not found, is not recognized as]
    match: '(?:(?&shell_prefix))(?:exec: )?(?<command>[\w.+-]+): (?:command )?not found|(?:command not found: |execve\(\): |failed to run command ''|Failed to spawn: `|exec: "|^''|The term '')(?<command>[\w./+-]+)(?:$|''?: No such file|`|": executable file not found|'' is not recognized as)'
    unless: '(?&passed_over)|(?:conda|mamba|source|module|gpuwhy): (?:command )?not found'
    role: symptom
    priority: 10
    causes: {setup.package: 58, program.exception: 24}
    summary: The command {command} was not found.
    detail: It is not installed, its folder is not on the job's PATH, or the name is mistyped.
    actions:
      - text: Install {command}, or activate the environment or load the module that has it, before that line.
      - if: '!os == windows'
        text: If it works in your own shell, see where it is there, and use that path.
        command: type -a -- {command}
    samples:
      - 'run.sh: line 3: ffmpeg: command not found'
      - '/bin/sh: 1: ffmpeg: not found'
      - 'run.sh:3: command not found: ffmpeg'
      - 'slurmstepd: error: execve(): solver: No such file or directory'
      - 'nohup: failed to run command ''solver'': No such file or directory'
      - 'error: Failed to spawn: `solver`'
      - 'unable to start container process: exec: "solver": executable file not found in $PATH: unknown'
      - '''ffmpeg'' is not recognized as an internal or external command,'
    near_misses:
      - 'cache lookup for step: not found'
      - 'libfoo.so.1 => not found'

  # A warning, since among many nodes' results it only says why one is absent.
  - id: shell.gpuwhy-missing
    source: bash, dash
    literal: ['gpuwhy: command not found', 'gpuwhy: not found']
    role: warning
    priority: 12
    nearby: true
    causes: {setup.package: 80}
    reason: gpuwhy is not on that node's PATH, so whatever it was to run there did not start.
    summary: gpuwhy is not installed on that node, or is not on the job's PATH.
    actions:
      - text: Copy it to a folder that the nodes share, and call it by its full path.
    samples:
      - 'run.sh: line 4: gpuwhy: command not found'
      - '/bin/sh: 1: gpuwhy: not found'

  - id: shell.conda-inactive
    source: conda/conda conda/exceptions.py, conda/cli/main_mock_activate.py, bash, dash
    literal: [conda init' before, has not been properly configured to use 'conda, Could not find conda environment,
              'Not a conda environment: ', 'conda: command not found', 'mamba: command not found', 'conda: not found',
              'conda.sh: No such file', '/conda: No such file', ': activate: No such file']
    unless: 'conda deactivate'
    role: symptom
    priority: 10
    causes: {setup.package: 54}
    facts: {activation_failed: conda}
    summary: The script could not activate its conda environment.
    detail: A script does not read the part of .bashrc that sets conda up.
    actions:
      - text: Load conda's hook in the script, before conda activate. In your own shell, conda info --base prints the folder.
        command: source CONDA_FOLDER/etc/profile.d/conda.sh && conda activate ENVIRONMENT
      - text: Check the environment's name.
        command: conda env list
    samples:
      - 'CondaError: Run ''conda init'' before ''conda activate'''
      - 'CommandNotFoundError: Your shell has not been properly configured to use ''conda activate''.'
      - 'EnvironmentNameNotFound: Could not find conda environment: fit'
      - 'EnvironmentLocationNotFound: Not a conda environment: /home/lab/envs/fit'
      - 'run.sh: line 5: conda: command not found'
      - 'run.sh: line 5: micromamba: command not found'
      - 'run.sh: 5: conda: not found'
      - 'run.sh: line 4: /opt/conda/etc/profile.d/conda.sh: No such file or directory'
      - 'run.sh: line 4: /opt/conda/bin/conda: No such file or directory'
      - 'run.sh: line 4: activate: No such file or directory'
    near_misses:
      - 'CondaError: Run ''conda init'' before ''conda deactivate'''

  - id: shell.conda-not-deactivated
    source: conda/conda conda/cli/main_mock_deactivate.py
    literal: '''conda deactivate'''
    role: harmless
    priority: 12
    nearby: true
    reason: There was no environment to leave.
    samples:
      - 'CondaError: Run ''conda init'' before ''conda deactivate'''

  - id: shell.venv-inactive
    source: bash, dash
    literal: ['/activate: No such file', 'source: not found']
    match: '/activate: No such file|\d: source: not found'
    role: symptom
    priority: 10
    causes: {setup.package: 54}
    facts: {activation_failed: venv}
    summary: The script could not activate its Python environment.
    detail: The path is wrong from where the job starts, or the script runs under sh, which has no source command.
    actions:
      - text: Give the absolute path of the environment, with a dot in place of source.
        command: . ENVIRONMENT/bin/activate
    samples:
      - 'run.sh: line 4: .venv/bin/activate: No such file or directory'
      - 'run.sh: 4: source: not found'

  - id: shell.module-not-loaded
    source: TACC/Lmod messageDir/en.lua, envmodules/modules
    literal: [Lmod has detected the following error, Unable to locate a modulefile for, 'module: command not found',
              'module: not found', Module cannot be loaded due to]
    match: '(?:are unknown: "|a modulefile for '')(?<module>\w[\w./+-]*)|: module: (?:command )?not found|^(?!.*are unknown: ").*Lmod has|Module cannot be loaded'
    role: symptom
    priority: 10
    causes: {setup.package: 54}
    facts: {activation_failed: module}
    summary: The script could not load {module|one of its environment modules}.
    detail: The name or version is not on this cluster or partition, or another module must be loaded first.
    actions:
      - text: Find its present name, and what to load before it. Without Lmod, use module avail.
        command: module spider {module|NAME}
      - text: 'If the module command itself is missing, start the script with #!/bin/bash -l.'
    samples:
      - 'Lmod has detected the following error: The following module(s) are unknown: "cuda/11.1"'
      - 'ERROR: Unable to locate a modulefile for ''python/3.7'''
      - 'run.sh: line 9: module: command not found'
      - 'run.sh: 9: module: not found'
      - 'ERROR: Module cannot be loaded due to a conflict.'

  - id: shell.broken-continuation
    source: bash, dash, zsh
    literal: [command not found, ': not found', No such file or directory]
    match: '(?:(?&shell_prefix))(?<word>--?[A-Za-z][^\s:]*|\+?[A-Za-z_]\w*\.[\w.]+=[^\s:]*): (?:(?:command )?not found|No such file)|command not found: (?<word>--?[A-Za-z]\S*)'
    role: symptom
    priority: 12
    nearby: true
    causes: {program.exception: 90}
    summary: 'The shell took the option {word} for a command: a line of the script does not continue as it should.'
    detail: The command before it ran without these options, or not at all.
    actions:
      - text: End the line before it with a backslash, with no space, comment or empty line after that.
    samples:
      - 'run.sh: line 21: --epochs: command not found'
      - 'run.sh: 21: --epochs=3: not found'
      - 'run.sh: line 20: --config=conf/a.yaml: No such file or directory'
    near_misses:
      - '-bash: ffmpeg: command not found'

  - id: shell.windows-line-ends
    source: bash, GNU coreutils, SchedMD/slurm
    literal: ['\r'': command not found', '^M: bad interpreter', '\r'': No such file', contains DOS line breaks]
    role: symptom
    priority: 16
    causes: {program.exception: 92}
    summary: The script has Windows line endings, which the shell takes for a part of each command.
    detail: An editor or Git on Windows puts them there.
    actions:
      - text: Convert it.
        command: sed -i 's/\r$//' SCRIPT
    samples:
      - 'run.sh: line 2: $''\r'': command not found'
      - 'bash: ./run.sh: /bin/bash^M: bad interpreter: No such file or directory'
      - '/usr/bin/env: ''python\r'': No such file or directory'
      - 'sbatch: error: Batch script contains DOS line breaks (\r\n)'

  - id: shell.syntax
    source: bash, dash, zsh, cmd.exe, PowerShell
    literal: [syntax error near unexpected token, 'syntax error: unexpected end of file', unexpected EOF while looking for,
              ': Syntax error: ', bad substitution, unbound variable, parameter not set, parse error near,
              Illegal option -o, The syntax of the command is incorrect, ': ParserError: ']
    match: '(?:(?&shell_prefix)).{0,200}?(?:(?i:syntax error(?: near|: )|bad substitution)|unexpected EOF|unbound variable|parameter not set|parse error near|Illegal option -o)|^The syntax of the command is incorrect|CategoryInfo : ParserError'
    unless: '\(standard_in\)|awk: '
    role: symptom
    priority: 11
    fatal: true
    causes: {program.exception: 90}
    summary: The job's shell script has an error, and stopped at it.
    detail: The GPU is not at fault.
    actions:
      - text: Correct the line that the message names. A script that was written for bash must be run by bash, not sh.
      - if: '!os == windows'
        text: Check the whole script without running it. Editing a script while it runs gives such errors too.
        command: bash -n SCRIPT
    samples:
      - 'run.sh: line 12: syntax error near unexpected token `then'''
      - 'run.sh: line 40: syntax error: unexpected end of file'
      - 'run.sh: line 7: unexpected EOF while looking for matching `"'''
      - 'run.sh: 3: Syntax error: "(" unexpected'
      - 'run.sh: 3: Bad substitution'
      - 'run.sh: line 3: DATA: unbound variable'
      - 'run.sh: 3: DATA: parameter not set'
      - 'run.sh:2: parse error near `done'''
      - 'run.sh: 2: set: Illegal option -o pipefail'
      - 'The syntax of the command is incorrect.'
      - '+ CategoryInfo : ParserError: (:) [], ParentContainsErrorRecordException'
    near_misses:
      - 'SyntaxError: invalid syntax'

  - id: shell.cannot-run
    source: bash, dash, zsh, SchedMD/slurm, PowerShell
    literal: [Permission denied, Exec format error, bad interpreter, required file not found, running scripts is disabled]
    match: '(?:(?&shell_prefix)|execve\(\): )(?:(?<file>[^\s:]+): (?:Permission denied$|(?:cannot execute binary file: )?Exec format error|\S+: bad interpreter|cannot execute: required)|(?:permission denied|exec format error): (?<file>\S+)$)|running scripts is disabled on this system'
    unless: ' /(?:proc|sys|dev|etc)/'
    role: symptom
    priority: 10
    nearby: true
    causes: {program.exception: 58, setup.package: 18}
    summary: The shell could not run or write {file|a file that the script names}.
    detail: It lacks a permission, was built for another kind of machine, or names an interpreter that is not there.
    actions:
      - text: If it is a program, make it executable with chmod +x. This shows its rights and what it is.
        command: ls -l -- {file}; file -- {file}
      - if: '!file'
        text: Allow the script to run, or start it through its interpreter.
    samples:
      - 'run.sh: line 8: ./solver: Permission denied'
      - 'run.sh: line 8: ./solver: cannot execute binary file: Exec format error'
      - 'bash: /opt/env/bin/torchrun: /old/env/bin/python: bad interpreter: No such file or directory'
      - 'run.sh: line 8: ./fit.py: cannot execute: required file not found'
      - 'File C:\fit\Activate.ps1 cannot be loaded because running scripts is disabled on this system.'
    near_misses:
      - 'run.sh: line 2: /proc/sys/vm/drop_caches: Permission denied'

  - id: shell.no-such-file
    source: bash, dash, zsh, pypa/pip, cmd.exe
    literal: [No such file, can't cd to, Directory nonexistent, ': not found', The system cannot find the path specified]
    match: '(?:(?&shell_prefix))(?:(?:cd: |source: |\.: cannot open )?(?<file>[^\s:]+): No such file|cd: can''t cd to (?<file>\S+)|cannot create (?<file>\S+): Directory nonexistent|(?<file>\S*/[^\s:]+): not found|no such file or directory: (?<file>\S+))|Could not open requirements file: .{0,40}: ''(?<file>[^'']+)''|^The system cannot find the path specified'
    unless: '(?i)\.so\b|nvidia|/\.(?:bashrc|bash_profile|profile|cargo)| /(?:proc|sys|dev|etc)/'
    role: symptom
    priority: 9
    nearby: true
    causes: {program.exception: 54, setup.package: 16}
    summary: The job's script names {file|a path}, which does not exist where it runs.
    detail: A relative path counts from the folder in which the job starts, and a node may not mount all that you see.
    actions:
      - text: Correct the path and make it absolute, or create the folder first.
      - if: '!os == windows'
        text: Put set -e at the top of the script, so that it stops at the first command that fails.
    samples:
      - 'run.sh: line 22: cd: ../tools: No such file or directory'
      - 'bash: scripts/fit.sh: No such file or directory'
      - 'run.sh: 3: cd: can''t cd to /scratch/fit'
      - 'run.sh: 3: cannot create logs/a.txt: Directory nonexistent'
      - 'run.sh: 3: ./solver: not found'
      - 'ERROR: Could not open requirements file: [Errno 2] No such file or directory: ''requirements.txt'''
      - 'The system cannot find the path specified.'
    near_misses:
      - 'rm: cannot remove ''core'': No such file or directory'
      - '/home/lab/.bashrc: line 9: /home/lab/.cargo/env: No such file or directory'

  - id: shell.timeout-expired
    source: GNU coreutils src/timeout.c, with --verbose
    literal: 'timeout: sending signal'
    match: '^timeout: sending signal \w+ to command'
    role: error
    causes: {job.stopped: 92}
    summary: The timeout command ended the job, because its time was up.
    actions:
      - text: Give timeout a longer time. If the job had stopped making progress, look for an error in one of its threads.
    samples:
      - 'timeout: sending signal TERM to command ''python'''

  - id: shell.too-many-arguments
    source: bash, dash
    literal: Argument list too long
    match: '(?&shell_prefix)\S+: Argument list too long$'
    role: symptom
    priority: 9
    causes: {program.exception: 72, setup.limit: 20}
    summary: A command got more arguments than the system allows, most often from a pattern that fits many files.
    actions:
      - text: Pass the folder or a file with the list instead, or use find with -exec or xargs.
    samples:
      - 'job.sh: line 4: /usr/bin/cp: Argument list too long'

  - id: shell.nothing-to-tidy
    source: GNU coreutils, in the lines of a script that follow its job
    literal: ['rm: cannot remove', 'rmdir: failed']
    nearby: true
    match: '^rm(?:dir)?: .*No such file or directory$'
    role: harmless
    reason: The script had nothing to remove.
    samples: ["rm: cannot remove 'scratch/*.tmp': No such file or directory", "rmdir: failed to remove 'scratch': No such file or directory"]

  - id: shell.no-output-of-dead-job
    source: GNU coreutils, in the lines of a script that follow its job
    literal: No such file or directory
    nearby: true
    match: '^(?:mv|cp|cat|tail|head|grep|ls|tar): '
    after: 'line \d+: \d+ [A-Z]|^(?:Killed|Aborted|Segmentation fault|Bus error)\b'
    within: 10
    role: ignore
    samples: ["job.sh: line 4: 812 Killed ./solver\nmv: cannot stat '/tmp/out/field.dat': No such file or directory"]

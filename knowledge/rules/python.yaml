# Python's exceptions that no framework's rule knows.
# Priorities: a handled exception 10, one whose gist is known 9, a built-in class or one that speaks of the GPU 8,
# any other class 6.
rules:
  - id: python.traceback
    source: python/cpython
    literal: Traceback (most recent call last)
    role: echo
    priority: 4
    samples:
      - 'Traceback (most recent call last):'
      - 'KeyError Traceback (most recent call last)'

  - id: python.chained-exception
    source: python/cpython
    literal: [During handling of the above exception, The above exception was the direct cause]
    role: ignore
    priority: 4
    samples:
      - 'During handling of the above exception, another exception occurred:'
      - 'The above exception was the direct cause of the following exception:'

  - id: python.source-line
    source: python/cpython
    literal: ['Error:', 'Exception:']
    match: '^(?:-*> ?)?(?:\d+ )?(?:except\b|raise [\w.]+\(|:raises? |class \w+[(:])|^\d+ \w+Error: (?:If|if|When|when|In case)\b'
    role: ignore
    priority: 10
    samples:
      - 'except ValueError:'
      - '412 except Exception:'
      - '88 ValueError: If the shapes do not agree.'
    near_misses:
      - 'ValueError: too many values to unpack (expected 2)'

  - id: python.lookup-error
    source: python/cpython
    literal: [KeyError, IndexError, AttributeError, NameError, UnboundLocalError]
    match: '\b(?:(?:Key|Index|Attribute|Name|UnboundLocal)Error|Config(?:Key|Attribute)Error): \S'
    role: symptom
    priority: 8
    causes: {program.exception: 85}
    samples:
      - 'KeyError: ''labels'''
      - 'Epoch 2: 41%|#### | 82/200 [00:31<00:44]IndexError: list index out of range'
      - 'AttributeError: ''NoneType'' object has no attribute ''shape'''
    near_misses:
      - 'catching KeyError in the loader'

  - id: python.type-error
    source: python/cpython
    literal: 'TypeError:'
    match: '\bTypeError: \S'
    role: symptom
    priority: 8
    causes: {program.exception: 78, program.bad-argument: 8, setup.library-mismatch: 8}
    samples:
      - 'TypeError: forward() got an unexpected keyword argument ''mask'''

  - id: python.value-error
    source: python/cpython
    literal: 'ValueError:'
    match: '\bValueError: \S'
    role: symptom
    priority: 8
    causes: {program.exception: 75, program.bad-argument: 12}
    samples:
      - 'ValueError: too many values to unpack (expected 2)'

  - id: python.arithmetic-error
    source: python/cpython
    literal: [ZeroDivisionError, OverflowError]
    match: '\b(?:ZeroDivision|Overflow)Error: \S'
    role: symptom
    priority: 8
    causes: {program.exception: 85, program.numerics: 6}
    samples:
      - 'ZeroDivisionError: float division by zero'

  - id: python.assertion
    source: python/cpython
    literal: AssertionError
    match: '\bAssertionError: \S|(?:^|[\]:|>)] ?)AssertionError$'
    role: symptom
    priority: 8
    causes: {program.exception: 75, program.bad-argument: 8}
    samples:
      - 'AssertionError: the dataset is empty'
      - 'AssertionError'
    near_misses:
      - 'raise AssertionError'

  - id: python.test-assertion
    source: pytest-dev/pytest src/_pytest/assertion
    literal: 'E assert '
    match: '^E (?<claim>assert .{1,120})'
    role: symptom
    priority: 9
    causes: {program.exception: 80}
    summary: 'A test failed: {claim}'
    samples: ['E   assert 6 == 4']

  - id: python.test-exception
    source: pytest-dev/pytest src/_pytest/_code/code.py
    literal: ['Error: ', 'Exception: ']
    nearby: true
    match: '^E (?<raised>[\w.]+(?:Error|Exception): .{1,140})'
    facts: {exception: '{raised}'}
    samples:
      - {text: 'E   OSError: the manifest is locked', facts: {exception: 'OSError: the manifest is locked'}}
      - 'E   lab.ManifestException: it is locked'

  # The one warning of pandas that is named like an exception.
  - id: python.chained-assignment
    source: pandas-dev/pandas pandas/errors/__init__.py
    literal: 'ChainedAssignmentError: '
    match: '\.py:\d+: ChainedAssignmentError: '
    role: warning
    reason: pandas only warns, and leaves the table unchanged. To change it, assign through .loc in one step.
    samples:
      - '/work/fit.py:18: ChainedAssignmentError: A value is being set on a copy of a DataFrame or Series through chained assignment.'

  - id: python.all-fits-failed
    source: scikit-learn/scikit-learn sklearn/model_selection/_validation.py
    literal: ' fits failed.'
    match: '^All the (?<fits>\d+) fits failed\.$'
    role: symptom
    priority: 9
    causes: {program.exception: 80}
    summary: All {fits} fits of the search failed.
    actions:
      - text: Read the exception under "more details about the failures", or pass error_score='raise' to stop at the first.
    samples: ['All the 18 fits failed.']

  - id: python.file-error
    source: python/cpython
    literal: [FileNotFoundError, FileExistsError, PermissionError, ADirectoryError, UnidentifiedImageError,
              BadZipFile]
    match: '\b(?:(?:FileNotFound|FileExists|Permission|IsADirectory|NotADirectory|UnidentifiedImage)Error|BadZipFile): \S'
    role: symptom
    priority: 8
    causes: {program.exception: 85}
    samples:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''/scratch/gpu-runs/val.json'''
      - 'PermissionError: [Errno 13] Permission denied: ''out/last.ckpt'''

  - id: python.os-error
    source: python/cpython
    literal: ['OSError:', 'IOError:']
    match: '\b(?:OS|IO)Error: \S'
    role: symptom
    priority: 8
    causes: {program.exception: 72}
    samples:
      - 'OSError: [Errno 36] File name too long'

  - id: python.data-error
    source: python/cpython
    literal: [DecodeError, UnicodeEncodeError, PicklingError, RecursionError, SyntaxError, IndentationError,
              StopIteration, 'EOFError: Ran out']
    match: '\b(?:(?:JSONDecode|Unicode(?:De|En)code|Unpickling|Pickling|Recursion|Syntax|Indentation)Error: \S|EOFError: Ran out)|(?:^|[\]:|>)] ?)StopIteration(?:$|: \S)'
    role: symptom
    priority: 8
    causes: {program.exception: 80}
    samples:
      - 'json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)'
      - 'EOFError: Ran out of input'
      - 'StopIteration'

  - id: python.import-error
    source: python/cpython
    literal: ['ImportError:', 'ModuleNotFoundError:']
    match: '\b(?:Import|ModuleNotFound)Error: \S'
    role: symptom
    priority: 8
    causes: {setup.package: 56, program.exception: 30, setup.library-mismatch: 10}
    summary: 'An import failed: {exception}'
    samples:
      - 'ModuleNotFoundError: import of yacs halted; None in sys.modules'

  - id: python.relative-import
    source: python/cpython Python/import.c
    literal: attempted relative import
    match: 'Error: attempted relative import'
    role: error
    priority: 12
    causes: {program.exception: 90}
    summary: A file of a package was run as a script, so its relative imports have nothing to start from.
    detail: The environment and the GPU are not at fault.
    actions:
      - text: Run it as a module, from the folder that holds the package.
        command: python -m PACKAGE.MODULE
    samples:
      - 'ImportError: attempted relative import with no known parent package'
      - 'ValueError: attempted relative import beyond top-level package'

  - id: python.not-implemented
    source: python/cpython
    literal: NotImplementedError
    match: '\bNotImplementedError: \S|(?:^|[\]:|>)] ?)NotImplementedError$'
    role: symptom
    priority: 8
    causes: {program.exception: 55, program.unsupported-op: 30}
    samples:
      - 'NotImplementedError: pooling mode ''max3'' is unknown'

  - id: python.peer-gone
    source: python/cpython
    literal: [BrokenPipeError, ConnectionResetError, EOFError, BrokenBarrierError]
    match: '\b(?:BrokenPipe|ConnectionReset)Error: \[|(?:^|[\]:|>)] ?)(?:EOFError|threading\.BrokenBarrierError)$'
    role: victim
    priority: 9
    causes: {program.exception: 35, memory.host: 20, distributed.network: 15}
    summary: The process at the other end of a pipe or a socket had ended, or closed it.
    actions:
      - text: Look for that process's own error, further up or in another file. It is often a worker, a server or a tracker's service, or the program that the output is piped to.
    samples:
      - 'BrokenPipeError: [Errno 32] Broken pipe'
      - 'ConnectionResetError: [Errno 104] Connection reset by peer'
      - 'EOFError'

  - id: python.no-keyboard
    source: python/cpython Python/bltinmodule.c
    literal: EOF when reading a line
    match: 'EOFError: '
    unless: '(?&source_code)'
    role: symptom
    priority: 12
    causes: {program.exception: 90}
    summary: The program asked a question with input(), but nobody can type into this job.
    actions:
      - text: Pass the answer as an option or remove the question, or pipe the answer in.
        command: echo ANSWER | COMMAND
    samples:
      - 'EOFError: EOF when reading a line'

  - id: python.no-display
    source: tcltk/tk generic/tkWindow.c
    literal: [no display name and no, couldn't connect to display]
    match: 'TclError: '
    role: symptom
    priority: 12
    causes: {program.exception: 90}
    summary: The program tried to open a window, but the job has no display.
    actions:
      - text: Have Matplotlib draw to files, and call savefig() in place of show().
        command: export MPLBACKEND=Agg
      - text: If the program needs a window, give it a virtual display.
        command: xvfb-run -a COMMAND
    samples:
      - '_tkinter.TclError: no display name and no $DISPLAY environment variable'
      - '_tkinter.TclError: couldn''t connect to display "localhost:10.0"'

  - id: python.no-x-server
    source: pyglet/pyglet, glfw/glfw, moses-palmer/pynput, python-xlib/python-xlib, qt/qtbase
    literal: [NoSuchDisplayException, DISPLAY environment variable is missing, failed to acquire X connection, Xlib.error.Display,
              could not connect to display]
    match: '(?:Error|Exception): |^qt\.qpa\.xcb: '
    unless: '(?&passed_over)'
    role: symptom
    priority: 21
    causes: {program.exception: 90}
    summary: The program needs a display, and the job has none.
    actions:
      - text: Turn its window or its keyboard input off, or give it a virtual display.
        command: xvfb-run -a COMMAND
    samples:
      - 'pyglet.canvas.xlib.NoSuchDisplayException: Cannot connect to "None"'
      - 'glfw.GLFWError: (65544) b''X11: The DISPLAY environment variable is missing'''
      - 'ImportError: this platform is not supported: (''failed to acquire X connection: Bad display name ""'')'
      - 'Xlib.error.DisplayNameError: Bad display name ""'
      - 'qt.qpa.xcb: could not connect to display'
    near_misses:
      - 'GLFWError: a window was closed'

  - id: python.connection-error
    source: python/cpython
    literal: [ConnectionRefusedError, socket.gaierror]
    match: '\b(?:ConnectionRefusedError|socket\.gaierror): \S'
    role: symptom
    priority: 8
    causes: {program.exception: 40, distributed.network: 35}
    samples:
      - 'ConnectionRefusedError: [Errno 111] Connection refused'

  - id: python.pool-worker-died
    source: python/cpython
    literal: [BrokenProcessPool, TerminatedWorkerError, WorkerLostError]
    match: '(?:BrokenProcessPool|TerminatedWorkerError|WorkerLostError): \S'
    role: echo
    priority: 9
    causes: {memory.host: 50, program.host-crash: 25, program.exception: 15}
    samples:
      - 'concurrent.futures.process.BrokenProcessPool: A process in the process pool was terminated abruptly while the future was running or pending.'

  - id: python.pool-worker-crashed
    source: joblib/loky loky/process_executor.py
    literal: exit codes of the workers are
    match: 'workers are \{(?<status>SIG(?:SEGV|ABRT|BUS|ILL|FPE))\('
    role: echo
    priority: 12
    samples: ['The exit codes of the workers are {SIGSEGV(-11)}']
    near_misses: ['The exit codes of the workers are {SIGKILL(-9)}']

  - id: python.pool-tasks-done
    source: joblib/joblib joblib/parallel.py
    literal: '[Parallel(n_jobs='
    nearby: true
    match: '\]: Done \d+ (?:tasks|out of \d+) '
    marks: work
    samples: ['[Parallel(n_jobs=2)]: Done 21 tasks | elapsed: 1.3s']
    near_misses: ['[Parallel(n_jobs=2)]: Using backend LokyBackend with 2 concurrent workers.']

  - id: python.pool-worker-killed
    source: joblib/loky loky/process_executor.py
    literal: 'exit codes of the workers are {SIGKILL'
    role: symptom
    priority: 12
    causes: {memory.host: 66, job.stopped: 25}
    samples:
      - 'The exit codes of the workers are {SIGKILL(-9)}'

  - id: python.gpu-exception
    source: python/cpython
    literal: ['Error:', 'Exception:']
    match: '\b[A-Z]\w*(?:Error|Exception): .{0,400}?(?i:(?<!device=.)cuda(?!\.\w+Tensor)|cudnn|cublas|nccl|nvidia|nvml|nvcc|ptxas|tensorrt|(?<![/\w])gpus?\b)'
    unless: '\[Errno (?:13|17|2[01]|36)\]'
    role: symptom
    priority: 8
    samples:
      - 'RuntimeError: the CUDA extension gave up on this batch'
      - 'ValueError: the GPU pool is in a strange state'
    near_misses:
      - 'gpu03: KeyError: ''labels'''
      - 'RuntimeError: stft(torch.cuda.FloatTensor[8, 1, 200]) : expected a 1D or 2D tensor'
      - "ValueError: unknown label tensor(9, device='cuda:0')"
      - "OSError: [Errno 36] File name too long: \"out-tensor([1], device='cuda:0')\""
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''/scratch/gpu-runs/val.json'''

  # These classes come from Python's own look-ups and calls, whatever the names in them.
  - id: python.slip-in-gpu-code
    source: python/cpython
    literal: [AttributeError, NameError, KeyError, TypeError]
    match: '\b(?:Attribute|Name|Key|Type)Error: .{0,400}?(?i:(?<!device=.)cuda(?!\.\w+Tensor)|cudnn|cublas|nccl|nvidia|nvml|nvcc|tensorrt|(?<![/\w])gpus?\b)'
    role: symptom
    priority: 9
    causes: {program.exception: 55, setup.package: 25, setup.cpu-only-build: 15}
    samples:
      - "AttributeError: module 'engine.core' has no attribute 'NcclContext'"
      - "NameError: name 'gpus' is not defined"
      - "KeyError: 'CUDA_HOME'"
      - "TypeError: start() got an unexpected keyword argument 'gpus'"

  - id: python.vague-exception
    source: python/cpython
    literal: [AssertionError, ZeroDivisionError, IndexError, NameError, UnboundLocalError, "'NoneType'"]
    nearby: true
    match: '\b(?:Assertion|ZeroDivision|Index|Name|UnboundLocal)Error(?:$|: )|Error: .{0,80}''NoneType'''
    unless: 'Did you mean|too many indices|for dimension|for axis'
    facts: {vague_exception: 'yes'}
    samples:
      - 'AssertionError'
      - 'ZeroDivisionError: division by zero'
      - 'IndexError: list index out of range'
      - "NameError: name 'ops' is not defined"
      - "UnboundLocalError: local variable 'used' referenced before assignment"
      - "TypeError: 'NoneType' object is not callable"
    near_misses:
      - "NameError: name 'res2' is not defined. Did you mean: 'res'?"
      - 'IndexError: too many indices for tensor of dimension 2'

  - id: python.runtime-error
    source: python/cpython
    literal: 'RuntimeError:'
    match: '\bRuntimeError: \S'
    role: symptom
    priority: 7
    causes: {program.exception: 40}
    samples:
      - 'RuntimeError: dictionary changed size during iteration'

  - id: python.other-exception
    source: python/cpython
    literal: ['Error:', 'Exception:']
    match: '\b[A-Z][A-Za-z0-9]+(?:Error|Exception): (?![-+]?[\d.]+(?:e[-+]?\d+)?(?:$|[%,;]| [-|(]| \w+[:=])|(?i:none|null|false|true|nan|no error|success)\b)\S|(?:^|[\]:|>)] ?)Exception: \S'
    unless: '\b(?:Last|[a-z]+Last|Mean\w*|Max\w*|Avg|Abs\w*|Rel|Relative|Train\w*|Test|Val|Validation|On|Std|RMS)Error:'
    role: symptom
    priority: 6
    causes: {program.exception: 40}
    samples:
      - 'yaml.scanner.ScannerError: mapping values are not allowed here'
      - 'Exception: the manifest lists no shards'
    near_misses:
      - 'MeanAbsoluteError: 0.031'
      - 'ReprojectionError: 1.25 | 40 ms'
      - 'StopOnError: false'

  - id: python.handled-exception
    source: python/cpython
    literal: ['Error:', 'Exception:']
    match: '(?:\b(?:WARN(?:ING)?|DEBUG|[Ww]arning)\b|^W\d{4} \d|[a-z]Warning: |\b[Rr]etrying\b|\b[Ii]gnoring\b|\b[Ss]kipping\b).{0,300}?\b[A-Z]\w+(?:Error|Exception):|\b[A-Z]\w+(?:Error|Exception): .{0,300}?\b(?:[Rr]etrying|[Ww]ill retry)\b'
    role: warning
    priority: 10
    causes: {program.exception: 10}
    reason: The program caught this exception and went on.
    samples:
      - 'WARNING:loader:sample 9921 is unreadable: OSError: broken data stream'
      - 'ReadTimeoutError: the read timed out. Retrying in 4 seconds'
    near_misses:
      - 'KeyError: ''labels'''

  - id: python.ignored-exception
    source: python/cpython
    literal: [Exception ignored, Error in atexit, Error processing line, Exception in callback _Proactor]
    match: 'Exception ignored (?:in|on|while|when)\b|Error in atexit\._run_exitfuncs|Error processing line \d+ of \S+\.pth|Exception in callback _Proactor'
    role: harmless
    priority: 10
    reason: Python reports errors in destructors, callbacks and start-up or exit hooks, and goes on. They do not stop a program.
    samples:
      - 'Error in atexit._run_exitfuncs:'
      - 'Exception ignored in: <function Writer.__del__ at 0x7f3a5c1e8d30>'

  - id: python.ignored-traceback
    source: python/cpython
    literal: Traceback (most recent call last)
    after: 'Exception ignored (?:in|on|while|when)\b|--- Logging error ---|Error in atexit\._run_exitfuncs|Error processing line \d+ of \S+\.pth|Exception in callback _Proactor|A matching Triton is not available|will need time to support NumPy 2'
    within: 2
    role: ignore
    priority: 10
    samples:
      - |-
        Exception ignored in: <function Writer.__del__ at 0x7f3a5c1e8d30>
        Traceback (most recent call last):
    near_misses:
      - 'Traceback (most recent call last):'

  - id: python.warned-traceback
    source: python/cpython
    literal: Traceback (most recent call last)
    match: '(?:\b(?:WARNING|DEBUG)\b|^W\d{4} \d).{0,120}Traceback \(most'
    role: ignore
    priority: 5
    samples:
      - 'WARNING 03-11 09:15:02 [plugins.py:41] Traceback (most recent call last):'

  - id: python.ignored-exception-text
    source: python/cpython
    literal: 'Error:'
    match: '\b(?:Attribute|Type|Import|ModuleNotFound|Assertion|OS|Value|Reference|FileNotFound|ConnectionReset)Error:|RuntimeError: (?:cannot join|Event loop is closed)'
    after: 'Exception ignored (?:in|on|while|when)\b|--- Logging error ---|Error in atexit\._run_exitfuncs|Error processing line \d+ of \S+\.pth|Exception in callback _Proactor'
    within: 9
    role: ignore
    priority: 10
    samples:
      - |-
        Exception ignored in: <function Writer.__del__ at 0x7f3a5c1e8d30>
        Traceback (most recent call last):
        File "io.py", line 40, in __del__
        AttributeError: 'NoneType' object has no attribute 'close'
    near_misses:
      - 'AttributeError: ''NoneType'' object has no attribute ''close'''

  - id: python.leaked-resources
    source: python/cpython
    literal: [leaked semaphore, leaked shared_memory, leaked folder objects]
    role: harmless
    priority: 10
    reason: 'Python''s clean-up notice after a process ends abruptly. It is never the reason for the end.'
    samples:
      - 'UserWarning: resource_tracker: There appear to be 6 leaked semaphore objects to clean up at shutdown'

  - id: python.memory-error
    source: python/cpython
    literal: MemoryError
    match: '(?:(?:^|[\]:|>)] ?)|\.)(?:_Array)?MemoryError(?:$|: )|\bMemoryError: (?:Unable to allocate|Allocation failed|bad allocation)'
    unless: '(?i)MemoryError: .*(?:cuda|gpu|device|cuMem|rmm)'
    role: error
    priority: 10
    causes: {memory.host: 93, memory.device: 4}
    samples:
      - 'MemoryError'
      - 'numpy.core._exceptions._ArrayMemoryError: Unable to allocate 61.2 GiB for an array with shape (90600, 90600) and data type float64'
    near_misses:
      - 'except MemoryError:'
      - 'pycuda._driver.MemoryError: cuMemAlloc failed: out of memory'

  - id: python.debugger-quit
    source: python/cpython Lib/bdb.py
    literal: bdb.BdbQuit
    match: 'bdb\.BdbQuit$'
    role: symptom
    priority: 15
    causes: {job.stopped: 50, program.exception: 48}
    summary: The program stopped at a breakpoint, and the debugger was quit or had no terminal to read from.
    actions:
      - text: Take breakpoint() or set_trace() out of the code before it runs as a job.
    samples:
      - 'bdb.BdbQuit'

  - id: python.debugger-complaint
    source: python/cpython Lib/pdb.py
    literal: 'Error: '
    nearby: true
    match: '^(?:\(Pdb\) |ipdb> )*\*\*\* [A-Z]\w+Error: '
    role: ignore
    priority: 10
    samples:
      - "(Pdb) *** NameError: name 'x' is not defined"

  - id: python.keyboard-interrupt
    source: python/cpython
    literal: [KeyboardInterrupt, ^CTraceback]
    match: '\^CTraceback \(most|(?:(?:^|[\]:|>)] ?)|\^C)KeyboardInterrupt(?::.*)?$|^KeyboardInterrupt.*(?:line \d+|\.py")|Detected KeyboardInterrupt'
    role: echo
    priority: 9
    causes: {job.stopped: 70, distributed.desync: 10}
    summary: The program was interrupted with Ctrl-C. If it had hung, the traceback above shows where.
    samples:
      - 'KeyboardInterrupt'
      - 'KeyboardInterrupt: engine terminated'
      - '^CTraceback (most recent call last):'
      - 'KeyboardInterruptx.to(device)line 112, in __getitem__' # a tracker's copy of the screen
    near_misses:
      - 'except KeyboardInterrupt:'

  - id: python.crashed-in-own-code
    source: python/cpython Python/traceback.c
    literal: 'File "'
    nearby: true
    match: '^File "(?:(?![^"]*(?:-packages|/lib/python|<frozen))[^"]+|[^"]*numpy/_?core/memmap\.py)", line \d+ in '
    after: '^Current thread 0x'
    within: 1
    facts: {crashed_in_own_code: 'yes'}
    samples:
      - |-
        Current thread 0x00007f12 (most recent call first):
        File "/work/fit.py", line 11 in get_batch
    near_misses:
      - |-
        Current thread 0x00007f12 (most recent call first):
        File "/env/site-packages/torch/distributed/distributed_c10d.py", line 11 in barrier

  - id: python.fatal-error
    source: python/cpython
    literal: [Fatal Python error, Windows fatal exception]
    role: echo
    priority: 5
    samples:
      - 'Fatal Python error: init_fs_encoding: failed to get the Python codec of the filesystem encoding'

  - id: python.threads-misused
    source: python/cpython Python/pystate.c, Python/ceval_gil.c
    literal: ['Fatal Python error: PyGILState_', 'Fatal Python error: PyThreadState_', 'Fatal Python error: PyEval_']
    role: echo
    priority: 8
    causes: {program.host-crash: 74}
    summary: A compiled library used Python from a thread that had no right to, and Python ended the process.
    detail: If the next line says that Python was finalizing, the job's work was over, and a library's thread outlived it.
    actions:
      - text: Close what runs in the background (data loaders, streams, trackers) before the script ends.
      - text: If it came in the middle of the work, update the library that the stack below the message names.
    samples:
      - 'Fatal Python error: PyGILState_Release: thread state 0x7f12 must be current when releasing'
      - 'Fatal Python error: PyThreadState_Get: no current thread'
      - 'Fatal Python error: PyEval_SaveThread: NULL tstate'

  - id: python.subprocess-failed
    source: python/cpython
    literal: returned non-zero exit status
    match: 'returned non-zero exit status (?<code>-?\d+)'
    role: echo
    library: exit
    priority: 10
    samples:
      - 'subprocess.CalledProcessError: Command ''[''python'', ''fit.py'']'' returned non-zero exit status 137.'

  - id: python.spawn-without-guard
    source: python/cpython
    literal: An attempt has been made to start a new process before
    role: error
    priority: 10
    causes: {program.exception: 90, program.fork: 8}
    summary: A child process ran the main script again, because its top level is not guarded.
    actions:
      - text: 'Move the script''s top-level code under `if __name__ == "__main__":`.'
    samples:
      - 'An attempt has been made to start a new process before the'

  - id: python.array-too-large
    source: numpy/numpy numpy/_core/_exceptions.py, as a handler logs it without its class
    literal: for an array with shape
    match: 'Unable to allocate [\d.]+ [KMGTPE]iB for an array'
    unless: 'MemoryError|(?&passed_over)'
    role: error
    causes: {memory.host: 93}
    samples:
      - 'ERROR indexing aborted: Unable to allocate 60.3 GiB for an array with shape (90000, 90000) and data type float64'

  - id: python.large-array
    source: numpy/numpy numpy/_core/_exceptions.py, pytorch/pytorch c10/core/impl/alloc_cpu.cpp, GCC's libgfortran
    literal: [for an array with shape, you tried to allocate, Error allocating]
    nearby: true
    match: 'Unable to allocate (?<size>\d{2,}\.?\d*(?= GiB)|[\d.]+(?= [TPE]iB)) (?<unit>\w+) for an array|(?:you tried to allocate|: Error allocating) (?<size>\d{2,})\d{9} bytes'
    facts: {large_array: '{size} {unit|GB}'}
    samples:
      - 'MemoryError: Unable to allocate 60.3 GiB for an array with shape (90000, 90000)'
      - 'DefaultCPUAllocator: not enough memory: you tried to allocate 32400000000 bytes.'
      - 'In file ''sea.f90'', around line 15: Error allocating 32400000000 bytes: Cannot allocate memory'
    near_misses:
      - 'MemoryError: Unable to allocate 1.20 GiB for an array with shape (9000, 9000)'

  - id: python.logged-exception
    source: python/cpython
    literal: ["Error('", 'Error("']
    nearby: true
    match: '\b(?:ERROR|CRITICAL|FATAL)\b.{0,120}?\b[A-Z]\w+Error\([''"]|^[A-Z]\w+Error\([''"].+[''"]\)$'
    unless: '(?&not_fatal)|\braise\b'
    role: symptom
    priority: 6
    causes: {program.exception: 60}
    samples:
      - 'JSONDecodeError(''Expecting value: line 1 column 1'')'
      - 'KeyError("the clip''s label")'
      - 'ERROR 03-01 10:00:00 [engine.py:158] LookupError(''no such adapter'')'
    near_misses:
      - 'ERROR 03-01 10:00:00 [engine.py:158] raise LookupError(''no such adapter'')'

  - id: python.no-script
    source: python/cpython Modules/main.c
    literal: ['t open file ', ': No module named ']
    match: 'python[\d.]*(?:\.exe)?: (?:can''t open file |No module named )'
    role: error
    priority: 10
    causes: {program.exception: 92}
    summary: Python cannot find the script or module that it was told to run.
    samples:
      - '/opt/env/bin/python3: can''t open file ''/scratch/fit.py'': [Errno 2] No such file or directory'

  - id: python.tests-ok
    source: python/cpython Lib/unittest/runner.py
    literal: 'OK'
    nearby: true
    match: '^OK(?: \([a-z =,\d]+\))?$'
    after: '^Ran \d+ tests? in [\d.]+s$'
    within: 2
    role: success
    marks: done
    samples: ["Ran 5 tests in 0.001s\nOK (skipped=1, expected failures=1)"]
    near_misses: ["Checking the disk\nOK"]

  # Failures are listed between the last result and this line, so here there were none.
  - id: python.tests-passed
    source: python/cpython Lib/unittest/runner.py
    literal: [' test in ', ' tests in ']
    nearby: true
    match: '^Ran \d+ tests? in [\d.]+s$'
    after: '(?:^|\.\.\. )ok$|^\.+$'
    within: 2
    role: success
    marks: done
    samples:
      - |-
        test_retry (__main__.Loader.test_retry) ... ok
        ----------------------------------------------------------------------
        Ran 12 tests in 3.410s
      - |-
        .
        ----------------------------------------------------------------------
        Ran 1 test in 0.002s
    near_misses:
      - |-
        KeyError: 'label'
        ----------------------------------------------------------------------
        Ran 12 tests in 3.410s

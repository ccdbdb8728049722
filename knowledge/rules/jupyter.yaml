# Jupyter.
rules:
  - id: jupyter.kernel-died
    source: jupyter/notebook, microsoft/vscode-jupyter
    literal: [kernel appears to have died, Kernel crashed while, 'KernelRestarter: restarting', Kernel died,
              kernel has died, It will restart automatically, DeadKernelError]
    role: echo
    priority: 8
    causes: {memory.host: 45, program.host-crash: 18, memory.device: 15, setup.library-mismatch: 12, setup.library-missing: 10}
    actions:
      - text: A dead kernel hides its last words. Run the same code as a script in a terminal to see them.
    samples:
      - 'The kernel appears to have died. It will restart automatically.'
      - 'The Kernel crashed while executing code in the current cell or a previous cell.'

  - id: jupyter.cell-timed-out
    source: jupyter/nbclient nbclient/client.py
    literal: ['CellTimeoutError: ', Timeout waiting for execute reply]
    role: error
    causes: {job.hung: 52, job.stopped: 42}
    summary: A cell of the notebook ran longer than the time that it was given.
    actions:
      - text: If the cell is only slow, raise the limit (--ExecutePreprocessor.timeout, or papermill's --execution-timeout). If not, see what it waits for.
    samples:
      - 'nbclient.exceptions.CellTimeoutError: A cell timed out while it was being executed, after 600 seconds.'
      - 'Timeout waiting for execute reply (600s).'

  # It does not go on after a cell that failed.
  - id: jupyter.next-cell
    source: nteract/papermill papermill/engines.py
    literal: 'Executing Cell '
    nearby: true
    match: '^Executing Cell \d+-{9}'
    role: success
    samples: ['Executing Cell 4---------------------------------------']

  - id: jupyter.cell-ended
    source: nteract/papermill papermill/engines.py
    literal: 'Ending Cell '
    nearby: true
    match: '^Ending Cell \d+-{9}'
    marks: done
    samples: ['Ending Cell 4------------------------------------------']

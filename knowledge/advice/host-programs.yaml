# Solvers and data tools, to which the steps for training a network do not apply.
advice:
  - for: program.numerics
    if:
      - message == *residual*|*energy*|*solution diverged*|*state diverged*|*CFL*|*courant*
      - '!framework == pytorch|tensorflow|jax|openmm|gromacs|amber|lammps|namd'
    rank: 45
    does: learning-rate
    text: Shorten the time step, or damp each update, and check the initial and boundary values.
    samples:
      - 'ERROR STOP solution diverged'
  - for: program.numerics
    if: message == *Input* contains NaN*|*Input* contains infinity*|*must not contain infs*
    rank: 45
    text: Find the missing or infinite values in what is passed at {frame|that call}, and where they come from. Fill or drop those of the data itself.
    samples:
      - 'ValueError: Input X contains NaN.'
  - for: program.numerics
    if: message == *(nan) encountered in log*|*(nan) encountered in sqrt*|*(nan) encountered in div*|*(nan) encountered in pow*
    rank: 45
    text: Keep the input of that operation at {frame|the line shown above} above zero, with a small epsilon or a clip.
    samples:
      - 'FloatingPointError: invalid value (nan) encountered in log'

  - for: memory.host
    if: large_array
    rank: 41
    does: need-less
    text: >-
      One array of {large_array} was asked for at {frame|that line}. Check its shape, since two may have been broadcast
      against each other; if it is right, work on it in pieces.
    samples:
      - 'numpy._core._exceptions._ArrayMemoryError: Unable to allocate 26.8 GiB for an array with shape (60000, 60000) and data type float64'
      - "RuntimeError: DefaultCPUAllocator: can't allocate memory: you tried to allocate 32400000000 bytes. Error code 12"
  - for: memory.host
    if: ['saw == mpi.*|fortran.*', '!framework == pytorch|tensorflow|jax', '!exception']
    rank: 21
    does: need-less
    text: Give each process less to hold, with a smaller problem or more nodes; or put fewer ranks on each node.

  - for: setup.download
    if: message == *api.wandb.ai*
    rank: 62
    text: Keep the records of Weights & Biases on disk, and send them later with wandb sync.
    command: WANDB_MODE=offline COMMAND
    samples:
      - "requests.exceptions.ConnectionError: HTTPSConnectionPool(host='api.wandb.ai', port=443): Max retries exceeded with url: /graphql"

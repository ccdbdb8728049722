about: What one rank did
facts:
  - name: rank_ending
    type: choice
    values: [stopped, killed, failed, gave-up, died]
    meaning: >-
      A launcher's line says how a process ended: `stopped` by the launcher; `killed` by SIGKILL, perhaps the launcher's;
      `failed`, as one that only waited would; `gave-up`, the same under MPI; or `died` by itself.
  - name: ended_process
    type: number
    meaning: Its number on its node, from a launcher that usually has one node.
  - name: ended_tasks
    type: text
    meaning: The tasks that srun means, such as `0-2,5`.
  - name: rank_quoted
    type: flag
    meaning: The traceback that goes with the line is that rank's.
  - name: rank_label
    type: number
    meaning: The rank whose line this is, as the program itself labels it.
  - name: rank_last_spoke
    type: number
    meaning: A rank whose last ordinary line this is.
  - name: rank_spoke
    type: number
    meaning: A rank that wrote this line, and perhaps later ones that were not read.
  - name: several_ranks_aborted
    type: flag
    meaning: Open MPI names one rank that aborted the job, and says that more did the same.
  - name: peer_ranks
    type: number
    meaning: The number of ranks, less one.
  - name: collectives_joined
    type: number
    meaning: The last collective of all ranks that this one began.
  - name: collectives_finished
    type: number
    meaning: The last that it finished.
  - name: rank_leaves
    type: number
    meaning: A rank that says on this line that it leaves.
  - name: stopped_peer
    type: number
    meaning: The id of a process that mp.spawn ended after another had failed.
  - name: first_child_failed
    type: flag
    meaning: The first process that multiprocessing made ended with a traceback.
  - name: stops_early
    type: flag
    meaning: The program says on this line that it stops training early.
  - name: rank_awaits_others
    type: number
    meaning: The rank that holds the store, and says that others have not joined it.

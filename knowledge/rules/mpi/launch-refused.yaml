# What keeps an MPI launcher from starting the job at all.
rules:
  - id: mpi.program-not-found
    source: openpmix/prrte help-prun.txt, open-mpi/ompi help-orterun.txt, pmodels/mpich src/pm/hydra
    literal: [unable to find the specified executable, unable to launch the specified application, execvp error on file]
    match: 'was unable to (?:find|launch) the|execvp error on file (?<command>\S+)'
    role: error
    fatal: true
    causes: {setup.package: 72, program.exception: 25}
    summary: The launcher could not find or run {command|the program that it was given}.
    detail: No rank has started. Other nodes do not get the PATH of the shell that runs the launcher.
    actions:
      - text: Give the program's whole path, and check that every node has it there and may execute it.
    samples:
      - 'prterun was unable to find the specified executable file, and therefore did'
      - 'mpirun was unable to launch the specified application as it could not access'
      - '[proxy:0@gpu07] HYDU_create_process (lib/utils/launch.c:73): execvp error on file solver (No such file or directory)'

  - id: mpi.run-as-root
    source: openpmix/prrte src/mca/schizo/base, open-mpi/ompi orte/orted/orted_submit.c
    literal: has detected an attempt to run as root
    role: error
    fatal: true
    causes: {program.exception: 90}
    summary: Open MPI refuses to run as root.
    detail: No rank has started.
    actions:
      - text: Run it as another user. In a container of your own you may allow it instead.
        command: mpirun --allow-run-as-root ...
    samples:
      - 'mpirun has detected an attempt to run as root.'

  - id: mpi.launcher-misused
    source: openpmix/prrte, open-mpi/ompi, pmodels/mpich src/pm/hydra
    literal: [An unrecognized option was included, was unable to open the hostfile, 'match_arg (']
    match: 'option was included on the|open the hostfile|unrecognized argument'
    role: error
    fatal: true
    causes: {program.exception: 88}
    summary: The launcher refused its command line, at an option or a host file that it names.
    detail: No rank has started.
    actions:
      - text: Correct it. If it works elsewhere, this is another MPI's launcher, since Open MPI and MPICH take different options.
        command: mpirun --version
    samples:
      - 'An unrecognized option was included on the mpirun command line:'
      - 'PRTE was unable to open the hostfile:'
      - '[mpiexec@gpu07] match_arg (lib/utils/args.c:166): unrecognized argument allow-run-as-root'

  - id: mpi.cannot-place-ranks
    source: openpmix/prrte src/mca/rmaps/base/help-prte-rmaps-base.txt
    literal: Your job failed to map
    role: error
    fatal: true
    causes: {program.exception: 85}
    summary: Open MPI could not place the ranks, most often because they ask for more cores than the job has.
    detail: No rank has started.
    actions:
      - text: Lower -n or PE= in --map-by, or ask the scheduler for more cores.
    samples:
      - 'Your job failed to map. Either no mapper was available, or none'

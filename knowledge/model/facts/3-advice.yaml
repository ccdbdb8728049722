about: What chooses the steps, and fills in their commands
facts:
  - name: message
    type: text
    meaning: The leading line, and the other errors of its traceback.
  - name: traced_frame
    type: text
    meaning: The user's innermost frame in each traceback that `calls` come from.
  - name: calls
    type: text
    meaning: >-
      The frames of that traceback, such as `torch/optim/adam.py:step`. A file outside site-packages has only its own
      folder before it.
  - name: last_call
    type: text
    meaning: The innermost of them.
  - name: setting
    type: text
    meaning: What the job was started with, such as `NCCL_P2P_DISABLE=1` or `--enforce-eager`.
  - name: lists
    type: choice
    values: [versions, settings]
    meaning: Stated by a rule whose line may hold several of these; each becomes a fact. Conditions cannot test it.
  - name: vendor
    type: choice
    values: [nvidia, amd, apple, other]
    meaning: Who made the GPU. Of several, that of the leading line counts, and then NVIDIA.
  - name: gfx
    type: text
    meaning: An AMD GPU's target, such as gfx1031.
  - name: packaged_app
    type: text
    meaning: The application that came ready built, so that its user does not compile it.
  - name: python
    type: text
    meaning: The path of the job's Python.
  - name: installer
    type: choice
    values: [uv, conda]
    meaning: What made its environment.
  - name: command_line
    type: text
    meaning: How the job was started.
  - name: job_id
    type: text
    meaning: The scheduler's number for the job.
  - name: prompt
    type: choice
    values: [sh, cmd, powershell]
    meaning: The shell whose prompt the log shows.
  - name: shell
    type: choice
    values: [sh, cmd, powershell]
    meaning: The shell that commands are written for.
  - name: issue_line
    type: rule
    meaning: A known issue whose line is in the log, whether or not it fits.
  - name: issue_project
    type: text
    meaning: In a known issue's steps, the title of its project.
  - name: issue_package
    type: text
    meaning: That project's name for pip.
  - name: issue_fixed
    type: version
    meaning: The release that fixed the issue.
  - name: image_app
    type: text
    meaning: 'The image generator: comfyui, webui or forge.'
  - name: image_part
    type: text
    meaning: 'What it had on or was doing: sage, pinned, offload or zluda.'
  - name: trainer
    type: text
    meaning: 'The training tool: unsloth, verl or kohya.'

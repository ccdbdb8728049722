# pip, uv and conda, when they cannot install what they are asked for.
# None is `fatal`: a job's script often installs what is there already, and goes on to its work.
rules:
  - id: installer.no-such-version
    source: pypa/pip src/pip/_internal/resolution/resolvelib/factory.py
    literal: [Could not find a version that satisfies, No matching distribution found]
    match: '(?:satisfies the requirement|distribution found for) (?<package>\w[\w.-]*)'
    role: symptom
    priority: 14
    causes: {setup.package: 86, setup.download: 12}
    summary: pip found no release of {package} that fits the request, this Python and this machine.
    detail: Old releases have no wheels for a new Python, and builds such as +cu121 are only on their project's own index.
    actions:
      - text: Ask for one of the versions that this lists, or use the Python that the project was written for.
        command: python -m pip index versions {package}
      - if: package == torch*
        text: For a build with a suffix such as +cu121, name PyTorch's index.
        command: python -m pip install {package} --index-url https://download.pytorch.org/whl/{wheel|cu121}
      - text: If it lists none, check the name, and that this node reaches the index.
    samples:
      - 'ERROR: Could not find a version that satisfies the requirement torch==1.7.1 (from versions: 2.2.0, 2.2.1)'
      - 'ERROR: No matching distribution found for torch==1.7.1'

  - id: installer.index-unreachable
    source: pypa/pip src/pip/_internal/network/session.py
    literal: [Could not find a version that satisfies, No matching distribution found]
    after: 'Retry\(total=0,.{0,120}after connection broken|Could not fetch URL'
    role: symptom
    priority: 15
    causes: {setup.download: 92, setup.package: 6}
    summary: pip cannot reach the package index from this node.
    actions:
      - text: Install the packages beforehand, from a node that has the network, and take pip out of the job's script.
    samples:
      - |-
        WARNING: Retrying (Retry(total=0, connect=None, read=None)) after connection broken by 'NewConnectionError': /simple/timm/
        ERROR: Could not find a version that satisfies the requirement timm (from versions: none)
      - |-
        Could not fetch URL https://pypi.org/simple/timm/: There was a problem confirming the ssl certificate
        ERROR: No matching distribution found for timm

  - id: installer.conflict
    source: pypa/pip, astral-sh/uv, conda/conda conda/exceptions.py, mamba-org/mamba
    literal: [ResolutionImpossible, have conflicting dependencies, No solution found when resolving, UnsatisfiableError,
              Could not solve for environment specs, requires a different Python, is not a supported wheel on this platform,
              PackagesNotFoundError, PackagesNotFoundInChannelsError, ResolvePackageNotFound]
    unless: '(?&passed_over)'
    role: symptom
    priority: 14
    causes: {setup.package: 93}
    summary: The installer found no versions that fit the request, each other and this Python.
    detail: The lines around this one name the requirements that cannot be met.
    actions:
      - text: Loosen or drop the pins that it names, or use the version of Python that the project was written for.
      - text: Install into a fresh environment, with all the packages in one command.
    samples:
      - 'ERROR: ResolutionImpossible: for help visit the documentation'
      - 'ERROR: Cannot install a==1.0 and b==2.0 because these package versions have conflicting dependencies.'
      - 'error: No solution found when resolving dependencies'
      - 'LibMambaUnsatisfiableError: Encountered problems while solving:'
      - 'error libmamba Could not solve for environment specs'
      - 'ERROR: Package ''solver'' requires a different Python: 3.8.18 not in ''>=3.10'''
      - 'ERROR: solver-1.0-cp310-cp310-linux_x86_64.whl is not a supported wheel on this platform.'
      - 'PackagesNotFoundError: The following packages are not available from current channels:'
      - 'PackagesNotFoundInChannelsError: The following packages are not available from current channels:'
      - 'ResolvePackageNotFound:'

  - id: installer.conda-terms
    source: anaconda/conda-anaconda-tos conda_anaconda_tos/exceptions.py
    literal: Terms of Service have not been accepted
    role: symptom
    priority: 14
    causes: {setup.package: 93}
    summary: Conda will not use Anaconda's channels until someone accepts their terms, and a job cannot be asked.
    actions:
      - text: Create the environment by hand before the job, where conda can ask. Or do without those channels.
        command: conda create --override-channels -c conda-forge -n ENVIRONMENT python
    samples:
      - 'CondaToSNonInteractiveError: Terms of Service have not been accepted for the following channels.'

  # The compiler's or the build script's own error is above it.
  - id: installer.build-failed
    source: pypa/pip, astral-sh/uv
    literal: [Failed building wheel for, Could not build wheels for, metadata-generation-failed, subprocess-exited-with-error,
              Failed to build `]
    match: '(?:wheels? for |Failed to build `)(?<package>\w[\w.-]*)|error: (?:metadata-generation|subprocess-exited)'
    role: echo
    priority: 12
    causes: {setup.package: 58, build.toolchain: 32}
    summary: '{package|A package} has no wheel for this Python and machine, and building it failed.'
    actions:
      - text: Use a version of it, or of Python, for which there is a wheel. This refuses to build, and lists those.
        command: python -m pip install --only-binary {package} {package}
      - text: To build it after all, mend the first error above this line.
    samples:
      - 'ERROR: Failed building wheel for tokenizers'
      - 'ERROR: Could not build wheels for tokenizers, which is required to install pyproject.toml-based projects'
      - 'error: metadata-generation-failed'
      - 'error: subprocess-exited-with-error'
      - '× Failed to build `tokenizers==0.10.3`'

  - id: installer.build-isolation
    source: pypa/pip src/pip/_internal/build_env.py, astral-sh/uv
    literal: No module named 'torch'
    after: 'pip-build-env-|[/\\]builds-v\d[/\\]|get_requires_for_build'
    within: 16
    role: error
    priority: 16
    nearby: true
    causes: {setup.package: 95}
    summary: The package needs PyTorch while it is built, and the installer builds it in an empty environment.
    detail: It does not see the PyTorch that you have installed.
    actions:
      - text: Install PyTorch first, and then build in your own environment.
        command: python -m pip install --no-build-isolation PACKAGE
    samples:
      - |-
        File "/tmp/pip-build-env-x1/overlay/lib/python3.11/site-packages/setuptools/build_meta.py", line 320, in run_setup
        ModuleNotFoundError: No module named 'torch'

  - id: installer.not-your-python
    source: pypa/pip, conda/conda conda/exceptions.py
    literal: [externally-managed-environment, EnvironmentNotWritableError, 'packages due to an OSError: [Errno 13]']
    match: '(?i:error): '
    role: symptom
    priority: 14
    causes: {setup.package: 92}
    summary: Packages cannot be installed into this Python, which belongs to the system or to another user.
    detail: No environment of your own was active.
    actions:
      - text: Make one, activate it, and install there.
        command: python3 -m venv .venv && . .venv/bin/activate
    samples:
      - 'error: externally-managed-environment'
      - 'EnvironmentNotWritableError: The current user does not have write permissions to the target environment.'
      - 'ERROR: Could not install packages due to an OSError: [Errno 13] Permission denied: ''/opt/env/lib'''

  - id: installer.download-failed
    source: conda/conda conda/exceptions.py, astral-sh/uv
    literal: [CondaHTTPError, CondaSSLError, 'Failed to download `', 'error: Failed to fetch: `']
    unless: '(?&passed_over)'
    role: symptom
    priority: 14
    causes: {setup.download: 90, setup.package: 6}
    summary: The installer could not download its packages.
    samples:
      - 'CondaHTTPError: HTTP 000 CONNECTION FAILED for url <https://example.org/linux-64/repodata.json>'
      - 'CondaSSLError: Encountered an SSL error. Most likely a certificate verification issue.'
      - '× Failed to download `timm==1.0.9`'
      - 'error: Failed to fetch: `https://example.org/simple/timm/`'

  - id: installer.resolver-notice
    source: pypa/pip src/pip/_internal/commands/install.py
    literal: dependency resolver does not currently take into account
    role: warning
    priority: 20
    causes: {setup.package: 15}
    reason: pip installed the packages all the same. The versions that it lists matter only if an import fails.
    samples:
      - 'ERROR: pip''s dependency resolver does not currently take into account all the packages that are installed.'

  - id: installer.wheels-not-built
    source: pypa/pip src/pip/_internal/wheel_builder.py
    literal: 'Failed to build '
    nearby: true
    match: '^Failed to build (?<package>[\w.-]+)$'
    role: symptom
    priority: 3
    causes: {setup.package: 55, build.toolchain: 40}
    summary: pip could not build {package}. The reason is above, or in its standard error.
    samples:
      - 'Failed to build fused-ops'
    near_misses:
      - 'Failed to build the index of clips'

# Python packages that are missing, or whose versions do not go together.
# An import that fails is only a symptom: programs try many that they can do without.
parts:
  # Also a program that logs only the exception's text.
  import_failed: '^Error|(?:ModuleNotFound|Import)Error|python[\d.]*(?:\.exe)?|\b(?:ERROR|CRITICAL|FATAL)\b.{0,60}\b(?i:error|failed|crashed|aborted)'
  # Names that people import from published packages, and hardly ever give to modules of their own.
  published: '(?:torch(?:vision|audio|text|data|metrics|ao|codec|info|summary|_geometric|_scatter|_sparse|_cluster)?|tensorflow(?:_\w+)?|tf_keras|keras|jax|jaxlib|flax|optax|numpy|scipy|pandas|matplotlib|seaborn|sklearn|skimage|cv2|PIL|yaml|tqdm|h5py|pyarrow|numba|cupy|sympy|networkx|transformers|tokenizers|diffusers|accelerate|peft|trl|huggingface_hub|safetensors|sentencepiece|sentence_transformers|tiktoken|bitsandbytes|deepspeed|xformers|triton|flash_attn|vllm|sglang|unsloth|timm|einops|lightning|pytorch_lightning|wandb|tensorboardX?|mlflow|hydra|omegaconf|yacs|ray|onnx|onnxruntime|tensorrt|ultralytics|albumentations|kornia|imageio|librosa|soundfile|nltk|spacy|gym|gymnasium|gradio|fastapi|uvicorn|pydantic|requests|urllib3|httpx|openai|langchain\w*|mpi4py|psutil|packaging|setuptools|typing_extensions|dotenv|mmcv|mmengine|pycocotools|faiss|rdkit|Bio|bs4|google\.protobuf|attr|six|regex|jinja2|joblib|loguru|rich|termcolor|tabulate|easydict|lmdb|decord|pynvml|pytest|IPython)(?![\w])'

rules:
  - id: package.missing
    source: python/cpython Lib/importlib/_bootstrap.py, Lib/runpy.py
    literal: 'No module named '
    match: '(?&import_failed): No module named ''?(?=(?&published)(?:''|$)|(?:google|pip)(?:''|$))(?<package>[\w.]+)'
    unless: '(?&passed_over)'
    role: symptom
    priority: 14
    causes: {setup.package: 95, program.exception: 4}
    summary: The Python that ran the job does not have {package}.
    actions:
      - if: activation_failed == conda
        text: 'Make conda activate work in the job''s script, where it failed: load conda''s hook first.'
        command: source CONDA_FOLDER/etc/profile.d/conda.sh && conda activate ENVIRONMENT
      - if: activation_failed == module|venv
        text: Correct the line of the job's script that should have activated the environment. It failed before this.
      - {if: package == cv2, text: Install it in the job's environment., command: python -m pip install opencv-python-headless}
      - {if: package == PIL, text: Install it in the job's environment., command: python -m pip install pillow}
      - {if: package == yaml, text: Install it in the job's environment., command: python -m pip install pyyaml}
      - {if: package == sklearn, text: Install it in the job's environment., command: python -m pip install scikit-learn}
      - {if: package == skimage, text: Install it in the job's environment., command: python -m pip install scikit-image}
      - {if: package == hydra, text: Install it in the job's environment., command: python -m pip install hydra-core}
      - {if: package == dotenv, text: Install it in the job's environment., command: python -m pip install python-dotenv}
      - {if: package == Bio, text: Install it in the job's environment., command: python -m pip install biopython}
      - {if: package == bs4, text: Install it in the job's environment., command: python -m pip install beautifulsoup4}
      - {if: package == attr, text: Install it in the job's environment., command: python -m pip install attrs}
      - {if: package == faiss, text: Install it in the job's environment., command: conda install -c conda-forge faiss-gpu}
      - {if: package == google*, text: Install it in the job's environment., command: python -m pip install protobuf}
      - {if: package == pip, text: Install it in the job's environment., command: python -m ensurepip}
      - {if: package == cupy, text: Install the build for your CUDA in the job's environment., command: python -m pip install cupy-cuda12x}
      - {if: package == onnxruntime, text: Install it in the job's environment., command: python -m pip install onnxruntime-gpu}
      - {if: package == jax|jaxlib, text: Install the build for your CUDA in the job's environment., command: 'python -m pip install "jax[cuda12]"'}
      - if: package == flash_attn
        text: Install it in the job's environment, or load the model with attn_implementation='sdpa'.
        command: python -m pip install flash-attn --no-build-isolation
      - if: '!package == cv2|PIL|yaml|sklearn|skimage|hydra|dotenv|Bio|bs4|attr|faiss|google*|pip|cupy|onnxruntime|jax|jaxlib|flash_attn'
        text: Activate the environment that has it, or install it in the job's.
        command: python -m pip install {package}
    samples:
      - 'ModuleNotFoundError: No module named ''einops'''
      - 'ImportError: No module named cv2'
      - '/opt/env/bin/python: Error while finding module specification for ''vllm.entrypoints'' (ModuleNotFoundError: No module named ''vllm'')'
      - '/usr/bin/python3: No module named pip'
    near_misses:
      - 'WARNING: ModuleNotFoundError: No module named ''wandb'', so nothing is logged'
      - 'No module named ''xformers''. Proceeding without it.'
      - 'ModuleNotFoundError: No module named ''torch_utils'''

  # Anyone can publish a package under an unknown name, so no command installs it.
  - id: package.unknown-module
    source: python/cpython Lib/importlib/_bootstrap.py, Lib/runpy.py
    literal: 'No module named '
    match: '(?&import_failed): No module named ''?(?<package>\w+)(?:''|$)'
    unless: '(?&passed_over)'
    role: symptom
    priority: 11
    causes: {setup.package: 72, program.exception: 26}
    summary: The Python that ran the job cannot find the module {package}.
    actions:
      - if: activation_failed
        text: Correct the line of the job's script that should have activated the environment. It failed before this.
      - text: >-
          Activate the environment that has {package}, or install the package that provides it. Take its name from the
          project's requirements: it may differ from the module's.
        command: python -m pip install PACKAGE
      - text: If {package} is a part of your project, start the job in the project's top folder, with that on the path.
        command: PYTHONPATH=$PWD COMMAND
    samples:
      - 'ModuleNotFoundError: No module named ''lpips'''

  - id: package.own-module
    source: python/cpython Lib/importlib/_bootstrap.py, Lib/runpy.py
    literal: 'No module named '
    match: '(?&import_failed): No module named ''?(?<module>(?:src|libs?|app|core|common|main|train\w*|tests?|scripts?|tools|examples|experiments|configs?|models?|modules?|networks?|nets|layers|loss(?:es)?|data|dataset|dataloaders?|helpers?|(?:\w+_)?utils?)(?:\.[\w.]+)?(?=''|$)|(?!(?&published))\w+\.[\w.]+)'
    unless: '(?&passed_over)'
    role: symptom
    priority: 12
    causes: {program.exception: 66, setup.package: 30}
    summary: Python cannot find {module}, which looks like a part of your own project.
    actions:
      - text: Start the job in the project's top folder, with that on the path.
        command: PYTHONPATH=$PWD COMMAND
      - text: See that the file is there, and that no other file or installed package has the same name as its folder.
      - text: If it belongs to an installed package, install the version that the project was written for.
    samples:
      - 'ModuleNotFoundError: No module named ''src'''
      - 'ModuleNotFoundError: No module named ''planner.grid'''
    near_misses:
      - 'ModuleNotFoundError: No module named ''datasets'''

  - id: package.part-missing
    source: python/cpython Lib/importlib/_bootstrap.py
    literal: 'No module named '
    match: '(?&import_failed): No module named ''?(?<module>(?=(?&published))(?<package>\w+)\.[\w.]+)'
    unless: '(?&passed_over)|is not a package'
    role: symptom
    priority: 13
    causes: {setup.package: 90, program.exception: 8}
    summary: 'The installed version of {package} has no {module}: the code was written for another.'
    actions:
      - text: >-
          Install the version of {package} that the project asks for, or update the package that uses it. This shows the
          one that you have.
        command: python -m pip show {package}
      - text: List the packages whose versions do not go together.
        command: python -m pip check
    samples:
      - 'ModuleNotFoundError: No module named ''torchvision.transforms.functional_tensor'''
    near_misses:
      - 'ModuleNotFoundError: No module named ''torch.nn''; ''torch'' is not a package'

  - id: package.not-built
    source: python/cpython Lib/importlib/_bootstrap.py
    literal: ['No module named ', 'cannot import name ''_']
    match: 'Error: (?:No module named ''(?!(?&published)\.(?!_C''))(?<module>[\w.]*(?:\._C|\._ext|_cuda|_ext|_kernels?))''|cannot import name ''(?<module>_C|_ext)'')'
    unless: '(?&passed_over)'
    role: symptom
    priority: 15
    nearby: true
    causes: {setup.package: 66, setup.library-missing: 12, build.toolchain: 12, program.exception: 8}
    summary: The compiled extension {module} was not built for the Python that ran the job.
    actions:
      - text: Build it in the job's environment, from the folder that has its setup.py.
        command: python -m pip install --no-build-isolation .
      - text: If it is installed, start the job outside its source folder, which would be imported in its place.
    samples:
      - 'ModuleNotFoundError: No module named ''pointops_cuda'''
      - 'ImportError: cannot import name ''_C'' from ''detector'' (/work/detector/__init__.py)'

  - id: package.left-python
    source: python/cpython Doc/whatsnew, pypa/setuptools
    literal: ['No module named ', ' from ''collections''', 'module ''collections'' has no', ' from ''typing''']
    match: 'Error: (?:No module named ''(?<module>distutils|imp|cgi|imghdr|audioop|pkg_resources|tomllib|_(?:bz2|lzma|ctypes|sqlite3|ssl|tkinter|curses))[''.]|cannot import name ''(?<module>\w+)'' from ''(?:collections|typing)''|module ''collections'' has no attribute ''(?<module>\w+))'
    unless: '(?&passed_over)'
    role: symptom
    priority: 15
    nearby: true
    causes: {setup.package: 84, program.exception: 14}
    summary: 'This Python has no {module}: the code was written for another version or build of it.'
    actions:
      - if: module == distutils|pkg_resources
        text: Install a release of setuptools that provides it.
        command: python -m pip install "setuptools<81"
      - text: Make the environment with the Python that the project asks for, or update the package that imports it.
    samples:
      - 'ModuleNotFoundError: No module named ''distutils'''
      - 'ImportError: cannot import name ''Mapping'' from ''collections'' (/usr/lib/python3.10/collections/__init__.py)'
      - 'AttributeError: module ''collections'' has no attribute ''Iterable'''
      - 'ImportError: cannot import name ''Self'' from ''typing'' (/usr/lib/python3.9/typing.py)'

  - id: package.name-missing
    source: python/cpython Python/ceval.c
    literal: cannot import name
    match: 'ImportError: cannot import name ''(?<name>\w+)'' from ''(?:(?=(?&published))(?<package>\w+)[\w.]*''(?: \(unknown|$)|(?<package>\w+)[\w.]*'' \([^)]*(?:site|dist)-packages)'
    unless: '(?&passed_over)'
    role: symptom
    priority: 13
    nearby: true
    causes: {setup.package: 88, program.exception: 10}
    summary: 'The installed version of {package} has no {name}: the code was written for another.'
    actions:
      - text: >-
          Install the version of {package} that the project asks for, or update the package that uses it. This shows the
          one that you have.
        command: python -m pip show {package}
      - text: List the packages whose versions do not go together.
        command: python -m pip check
    samples:
      - 'ImportError: cannot import name ''cached_download'' from ''huggingface_hub'' (/opt/env/lib/python3.10/site-packages/huggingface_hub/__init__.py)'
      - 'ImportError: cannot import name ''AdamW'' from ''transformers'' (unknown location)'
    near_misses:
      - 'ImportError: cannot import name ''Net'' from ''model'' (/home/lab/project/model.py)'

  - id: package.own-name-missing
    source: python/cpython Python/ceval.c
    literal: cannot import name
    match: 'ImportError: cannot import name ''(?<name>\w+)'' from (?<circular>partially initialized module )?''(?<module>[\w.]+)'''
    unless: '(?&passed_over)|(?:site|dist)-packages'
    role: symptom
    priority: 11
    nearby: true
    causes: {program.exception: 82, setup.package: 14}
    summary: The program imports {name} from {module}, which does not have it.
    actions:
      - if: circular
        text: Two modules import each other. Move one of the imports into the function that needs it.
      - text: Correct the import. If the name is there, Python found another {module} first; this shows which.
        command: python -c "import {module} as m; print(m)"
    samples:
      - 'ImportError: cannot import name ''Net'' from ''model'' (/home/lab/project/model.py)'
      - 'ImportError: cannot import name ''Net'' from partially initialized module ''model'' (most likely due to a circular import)'

  - id: package.attribute-missing
    source: python/cpython Objects/moduleobject.c
    literal: ''' has no attribute '''
    match: 'AttributeError: module ''(?=(?&published))(?<package>\w+)[\w.]*'' has no attribute ''(?<name>\w+)'''
    unless: '(?&passed_over)|''_cuda_|''_?(?i:nccl)|''cuda\w*''\W*$|attribute ''(\w+)''\. Did you mean: ''(?i:\g{-1})'''
    role: symptom
    priority: 11
    nearby: true
    causes: {setup.package: 68, program.exception: 30}
    summary: 'The installed version of {package} has no {name}: the code was written for another, or the name is mistyped.'
    actions:
      - if: [package == numpy, name == float|int|bool|object|str|complex]
        text: Write {name} in place of np.{name}, which NumPy 1.24 removed, or install an older NumPy.
        command: python -m pip install "numpy<1.24"
      - text: >-
          Install the version of {package} that the project asks for, or update the package that uses it. This shows the
          one that you have.
        command: python -m pip show {package}
    samples:
      - 'AttributeError: module ''numpy'' has no attribute ''float''.'
    near_misses:
      - 'AttributeError: module ''helpers'' has no attribute ''load'''
      - 'AttributeError: module ''torch._C'' has no attribute ''_cuda_setDevice'''

  - id: package.wrong-version
    source: huggingface/transformers src/transformers/utils/versions.py, src/transformers/training_args.py
    literal: [is required for a normal functioning, ' requires `', ' requires the latest version of']
    match: 'Error: (?:(?<wanted>(?<package>\w[\w.-]*)(?:>=(?<least>[\w.]+)(?:,<(?<below>[\w.]+))?|[<>=!][\w.<>=!,]+)) is required for a normal functioning|Using .{0,80}? requires (?:`(?<wanted>(?<package>\w[\w-]*)>=(?<least>[\d.]+))`|the latest version of (?<package>\w[\w-]*)))'
    unless: '(?&passed_over)'
    role: error
    priority: 16
    nearby: true
    causes: {setup.package: 97}
    summary: The job needs {wanted|a newer release of a package}, which its environment does not have.
    actions:
      - text: Install a version that fits.
        command: python -m pip install "{package}>={least},<{below}"
      - if: '!below'
        text: Install a version that fits.
        command: python -m pip install "{package}>={least}"
      - if: '!wanted'
        text: Upgrade it.
        command: python -m pip install -U {package}
      - text: Install {wanted} with pip, or upgrade the package that asks for it.
    samples:
      - 'ImportError: tokenizers>=0.21,<0.22 is required for a normal functioning of this module, but found tokenizers==0.19.1.'
      - 'ImportError: Using the `Trainer` with `PyTorch` requires `accelerate>=0.26.0`: Please run `pip install transformers[torch]`'
      - 'ImportError: Using `bitsandbytes` 4-bit quantization requires the latest version of bitsandbytes: `pip install -U bitsandbytes`'

  - id: package.asked-for
    source: huggingface/transformers src/transformers/utils/import_utils.py, huggingface/datasets, pandas-dev/pandas, python/cpython Lib/importlib/metadata
    literal: [not found in your environment, No package metadata was found, distribution was not found and is required,
              Missing optional dependency, please install, pip install, VersionConflict]
    match: 'requires the (?<package>[\w.-]+) library but it was not found in your|not found in your environment: (?<package>[\w-]+)|Error: No package metadata was found for (?<package>[\w.-]+)|The ''(?<package>[\w.-]+)[^'']*'' distribution was not found|Error: Missing optional dependency ''(?<package>[\w.-]+)|\b(?:Import|ModuleNotFound)Error: .{0,300}?(?:(?i:please install)|pip3? install)|VersionConflict: \('
    unless: '(?&passed_over)|(?i:flash_?att|apex\b|cuda)'
    role: error
    priority: 12
    nearby: true
    causes: {setup.package: 92, program.exception: 6}
    summary: A library needs {package|a package that it names}, which the job's environment lacks or has in another version.
    actions:
      - text: Install what the message names, with the Python that runs the job.
        command: python -m pip install PACKAGE
    samples:
      - 'LlamaTokenizer requires the SentencePiece library but it was not found in your environment. Check out the instructions on the'
      - 'importlib.metadata.PackageNotFoundError: No package metadata was found for bitsandbytes'
      - 'pkg_resources.DistributionNotFound: The ''yacs>=0.1'' distribution was not found and is required by the application'
      - 'ImportError: Missing optional dependency ''openpyxl''.'
      - 'ImportError: To support decoding audio data, please install ''torchcodec''.'
      - 'ImportError: This example needs plotting. Run `pip install matplotlib`'
      - 'pkg_resources.VersionConflict: (numpy 2.1.0 (/opt/env), Requirement.parse(''numpy<2''))'
    near_misses:
      - 'For faster downloads, run: pip install hf_xet'

  - id: package.said-missing
    source: openai/gym gym/error.py, huggingface/transformers src/transformers/tokenization_utils_fast.py, and other libraries' checks
    literal: [is not installed, You need to have]
    match: '^(?:[\w.]*(?:Error|Exception|NotInstalled)): (?:The )?[`''"]?(?<package>[\w.-]+)[`''"]? (?:package |library |module )?is not installed\b|^You need to have (?<package>[\w.-]+)(?: or \w+)? installed to\b'
    unless: '(?&passed_over)|(?i:flash|apex\b|cud[an]|nccl|nvidia|driver|triton|xformers)'
    role: error
    priority: 11
    causes: {setup.package: 88, program.exception: 8}
    summary: A library needs {package}, which the job's environment lacks.
    actions:
      - text: Install what the message names, with the Python that runs the job.
        command: python -m pip install PACKAGE
    samples:
      - 'gym.error.DependencyNotInstalled: pygame is not installed, run `pip install gym[classic_control]`'
      - 'RuntimeError: The `lmdb` package is not installed'
      - 'You need to have sentencepiece or tiktoken installed to convert a slow tokenizer to a fast one.'
    near_misses:
      - 'WARNING: pandas is not installed, so no table is written'
      - 'RuntimeError: cuDNN is not installed'

  - id: package.model-too-new
    source: huggingface/transformers src/transformers/models/auto, src/transformers/models/llama/configuration_llama.py
    literal: [does not recognize this architecture, does not exist or is not currently imported,
              must be a dictionary with, did not match any variant of untagged enum]
    match: 'does not recognize this architecture|Error: Tokenizer class \w+ does not exist|`rope_scaling` must be a dictionary|untagged enum (?:ModelWrapper|PyPreTokenizerTypeWrapper)'
    unless: '(?&passed_over)'
    role: error
    priority: 16
    nearby: true
    causes: {setup.package: 88, program.exception: 10}
    summary: The model is newer than the installed Transformers, which does not know its kind.
    actions:
      - text: Upgrade Transformers. If the model brings its own code, import that or pass trust_remote_code=True.
        command: python -m pip install -U transformers tokenizers
    samples:
      - 'ValueError: The checkpoint you are trying to load has model type `novel9` but Transformers does not recognize this architecture.'
      - 'ValueError: Tokenizer class NovelTokenizer does not exist or is not currently imported.'
      - 'ValueError: `rope_scaling` must be a dictionary with two fields, `type` and `factor`, got {''factor'': 8.0}'
      - 'Exception: data did not match any variant of untagged enum ModelWrapper at line 4120 column 3'

  - id: package.numpy-abi
    source: numpy/numpy numpy/_core, cython/cython Cython/Utility/ImportExport.c
    literal: [may indicate binary incompatibility, multiarray failed to import, _ARRAY_API not found,
              was removed in the NumPy 2, Importing the numpy C-extensions failed, Numba needs NumPy]
    match: '(?:Value|Import|Attribute)Error: .{0,60}?(?:size changed, may indicate|multiarray failed|_ARRAY_API not found|was removed in the NumPy 2|Numba needs NumPy)|^Importing the numpy C-extensions failed'
    unless: '(?&passed_over)'
    role: symptom
    priority: 16
    nearby: true
    causes: {setup.package: 90, setup.library-mismatch: 8}
    summary: A package was made for another version of NumPy than the installed one.
    actions:
      - text: If it was made for NumPy 1, as is usual, go back to that.
        command: python -m pip install "numpy<2"
      - text: Or upgrade the package that the traceback shows being imported.
    samples:
      - 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'
      - 'ImportError: numpy.core.multiarray failed to import'
      - 'AttributeError: _ARRAY_API not found'
      - 'AttributeError: `np.float_` was removed in the NumPy 2.0 release. Use `np.float64` instead.'
      - 'Importing the numpy C-extensions failed. This error can happen for'
      - 'ImportError: Numba needs NumPy 2.0 or less. Got NumPy 2.2.'
    near_misses:
      - 'RuntimeWarning: numpy.ufunc size changed, may indicate binary incompatibility.'

  - id: package.known-clash
    source: protocolbuffers/protobuf python/google/protobuf, huggingface/transformers, huggingface/datasets src/datasets/load.py
    literal: [Descriptors cannot, incompatible Protobuf Gencode, version of Keras is Keras 3,
              Dataset scripts are no longer supported, upgrade torch to at least]
    match: 'Error: .{0,200}?(?<clash>Descriptors cannot|Protobuf Gencode|Keras 3|Dataset scripts|upgrade torch to at least)'
    unless: '(?&passed_over)'
    role: error
    priority: 16
    nearby: true
    causes: {setup.package: 94, program.exception: 5}
    summary: The installed packages' versions do not go together, or are not those that the code was written for.
    actions:
      - {if: clash == Descriptors*, text: Install the protobuf that this code was generated for., command: python -m pip install "protobuf<3.21"}
      - {if: clash == Protobuf*, text: Upgrade protobuf., command: python -m pip install -U protobuf}
      - {if: clash == Keras*, text: Install the Keras 2 that Transformers needs., command: python -m pip install tf-keras}
      - {if: clash == Dataset*, text: Install a release of Datasets that still runs scripts., command: python -m pip install "datasets<4"}
      - {if: clash == upgrade*, text: 'Upgrade PyTorch, or load weights that are in the safetensors format.', command: python -m pip install "torch>=2.6"}
    samples:
      - 'TypeError: Descriptors cannot be created directly.'
      - 'google.protobuf.runtime_version.VersionError: Detected incompatible Protobuf Gencode/Runtime versions when loading a.proto'
      - 'ValueError: Your currently installed version of Keras is Keras 3, but this is not yet supported in Transformers.'
      - 'RuntimeError: Dataset scripts are no longer supported, but found clips.py'
      - 'ValueError: Due to a serious vulnerability issue in `torch.load`, we now require users to upgrade torch to at least v2.6'

  - id: package.asks-for-install
    source: libraries that check for an optional package, such as huggingface/transformers
    literal: pip install
    nearby: true
    match: '^[\w.]*(?:Value|Runtime|OS|Assertion)Error: .{0,200}\b(?:requires|needs|install)\b.{0,120}\bpip install'
    unless: '(?i)cuda|gpu|nvidia|flash.?attn|bitsandbytes'
    role: symptom
    priority: 11
    causes: {setup.package: 85}
    summary: A library needs a package that this environment lacks, or has in another version.
    actions:
      - text: Install what the message names, in the job's environment.
    samples:
      - 'ValueError: Spreading a model over devices requires `helper`. Get it with `pip install helper`'
    near_misses:
      - 'ValueError: the shapes differ'

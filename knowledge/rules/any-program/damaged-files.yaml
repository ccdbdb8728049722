# Readers of models, archives, tables and images that meet a file which is cut short or is something else.
rules:
  - id: damaged.placeholder
    source: python/cpython Modules/_pickle.c, huggingface/transformers src/transformers/modeling_utils.py
    literal: ['invalid load key, ''', without having git-lfs installed, Unsupported operand]
    match: 'invalid load key, ''[v<]''|without having git-lfs installed|Unsupported operand (?:118|60)$'
    unless: '(?&passed_over)'
    role: error
    priority: 55
    causes: {storage.damaged-file: 97}
    summary: 'The model file holds text in place of the weights: a Git LFS pointer, or a web page.'
    detail: A clone made without Git LFS, or a download that was refused, leaves such a file.
    actions:
      - text: If it came from git clone, fetch the real files in that folder.
        command: git lfs install && git lfs pull
      - text: Otherwise download it again, from the link to the file itself and not to its page.
    samples:
      - '_pickle.UnpicklingError: invalid load key, ''v''.'
      - 'Unsupported operand 118' # the same first byte, as PyTorch's own unpickler gives it
      - 'OSError: You seem to have cloned a repository without having git-lfs installed.'
    near_misses:
      - '_pickle.UnpicklingError: invalid load key, ''\x00''.'

  - id: damaged.safetensors-header
    source: huggingface/safetensors safetensors/src/tensor.rs
    literal: [HeaderTooLarge, header too large]
    match: 'deserializing header: (?:HeaderTooLarge|header too large)'
    unless: '(?&passed_over)'
    role: error
    priority: 55
    causes: {storage.damaged-file: 95}
    summary: 'The file is not a safetensors file: most often it is a Git LFS pointer, or a web page.'
    actions:
      - text: Download the weights again. If they came from git clone, fetch the real files in that folder.
        command: git lfs install && git lfs pull
    samples:
      - 'safetensors_rust.SafetensorError: Error while deserializing header: HeaderTooLarge'
      - 'safetensors_rust.SafetensorError: Error while deserializing header: header too large'

  - id: damaged.model
    source: pytorch/pytorch torch/serialization.py, huggingface/transformers, tensorflow/tensorflow, onnx/onnx, google/sentencepiece
    literal: [The file might be corrupted, 'magic number; corrupt file', storage has wrong, Unable to load weights from,
              DataLossError, INVALID_PROTOBUF, 'DecodeError: Error parsing message', 'model_proto->ParseFromArray',
              is not a valid JSON file]
    match: '^(?=.*?(?:Error|INVALID_PROTOBUF)\b)(?:.*?(?:checkpoint file (?:for )?|config file at )''(?<file>[^'']+)''|.*?Load model from (?<file>\S+) failed)?'
    unless: '(?&passed_over)'
    role: error
    priority: 14
    nearby: true
    causes: {storage.damaged-file: 84, program.exception: 10}
    samples:
      - 'RuntimeError: unexpected EOF, expected 4120 more bytes. The file might be corrupted.'
      - 'RuntimeError: Invalid magic number; corrupt file?'
      - 'RuntimeError: storage has wrong size: expected -4120 got 256'
      - 'OSError: Unable to load weights from pytorch checkpoint file for ''out/pytorch_model.bin'' at ''out/pytorch_model.bin''.'
      - 'tensorflow.python.framework.errors_impl.DataLossError: truncated record at 4120'
      - '[ONNXRuntimeError] : 7 : INVALID_PROTOBUF : Load model from net.onnx failed:Protobuf parsing failed.'
      - 'google.protobuf.message.DecodeError: Error parsing message'
      - 'RuntimeError: Internal: src/sentencepiece_processor.cc(1101) [model_proto->ParseFromArray(serialized.data(), serialized.size())]'
      - 'OSError: It looks like the config file at ''out/config.json'' is not a valid JSON file.'
    near_misses:
      - 'except tf.errors.DataLossError:'

  - id: damaged.pickle
    source: python/cpython Modules/_pickle.c, numpy/numpy numpy/lib
    literal: [pickle data was truncated, No data left in file, Failed to read all data for array, 'EOF: reading array',
              mmap length is greater than file size, cannot mmap an empty file, Failed to interpret file]
    match: 'Error: (?:Failed to interpret file ''(?<file>[^'']+)''|pickle data|No data left|Failed to read all|EOF: reading|mmap length|cannot mmap)'
    unless: '(?&passed_over)'
    role: error
    priority: 14
    nearby: true
    causes: {storage.damaged-file: 88, program.exception: 8}
    samples:
      - '_pickle.UnpicklingError: pickle data was truncated'
      - 'EOFError: No data left in file'
      - 'ValueError: Failed to read all data for array. Expected (200, 200) = 40000 elements, could only read 19992 elements.'
      - 'ValueError: EOF: reading array header, expected 118 bytes got 40'
      - 'ValueError: mmap length is greater than file size'
      - 'ValueError: cannot mmap an empty file'
      - '_pickle.UnpicklingError: Failed to interpret file ''a.npy'' as a pickle'

  # A child process reads its work from a pipe with pickle too, and meets its end when the parent dies.
  - id: damaged.pickle-from-parent
    source: python/cpython Lib/multiprocessing/spawn.py
    literal: [pickle data was truncated, 'EOFError: Ran out of input']
    after: 'pickle\.load\(from_parent\)|_ForkingPickler\.loads|pickle\.loads\(buf'
    role: echo
    priority: 16
    nearby: true
    causes: {program.exception: 20, memory.host: 15}
    samples:
      - |-
        self = reduction.pickle.load(from_parent)
        _pickle.UnpicklingError: pickle data was truncated
      - |-
        self = reduction.pickle.load(from_parent)
        EOFError: Ran out of input

  - id: damaged.empty-pickle
    source: python/cpython Modules/_pickle.c, pytorch/pytorch torch/serialization.py
    literal: EOFError
    match: '\bEOFError(?:: Ran out of input)?$'
    after: '(?<!^original_trace = )\b(?:c?[Pp]ickle(?:_module)?|pkl|unpickler|dill|joblib|torch)\.load\(|_weights_only_unpickler'
    within: 4
    role: error
    priority: 14
    nearby: true
    causes: {storage.damaged-file: 86, program.exception: 10}
    summary: A checkpoint or a pickled file is empty, or ends too early.
    samples:
      - |-
        magic_number = pickle_module.load(f, **pickle_load_args)
        EOFError: Ran out of input
    near_misses:
      - |-
        buf = self._recv(4)
        EOFError

  - id: damaged.archive
    source: python/cpython Lib/zipfile, Lib/gzip.py, Lib/tarfile.py, Modules/zlibmodule.c
    literal: [BadZipFile, BadGzipFile, tarfile.ReadError, before the end-of-stream marker, while decompressing data,
              Not a gzipped file, 'LZMAError: ']
    match: '\b(?:BadZip[Ff]ile|BadGzipFile|tarfile\.ReadError|LZMAError): \S|Error: (?:Compressed file ended|Not a gzipped file)|zlib\.error: Error -\d'
    unless: '(?&passed_over)'
    role: error
    priority: 14
    causes: {storage.damaged-file: 90, program.exception: 8}
    summary: An archive or a compressed file is cut short or corrupt.
    samples:
      - 'zipfile.BadZipFile: File is not a zip file'
      - 'gzip.BadGzipFile: CRC check failed 0x1f2e != 0x77a0'
      - 'OSError: Not a gzipped file (b''<!'')'
      - 'tarfile.ReadError: unexpected end of data'
      - 'EOFError: Compressed file ended before the end-of-stream marker was reached'
      - 'zlib.error: Error -3 while decompressing data: invalid block type'
      - '_lzma.LZMAError: Corrupt input data'
    near_misses:
      - 'except zipfile.BadZipFile:'

  - id: damaged.archive-tool
    source: GNU tar, GNU gzip, Info-ZIP unzip, xz
    literal: [Unexpected EOF in archive, does not look like a tar archive, ': unexpected end of file', not in gzip format,
              invalid compressed data--, End-of-central-directory signature not found, Compressed data is corrupt]
    match: '\b(?:gzip|pigz|xz): (?:\(?stdin\)?|(?<file>\S+)): (?:unexpected end|not in gzip|invalid compressed|Compressed data)|\btar: (?:Unexpected EOF|This does not look)|End-of-central-directory signature'
    role: symptom
    priority: 14
    causes: {storage.damaged-file: 92}
    samples:
      - 'tar: Unexpected EOF in archive'
      - 'tar: This does not look like a tar archive'
      - 'gzip: train.tar.gz: unexpected end of file'
      - 'gzip: stdin: not in gzip format'
      - 'gzip: stdin: invalid compressed data--crc error'
      - 'End-of-central-directory signature not found. Either this file is not'
      - 'xz: train.tar.xz: Compressed data is corrupt'
    near_misses:
      - 'run.sh: line 40: syntax error: unexpected end of file'

  - id: damaged.hdf5
    source: HDFGroup/hdf5, Unidata/netcdf-c
    literal: ['truncated file: eof', file signature not found, bad object header version, 'NetCDF: HDF error',
              wrong B-tree signature, incorrect metadata checksum]
    match: 'Error: '
    unless: '(?&passed_over)'
    role: error
    priority: 14
    nearby: true
    causes: {storage.damaged-file: 88, program.exception: 8}
    summary: An HDF5 file is cut short or corrupt.
    samples:
      - 'OSError: Unable to synchronously open file (truncated file: eof = 161024, sblock->base_addr = 0, stored_eof = 322048)'
      - 'OSError: Unable to open file (file signature not found)'
      - 'KeyError: ''Unable to open object (bad object header version number)'''
      - 'OSError: [Errno -101] NetCDF: HDF error: ''era5.nc'''
      - 'OSError: Can''t read data (wrong B-tree signature)'
      - 'OSError: Unable to open file (incorrect metadata checksum after all read attempts)'

  - id: damaged.table
    source: apache/arrow cpp/src/parquet/file_reader.cc, cpp/src/arrow/ipc
    literal: [Parquet magic bytes not found, Parquet file size is, 'bytes for message body, got', Not an Arrow file,
              'schema message, was null or length 0', 'metadata bytes, but only read', t deserialize thrift]
    match: '(?:Error|ArrowInvalid): (?:.{0,300}?input source ''(?<file>[^''<]+)'')?'
    unless: '(?&passed_over)'
    role: error
    priority: 14
    causes: {storage.damaged-file: 88, program.exception: 8}
    samples:
      - 'pyarrow.lib.ArrowInvalid: Could not open Parquet input source ''a.parquet'': Parquet magic bytes not found in footer.'
      - 'pyarrow.lib.ArrowInvalid: Parquet file size is 0 bytes'
      - 'OSError: Expected to be able to read 320000 bytes for message body, got 159872'
      - 'pyarrow.lib.ArrowInvalid: Not an Arrow file'
      - 'pyarrow.lib.ArrowInvalid: Tried reading schema message, was null or length 0'
      - 'pyarrow.lib.ArrowInvalid: Expected to read 4120 metadata bytes, but only read 18'
      - 'OSError: Couldn''t deserialize thrift: TProtocolException: Invalid data'

  - id: damaged.sample
    source: python-pillow/Pillow src/PIL, imageio/imageio, libsndfile/libsndfile, FFmpeg/FFmpeg, tensorflow/tensorflow
    literal: [image file is truncated, cannot identify image file, broken data stream when reading, broken PNG file,
              Truncated File Read, Could not find a format to read, Could not find a backend to open,
              Format not recognised, Invalid data found when processing input, Invalid JPEG data, Unknown image file format]
    match: '\b\w+Error: (?:cannot identify image file ''(?<file>[^'']+)''|Error opening ''(?<file>[^'']+)''|.{0,60}?processing input: ''(?<file>[^'']+)'')?'
    unless: '(?&passed_over)'
    role: symptom
    priority: 14
    nearby: true
    causes: {storage.damaged-file: 84, program.exception: 12}
    summary: '{file|An image, a video or a sound file in the data} is cut short, corrupt, or in another format.'
    detail: One bad sample ends the whole job, at whichever step draws it. The GPU is not at fault.
    actions:
      - text: Replace {file} with a good copy, or take it out of the data set.
      - if: '!file'
        text: Catch the error in the data set's loader and print the path. Then replace that file or take it out.
      - text: Decode every file once before the next long run, since there may be more.
    samples:
      - 'OSError: image file is truncated (33 bytes not processed)'
      - 'PIL.UnidentifiedImageError: cannot identify image file ''data/0041.jpg'''
      - 'OSError: broken data stream when reading image file'
      - 'SyntaxError: broken PNG file (chunk b''\x00\x00'')'
      - 'OSError: Truncated File Read'
      - 'ValueError: Could not find a format to read the specified file in single-image mode'
      - 'OSError: Could not find a backend to open `a.png` with iomode `r`.'
      - 'soundfile.LibsndfileError: Error opening ''clips/7.wav'': Format not recognised.'
      - 'av.error.InvalidDataError: [Errno 1094995529] Invalid data found when processing input: ''7.mp4'''
      - 'InvalidArgumentError: Invalid JPEG data or crop window, data size 4120'
      - 'InvalidArgumentError: Unknown image file format. One of JPEG, PNG, GIF, BMP required.'
    near_misses:
      - 'TiffImagePlugin.py:870: UserWarning: Truncated File Read'
      - 'Skipping 0041.jpg: OSError: image file is truncated'

  - id: damaged.listed-checksum
    source: GNU coreutils src/digest.c
    literal: did NOT match
    match: '^\w+sum: WARNING: \d+ computed checksums? did NOT match'
    role: symptom
    priority: 12
    causes: {storage.damaged-file: 84}
    summary: A file does not have the checksum that is listed for it. Its name stands above, before FAILED.
    samples:
      - 'sha256sum: WARNING: 1 computed checksum did NOT match'

  - id: damaged.checksum
    source: pytorch/pytorch torch/hub.py, pytorch/vision, huggingface/datasets, huggingface/huggingface_hub, openai/whisper
    literal: [invalid hash value (expected, File not found or corrupted, NonMatchingChecksumError, SHA256 checksum does not,
              'Consistency check failed: file']
    match: 'Error: '
    unless: '(?&passed_over)'
    role: error
    priority: 14
    nearby: true
    causes: {storage.damaged-file: 68, setup.download: 28}
    summary: A downloaded file does not have the size or the checksum that it should.
    samples:
      - 'RuntimeError: invalid hash value (expected "0676ba61", got "e3b0c442")'
      - 'RuntimeError: File not found or corrupted.'
      - 'datasets.exceptions.NonMatchingChecksumError: Checksums didn''t match for dataset source files'
      - 'RuntimeError: Model has been downloaded but the SHA256 checksum does not match.'
      - 'OSError: Consistency check failed: file should be of size 4976698672 but has size 81920 (model.safetensors).'

  - id: damaged.database
    source: sqlite/sqlite src/main.c, as Python's sqlite3 raises it
    literal: [database disk image is malformed, file is not a database]
    match: 'Error: (?:\(sqlite3\.DatabaseError\) )?(?:database disk|file is not)'
    unless: '(?&passed_over)'
    role: error
    priority: 14
    nearby: true
    causes: {storage.damaged-file: 88, program.exception: 8}
    summary: An SQLite database is damaged.
    actions:
      - text: >-
          If it is a cache, delete it. Otherwise restore it from a copy, and keep it off network file systems, whose locks
          often fail.
    samples:
      - 'sqlite3.DatabaseError: database disk image is malformed'
      - 'sqlalchemy.exc.DatabaseError: (sqlite3.DatabaseError) file is not a database'

  - id: damaged.json-lines
    source: apache/arrow cpp/src/arrow/json, with the messages of Tencent/rapidjson
    literal: 'JSON parse error: Missing a'
    match: 'ArrowInvalid\b.{0,4}: JSON parse error'
    role: error
    priority: 14
    causes: {storage.damaged-file: 75, program.exception: 22}
    summary: A line of a JSON file is cut short or malformed.
    actions:
      - text: Find the line, and mend or drop it. If it is the last, the file was cut short while it was written or copied.
        command: python -m json.tool --json-lines FILE >/dev/null
    samples:
      - 'pyarrow.lib.ArrowInvalid: JSON parse error: Missing a closing quotation mark in string. in row 1608'

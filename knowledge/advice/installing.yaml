# The install command for each framework. tables/installs.tsv chooses the build.
advice:
  - name: install-pytorch
    if: wheel
    text: >-
      Install PyTorch's {wheel} build, the newest that suits this GPU and driver (release {wheel_release}), and reinstall
      the packages compiled against it.
    command: pip install --force-reinstall torch torchvision torchaudio --index-url https://download.pytorch.org/whl/{wheel}
  - name: install-pytorch
    if: vendor == amd
    text: Install PyTorch's build for ROCm. On Windows, take it from AMD's guide to ROCm on Radeon instead.
    command: pip install --force-reinstall torch torchvision torchaudio --index-url https://download.pytorch.org/whl/rocm7.2
  - name: install-pytorch
    if: gpu_arch == *Tegra*
    text: Install NVIDIA's PyTorch wheel or container for your JetPack release.
  - name: install-pytorch
    if: gpu_arch == Kepler|Fermi
    text: No current PyTorch has code for this GPU. Use a newer GPU or the CPU, or build PyTorch 1.x from source for it.
  - name: install-pytorch
    if: [gpu_arch, driver_cuda]
    text: Update the NVIDIA driver first. With this one, no current PyTorch runs on this GPU.
  - name: install-pytorch
    text: >-
      Install PyTorch's CUDA 12.8 build, which runs on GTX 16, RTX 20 and newer cards. For a GTX 10 or another older card,
      write cu126 instead.
    command: pip install --force-reinstall torch torchvision torchaudio --index-url https://download.pytorch.org/whl/cu128
  - name: install-jax
    if: vendor == amd
    text: Install JAX's plug-in for the ROCm 7 that is on the machine.
    command: pip install -U 'jax[rocm7-local]'
  - name: install-jax
    if: shell == cmd|powershell
    text: JAX has no GPU build for Windows itself. Install it under WSL 2.
  - name: install-jax
    text: Install JAX with its own CUDA libraries.
    command: pip install -U {jax_build}
  - name: install-jax
    if: driver_cuda < 12
    text: Update the NVIDIA driver to 525 or newer, which every current JAX needs.
  - name: install-jax
    text: Install JAX with its own CUDA libraries.
    command: pip install -U 'jax[cuda12]'
  - name: install-tensorflow
    text: Install TensorFlow with its own CUDA libraries.
    command: pip install -U {tensorflow_build}
  - name: install-tensorflow
    if: arm
    text: Use NVIDIA's TensorFlow container or JetPack's wheel. On Arm, pip's TensorFlow has no GPU support.
  - name: install-tensorflow
    text: Install TensorFlow with its own CUDA libraries.
    command: pip install -U 'tensorflow[and-cuda]'
  - name: install-onnxruntime
    text: Install the ONNX Runtime for your CUDA, with its libraries.
    command: pip install -U {onnxruntime_build}
  - name: install-onnxruntime
    if: cuda_version == 12.*
    text: Install the last ONNX Runtime for CUDA 12, with its libraries.
    command: pip install -U 'onnxruntime-gpu[cuda,cudnn]==1.26.0'
  - name: install-onnxruntime
    text: Install ONNX Runtime with its own CUDA libraries.
    command: pip install -U 'onnxruntime-gpu[cuda,cudnn]'
  - name: install-cupy
    text: Install the CuPy for your CUDA, after uninstalling any other package whose name starts with cupy.
    command: pip install -U {cupy_build}
  - name: install-cupy
    text: >-
      Install the CuPy package named for your toolkit's major version, as here for CUDA 12, after uninstalling any other.
    command: pip install -U 'cupy-cuda12x[ctk]'

  - for: [build.arch-unsupported, driver.too-old]
    if: [framework == jax, jax_build]
    rank: 45
    use: install-jax
  - for: [build.arch-unsupported, driver.too-old]
    if: [framework == tensorflow, tensorflow_build]
    rank: 45
    use: install-tensorflow
  - for: [build.arch-unsupported, driver.too-old]
    if: [framework == onnxruntime, onnxruntime_build]
    rank: 45
    use: install-onnxruntime
  - for: [build.arch-unsupported, driver.too-old]
    if: [framework == cupy, cupy_build]
    rank: 45
    use: install-cupy
  # Under an older driver even the build that fits is two years old, and the driver is the thing to change.
  - for: driver.too-old
    if: [framework == pytorch, '!framework == vllm|sglang', wheel, '!driver_cuda < 11.4']
    rank: 45
    use: install-pytorch

  - name: build-for-this-cpu
    text: Install or build a version that needs no vector extensions beyond this CPU's, which this lists.
    command: grep -o 'avx[0-9a-z_]*' /proc/cpuinfo | sort -u

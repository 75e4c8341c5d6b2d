# Builds culprit without root, against glibc 2.28; see docs/installing.md.
name: culprit
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx_linux-64=14 # the newest that nvcc 12 accepts
  - sysroot_linux-64=2.28
  - cmake
  - ninja
  - pkg-config
  - patchelf
  - cli11
  - elfutils
  - fmt
  - libarchive=*=lgpl* # the other build links LZO, which is GPL and would end up in the tarball
  - libboost-headers
  - libedit
  - libiconv
  - libsqlite
  - libunwind
  - libutf8proc
  - libxml2-16=2.15.4=hbdfff7e_1 # for libarchive; this build keeps ICU out, which would need one too
  - mimalloc
  - nlohmann_json
  - re2=2022.06.01 # Later builds need a newer libstdc++ than manylinux_2_28 has.
  - simdjson
  - tsl_robin_map
  - xxhash
  - yaml-cpp-static # So does its shared build.
  - zstd
  # Left out: vectorscan needs AVX-512 as it is built here.
  # libdw.pc and libelf.pc require these.
  - bzip2
  - liblzma-devel
  - zlib
  # Only for replay on GPUs, and two thirds of the download.
  - cuda-version=12.9
  - cuda-nvcc
  - nccl

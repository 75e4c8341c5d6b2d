# Conda's compiler has a glibc of its own, which the system's libraries do not fit.
if(CMAKE_CXX_COMPILER MATCHES "^(.*)/bin/[^/]*-conda-linux-[^/]*$")
  set(conda_environment ${CMAKE_MATCH_1})
  list(REMOVE_ITEM CMAKE_SYSTEM_PREFIX_PATH / /usr /usr/local)
  # The systems that the wheel is for have a libstdc++ from before C++20.
  add_link_options(-static-libstdc++ LINKER:--exclude-libs,libstdc++.a)
endif()

# scripts/packages lists the Debian and Ubuntu packages that provide these.
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
if(POLICY CMP0167)
  cmake_policy(SET CMP0167 OLD) # Conda's Boost headers come without a CMake package.
endif()
find_package(Boost 1.74 REQUIRED)
find_package(fmt REQUIRED)
find_package(Iconv REQUIRED)
find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(simdjson REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(tsl-robin-map REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_path(CLI11_INCLUDE_DIR CLI/CLI.hpp REQUIRED)
pkg_check_modules(HS IMPORTED_TARGET libhs) # Vectorscan or Hyperscan
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(ELFUTILS REQUIRED IMPORTED_TARGET libdw libelf)
pkg_check_modules(UNWIND REQUIRED IMPORTED_TARGET libunwind-generic)
pkg_check_modules(EDIT REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-cpp)
# Some builds of RE2 ask for -std=c++11, which would override ours.
set_property(TARGET PkgConfig::RE2 PROPERTY INTERFACE_COMPILE_OPTIONS "")

if(HS_FOUND)
  target_compile_definitions(PkgConfig::HS INTERFACE CULPRIT_VECTORSCAN)
else()
  message(NOTICE "Neither Vectorscan nor Hyperscan was found, so large logs will be read more slowly")
  add_library(PkgConfig::HS INTERFACE IMPORTED)
endif()

# fmt 11 moved fmt::join out of format.h. A build with an older one would not notice a missing include.
if(fmt_VERSION VERSION_GREATER_EQUAL 11)
  target_compile_options(fmt::fmt INTERFACE "SHELL:-include fmt/ranges.h")
endif()

# Newer versions of CMake warn of the only name that older ones know.
set_property(TARGET SQLite::SQLite3 PROPERTY DEPRECATION "")

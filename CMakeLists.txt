cmake_minimum_required(VERSION 3.22)
project(culprit VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

option(CULPRIT_WERROR "Treat compiler warnings as errors" OFF)
option(CULPRIT_TESTS "Build the tests (needs GoogleTest and RapidCheck)" OFF)
option(CULPRIT_FUZZ "Build the libFuzzer targets (needs Clang and CULPRIT_SANITIZE)" OFF)
set(CULPRIT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Designated initializers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers $<$<BOOL:${CULPRIT_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC 12 sees overlapping copies in ordinary std::string code (GCC bug 105329).
  add_compile_options(-Wno-restrict -ftree-vectorize)
endif()
if(CULPRIT_SANITIZE)
  add_compile_options(-fsanitize=${CULPRIT_SANITIZE} -fno-sanitize-recover=all -g1 -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${CULPRIT_SANITIZE})
endif()
if(CULPRIT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
include_directories(${PROJECT_SOURCE_DIR})

include(cmake/dependencies.cmake)

# Each folder is a library that links only those it may include.
function(culprit_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "main\\.cpp$|/replay/runner/")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

culprit_library(model fmt::fmt Boost::headers tsl::robin_map Threads::Threads)
target_include_directories(model SYSTEM PUBLIC ${XXHASH_INCLUDE_DIR})
culprit_library(parsers model PkgConfig::HS PkgConfig::RE2 LibArchive::LibArchive simdjson::simdjson
                PkgConfig::ELFUTILS PkgConfig::UNWIND Threads::Threads Iconv::Iconv PkgConfig::UTF8PROC
                PkgConfig::ZSTD PkgConfig::YAML nlohmann_json::nlohmann_json)
# Only the demangler is to come from the static libsupc++, so the shared library goes first.
if(NOT conda_environment)
  target_link_libraries(parsers PUBLIC stdc++ supc++)
endif()
culprit_library(live parsers)
culprit_library(db model SQLite::SQLite3 nlohmann_json::nlohmann_json)
culprit_library(rules model db PkgConfig::RE2 PkgConfig::YAML)
culprit_library(analyzer model db rules)
culprit_library(replay model analyzer)
target_sources(replay PRIVATE replay/runner/call.cpp)
culprit_library(report model nlohmann_json::nlohmann_json PkgConfig::RE2 PkgConfig::UTF8PROC)
culprit_library(api parsers analyzer replay report)
culprit_library(apps api live PkgConfig::EDIT)
target_include_directories(apps SYSTEM PUBLIC ${CLI11_INCLUDE_DIR})
target_compile_definitions(report PUBLIC CULPRIT_VERSION="${PROJECT_VERSION}")

# The reproducers and the pages are linked in, so that the program needs no file beside it.
function(read_files variable)
  set(all "")
  foreach(pattern IN LISTS ARGN)
    file(GLOB paths CONFIGURE_DEPENDS ${pattern})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})
    foreach(path IN LISTS paths)
      file(READ ${path} text)
      string(APPEND all "${text}")
    endforeach()
  endforeach()
  set(${variable} "${all}" PARENT_SCOPE)
endfunction()
read_files(COLLECTIVE_SCRIPT replay/scripts/reproduce_collective.py)
read_files(OPTIMIZER_SCRIPT replay/scripts/reproduce_optimizer.py)
read_files(DRIVER_SCRIPT replay/scripts/reproduce_driver.py)
read_files(PLAN_FILE replay/scripts/plan_file.py)
string(REGEX REPLACE "^.*import annotations\n\n" "" PLAN_FILE "${PLAN_FILE}")
foreach(script COLLECTIVE_SCRIPT OPTIMIZER_SCRIPT DRIVER_SCRIPT)
  string(REGEX MATCH "from plan_file import [^\n]*\n" import "${${script}}")
  string(REPLACE "${import}" "${PLAN_FILE}\n" ${script} "${${script}}")
endforeach()
configure_file(replay/scripts.cpp.in scripts.cpp @ONLY)
target_sources(replay PRIVATE ${PROJECT_BINARY_DIR}/scripts.cpp)
read_files(SHELL report/pages/shell.html)
read_files(STYLE report/pages/*.css)
read_files(JOB report/pages/common.js report/pages/job/*.js)
read_files(SUMMARY report/pages/common.js report/pages/summary/*.js)
configure_file(report/page_files.cpp.in page_files.cpp @ONLY)
target_sources(report PRIVATE ${PROJECT_BINARY_DIR}/page_files.cpp)
add_subdirectory(replay/runner)

# The catalogue is checked and turned into tables at build time, and linked into the program.
add_executable(precompile api/precompile_main.cpp)
target_link_libraries(precompile parsers rules)
file(GLOB_RECURSE rule_files CONFIGURE_DEPENDS rules/*.yaml)
set(tables ${PROJECT_BINARY_DIR}/rules.table ${PROJECT_BINARY_DIR}/rules_with_examples.table
           ${PROJECT_BINARY_DIR}/prefilter.table)
add_custom_command(OUTPUT ${tables} ${PROJECT_BINARY_DIR}/tables.cpp
                   COMMAND precompile rules ${PROJECT_BINARY_DIR}
                   DEPENDS precompile ${rule_files}
                   WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                   COMMENT "Compiling the rule catalogue")
target_sources(api PRIVATE ${PROJECT_BINARY_DIR}/tables.cpp)
set_source_files_properties(${PROJECT_BINARY_DIR}/tables.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(culprit apps/cli/main.cpp)
target_link_libraries(culprit apps)
# A job of many ranks is millions of small objects, on which glibc's malloc spends a quarter of the run.
find_library(MIMALLOC_LIBRARY mimalloc)
if(MIMALLOC_LIBRARY AND NOT CULPRIT_SANITIZE)
  target_link_libraries(culprit ${MIMALLOC_LIBRARY})
  target_compile_definitions(culprit PRIVATE CULPRIT_MIMALLOC)
  if(conda_environment)
    # We free what RE2 allocates, so the shared libraries must use our new and delete too.
    target_link_options(culprit PRIVATE LINKER:--export-dynamic-symbol=_Zn[wa]*,--export-dynamic-symbol=_Zd[la]*)
  endif()
endif()

include(cmake/install.cmake)
include(cmake/package.cmake)

if(CULPRIT_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(tests/fuzz fuzz)
endif()
if(CULPRIT_SANITIZE)
  include(cmake/precompiled_headers.cmake)
endif()

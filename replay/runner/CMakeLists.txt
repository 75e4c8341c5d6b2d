# Each runner is built where its libraries are found; culprit itself needs neither. This folder also builds
# by itself, on a GPU node that has none of culprit's libraries: cmake -S replay/runner -B FOLDER
cmake_minimum_required(VERSION 3.22)
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  project(culprit-runner LANGUAGES CXX)
  set(CMAKE_CXX_STANDARD 20)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
  endif()
  include_directories(../..)
  find_package(Threads REQUIRED)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(runner OBJECT ${sources} ../../model/strings.cpp)
target_link_libraries(runner PUBLIC Threads::Threads ${CMAKE_DL_LIBS})

function(culprit_runner name source)
  add_executable(${name} ${source})
  target_link_libraries(${name} runner ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  install(TARGETS ${name})
endfunction()

find_library(GLOO_LIBRARY gloo)
if(GLOO_LIBRARY)
  culprit_runner(culprit-runner-cpu cpu/cpu_backend.cpp ${GLOO_LIBRARY})
else()
  message(STATUS "Gloo was not found, so `replay --backend cpu` will be unavailable")
endif()

include(CheckLanguage)
check_language(CUDA)
if(CMAKE_CUDA_COMPILER AND NOT CULPRIT_SANITIZE)
  # OFF leaves the choice to the option below.
  if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
    set(CMAKE_CUDA_ARCHITECTURES OFF)
  endif()
  enable_language(CUDA)
  # CMake before 3.25.2 does not know that nvcc has C++20.
  set(CMAKE_CUDA_STANDARD 20)
  set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)
  set(CMAKE_CUDA20_EXTENSION_COMPILE_OPTION -std=c++20)
  find_path(NCCL_INCLUDE_DIR nccl.h HINTS ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
endif()
if(NCCL_INCLUDE_DIR AND CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
  # All but the kernels is plain C++, which the tests also link to a simulated GPU.
  file(GLOB sources CONFIGURE_DEPENDS cuda/*.cpp)
  add_library(cuda_runner OBJECT ${sources})
  target_include_directories(cuda_runner SYSTEM PUBLIC ${NCCL_INCLUDE_DIR} ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
  culprit_runner(culprit-runner-cuda cuda/launches.cu cuda_runner)
  # nvcc takes none of the C++ compiler's options.
  set_target_properties(culprit-runner-cuda PROPERTIES CUDA_RUNTIME_LIBRARY Static
                        COMPILE_OPTIONS "$<$<BOOL:${CULPRIT_WERROR}>:--Werror=all-warnings>")
  # Machine code for every GPU that this nvcc knows. PTX would need a driver as new as nvcc.
  if(NOT CMAKE_CUDA_ARCHITECTURES)
    target_compile_options(culprit-runner-cuda PRIVATE -arch=all-major -Wno-deprecated-gpu-targets)
  endif()
else()
  message(STATUS "CUDA 12 or later with nccl.h was not found, so replay on GPUs will be unavailable")
endif()

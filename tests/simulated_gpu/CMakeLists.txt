# The CUDA runner's own host code, linked to a stand-in for CUDA, NCCL and NVML. A copy of culprit lies beside
# it, and so takes it for the real one.
set(folder ${CMAKE_CURRENT_BINARY_DIR})
add_library(simulated_gpu SHARED cuda.cpp kernels.cpp nccl.cpp nvml.cpp)
target_include_directories(simulated_gpu SYSTEM PRIVATE $<TARGET_PROPERTY:cuda_runner,INTERFACE_INCLUDE_DIRECTORIES>)
foreach(name libnccl.so.2 libnvidia-ml.so.1)
  file(CREATE_LINK libsimulated_gpu.so ${folder}/${name} SYMBOLIC)
endforeach()

add_executable(simulated_runner $<TARGET_OBJECTS:cuda_runner>)
target_link_libraries(simulated_runner runner simulated_gpu)
# An RPATH, unlike a RUNPATH, comes before LD_LIBRARY_PATH, where a real NCCL may be.
set_target_properties(simulated_runner PROPERTIES OUTPUT_NAME culprit-runner-cuda LINKER_LANGUAGE CXX
                      LINK_OPTIONS -Wl,--disable-new-dtags)

add_custom_command(OUTPUT culprit COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:culprit> culprit DEPENDS $<TARGET_FILE:culprit>)
add_custom_target(simulated_machine ALL DEPENDS ${folder}/culprit)

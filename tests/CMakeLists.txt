find_package(GTest REQUIRED)
find_package(rapidcheck QUIET)
if(NOT TARGET rapidcheck)
  find_library(RAPIDCHECK rapidcheck REQUIRED)
  add_library(rapidcheck INTERFACE)
  target_link_libraries(rapidcheck INTERFACE ${RAPIDCHECK})
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(culprit_tests ${sources})
target_link_libraries(culprit_tests apps rapidcheck GTest::gmock GTest::gtest GTest::gtest_main)
target_compile_options(culprit_tests PRIVATE -O0) # They take longer to compile than to run.
target_compile_definitions(culprit_tests PRIVATE CULPRIT_PROGRAM="$<TARGET_FILE:culprit>"
                                                 CULPRIT_SOURCE="${PROJECT_SOURCE_DIR}"
                                                 CULPRIT_SIMULATED="${CMAKE_CURRENT_BINARY_DIR}/simulated_gpu")
add_dependencies(culprit_tests culprit)
if(TARGET cuda_runner)
  add_subdirectory(simulated_gpu)
endif()

set(environment RC_PARAMS=seed=1)
set(one_by_one *)
if(CULPRIT_SANITIZE)
  # Each case of a property takes far longer here.
  set(environment "RC_PARAMS=seed=1 max_success=10")
  # So does loading the rules, which the scenarios of one process share.
  set(one_by_one -All/Scenarios.*)
  foreach(shard 0 1)
    add_test(NAME Scenarios.Half${shard} COMMAND culprit_tests --gtest_filter=All/Scenarios.* --gtest_brief=1)
    set_tests_properties(Scenarios.Half${shard} PROPERTIES TIMEOUT 900
                         ENVIRONMENT "GTEST_TOTAL_SHARDS=2;GTEST_SHARD_INDEX=${shard}")
  endforeach()
endif()
include(GoogleTest)
gtest_discover_tests(culprit_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES TEST_FILTER ${one_by_one}
                     PROPERTIES TIMEOUT 300 ENVIRONMENT "${environment}")

# The test of the threaded reader on its own, so that ThreadSanitizer needs only half of the program built.
if(CULPRIT_SANITIZE STREQUAL thread)
  add_executable(reader_tests parsers/threads_test.cpp support/support.cpp)
  target_link_libraries(reader_tests api GTest::gmock GTest::gtest GTest::gtest_main)
  target_compile_definitions(reader_tests PRIVATE CULPRIT_PROGRAM="" CULPRIT_SOURCE="${PROJECT_SOURCE_DIR}")
  add_test(NAME reader_tests COMMAND reader_tests)
endif()

# Its cores must be small and plain, so it gets none of the project's options or sanitizers.
add_executable(crasher programs/crasher.cpp)
set_target_properties(crasher PROPERTIES COMPILE_OPTIONS "-g;-O1;-Wall" LINK_OPTIONS "-Wl,--build-id")
# libdw finds source lines by this table, which Clang leaves out unless asked.
target_compile_options(crasher PRIVATE $<$<CXX_COMPILER_ID:Clang>:-gdwarf-aranges>)
target_link_libraries(crasher Threads::Threads)
target_compile_definitions(culprit_tests PRIVATE CULPRIT_CRASHER="$<TARGET_FILE:crasher>")
add_dependencies(culprit_tests crasher)

# Tests that drive a terminal, a browser or Slurm are Python scripts. Status 77 means skipped.
# The system's Python comes first, since it sees the packages that scripts/packages lists.
find_program(TEST_PYTHON python3 HINTS /usr/bin REQUIRED)
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.py)
foreach(script IN LISTS scripts)
  add_test(NAME ${script} COMMAND ${TEST_PYTHON} -B tests/${script} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${script} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77 LABELS script
                       ENVIRONMENT "CULPRIT=$<TARGET_FILE:culprit>;PYTHONPATH=${PROJECT_SOURCE_DIR}")
endforeach()

# What `cmake --install` installs. The replay runners install themselves, beside the program.
include(GNUInstallDirs)

install(TARGETS culprit)
# Libraries outside the loader's search path, as from a cluster's modules, must still be found.
set_target_properties(culprit PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

file(GLOB manual_sources CONFIGURE_DEPENDS packaging/manual/*.cpp)
add_executable(write_manual ${manual_sources})
target_link_libraries(write_manual apps)
target_compile_options(write_manual PRIVATE -O0) # It takes longer to compile than to run.

set(manual ${PROJECT_BINARY_DIR}/manual)
set(manual_files ${manual}/culprit.1 ${manual}/culprit.bash ${manual}/_culprit)
list(TRANSFORM manual_files APPEND .in OUTPUT_VARIABLE manual_templates)
foreach(name culprit.1 culprit.bash _culprit)
  configure_file(packaging/manual/${name}.in ${manual}/${name}.in @ONLY)
endforeach()
add_custom_command(OUTPUT ${manual_files} COMMAND write_manual DEPENDS write_manual ${manual_templates}
                   WORKING_DIRECTORY ${manual} COMMENT "Writing the manual page and the completions")
add_custom_target(manual_page ALL DEPENDS ${manual_files})

install(FILES ${manual}/culprit.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${manual}/culprit.bash RENAME culprit DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${manual}/_culprit DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
# Scripts need it where container images do not strip it, as they do share/doc.
install(FILES docs/verdict.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/culprit)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC USE_SOURCE_PERMISSIONS)

# pip's build has no CPack step in which to copy the libraries in.
if(SKBUILD AND conda_environment)
  install(CODE "execute_process(COMMAND [[${PROJECT_SOURCE_DIR}/packaging/copy-libraries]] \"\${CMAKE_INSTALL_PREFIX}\"
                                        [[${conda_environment}]] COMMAND_ERROR_IS_FATAL ANY)")
endif()

# CPack runs this on the staged files, just before it packs them.
if(CPACK_GENERATOR STREQUAL DEB)
  set(finish finish-deb ${CPACK_TEMPORARY_DIRECTORY}/usr)
elseif(CPACK_CULPRIT_ENVIRONMENT)
  set(finish copy-libraries ${CPACK_TEMPORARY_DIRECTORY} ${CPACK_CULPRIT_ENVIRONMENT})
else()
  message(FATAL_ERROR "A tarball must be built in the conda environment; run scripts/package tarball")
endif()
execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/${finish} COMMAND_ERROR_IS_FATAL ANY)

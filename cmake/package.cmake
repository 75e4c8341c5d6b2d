# What CPack makes: the tarball in the conda environment, and the Debian package outside it.
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "root cause finder for failed GPU training jobs")
set(CPACK_PACKAGE_CONTACT "culprit maintainers <maintainers@culprit.invalid>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_FILE_NAME culprit-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/finish.cmake)

if(conda_environment)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_CULPRIT_ENVIRONMENT ${conda_environment})
else()
  set(CPACK_GENERATOR DEB)
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libdebuginfod1, libnccl2") # Both are loaded only on demand.
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "When a distributed training job dies, every rank prints an error, and the
loudest is usually a victim's. culprit reads what the job left behind (NCCL
and PyTorch logs, flight recorder dumps, dmesg, cores, Slurm's and
Kubernetes's records) and names the root cause, the guilty rank and the fix.

It also finds the stuck rank of a running job, writes redacted bug reports,
summarises a cluster's failures in SQLite, and can test a verdict on local
GPUs. It works offline, from rules, and needs no GPU.")

include(CPack)

# Has cpack put all that is installed into one archive, such as puzzles-1.4.0-linux-x86_64.tar.gz.

if(rust_targets MATCHES ";")
  set(architecture universal)
else()
  string(REGEX MATCH "^[^-]+" architecture "${rust_targets}")
endif()
string(TOLOWER "${CMAKE_SYSTEM_NAME}-${architecture}" CPACK_SYSTEM_NAME)

# These greet whoever unpacks it. An install leaves them out, as its prefix is shared with others.
set(welcome "${PROJECT_BINARY_DIR}/welcome")
configure_file(bindings/cmake/archive_readme.md "${welcome}/README.md" @ONLY)
configure_file(CHANGELOG.md "${welcome}/CHANGELOG.md" COPYONLY)
foreach(example first.c review.c)
  configure_file(examples_c/${example} "${welcome}/${example}" COPYONLY)
endforeach()
set(CPACK_INSTALLED_DIRECTORIES "${welcome}" .)

if(WIN32)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)

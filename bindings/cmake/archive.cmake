# Has cpack put all that is installed into one archive, such as puzzles-1.2.0-linux-x86_64.tar.gz.

if(rust_targets MATCHES ";")
  set(architecture universal)
else()
  string(REGEX MATCH "^[^-]+" architecture "${rust_targets}")
endif()
string(TOLOWER "${CMAKE_SYSTEM_NAME}-${architecture}" CPACK_SYSTEM_NAME)

if(WIN32)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)

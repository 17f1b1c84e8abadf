# Installs the libraries and headers, with a CMake package and a pkg-config file.

install(TARGETS puzzles_shared puzzles_static EXPORT puzzles)
install(FILES include/puzzles.h include/puzzles.hpp TYPE INCLUDE)
install(FILES LICENSE-APACHE LICENSE-MIT TYPE DOC)
if(WIN32)
  install(FILES "${PROJECT_BINARY_DIR}/puzzles.def" TYPE LIB)
endif()

include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/puzzles")
write_basic_package_version_file(puzzlesConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT puzzles NAMESPACE puzzles:: FILE puzzlesConfig.cmake DESTINATION "${package_dir}")
install(FILES "${PROJECT_BINARY_DIR}/puzzlesConfigVersion.cmake" DESTINATION "${package_dir}")

# Its paths are relative to the file itself, so that the installed tree can be moved.
file(RELATIVE_PATH to_headers "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
set(run_path "")
if(APPLE)
  # The library's install name starts with @rpath, so a program must say where that is.
  set(run_path [[ -Wl,-rpath,${libdir}]])
endif()
file(CONFIGURE OUTPUT puzzles.pc @ONLY CONTENT [[
libdir=${pcfiledir}/..
includedir=${libdir}/@to_headers@

Name: puzzles
Description: A toggling pen, rock paper scissors, and dots and boxes
Version: @PROJECT_VERSION@
Cflags: -I${includedir}
Libs: -L${libdir} -lpuzzles@run_path@
]])
install(FILES "${PROJECT_BINARY_DIR}/puzzles.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

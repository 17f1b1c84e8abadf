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

# Writes puzzles.pc for this prefix, into a folder of the build.
function(puzzles_write_pc folder prefix)
  set(root [[${prefix}]])
  cmake_path(APPEND root "${CMAKE_INSTALL_LIBDIR}" OUTPUT_VARIABLE libdir)
  cmake_path(APPEND root "${CMAKE_INSTALL_INCLUDEDIR}" OUTPUT_VARIABLE includedir)
  set(run_path "")
  if(APPLE)
    # The library's install name starts with @rpath, so a program must say where that is.
    set(run_path [[ -Wl,-rpath,${libdir}]])
  endif()
  file(CONFIGURE OUTPUT "${folder}/puzzles.pc" @ONLY CONTENT [[
prefix=@prefix@
libdir=@libdir@
includedir=@includedir@

Name: puzzles
Description: A toggling pen, rock paper scissors, and dots and boxes
Version: @PROJECT_VERSION@
Cflags: -I${includedir}
Libs: -L${libdir} -lpuzzles@run_path@
]])
endfunction()

# pkg-config leaves the system's folders out of its flags, but only if they are spelt without "..".
# Anywhere else the prefix is relative to the file itself, so that the installed tree can be moved.
# `cmake --install --prefix` and cpack choose the prefix late, so both files are written now.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig"
  OUTPUT_VARIABLE to_prefix)
puzzles_write_pc(movable "\${pcfiledir}/${to_prefix}")
puzzles_write_pc(system /usr)
install(CODE [[
set(puzzles_pc movable)
if(CMAKE_INSTALL_PREFIX STREQUAL "/usr")
  set(puzzles_pc system)
endif()]])
install(FILES "${PROJECT_BINARY_DIR}/\${puzzles_pc}/puzzles.pc"
  DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

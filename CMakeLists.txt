# Builds and installs libpuzzles. Cargo compiles the crate into one object file, and the shared and
# the static library are both made of that. Rust's own static library is avoided, because it
# carries functions that would replace those of the host's libm.
cmake_minimum_required(VERSION 3.21)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
project(puzzles VERSION ${version} LANGUAGES C)
include(GNUInstallDirs)

set(PUZZLES_RUST_TARGET "" CACHE STRING "The Rust target to build for, if it is not the host")
set(PUZZLES_CARGO_FLAGS "" CACHE STRING "More flags for cargo, as a list")
option(PUZZLES_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
find_program(PUZZLES_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH REQUIRED)

set(cargo_flags ${PUZZLES_CARGO_FLAGS})
if(PUZZLES_RUST_TARGET)
  list(APPEND cargo_flags --target ${PUZZLES_RUST_TARGET})
elseif(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "Set PUZZLES_RUST_TARGET, to i686-pc-windows-gnu for example")
endif()

# Cargo always runs, as it knows best what is stale. It writes within its own folder, because it
# would not notice if a clean removed the object.
set(cargo_dir "${PROJECT_BINARY_DIR}/cargo")
set(object "${PROJECT_BINARY_DIR}/puzzles${CMAKE_C_OUTPUT_EXTENSION}")
add_custom_target(puzzles_object
  COMMAND "${PUZZLES_CARGO}" rustc --release --locked --lib --crate-type staticlib ${cargo_flags}
          --target-dir "${cargo_dir}" -- "--emit=obj=${cargo_dir}/puzzles.o"
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${cargo_dir}/puzzles.o" "${object}"
  BYPRODUCTS "${object}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  VERBATIM)

add_library(puzzles_shared SHARED "${object}")
add_library(puzzles_static STATIC "${object}")
add_library(puzzles::puzzles ALIAS puzzles_shared)
add_library(puzzles::static ALIAS puzzles_static)
foreach(library puzzles_shared puzzles_static)
  add_dependencies(${library} puzzles_object)
  set_target_properties(${library} PROPERTIES LINKER_LANGUAGE C OUTPUT_NAME puzzles)
  target_include_directories(${library} INTERFACE
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
endforeach()
set_target_properties(puzzles_shared PROPERTIES EXPORT_NAME puzzles VERSION ${PROJECT_VERSION} SOVERSION 1)
set_target_properties(puzzles_static PROPERTIES EXPORT_NAME static)

if(WIN32)
  # The exports are the header's functions. Other compilers make import libraries from this file.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/puzzles.h)
  file(READ include/puzzles.h header)
  string(REGEX MATCHALL "\n[a-z][a-z0-9_ ]*[ *]puzzles_[a-z_]+\\(" exports "${header}")
  list(TRANSFORM exports REPLACE "^.*[ *](puzzles_[a-z_]+)\\($" "    \\1")
  list(JOIN exports "\n" exports)
  file(CONFIGURE OUTPUT puzzles.def CONTENT "LIBRARY puzzles.dll\nEXPORTS\n@exports@\n" @ONLY)
  target_sources(puzzles_shared PRIVATE "${PROJECT_BINARY_DIR}/puzzles.def")
  set_target_properties(puzzles_shared PROPERTIES PREFIX "")
  if(MSVC)
    set_target_properties(puzzles_static PROPERTIES OUTPUT_NAME puzzles_static)
  else()
    target_link_options(puzzles_shared PRIVATE -static-libgcc)
  endif()
elseif(NOT APPLE)
  file(CONFIGURE OUTPUT puzzles.map CONTENT "{ global: puzzles_*; local: *; };\n")
  target_link_options(puzzles_shared PRIVATE
    "LINKER:--version-script=${PROJECT_BINARY_DIR}/puzzles.map" "LINKER:-z,defs,--gc-sections")
endif()

if(NOT PUZZLES_INSTALL)
  return()
endif()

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
file(CONFIGURE OUTPUT puzzles.pc @ONLY CONTENT [[
libdir=${pcfiledir}/..
includedir=${libdir}/@to_headers@

Name: puzzles
Description: A toggling pen, rock paper scissors, and dots and boxes
Version: @PROJECT_VERSION@
Cflags: -I${includedir}
Libs: -L${libdir} -lpuzzles
]])
install(FILES "${PROJECT_BINARY_DIR}/puzzles.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

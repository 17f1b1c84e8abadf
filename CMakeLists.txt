# Builds and installs libpuzzles. Cargo compiles the crate into one object file, and the shared and
# the static library are both made of that. Rust's own static library is avoided, because it
# carries functions that would replace those of the host's libm.
cmake_minimum_required(VERSION 3.21)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
project(puzzles VERSION ${version} LANGUAGES C)
include(GNUInstallDirs)

set(PUZZLES_RUST_TARGET "" CACHE STRING "The Rust target; by default, the C compiler's")
set(PUZZLES_CARGO_FLAGS "" CACHE STRING "More flags for cargo, as a list")
option(PUZZLES_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(PUZZLES_COMMANDS "Build puzzles and dots_game" ${PROJECT_IS_TOP_LEVEL})
find_program(PUZZLES_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin"
  NO_CMAKE_FIND_ROOT_PATH)
if(NOT PUZZLES_CARGO)
  message(FATAL_ERROR "libpuzzles is written in Rust, and cargo was not found. Install Rust, or "
    "set PUZZLES_CARGO to cargo's path.")
endif()

include(bindings/cmake/glob.cmake)
include(bindings/cmake/rust_targets.cmake)
puzzles_choose_rust_targets(rust_targets)
list(LENGTH rust_targets count)
if(count GREATER 1)
  find_program(PUZZLES_LIPO NAMES lipo llvm-lipo REQUIRED)
  # Not every ar can index an object that has several architectures.
  find_program(PUZZLES_LIBTOOL NAMES llvm-libtool-darwin libtool REQUIRED)
  set(CMAKE_C_CREATE_STATIC_LIBRARY "\"${PUZZLES_LIBTOOL}\" -static -o <TARGET> <OBJECTS>")
endif()

# The script runs in every build, as cargo knows best what is stale.
set(object "${PROJECT_BINARY_DIR}/puzzles${CMAKE_C_OUTPUT_EXTENSION}")
add_custom_target(puzzles_object
  COMMAND "${CMAKE_COMMAND}" "-Dcargo=${PUZZLES_CARGO}" "-Dflags=${PUZZLES_CARGO_FLAGS}"
          "-Dtargets=${rust_targets}" "-Dlipo=${PUZZLES_LIPO}"
          "-Dleast_macos=${CMAKE_OSX_DEPLOYMENT_TARGET}" "-Dobject=${object}"
          -P bindings/cmake/object.cmake
  BYPRODUCTS "${object}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  VERBATIM)

# One release build serves every configuration, under the name that the .def and .pc files give.
foreach(configuration Debug ${CMAKE_BUILD_TYPE} ${CMAKE_CONFIGURATION_TYPES})
  string(TOUPPER ${configuration} configuration)
  set(CMAKE_${configuration}_POSTFIX "")
endforeach()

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
set_target_properties(puzzles_shared PROPERTIES EXPORT_NAME puzzles)
set_target_properties(puzzles_static PROPERTIES EXPORT_NAME static)

if(WIN32)
  # The exports are the header's functions. Other compilers make import libraries from this file.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/puzzles.h)
  file(READ include/puzzles.h header)
  string(REGEX MATCHALL "PUZZLES_CALL puzzles_[a-z_]+" exports "${header}")
  list(TRANSFORM exports REPLACE "PUZZLES_CALL" "   ")
  list(JOIN exports "\n" exports)
  file(CONFIGURE OUTPUT puzzles.def CONTENT "LIBRARY puzzles.dll\nEXPORTS\n@exports@\n" @ONLY)
  target_sources(puzzles_shared PRIVATE "${PROJECT_BINARY_DIR}/puzzles.def")
  set_target_properties(puzzles_shared PROPERTIES PREFIX "" WINDOWS_EXPORT_ALL_SYMBOLS OFF)
elseif(APPLE)
  target_link_options(puzzles_shared PRIVATE "LINKER:-dead_strip")
else()
  # -Xlinker, as -Wl would split the path at a comma.
  file(CONFIGURE OUTPUT puzzles.map CONTENT "{ global: puzzles_*; local: *; };\n")
  target_link_options(puzzles_shared PRIVATE "LINKER:-z,defs,--gc-sections"
    "SHELL:-Xlinker \"--version-script=${PROJECT_BINARY_DIR}/puzzles.map\"")
endif()

if(rust_targets MATCHES "^(x86_64|i.86)-.*-linux")
  # The object is marked for CET's shadow stack. Some systems' start files are not, as on Debian 12,
  # although they are fit for it, and the shared library would lose its mark to them.
  include(CheckLinkerFlag)
  check_linker_flag(C LINKER:-z,shstk PUZZLES_LINKER_HAS_SHSTK)
  if(PUZZLES_LINKER_HAS_SHSTK)
    target_link_options(puzzles_shared PRIVATE LINKER:-z,shstk)
  endif()
endif()

if(rust_targets MATCHES "-msvc$")
  # The linker takes the C runtime that the objects name, and Rust's names none. A C file names the
  # one that the project has chosen.
  file(CONFIGURE OUTPUT runtime.c CONTENT "typedef int names_the_runtime;\n")
  target_sources(puzzles_shared PRIVATE "${PROJECT_BINARY_DIR}/runtime.c")
  set_target_properties(puzzles_static PROPERTIES OUTPUT_NAME puzzles_static)
elseif(WIN32 OR rust_targets MATCHES "^(arm|thumb)v?[0-9a-z]*-unknown-linux")
  # These would need libgcc at run time.
  target_link_options(puzzles_shared PRIVATE -static-libgcc)
endif()

if(SKBUILD AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(bindings/python)
else()
  set_target_properties(puzzles_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 1)
  if(PUZZLES_COMMANDS)
    include(bindings/cmake/commands.cmake)
  endif()
  if(PUZZLES_INSTALL)
    include(bindings/cmake/install.cmake)
  endif()
  if(PUZZLES_INSTALL AND PROJECT_IS_TOP_LEVEL)
    include(bindings/cmake/archive.cmake)
  endif()
endif()

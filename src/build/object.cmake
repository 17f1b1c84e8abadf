# Has cargo compile the crate into `object`. CMakeLists.txt runs this script in the crate's folder,
# and also sets `cargo`, `flags`, `targets`, `lipo` and `least_macos`.
cmake_minimum_required(VERSION 3.21)

get_filename_component(build_dir "${object}" DIRECTORY)
set(cargo_dir "${build_dir}/cargo")
set(stamp "${cargo_dir}/last_build.cmake")
set(user "$ENV{USER} $ENV{HOME}")
set(settings "${targets} ${flags} ${least_macos}")

# `make install` builds first, and is often run by another user, who may have no Rust and should not
# leave files here. So a build that is newer than its sources is left alone for them.
function(is_left_alone result)
  set(${result} FALSE PARENT_SCOPE)
  if(NOT EXISTS "${stamp}" OR NOT EXISTS "${object}")
    return()
  endif()
  include("${stamp}")
  if(NOT built_with STREQUAL settings)
    return()
  elseif(built_by STREQUAL user)
    execute_process(COMMAND "${cargo}" --version RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
    if(NOT failed)
      return()
    endif()
  endif()
  file(GLOB_RECURSE sources src/*)
  foreach(source IN LISTS sources ITEMS Cargo.toml Cargo.lock build.rs)
    get_filename_component(source "${source}" ABSOLUTE)
    if(NOT "${stamp}" IS_NEWER_THAN "${source}")
      return()
    endif()
  endforeach()
  set(${result} TRUE PARENT_SCOPE)
endfunction()

# Stops unless the object that came with `archive` is all of the library, as machine code.
function(require_whole archive found)
  if(NOT EXISTS "${found}")
    set(fault "the crate is in several objects (-C codegen-units)")
  else()
    file(STRINGS "${archive}" core REGEX "core-[0-9a-f]+\\.core\\..*\\.rcgu\\.o" LIMIT_COUNT 1)
    file(STRINGS "${found}" unwinding REGEX "rust_panic$|panic_unwind" LIMIT_COUNT 1)
    file(READ "${found}" magic LIMIT 4 HEX)
    if(magic MATCHES "4243c0de|dec0170b")
      set(fault "the object is LLVM bitcode (-C linker-plugin-lto)")
    elseif(core)
      set(fault "link-time optimisation is off (-C lto)")
    elseif(unwinding)
      set(fault "panics unwind (-C panic)")
    else()
      return()
    endif()
  endif()
  message(FATAL_ERROR "libpuzzles cannot be built, as ${fault}. Remove that setting from RUSTFLAGS, "
    "cargo's configuration or PUZZLES_CARGO_FLAGS.")
endfunction()

# Cargo keeps a build for each set of flags, each with an archive and an object beside it. It
# reports only a copy of the current archive, so the current object is the one beside its twin.
function(compile target result)
  execute_process(
    COMMAND "${cargo}" rustc --release --locked --lib --no-default-features --crate-type staticlib
            --target ${target} --target-dir "${cargo_dir}" --message-format=json-render-diagnostics
            ${other_flags} -- --emit=obj
    OUTPUT_VARIABLE report COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "[^\n]*\"staticlib\"[^\n]*" artifact "${report}")
  string(JSON archive GET "${artifact}" filenames 0)
  file(SHA256 "${archive}" current)

  get_filename_component(name "${target}" NAME_WLE)
  file(GLOB_RECURSE twins "${cargo_dir}/${name}/*puzzles*.a" "${cargo_dir}/${name}/*puzzles*.lib")
  foreach(twin IN LISTS twins)
    file(SHA256 "${twin}" hash)
    string(REGEX REPLACE "/(lib)?(puzzles[^/]*)\\.(a|lib)$" "/\\2.o" beside "${twin}")
    if(hash STREQUAL current AND EXISTS "${beside}")
      set(found "${beside}")
    endif()
  endforeach()
  require_whole("${archive}" "${found}")
  set(${result} "${found}" PARENT_SCOPE)
endfunction()

is_left_alone(is_done)
if(is_done)
  message(STATUS "libpuzzles is up to date, so cargo is not run for this user")
  return()
endif()

# These outrank cargo's files, and replace what a packager has set for all Rust programs.
set(ENV{CARGO_PROFILE_RELEASE_LTO} true)
set(ENV{CARGO_PROFILE_RELEASE_CODEGEN_UNITS} 1)
set(ENV{CARGO_PROFILE_RELEASE_PANIC} abort)
set(ENV{CARGO_PROFILE_RELEASE_OPT_LEVEL} 3)
set(ENV{CARGO_INCREMENTAL} 0)
set(ENV{CARGO_BUILD_BUILD_DIR} "${cargo_dir}")
# Make's job server is closed to this script, and cargo would warn of it.
unset(ENV{MAKEFLAGS})
if(least_macos)
  set(ENV{MACOSX_DEPLOYMENT_TARGET} "${least_macos}")
endif()
string(REGEX REPLACE "(^|;)--target[=;][^;]+" "" other_flags "${flags}")

file(REMOVE "${stamp}")
foreach(target IN LISTS targets)
  compile("${target}" made)
  list(APPEND slices "${made}")
endforeach()
if(NOT slices STREQUAL made)
  set(made "${cargo_dir}/universal.o")
  execute_process(COMMAND "${lipo}" -create ${slices} -output "${made}" COMMAND_ERROR_IS_FATAL ANY)
endif()
file(COPY_FILE "${made}" "${object}" ONLY_IF_DIFFERENT)
file(WRITE "${stamp}" "set(built_by [=[${user}]=])\nset(built_with [=[${settings}]=])\n")

# pip's build: the compiled module, with the whole library in it. The module exports the library's
# functions too, which is what `puzzles.load()` hands to ctypes.

find_package(Python REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})

puzzles_glob(parts "${CMAKE_CURRENT_SOURCE_DIR}" native/*)
add_custom_command(OUTPUT _native.c DEPENDS ${parts} VERBATIM
  COMMAND Python::Interpreter -m cython --module-name puzzles._native
          "${CMAKE_CURRENT_SOURCE_DIR}/native/_native.pyx" --output-file _native.c)

# Python 3.10 and the free-threaded builds cannot use the limited API, and get modules of their own.
if(SKBUILD_SABI_COMPONENT)
  set(limited_api USE_SABI ${SKBUILD_SABI_VERSION})
endif()
python_add_library(_native MODULE WITH_SOABI ${limited_api} _native.c)
target_link_libraries(_native PRIVATE puzzles::static)

if(WIN32)
  file(CONFIGURE OUTPUT exports.def CONTENT "EXPORTS\n@exports@\n" @ONLY)
  target_sources(_native PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/exports.def")
elseif(NOT APPLE)
  # Another libpuzzles in the process must not stand in for this one.
  target_link_options(_native PRIVATE "LINKER:-Bsymbolic,--gc-sections")
endif()

install(TARGETS _native LIBRARY DESTINATION puzzles)

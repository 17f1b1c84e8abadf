# Builds the two commands. They carry the library within them, so they run from any folder.

function(puzzles_add_command name)
  puzzles_glob(sources "${PROJECT_SOURCE_DIR}/programs" ${name}/*.c common/*.c)
  add_executable(puzzles_command_${name} ${sources})
  target_link_libraries(puzzles_command_${name} PRIVATE puzzles::static)
  # In one folder, puzzles.exe and puzzles.dll would share the linker's files.
  set_target_properties(puzzles_command_${name} PROPERTIES OUTPUT_NAME ${name} C_STANDARD 99
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  # On Windows, these make arguments and file names UTF-8, and expand wildcards.
  set(windows "${PROJECT_SOURCE_DIR}/programs/windows")
  if(MINGW)
    target_sources(puzzles_command_${name} PRIVATE "${windows}/utf8.rc" "${windows}/wildcards.c")
  elseif(WIN32)
    target_sources(puzzles_command_${name} PRIVATE "${windows}/utf8.manifest")
    target_link_options(puzzles_command_${name} PRIVATE LINKER:setargv.obj)
  endif()
  if(PUZZLES_INSTALL)
    install(TARGETS puzzles_command_${name})
  endif()
endfunction()

puzzles_add_command(puzzles)
puzzles_add_command(dots_game)

# Finds the files in and below `folder` that match any of the patterns. Unlike file(GLOB_RECURSE),
# it takes the folder's name literally, even if that has brackets.
function(puzzles_glob result folder)
  string(REGEX REPLACE "[][*?]" "[\\0]" literal "${folder}")
  list(TRANSFORM ARGN PREPEND "${literal}/" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE found ${patterns})
  set(${result} "${found}" PARENT_SCOPE)
endfunction()

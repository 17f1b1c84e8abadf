# A user's project. The first examples are copied here.
cmake_minimum_required(VERSION 3.21)
project(consumer C CXX)

if(PUZZLES_URL)
  include(FetchContent)
  FetchContent_Declare(puzzles GIT_REPOSITORY "${PUZZLES_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(puzzles)
else()
  find_package(puzzles 1.0 REQUIRED)
endif()

add_executable(shared first.c)
target_link_libraries(shared PRIVATE puzzles::puzzles)
add_executable(static first.c)
target_link_libraries(static PRIVATE puzzles::static)
add_executable(cpp first.cpp)
target_link_libraries(cpp PRIVATE puzzles::puzzles)

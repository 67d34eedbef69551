# Each folder here is a game. Its CMakeLists.txt makes its libraries, and adds them to the targets below.
add_library(vedette_games STATIC list.cpp)

if(VEDETTE_TESTS)
  # `cmake --build build --target tools` builds the trainers and the benchmarks.
  add_custom_target(tools)
endif()
# The games' own parts of the Python module.
add_library(vedette_games_python INTERFACE)

file(GLOB games CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(game IN LISTS games)
  cmake_path(GET game PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

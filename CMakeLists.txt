cmake_minimum_required(VERSION 3.25)
project(vedette VERSION 0.1.0 LANGUAGES C CXX)

option(VEDETTE_TESTS "Build the tests, the benchmarks and the Python module too" OFF)
option(VEDETTE_PYTHON_ONLY "Build only the Python module, as pip does" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${CMAKE_SOURCE_DIR} ${CCACHE})
endif()

if(EMSCRIPTEN)
  include(cmake/browser.cmake)
else()
  include(cmake/native.cmake)
endif()
include(cmake/rooms.cmake)

# Each room links only to those above it, and the two games never see each other.
room(core PUBLIC fmt::fmt nlohmann_json::nlohmann_json PRIVATE tomlplusplus::tomlplusplus ${core_libraries})
room(battle PUBLIC vedette_core)
room(ai PUBLIC vedette_battle)
keep_quick(vedette_ai)
room(quick PUBLIC vedette_core)
room(match PUBLIC vedette_ai vedette_quick)
room(lab PUBLIC vedette_match vedette_battle PRIVATE ${lab_libraries})

file(GLOB problem_words CONFIGURE_DEPENDS web/src/base/messages/en/workshop-problem.json
     web/src/games/*/messages/en/workshop-problem.json)
embed(vedette_core problem_files "${problem_words}" ${problem_words})
file(GLOB scenarios CONFIGURE_DEPENDS scenarios/*.toml)
embed(vedette_match scenario_files "${scenarios}" ${scenarios})
file(GLOB quick_data CONFIGURE_DEPENDS scenarios/armies/*.toml src/quick/words.toml)
embed(vedette_quick quick_files "${quick_data}" ${quick_data})

if(VEDETTE_PYTHON_ONLY)
  add_subdirectory(src/games)
  add_subdirectory(python)
  return()
endif()

find_program(NODE NAMES node nodejs REQUIRED)

room(workshop PUBLIC vedette_lab)
add_subdirectory(src/games)
room(host PUBLIC vedette_workshop)
# Apart, its handlers cannot see what is behind the filter.
compile_alone(src/host/game_routes.cpp)
room(wasm PUBLIC vedette_host vedette_games)

if(EMSCRIPTEN)
  include(cmake/engine.cmake)
  return()
endif()

find_package(CLI11 REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(CURL REQUIRED)
find_package(ZLIB REQUIRED)

include(cmake/client.cmake)

room(club PUBLIC vedette_host)
room(server PUBLIC vedette_club PRIVATE Boost::headers CURL::libcurl SQLiteCpp spdlog::spdlog
     Threads::Threads ZLIB::ZLIB)
embed_client(vedette_server)
# No other file is to see Boost.
compile_alone(src/server/gzip.cpp src/server/transport.cpp)

file(GLOB commands CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(vedette ${commands})
target_link_libraries(vedette PRIVATE vedette_games vedette_server CLI11::CLI11)
target_compile_options(vedette PRIVATE -O1)
include(cmake/lab.cmake)
set_source_files_properties(src/cli/main.cpp PROPERTIES COMPILE_DEFINITIONS VEDETTE_VERSION="${PROJECT_VERSION}")
include(cmake/install.cmake)

if(VEDETTE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(python)
  # Never built. It puts the browser's own files before clang-tidy.
  file(GLOB_RECURSE for_browser CONFIGURE_DEPENDS src/*.cpp)
  list(FILTER for_browser INCLUDE REGEX "/browser/[^/]+$")
  add_library(for_browser OBJECT EXCLUDE_FROM_ALL ${for_browser})
  target_link_libraries(for_browser PRIVATE vedette_core)
endif()

find_package(GTest REQUIRED)

# add_to_room(FOLDER NAME NEEDS targets... COMMAND words...): a test of the room that FOLDER lies in. `./run test ROOM`
# builds the target room_ROOM, and runs the tests with the label ROOM.
function(add_to_room folder name)
  cmake_parse_arguments(PARSE_ARGV 2 given "" "" "NEEDS;COMMAND")
  string(REGEX MATCH "^(games/)?([^/]+)" room ${folder})
  set(room ${CMAKE_MATCH_2})
  add_test(NAME ${name} COMMAND ${given_COMMAND} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_property(TEST ${name} PROPERTY LABELS ${room})
  if(NOT TARGET room_${room})
    add_custom_target(room_${room})
  endif()
  add_dependencies(room_${room} ${given_NEEDS})
endfunction()

# room_tests(NAME FOLDER libraries...): the program test_NAME, from the files of that folder.
function(room_tests name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(test_${name} ${sources})
  target_include_directories(test_${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(test_${name} PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  # The time goes in the libraries, so optimising the tests would only slow the build.
  target_compile_options(test_${name} PRIVATE -O0)
  add_to_room(${folder} ${name} NEEDS test_${name} COMMAND test_${name} --gtest_brief=1)
  set_property(TEST ${name} APPEND PROPERTY LABELS GoogleTest)
endfunction()

room_tests(core core vedette_core)
room_tests(ai ai vedette_ai)
room_tests(match match vedette_games)
room_tests(lab lab vedette_games)
room_tests(workshop workshop vedette_games vedette_workshop)
room_tests(host host vedette_games vedette_host)
room_tests(server server vedette_games vedette_server SQLiteCpp)
# Of a template's copies the linker keeps the first. Were that a test's own, the host would handle JSON unoptimised.
set(optimised "$<TARGET_FILE:vedette_core>,$<TARGET_FILE:vedette_match>,$<TARGET_FILE:vedette_host>")
foreach(program test_host test_server)
  target_link_options(${program} PRIVATE "LINKER:--whole-archive,${optimised},--no-whole-archive")
endforeach()
room_tests(wasm wasm vedette_wasm)
room_tests(contract contract vedette_games)
room_tests(third_game third_game vedette_games vedette_host)
room_tests(caricat games/caricat/rules vedette_games)
room_tests(caricat_io games/caricat/io vedette_games)
room_tests(caricat_ai games/caricat/ai vedette_games)
room_tests(aigles games/aigles/rules vedette_games)
target_sources(test_aigles PRIVATE games/aigles/battle.cpp)
room_tests(aigles_io games/aigles/io vedette_games)
target_sources(test_aigles_io PRIVATE games/aigles/battle.cpp)
room_tests(aigles_ai games/aigles/ai vedette_games)
target_sources(test_aigles_ai PRIVATE games/aigles/battle.cpp)
room_tests(umpire games/aigles/umpire vedette_games)
add_subdirectory(fuzz)

find_program(PYTHON python3 REQUIRED)
file(GLOB cases CONFIGURE_DEPENDS cases/*.cases)
add_to_room(cases cases NEEDS vedette COMMAND ${PYTHON} tests/cases/run_cases.py "'$<TARGET_FILE:vedette>' engine" ${cases})

# Each script is given the program, and is the test ROOM_NAME.
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cli/*_test.py install/*_test.py server/*_test.py)
foreach(script IN LISTS scripts)
  string(REGEX REPLACE "(.*)/(.*)_test.py" "\\1_\\2" name ${script})
  add_to_room(${script} ${name} NEEDS vedette COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/${script} $<TARGET_FILE:vedette>)
endforeach()

add_to_room(python python NEEDS vedette vedette_python COMMAND bash scripts/test_python.sh)
# The longest go first.
set_tests_properties(server python PROPERTIES COST 100)

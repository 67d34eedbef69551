find_package(GTest REQUIRED)

# room_tests(NAME libraries...): the program test_NAME, from everything under tests/NAME.
function(room_tests name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(test_${name} ${sources})
  target_include_directories(test_${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(test_${name} PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  # The time goes in the libraries, so optimising the tests would only slow the build.
  target_compile_options(test_${name} PRIVATE -O0)
  add_test(NAME ${name} COMMAND test_${name} --gtest_brief=1 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

room_tests(core vedette_core)
room_tests(caricat vedette_match)
room_tests(umpire vedette_match)
room_tests(server vedette_server SQLiteCpp)
room_tests(match vedette_match)
room_tests(aigles vedette_match)
room_tests(workshop vedette_workshop)
room_tests(lab vedette_lab)
room_tests(ai vedette_lab)
target_sources(test_ai PRIVATE games/aigles/rules/battle.cpp)
room_tests(contract vedette_match)
# Not the whole lab, which would then be built under the sanitizers too.
target_sources(test_contract PRIVATE ${PROJECT_SOURCE_DIR}/src/lab/bench.cpp)
add_subdirectory(fuzz)

find_program(PYTHON python3 REQUIRED)
file(GLOB cases CONFIGURE_DEPENDS cases/*.cases)
add_test(NAME cases COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/cases/run_cases.py "'$<TARGET_FILE:vedette>' engine" ${cases})

# Each script is given the program, and is the test ROOM_NAME.
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cli/*_test.py install/*_test.py server/*_test.py)
foreach(script IN LISTS scripts)
  string(REGEX REPLACE "(.*)/(.*)_test.py" "\\1_\\2" name ${script})
  add_test(NAME ${name} COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/${script} $<TARGET_FILE:vedette>)
endforeach()

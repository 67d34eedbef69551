add_library(fuzz_targets STATIC api.cpp files.cpp play.cpp ${PROJECT_SOURCE_DIR}/src/cli/protocol.cpp)
target_include_directories(fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fuzz_targets PUBLIC vedette_games vedette_host GTest::gmock)
target_compile_options(fuzz_targets PRIVATE -O0)

# It opens the namespace of the host.
compile_alone(api.cpp)

add_executable(test_fuzz kept_inputs_test.cpp)
target_link_libraries(test_fuzz PRIVATE fuzz_targets GTest::gtest_main)
add_to_room(fuzz fuzz NEEDS test_fuzz COMMAND test_fuzz --gtest_brief=1)

# Every build compiles the entry, so that it is linted, but only clang's has a libFuzzer to link it with.
add_library(fuzz_entry OBJECT entry.cpp)
target_link_libraries(fuzz_entry PUBLIC fuzz_targets)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzz_entry)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

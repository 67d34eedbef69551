# What the rooms are built with for a browser, by Emscripten.
set(other_platform native)

set(CMAKE_CXX_FLAGS_RELEASE "-Oz")
# SIMD is for the networks. Safari has it from 16.4.
set(quick_options -O3 -flto=thin -msimd128)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_compile_options(-fwasm-exceptions -Wno-c23-extensions)

# header_only(TARGET HEADER): one of the machine's own libraries, by a folder that holds nothing else. All of
# /usr/include would hide Emscripten's C library.
function(header_only target header)
  cmake_path(GET header PARENT_PATH name)
  find_path(${name}_headers ${header} PATHS /usr/local/include /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  set(folder ${PROJECT_BINARY_DIR}/include)
  file(MAKE_DIRECTORY ${folder})
  file(CREATE_LINK ${${name}_headers}/${name} ${folder}/${name} SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${folder})
endfunction()

header_only(fmt::fmt fmt/format.h)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
header_only(nlohmann_json::nlohmann_json nlohmann/json.hpp)
header_only(tomlplusplus::tomlplusplus toml++/toml.h)

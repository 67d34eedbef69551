# library(TARGET SOURCES patterns... LINK link-arguments...). A folder named native/ or browser/ is only for that platform.
function(library target)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" "SOURCES;LINK")
  file(GLOB sources CONFIGURE_DEPENDS ${given_SOURCES})
  list(FILTER sources EXCLUDE REGEX "/${other_platform}/[^/]+$")
  add_library(${target} STATIC ${sources})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${target} ${given_LINK})
endfunction()

# room(NAME link-arguments...): the library vedette_NAME, from src/NAME and its folders.
function(room name)
  library(vedette_${name} SOURCES src/${name}/*.cpp src/${name}/*/*.cpp LINK ${ARGN})
endfunction()

# editor(GAME libraries...): the library vedette_GAME_editor. What links to it gets VEDETTE_WORKSHOP defined.
function(editor game)
  library(vedette_${game}_editor SOURCES editor/*.cpp editor/*/*.cpp
          LINK PUBLIC vedette_${game} vedette_workshop PRIVATE ${ARGN})
  target_compile_definitions(vedette_${game}_editor INTERFACE VEDETTE_WORKSHOP)
endfunction()

# tool(NAME FILE libraries...): a program for developers, which only the target `tools` builds.
function(tool name file)
  add_executable(${name} EXCLUDE_FROM_ALL ${file})
  target_link_libraries(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  add_dependencies(tools ${name})
endfunction()

# keep_quick(targets...): code that the computer players spend their time in. A browser gets all the rest made small.
function(keep_quick)
  if(EMSCRIPTEN)
    foreach(target IN LISTS ARGN)
      target_compile_options(${target} PRIVATE ${quick_options})
    endforeach()
  endif()
endfunction()

# compile_alone(files...): keeps files out of the unity build, where they would be joined to their neighbours.
function(compile_alone)
  set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# embed(TARGET FUNCTION FOLDER depends...): FUNCTION() of core/embedded.hpp lists the files under FOLDER.
function(embed target function folder)
  set(source ${PROJECT_BINARY_DIR}/embedded/${function}.cpp)
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} "-DFOLDER=${folder}" -DOUTPUT=${source}
            -DEMSCRIPTEN=${EMSCRIPTEN} -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${PROJECT_SOURCE_DIR}/cmake/embed.cmake ${ARGN}
    VERBATIM)
  target_sources(${target} PRIVATE ${source})
  compile_alone(${source})
endfunction()

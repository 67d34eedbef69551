# Debian's pybind11 and NumPy are for Debian's Python, whichever other one is first on the PATH.
if(NOT Python_EXECUTABLE AND EXISTS /etc/debian_version AND EXISTS /usr/bin/python3)
  set(Python_EXECUTABLE /usr/bin/python3)
endif()
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
Python_add_library(vedette_python MODULE WITH_SOABI ${sources})
target_link_libraries(vedette_python PRIVATE vedette_games vedette_games_python pybind11::headers)
target_include_directories(vedette_python PRIVATE .)
set_source_files_properties(native/module.cpp PROPERTIES COMPILE_OPTIONS -O1 COMPILE_DEFINITIONS
                            VEDETTE_VERSION="${PROJECT_VERSION}")
set_target_properties(vedette_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY vedette)

if(VEDETTE_PYTHON_ONLY)
  install(TARGETS vedette_python LIBRARY DESTINATION vedette)
  return()
endif()

# With these beside the module, build/python can go on the PYTHONPATH of the interpreter that it names.
file(GLOB package CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} vedette/*.py)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/vedette)
foreach(file IN LISTS package)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${CMAKE_CURRENT_BINARY_DIR}/${file} SYMBOLIC)
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/interpreter.txt "${Python_EXECUTABLE}\n")

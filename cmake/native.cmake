# What the rooms are built with for the machine itself.
set(other_platform browser)

# The Python module links the same libraries. Hidden symbols keep them as quick as a program's own.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(TBB REQUIRED)
find_package(Threads REQUIRED)
find_library(SODIUM sodium REQUIRED)
find_library(UTF8PROC utf8proc REQUIRED)

set(core_libraries ${SODIUM} ${UTF8PROC})
set(lab_libraries TBB::tbb)

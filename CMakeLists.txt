cmake_minimum_required(VERSION 3.25)
project(Almanac VERSION 0.1.0 LANGUAGES C CXX)

option(ALMANAC_TESTS "Build the tests and benchmarks" ON)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
include(core/cmake/targets.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets)

if(ALMANAC_TESTS)
    enable_testing()
    add_subdirectory(tools/testing)
endif()

add_subdirectory(core)
foreach(module plugins render editor_ui app)
    if(EXISTS ${PROJECT_SOURCE_DIR}/${module}/CMakeLists.txt)
        add_subdirectory(${module})
    endif()
endforeach()

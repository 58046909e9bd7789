cmake_minimum_required(VERSION 3.25)
if(NOT DEFINED Almanac_SOURCE_DIR)
    project(AlmanacCore VERSION 0.1.0 LANGUAGES C CXX)
endif()
include(cmake/targets.cmake)

add_subdirectory(runtime)
add_subdirectory(authoring)

cmake_minimum_required(VERSION 3.25)
if(NOT DEFINED Almanac_SOURCE_DIR)
    project(AlmanacCore VERSION 0.2.0 LANGUAGES C CXX)
endif()
include(cmake/targets.cmake)
option(ALMANAC_AUTHORING "Also build the library that reads projects and compiles packs" OFF)
option(ALMANAC_ASSERTS "Keep the core's asserts in an optimized build" OFF)
if(ALMANAC_ASSERTS)
    add_compile_options(-UNDEBUG)
endif()

# GCC's vectorizer fuses multiplies into adds (vfmsubadd) even under -ffp-contract=off.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize>)

add_subdirectory(runtime)
# A game needs only the runtime, and the source archive holds no more.
if(DEFINED Almanac_SOURCE_DIR OR ALMANAC_AUTHORING)
    add_subdirectory(authoring)
endif()
add_subdirectory(golden)
if(ALMANAC_TESTS AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_subdirectory(runtime/benchmarks)
endif()

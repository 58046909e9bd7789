cmake_minimum_required(VERSION 3.25)
project(Almanac VERSION 0.2.0 LANGUAGES C CXX)

option(ALMANAC_TESTS "Build the tests and benchmarks" ON)
option(ALMANAC_FUZZ "Link the libFuzzer targets; tools/fuzz sets this" OFF)

# Most of the code is not where the time goes, and builds a quarter sooner so. The runtime and the
# scenery ask for -O2 themselves.
string(REPLACE -O3 -O1 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
include(core/cmake/targets.cmake)
if(WIN32)
    # The limits on nesting in files are tested with the 8 MB of stack that Linux gives a thread.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
    add_compile_definitions(NOMINMAX _USE_MATH_DEFINES)
endif()

find_package(Qt6 6.4 REQUIRED
    COMPONENTS Concurrent Core Gui LinguistTools Quick Quick3D QuickWidgets Svg WebSockets Widgets
    OPTIONAL_COMPONENTS Multimedia)

if(ALMANAC_TESTS)
    enable_testing()
    add_subdirectory(tools/testing)
endif()

add_subdirectory(core)
add_subdirectory(plugins)
add_subdirectory(render)
add_subdirectory(editor_ui)
add_subdirectory(app)
if(ALMANAC_TESTS)
    add_subdirectory(tools/drawing)
endif()
if(UNIX AND (ALMANAC_TESTS OR ALMANAC_FUZZ))
    add_subdirectory(tools/fuzzing)
endif()
include(app/install/package.cmake)

find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_program(ALMANAC_XVFB_RUN xvfb-run)

add_library(almanac_testing STATIC test_main.cpp)
almanac_target_defaults(almanac_testing)
target_include_directories(almanac_testing PUBLIC ..)
target_link_libraries(almanac_testing PUBLIC Qt6::Test rapidcheck PRIVATE Qt6::Widgets)
target_compile_definitions(almanac_testing PRIVATE
    ALMANAC_SHARED_DIR="${PROJECT_SOURCE_DIR}/../shared")

# One program from a module's tests/ folder, and one CTest test for each *_test.cpp in it.
# WINDOWS runs them on a display of their own, where Xvfb is to be had.
function(almanac_add_tests target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WINDOWS" "" "LIBRARIES")
    add_executable(${target})
    almanac_target_folders(${target} tests)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE almanac_testing ${arg_LIBRARIES})
    if(NOT MSVC)
        # Optimizing a test takes longer than it saves.
        target_compile_options(${target} PRIVATE -O0)
    endif()

    set(launcher ${CMAKE_CROSSCOMPILING_EMULATOR})
    if(arg_WINDOWS AND ALMANAC_XVFB_RUN AND NOT CMAKE_CROSSCOMPILING)
        # A reset, as the last window closes, refuses new ones and can fail xvfb-run itself.
        set(launcher ${ALMANAC_XVFB_RUN} -a -s "-noreset -screen 0 1920x1080x24")
    endif()
    file(GLOB_RECURSE files CONFIGURE_DEPENDS tests/*_test.cpp)
    foreach(file IN LISTS files)
        get_filename_component(name ${file} NAME_WE)
        add_test(NAME ${name} COMMAND ${launcher} $<TARGET_FILE:${target}> ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${target} TIMEOUT 1800)
        if(arg_WINDOWS)
            set_tests_properties(${name} PROPERTIES ENVIRONMENT ALMANAC_TEST_WINDOWS=1)
        endif()
        if(arg_WINDOWS AND WIN32)
            set_tests_properties(${name} PROPERTIES RESOURCE_LOCK desktop)
        endif()
    endforeach()
endfunction()

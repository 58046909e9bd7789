# A game's build. It finds the installed package or, given ALMANAC_SOURCE, adds that folder.
cmake_minimum_required(VERSION 3.25)
project(Game C CXX)

if(ALMANAC_SOURCE)
    add_subdirectory(${ALMANAC_SOURCE} almanac EXCLUDE_FROM_ALL)
else()
    find_package(Almanac 0.1 REQUIRED)
endif()

enable_testing()
foreach(library runtime shared)
    add_executable(hooks_${library} hooks_test.c)
    target_link_libraries(hooks_${library} PRIVATE Almanac::${library})
    add_test(NAME hooks_${library} COMMAND hooks_${library} ${PACK})
endforeach()

add_executable(wrapper wrapper_test.cpp)
target_link_libraries(wrapper PRIVATE Almanac::runtime)
target_compile_options(wrapper PRIVATE -std=c++17 -fno-exceptions -fno-rtti -Wall -Wextra -Werror)
add_test(NAME wrapper COMMAND wrapper ${PACK})

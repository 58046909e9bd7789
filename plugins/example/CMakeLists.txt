# A plugin that is built apart from Almanac, against what `cmake --install` installs.
cmake_minimum_required(VERSION 3.25)
project(ExamplePlugin CXX)

find_package(Almanac 0.1 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)

add_library(example_plugin MODULE example_plugin.cpp)
set_target_properties(example_plugin PROPERTIES AUTOMOC ON)
target_link_libraries(example_plugin PRIVATE Almanac::runtime Qt6::Core)

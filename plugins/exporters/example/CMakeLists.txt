# An exporter that is built apart from Almanac, against what `cmake --install` installs.
cmake_minimum_required(VERSION 3.25)
project(ForecastExporter CXX)

find_package(Almanac 0.1 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)

add_library(forecast_exporter MODULE forecast_exporter.cpp)
set_target_properties(forecast_exporter PROPERTIES AUTOMOC ON)
target_link_libraries(forecast_exporter PRIVATE Almanac::runtime Qt6::Core)

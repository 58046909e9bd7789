# Puts the small libraries that Almanac uses beside Qt, where its build for Windows finds them.
# Their headers are copied, as a cross compiler must not see the rest of /usr/include.
cmake_minimum_required(VERSION 3.25)
project(Libraries C CXX)

foreach(name CLI flatbuffers glm nlohmann)
    install(DIRECTORY /usr/include/${name} TYPE INCLUDE)
endforeach()
foreach(name CLI11 glm nlohmann_json)
    install(DIRECTORY /usr/share/cmake/${name} DESTINATION share/cmake)
endforeach()

set(csv /windows/unpacked/libcsv)
add_library(csv STATIC ${csv}/libcsv.c)
install(TARGETS csv)
install(FILES ${csv}/csv.h TYPE INCLUDE)

# Almanac decodes pictures with Qt, but tinygltf's header names stb's loader as its default.
file(COPY /usr/include/tiny_gltf.h /usr/include/nlohmann /usr/include/stb/ DESTINATION include)
file(CONFIGURE OUTPUT tiny_gltf.cpp CONTENT [[
#define TINYGLTF_IMPLEMENTATION
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <tiny_gltf.h>
]])
add_library(TinyGLTF STATIC ${PROJECT_BINARY_DIR}/tiny_gltf.cpp)
target_include_directories(TinyGLTF PRIVATE ${PROJECT_BINARY_DIR}/include)
install(TARGETS TinyGLTF EXPORT TinyGLTF INCLUDES DESTINATION include)
install(EXPORT TinyGLTF NAMESPACE TinyGLTF:: FILE TinyGLTFConfig.cmake
    DESTINATION share/cmake/TinyGLTF)
install(FILES /usr/include/tiny_gltf.h TYPE INCLUDE)

add_subdirectory(/windows/unpacked/rapidcheck rapidcheck)

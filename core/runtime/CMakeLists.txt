# The pack's generated reader and builder, for this library and almanac_authoring alone. Only
# FlatBuffers' headers are used, so a game links nothing of it.
find_program(ALMANAC_FLATC flatc REQUIRED)
find_path(ALMANAC_FLATBUFFERS_INCLUDE flatbuffers/flatbuffers.h REQUIRED)
set(schema ${CMAKE_CURRENT_SOURCE_DIR}/pack/pack.fbs)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
add_custom_command(OUTPUT ${generated}/pack_generated.h
    COMMAND ${ALMANAC_FLATC} --cpp -o ${generated} ${schema}
    DEPENDS ${schema}
    VERBATIM)
add_library(almanac_pack_schema INTERFACE ${generated}/pack_generated.h)
target_include_directories(almanac_pack_schema SYSTEM INTERFACE
    ${generated} ${ALMANAC_FLATBUFFERS_INCLUDE})

add_library(almanac_runtime STATIC)
add_library(Almanac::runtime ALIAS almanac_runtime)
almanac_target_folders(almanac_runtime .)
target_include_directories(almanac_runtime PUBLIC .. include)
target_link_libraries(almanac_runtime PRIVATE almanac_pack_schema)
target_compile_definitions(almanac_runtime PRIVATE
    "ALMANAC_VERSION_PARTS=${PROJECT_VERSION_MAJOR},${PROJECT_VERSION_MINOR},${PROJECT_VERSION_PATCH}")
if(NOT MSVC)
    # Lets sqrt be one instruction; its results are the same.
    target_compile_options(almanac_runtime PRIVATE -fno-math-errno)
endif()

# A game that adds core/ to its own build gets the examples only if it asks for them.
foreach(example print_climate game_loop)
    add_executable(${example} examples/${example}.c)
    almanac_target_defaults(${example})
    target_link_libraries(${example} PRIVATE almanac_runtime)
    set_target_properties(${example} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
    if(NOT MSVC)
        target_compile_options(${example} PRIVATE -pedantic)
    endif()
    if(NOT PROJECT_IS_TOP_LEVEL)
        set_target_properties(${example} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endforeach()

if(ALMANAC_TESTS AND COMMAND almanac_add_tests)
    almanac_add_tests(runtime_tests LIBRARIES almanac_authoring)
    add_dependencies(runtime_tests print_climate game_loop)
endif()

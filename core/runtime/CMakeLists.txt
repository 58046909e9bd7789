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
if(NOT MSVC)
    # Lets sqrt be one instruction; its results are the same.
    target_compile_options(almanac_runtime PRIVATE -fno-math-errno)
endif()

if(ALMANAC_TESTS AND COMMAND almanac_add_tests)
    almanac_add_tests(runtime_tests LIBRARIES almanac_authoring)
endif()

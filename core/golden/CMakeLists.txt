add_executable(golden_run golden_run.cpp)
almanac_target_defaults(golden_run)
target_link_libraries(golden_run PRIVATE almanac_game_objects)
if(NOT ALMANAC_TESTS)
    set_target_properties(golden_run PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
if(NOT TARGET almanac_authoring)
    return()
endif()

add_executable(golden_pack EXCLUDE_FROM_ALL compile/golden_pack.cpp)
almanac_target_defaults(golden_pack)
target_link_libraries(golden_pack PRIVATE almanac_authoring)
set(pack ${CMAKE_CURRENT_BINARY_DIR}/golden.almpack)
add_custom_command(OUTPUT ${pack}
    COMMAND golden_pack ${CMAKE_CURRENT_SOURCE_DIR}/golden.almanac ${pack}
    DEPENDS golden_pack golden.almanac
    VERBATIM)
add_custom_target(golden_pack_file DEPENDS ${pack})
add_dependencies(golden_run golden_pack_file)

if(ALMANAC_TESTS)
    add_test(NAME golden_test COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:golden_run>
        -DPACK=${pack} -P ${CMAKE_CURRENT_SOURCE_DIR}/compare.cmake)
endif()

# The golden run goes with the runtime's sources, for games to try on their own compilers.
add_custom_target(source_archive
    COMMAND ${CMAKE_COMMAND} -DVERSION=${PROJECT_VERSION} -DOUTPUT=${PROJECT_BINARY_DIR}
        -DGOLDEN_PACK=${pack} -DFLATBUFFERS=${ALMANAC_FLATBUFFERS_INCLUDE}
        -DGENERATED=${CMAKE_CURRENT_BINARY_DIR}/../runtime/generated/pack_generated.h
        -P cmake/source_archive.cmake
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/..
    VERBATIM)
add_dependencies(source_archive golden_pack_file)

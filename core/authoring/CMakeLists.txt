add_library(almanac_authoring STATIC)
almanac_target_folders(almanac_authoring .)
target_link_libraries(almanac_authoring PUBLIC almanac_runtime)
target_link_libraries(almanac_authoring PRIVATE almanac_pack_schema)

find_package(Threads REQUIRED)
target_link_libraries(almanac_authoring PRIVATE Threads::Threads)

find_package(nlohmann_json 3.11 REQUIRED)
target_link_libraries(almanac_authoring PRIVATE nlohmann_json::nlohmann_json)

file(GLOB templates CONFIGURE_DEPENDS templates/*.almanac)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/generated/template_files_generated.h)
add_custom_command(OUTPUT ${embedded}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${embedded} -P templates/embed.cmake
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    DEPENDS ${templates} templates/embed.cmake
    VERBATIM)
target_sources(almanac_authoring PRIVATE ${embedded})
target_include_directories(almanac_authoring PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

if(ALMANAC_TESTS AND COMMAND almanac_add_tests)
    almanac_add_tests(authoring_tests LIBRARIES almanac_authoring nlohmann_json::nlohmann_json)
    target_compile_definitions(authoring_tests PRIVATE
        ALMANAC_DOCS_DIR="${PROJECT_SOURCE_DIR}/docs")
    target_compile_options(authoring_tests PRIVATE $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
endif()

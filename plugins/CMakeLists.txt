find_package(ZLIB REQUIRED)
add_library(almanac_host STATIC)
almanac_target_folders(almanac_host host)
target_include_directories(almanac_host PUBLIC ${PROJECT_SOURCE_DIR} include)
target_link_libraries(almanac_host PUBLIC almanac_authoring Qt6::Core PRIVATE almanac_tables Qt6::Gui ZLIB::ZLIB)
set(installed lib/almanac/plugins)
target_compile_definitions(almanac_host PRIVATE ALMANAC_INSTALLED_PLUGINS="../${installed}")
include(engines/carried.cmake)
add_subdirectory(review)

find_library(ALMANAC_CSV_LIBRARY csv REQUIRED)
add_library(almanac_tables STATIC)
almanac_target_folders(almanac_tables tables)
almanac_includes_windows(tables/encodings.cpp)
target_include_directories(almanac_tables PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(almanac_tables PUBLIC Qt6::Core PRIVATE ${ALMANAC_CSV_LIBRARY})

# A plugin from a folder, put where the host looks for it and built with whatever links the host.
function(almanac_add_plugin target folder)
    add_library(${target} MODULE)
    almanac_target_folders(${target} ${folder})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR} include)
    target_link_libraries(${target} PRIVATE almanac_authoring Qt6::Core)
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON
        PREFIX ""
        LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/plugins)
    add_dependencies(almanac_host ${target})
    install(TARGETS ${target} DESTINATION ${installed} COMPONENT editor)
endfunction()

almanac_add_plugin(volumes_importer importers/volumes)
almanac_add_plugin(standard_exporters exporters/standard)

# What the readers of station records share.
add_library(almanac_station STATIC)
almanac_target_folders(almanac_station importers/station)
target_include_directories(almanac_station PUBLIC include)
target_link_libraries(almanac_station PUBLIC almanac_authoring almanac_tables)
foreach(reader daily epw normals)
    almanac_add_plugin(${reader}_importer importers/${reader})
    target_link_libraries(${reader}_importer PRIVATE almanac_station)
endforeach()

install(DIRECTORY include/almanac TYPE INCLUDE COMPONENT runtime)

if(ALMANAC_TESTS)
    add_subdirectory(engines/unreal)
endif()

add_library(almanac_editor STATIC)
almanac_target_folders(almanac_editor .)
set_target_properties(almanac_editor PROPERTIES AUTOMOC ON)
target_include_directories(almanac_editor PUBLIC ..)
target_link_libraries(almanac_editor
    PUBLIC almanac_host almanac_render almanac_tables Qt6::Widgets
    PRIVATE Qt6::Svg Qt6::WebSockets)
target_precompile_headers(almanac_editor PRIVATE <editor_ui/workspace/workspace.h>
    <QApplication> <QMouseEvent> <QPainter> <QWidget>)

file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */icons/*.svg)
file(GLOB pictures CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} start/pictures/*.jpg)
qt_add_resources(almanac_editor editor_theme PREFIX /editor_ui
    FILES ${icons} ${pictures} theme/style.qss)

# tools/update_translations brings these up to date.
file(GLOB translations CONFIGURE_DEPENDS translations/*.ts)
qt_add_lrelease(almanac_editor TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE catalogues
    OPTIONS -silent)
qt_add_resources(almanac_editor editor_translations
    PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

if(ALMANAC_TESTS)
    almanac_add_tests(editor_tests WINDOWS LIBRARIES almanac_editor Qt6::WebSockets)
    add_dependencies(editor_tests linked_game)
    if(TARGET review_page)
        add_dependencies(editor_tests review_page)
    endif()
    target_compile_definitions(editor_tests PRIVATE ALMANAC_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    if(CMAKE_SYSTEM_NAME STREQUAL Linux)
        add_subdirectory(benchmarks)
    endif()
endif()

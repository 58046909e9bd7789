# Windows marks a program as one for a console or as one with windows. A shell waits only for the
# first kind, and a double click opens no console only for the second, so we link both.
enable_language(RC)
set(here ${CMAKE_CURRENT_LIST_DIR})
almanac_includes_windows(console/system.cpp)

add_executable(almanac_windowed WIN32 $<TARGET_OBJECTS:almanac>)
set_target_properties(almanac_windowed PROPERTIES
    OUTPUT_NAME almanac-editor LINKER_LANGUAGE CXX qt_no_entrypoint ON)
target_link_libraries(almanac_windowed PRIVATE $<TARGET_PROPERTY:almanac,LINK_LIBRARIES>)
add_dependencies(almanac_windowed almanac)
install(TARGETS almanac_windowed DESTINATION bin COMPONENT editor)

# The icon is drawn from the editor's own, at each size that Windows shows.
find_program(ALMANAC_RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ALMANAC_ICOTOOL icotool REQUIRED)
set(drawing ${PROJECT_SOURCE_DIR}/editor_ui/theme/icons/almanac.svg)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/almanac.ico)
foreach(size 16 20 24 32 40 48 64 256)
    list(APPEND drawings COMMAND ${ALMANAC_RSVG_CONVERT} -w ${size} -o icon_${size}.png ${drawing})
    list(APPEND sizes --raw=icon_${size}.png)
endforeach()
add_custom_command(OUTPUT ${icon} ${drawings}
    COMMAND ${ALMANAC_ICOTOOL} --create --output=${icon} ${sizes}
    DEPENDS ${drawing}
    VERBATIM)

# Its object is among those of `almanac`, so both programs have these resources.
set(resources ${CMAKE_CURRENT_BINARY_DIR}/almanac.rc)
configure_file(${here}/almanac.rc.in ${resources} @ONLY)
set_source_files_properties(${resources} PROPERTIES
    OBJECT_DEPENDS "${icon};${here}/almanac.manifest")
target_sources(almanac PRIVATE ${resources} ${icon})

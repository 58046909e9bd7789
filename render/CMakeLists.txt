find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(TinyGLTF REQUIRED)

# What is computed without Qt. It runs at start-up and for each frame, so every build optimizes it.
add_library(almanac_scenery STATIC)
almanac_target_folders(almanac_scenery coast landscape planet plants sky stage village)
target_include_directories(almanac_scenery PUBLIC ..)
target_link_libraries(almanac_scenery PUBLIC almanac_runtime glm::glm PRIVATE Threads::Threads)
if(NOT MSVC)
    target_compile_options(almanac_scenery PRIVATE -O2 -fno-math-errno)
endif()
# For heightmaps.
target_link_libraries(almanac_scenery PUBLIC almanac_authoring)

add_library(almanac_render STATIC stills.cpp stills.h viewport.cpp viewport.h)
almanac_target_folders(almanac_render
    background globe level moment navigation overlay scene sea sound)
set_source_files_properties(stills.cpp viewport.cpp PROPERTIES UNITY_GROUP UnifiedSource_render)
almanac_includes_windows(scene/direct3d_device.cpp scene/texture_limit.cpp scene/trial.cpp)
set_target_properties(almanac_render PROPERTIES AUTOMOC ON)
target_link_libraries(almanac_render
    PUBLIC almanac_scenery Qt6::QuickWidgets
    PRIVATE nlohmann_json::nlohmann_json Qt6::Concurrent Qt6::Quick3D TinyGLTF::TinyGLTF)
target_precompile_headers(almanac_render PRIVATE <glm/glm.hpp> <QImage> <QQuickItem>)
if(TARGET Qt6::Multimedia)
    target_link_libraries(almanac_render PRIVATE Qt6::Multimedia)
else()
    message(WARNING "Qt Multimedia was not found, so the viewport will have no sound.")
endif()

file(GLOB qml CONFIGURE_DEPENDS qml/*.qml)
file(GLOB shared_code CONFIGURE_DEPENDS shaders/*/*.glsl ../plugins/engines/look/shaders/*.glsl)
file(GLOB shaders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    shaders/*.vert shaders/*.frag)

# A software renderer runs both sides of every branch, so a draft has shaders of its own.
function(almanac_join_shader input output is_draft)
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DINPUT=${input} -DOUTPUT=${output} -DIS_DRAFT=${is_draft}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/join_shader.cmake
        DEPENDS ${input} ${shared_code} join_shader.cmake)
    set(joined ${joined} ${output} PARENT_SCOPE)
endfunction()
foreach(shader IN LISTS shaders)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/${shader})
    almanac_join_shader(${source} ${CMAKE_CURRENT_BINARY_DIR}/${shader} false)
    if(shader MATCHES "/(clouds|compose|globe|haze|light|water|weathering).frag")
        almanac_join_shader(${source} ${CMAKE_CURRENT_BINARY_DIR}/draft/${shader} true)
    endif()
endforeach()
qt_add_resources(almanac_render render_shaders
    PREFIX /render BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${joined})
qt_add_resources(almanac_render render_qml
    PREFIX /render BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${qml})

# NASA's maps of Earth are built into the program.
find_path(ALMANAC_EARTH_MAPS night.jpg PATH_SUFFIXES share/xplanet/images
    DOC "The folder of earth.jpg and night.jpg")
if(ALMANAC_EARTH_MAPS)
    qt_add_resources(almanac_render render_earth PREFIX /render/earth BASE ${ALMANAC_EARTH_MAPS}
        FILES ${ALMANAC_EARTH_MAPS}/earth.jpg ${ALMANAC_EARTH_MAPS}/night.jpg)
else()
    message(WARNING "NASA's maps of Earth were not found, so the globe will show a generated "
        "surface. Install xplanet-images, or set ALMANAC_EARTH_MAPS to their folder.")
endif()

add_custom_target(render_qmllint COMMAND Qt6::qmllint ${qml} VERBATIM)

if(ALMANAC_TESTS)
    almanac_add_tests(render_tests WINDOWS LIBRARIES almanac_render almanac_authoring)
    if(CMAKE_SYSTEM_NAME STREQUAL Linux)
        add_subdirectory(benchmarks)
    endif()
    add_executable(bake_look baking/bake_look.cpp sound/synth.cpp sound/thunder.cpp)
    target_link_libraries(bake_look PRIVATE almanac_scenery)
    add_test(NAME look_data_test
        COMMAND bake_look --check ${PROJECT_SOURCE_DIR}/plugins/engines/look/data)
endif()

# The pack's generated reader and builder, for this library and almanac_authoring alone. Only
# FlatBuffers' headers are used, so a game links nothing of it.
add_library(almanac_pack_schema INTERFACE)
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/third_party)
    # The source archive brings both.
    target_include_directories(almanac_pack_schema SYSTEM INTERFACE third_party)
else()
    find_program(ALMANAC_FLATC flatc REQUIRED)
    find_path(ALMANAC_FLATBUFFERS_INCLUDE flatbuffers/flatbuffers.h REQUIRED)
    set(schema ${CMAKE_CURRENT_SOURCE_DIR}/pack/pack.fbs)
    set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
    add_custom_command(OUTPUT ${generated}/pack_generated.h
        COMMAND ${ALMANAC_FLATC} --cpp -o ${generated} ${schema}
        DEPENDS ${schema}
        VERBATIM)
    target_sources(almanac_pack_schema PRIVATE ${generated}/pack_generated.h)
    target_include_directories(almanac_pack_schema SYSTEM INTERFACE
        ${generated} ${ALMANAC_FLATBUFFERS_INCLUDE})
endif()

option(ALMANAC_LIVE_LINK "Let the editor link to a running game; off for a shipping build" ON)

function(almanac_runtime_sources target)
    set(root ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    # What runs for each point is one unit, so that its small functions are inlined.
    set(point base ground journal model pipeline regions sampler shores sky story timeline water
        weather)
    set(rest c_api coordinator include layout pack save time)
    # The editor's own copy always has the link.
    if(ALMANAC_LIVE_LINK OR target STREQUAL almanac_runtime)
        list(APPEND rest link)
    else()
        target_compile_definitions(${target} PRIVATE ALMANAC_NO_LIVE_LINK)
    endif()
    list(TRANSFORM point PREPEND ${root}/)
    list(TRANSFORM rest PREPEND ${root}/)
    almanac_target_folders(${target} AS_ONE point ${point})
    almanac_target_folders(${target} ${rest})
    target_link_libraries(${target} PRIVATE almanac_pack_schema)
    set(version ${PROJECT_VERSION_MAJOR},${PROJECT_VERSION_MINOR},${PROJECT_VERSION_PATCH})
    target_compile_definitions(${target} PRIVATE ALMANAC_VERSION_PARTS=${version})
    set_target_properties(${target} PROPERTIES VISIBILITY_INLINES_HIDDEN ON)
    if(NOT MSVC)
        # Without errno, sqrt is one instruction with the same results.
        target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O2> -fno-math-errno)
    endif()
endfunction()

# With its C++ classes showing, for the editor. Games link one of those in library/.
add_library(almanac_runtime STATIC EXCLUDE_FROM_ALL)
almanac_runtime_sources(almanac_runtime)
set_target_properties(almanac_runtime PROPERTIES CXX_VISIBILITY_PRESET hidden)
target_include_directories(almanac_runtime PUBLIC .. include)
add_subdirectory(library)

# A game that adds core/ to its own build gets the examples only if it asks for them.
set(examples print_climate.c game_loop.c peers.c live_link.cpp)
if(ALMANAC_LIVE_LINK AND (WIN32 OR UNIX) AND NOT EMSCRIPTEN)
    list(APPEND examples linked_game.c)
endif()
foreach(source IN LISTS examples)
    get_filename_component(example ${source} NAME_WE)
    add_executable(${example} examples/${source})
    almanac_target_defaults(${example})
    target_link_libraries(${example} PRIVATE Almanac::runtime)
    set_target_properties(${example} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
    if(NOT MSVC)
        target_compile_options(${example} PRIVATE -pedantic)
    endif()
    if(NOT PROJECT_IS_TOP_LEVEL)
        set_target_properties(${example} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endforeach()
if(TARGET linked_game)
    # Sockets are no part of standard C.
    set_target_properties(linked_game PROPERTIES C_EXTENSIONS ON)
    target_link_libraries(linked_game PRIVATE $<$<BOOL:${WIN32}>:ws2_32>)
endif()

if(ALMANAC_TESTS AND COMMAND almanac_add_tests)
    almanac_add_tests(runtime_tests LIBRARIES almanac_authoring)
    add_dependencies(runtime_tests print_climate game_loop live_link peers)

    set(released ${CMAKE_CURRENT_SOURCE_DIR}/tests/released/format_1)
    add_executable(released_game ${released}/game.c)
    almanac_target_defaults(released_game)
    target_link_libraries(released_game PRIVATE Almanac::shared)
    add_test(NAME released_header_test COMMAND released_game ${released}/world.almpack)

    # The later formats, which tools/keep_release keeps.
    file(GLOB later CONFIGURE_DEPENDS tests/released/*)
    list(REMOVE_ITEM later ${released})
    foreach(folder IN LISTS later)
        get_filename_component(format ${folder} NAME)
        add_executable(released_game_${format} ${folder}/game.c)
        almanac_target_defaults(released_game_${format})
        target_link_libraries(released_game_${format} PRIVATE Almanac::shared)
        add_test(NAME released_game_${format}_test
            COMMAND released_game_${format} ${folder}/world.almpack ${folder}/game.save)
    endforeach()
endif()

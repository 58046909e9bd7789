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

# The C API's checks, text, loading and saving are built for size, and the rest for speed.
add_library(almanac_runtime_small OBJECT)
almanac_target_folders(almanac_runtime_small c_api include pack save time)
target_include_directories(almanac_runtime_small PRIVATE .. include)
target_link_libraries(almanac_runtime_small PRIVATE almanac_pack_schema)
set(version ${PROJECT_VERSION_MAJOR},${PROJECT_VERSION_MINOR},${PROJECT_VERSION_PATCH})
target_compile_definitions(almanac_runtime_small PRIVATE ALMANAC_VERSION_PARTS=${version})

# With its C++ classes showing, for the editor. Games link one of those in library/.
add_library(almanac_runtime STATIC $<TARGET_OBJECTS:almanac_runtime_small>)
target_include_directories(almanac_runtime PUBLIC .. include)
# What runs for each point is one unit of hidden symbols, so that its small functions are inlined.
almanac_target_folders(almanac_runtime AS_ONE point
    base ground model pipeline regions sampler shores sky timeline water weather)
almanac_target_folders(almanac_runtime coordinator)
set_target_properties(almanac_runtime PROPERTIES CXX_VISIBILITY_PRESET hidden)
if(NOT MSVC)
    # -O3 would take it past 500 KB. Without errno, sqrt is one instruction with the same results.
    target_compile_options(almanac_runtime PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O2> -fno-math-errno)
    target_compile_options(almanac_runtime_small PRIVATE $<$<NOT:$<CONFIG:Debug>>:-Os>)
    foreach(part almanac_runtime almanac_runtime_small)
        target_compile_options(${part} PRIVATE -ffunction-sections -fdata-sections)
    endforeach()
    # What GCC would add by itself (padding, a cold twin of each function, inlining beyond what
    # base/inlining.h asks for) takes 30 KB and buys no measurable speed.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        target_compile_options(almanac_runtime PRIVATE -fno-align-functions -fno-align-jumps
            -fno-reorder-blocks-and-partition -freorder-blocks-algorithm=simple
            -fno-inline-functions)
        target_compile_options(almanac_runtime_small PRIVATE
            -fno-semantic-interposition -fvisibility-inlines-hidden)
    endif()
endif()

foreach(part almanac_runtime almanac_runtime_small)
    # library/ makes their symbols local, which takes machine code and no "unique" symbols.
    set_target_properties(${part} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
    target_compile_options(${part} PRIVATE
        $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-lto> $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)
endforeach()
add_subdirectory(library)

# A game that adds core/ to its own build gets the examples only if it asks for them.
foreach(source print_climate.c game_loop.c live_link.cpp)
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

if(ALMANAC_TESTS AND COMMAND almanac_add_tests)
    almanac_add_tests(runtime_tests LIBRARIES almanac_authoring)
    add_dependencies(runtime_tests print_climate game_loop live_link)
endif()

include_guard(GLOBAL)

option(ALMANAC_WERROR "Treat warnings as errors" OFF)
option(ALMANAC_UNITY "Compile each folder as one unit, which is three times as quick" ON)

# The project's language level and warnings.
function(almanac_target_defaults target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES
        CXX_EXTENSIONS OFF
        COMPILE_WARNING_AS_ERROR ${ALMANAC_WERROR}
        POSITION_INDEPENDENT_CODE ON)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /fp:strict)
    else()
        # Fused multiply-add rounds differently, and the climate must be the same bits everywhere.
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # It sees overlaps in std::string's operator+ that cannot happen (GCC bug 105329).
        target_compile_options(${target} PRIVATE -Wno-restrict)
    elseif(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
        # It warns of what libstdc++ 12's own stable_sort calls. GCC still warns of our own calls.
        target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
    endif()
endfunction()

# Windows' headers define `near`, `far` and more, so a source that includes them compiles by itself.
function(almanac_includes_windows)
    if(WIN32)
        set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
endfunction()

# Gives a target the sources in the given folders and below, but for their tests and benchmarks.
# Each folder compiles as one unit: Qt's headers cost more to compile and lint than our own code.
# With AS_ONE NAME, all of the folders are one unit.
function(almanac_target_folders target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "AS_ONE" "")
    foreach(folder IN LISTS arg_UNPARSED_ARGUMENTS)
        get_filename_component(root ${folder} ABSOLUTE)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${root} ${root}/*.cpp ${root}/*.h)
        list(FILTER sources EXCLUDE REGEX "^(tests|benchmarks)/")
        foreach(source IN LISTS sources)
            get_filename_component(group ${root}/${source} DIRECTORY)
            file(RELATIVE_PATH group ${PROJECT_SOURCE_DIR} ${group})
            if(arg_AS_ONE)
                set(group ${arg_AS_ONE})
            endif()
            # Clang's analyzer looks into included sources only if the unit's name says this.
            string(MAKE_C_IDENTIFIER "UnifiedSource_${group}" group)
            target_sources(${target} PRIVATE ${root}/${source})
            set_source_files_properties(${root}/${source} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${ALMANAC_UNITY} UNITY_BUILD_MODE GROUP)
    almanac_target_defaults(${target})
endfunction()

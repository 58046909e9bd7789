# Writes OUTPUT, a header that holds each .almanac file in this folder as a string_view.
file(GLOB files ${CMAKE_CURRENT_LIST_DIR}/*.almanac)
set(header "#pragma once\n#include <string_view>\nnamespace almanac::doc::embedded {\n")
foreach(file IN LISTS files)
    get_filename_component(name ${file} NAME_WE)
    file(READ ${file} bytes HEX)
    # Characters, as MSVC limits the length of a string literal.
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes ${bytes})
    string(APPEND header "constexpr char ${name}Bytes[]{${bytes}};\n"
        "constexpr std::string_view ${name}(${name}Bytes, sizeof ${name}Bytes);\n")
endforeach()
file(WRITE ${OUTPUT} "${header}}\n")

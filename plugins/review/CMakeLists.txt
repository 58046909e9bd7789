# The review page with no world in it. It lies at one place from the program, in the build tree and
# once installed. It is the same for every platform, so a cross build takes it from the host's.
set(ALMANAC_REVIEW_PAGE "" CACHE FILEPATH
    "share/almanac/review/page.html of another build of these sources, to carry as it is")
set(carried share/almanac/review)
set(page ${PROJECT_BINARY_DIR}/${carried}/page.html)
target_compile_definitions(almanac_host PRIVATE ALMANAC_REVIEW_SHELL="../${carried}/page.html")

if(ALMANAC_REVIEW_PAGE)
    add_custom_command(OUTPUT ${page}
        COMMAND ${CMAKE_COMMAND} -E copy ${ALMANAC_REVIEW_PAGE} ${page}
        DEPENDS ${ALMANAC_REVIEW_PAGE}
        VERBATIM)
else()
    find_program(ALMANAC_NODE NAMES node nodejs)
    find_program(ALMANAC_NPM npm)
    find_program(ALMANAC_WASM_COMPILER clang++-19)
    find_program(ALMANAC_WASM_LINKER wasm-ld-19)
    find_file(ALMANAC_WASM_LIBRARY libc++.a
        PATHS /usr/lib/wasm32-wasi /usr/lib/llvm-19/lib/wasm32-wasi
        NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    if(NOT (ALMANAC_NODE AND ALMANAC_NPM AND ALMANAC_WASM_COMPILER AND ALMANAC_WASM_LINKER
            AND ALMANAC_WASM_LIBRARY))
        message(WARNING "This Almanac will not write review pages. They need Node.js, npm and "
            "Clang 19 for WebAssembly, which tools/packages.txt lists; or ALMANAC_REVIEW_PAGE.")
        return()
    endif()
    include(build_page.cmake)
endif()

add_custom_target(review_page DEPENDS ${page})
install(FILES ${page} DESTINATION ${carried} COMPONENT editor)

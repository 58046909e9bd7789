find_package(CLI11 2.1 REQUIRED)

add_executable(almanac)
almanac_target_folders(almanac .)
target_compile_definitions(almanac PRIVATE ALMANAC_VERSION="${PROJECT_VERSION}")
target_link_libraries(almanac PRIVATE almanac_editor CLI11::CLI11)
if(TARGET carried_packages)
    add_dependencies(almanac carried_packages)
endif()
if(TARGET review_page)
    add_dependencies(almanac review_page)
endif()
if(WIN32)
    include(install/windows/programs.cmake)
endif()

# These need a POSIX shell. On Windows, tools/check_windows tries the commands.
if(ALMANAC_TESTS AND UNIX)
    almanac_add_tests(app_tests WINDOWS LIBRARIES almanac_editor almanac_host)
    add_dependencies(app_tests almanac print_climate)
    target_compile_definitions(app_tests PRIVATE
        ALMANAC_DOCS_DIR="${PROJECT_SOURCE_DIR}/docs"
        ALMANAC_PROGRAM="$<TARGET_FILE:almanac>"
        ALMANAC_PRINT_CLIMATE="$<TARGET_FILE:print_climate>")
endif()

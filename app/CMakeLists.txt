find_package(CLI11 2.1 REQUIRED)

add_executable(almanac)
almanac_target_folders(almanac .)
target_compile_definitions(almanac PRIVATE ALMANAC_VERSION="${PROJECT_VERSION}")
target_link_libraries(almanac PRIVATE almanac_host Qt6::Widgets CLI11::CLI11)

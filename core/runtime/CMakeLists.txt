add_library(almanac_runtime STATIC)
add_library(Almanac::runtime ALIAS almanac_runtime)
almanac_target_folders(almanac_runtime .)
target_include_directories(almanac_runtime PUBLIC .. include)
if(NOT MSVC)
    # Lets sqrt be one instruction; its results are the same.
    target_compile_options(almanac_runtime PRIVATE -fno-math-errno)
endif()

if(ALMANAC_TESTS AND COMMAND almanac_add_tests)
    almanac_add_tests(runtime_tests LIBRARIES almanac_authoring)
endif()

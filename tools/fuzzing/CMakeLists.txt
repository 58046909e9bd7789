# Other builds compile the targets too, so that they keep up with the readers.
if(ALMANAC_FUZZ)
    add_executable(fuzz_readers)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzz_readers OBJECT)
endif()
almanac_target_folders(fuzz_readers .)
target_link_libraries(fuzz_readers PRIVATE almanac_host)
target_compile_definitions(fuzz_readers PRIVATE
    ALMANAC_PLUGINS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/plugins"
    ALMANAC_GOLDEN_PROJECT="${PROJECT_SOURCE_DIR}/core/golden/golden.almanac")

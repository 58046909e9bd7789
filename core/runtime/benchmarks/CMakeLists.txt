find_package(benchmark REQUIRED)
find_library(ALMANAC_LIBNOVA nova REQUIRED)

# The whole C API as a stripped shared library, to be weighed.
add_library(runtime_stripped MODULE
    $<TARGET_OBJECTS:almanac_runtime> $<TARGET_OBJECTS:almanac_runtime_small>)
set_target_properties(runtime_stripped PROPERTIES LINKER_LANGUAGE CXX)
target_link_options(runtime_stripped PRIVATE
    -s LINKER:--gc-sections LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)

add_executable(runtime_benchmarks)
almanac_target_folders(runtime_benchmarks .)
add_dependencies(runtime_benchmarks runtime_stripped)
target_compile_definitions(runtime_benchmarks PRIVATE
    ALMANAC_STRIPPED_RUNTIME="$<TARGET_FILE:runtime_stripped>")
target_link_libraries(runtime_benchmarks PRIVATE
    almanac_authoring benchmark::benchmark_main ${ALMANAC_LIBNOVA})

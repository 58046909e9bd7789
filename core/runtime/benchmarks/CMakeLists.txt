find_package(benchmark REQUIRED)
find_library(ALMANAC_LIBNOVA nova REQUIRED)

add_executable(runtime_benchmarks)
almanac_target_folders(runtime_benchmarks .)
add_dependencies(runtime_benchmarks almanac_shared)
target_compile_definitions(runtime_benchmarks PRIVATE
    ALMANAC_STRIPPED_RUNTIME="$<TARGET_FILE:almanac_shared>")
target_link_libraries(runtime_benchmarks PRIVATE
    almanac_authoring benchmark::benchmark_main ${ALMANAC_LIBNOVA})

find_package(benchmark REQUIRED)

add_executable(render_benchmarks)
almanac_target_folders(render_benchmarks .)
target_link_libraries(render_benchmarks PRIVATE
    almanac_render almanac_authoring benchmark::benchmark)
qt_add_resources(render_benchmarks benchmark_qml PREFIX /benchmarks FILES Plane.qml)

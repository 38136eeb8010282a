find_package(benchmark REQUIRED)

# Built with the tests so that it keeps compiling, and run by hand.
add_executable(bench_completeness bench_completeness.cpp)
target_link_libraries(bench_completeness PRIVATE plumbline_detect plumbline_support benchmark::benchmark)
plumbline_use_pch(bench_completeness core_pch)

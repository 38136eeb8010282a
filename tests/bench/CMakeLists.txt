find_package(benchmark REQUIRED)

# Built with the tests so that they keep compiling, and run by hand.
foreach(name bench_audit bench_band bench_completeness bench_lineage bench_parity bench_push bench_scan bench_year)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE plumbline_engine plumbline_support benchmark::benchmark)
    plumbline_use_pch(${name} core_pch)
endforeach()
add_dependencies(bench_lineage plumb)
add_dependencies(bench_parity plumb)
add_dependencies(bench_push plumb)
target_link_libraries(bench_push PRIVATE Qt6::Network)

file(GLOB diagnosis_sources CONFIGURE_DEPENDS diagnosis/*.cpp)
add_executable(bench_diagnosis ${diagnosis_sources})
target_link_libraries(bench_diagnosis PRIVATE plumbline_engine plumbline_support)
plumbline_use_pch(bench_diagnosis core_pch)

add_executable(bench_console console/bench_console.cpp console/large_workspace.cpp)
target_link_libraries(bench_console PRIVATE plumbline_driver Qt6::Test)
plumbline_use_pch(bench_console ui_pch)
add_dependencies(bench_console plumbline-layout)

add_executable(bench_mcp bench_mcp.cpp)
target_link_libraries(bench_mcp PRIVATE plumbline_support benchmark::benchmark)
plumbline_use_pch(bench_mcp core_pch)
add_dependencies(bench_mcp plumb)

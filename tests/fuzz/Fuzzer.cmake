# The build of tests/fuzz/run: one program over the parsers, which are compiled with coverage and sanitizers.
set(PLUMBLINE_PLAIN_BUILD ${PROJECT_SOURCE_DIR}/build CACHE PATH "An ordinary build of the same sources")

# Checks of each pointer and load, and inlining, would double the time to compile. AddressSanitizer sees a bad pointer.
set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
    -fno-sanitize=vptr,function,null,alignment,pointer-overflow,object-size,bool,enum
    -fno-sanitize=nonnull-attribute,returns-nonnull-attribute)
add_compile_options(-O1 -fno-inline-functions -gline-tables-only -fno-omit-frame-pointer
    -fsanitize=fuzzer-no-link ${sanitizers})
# Qt's containers and the standard ones then check their indexes, also within what they have allocated.
add_compile_definitions(QT_FORCE_ASSERTS _GLIBCXX_ASSERTIONS)
add_subdirectory(core EXCLUDE_FROM_ALL)

set(all_headers $<TARGET_PROPERTY:plumbline_api,INTERFACE_INCLUDE_DIRECTORIES>)
include(tests/fuzz/Targets.cmake)
target_include_directories(fuzz_targets PUBLIC ${all_headers})
target_link_libraries(fuzz_targets PUBLIC Qt6::Core)
target_compile_options(fuzz_targets PRIVATE -fno-sanitize=fuzzer-no-link)

add_executable(fuzzer tests/fuzz/main.cpp)
target_link_libraries(fuzzer PRIVATE fuzz_targets)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer ${sanitizers} LINKER:--allow-multiple-definition)

# The upper layers are two thirds of the code, and hold few parsers. So only the sources that match are compiled
# here; the linker meets those first, and takes the rest of the layer from the ordinary build.
function(fuzz_part_of layer)
    get_target_property(libraries plumbline_${layer} LINK_LIBRARIES)
    list(FILTER libraries EXCLUDE REGEX "^plumbline_")
    target_link_libraries(fuzzer PRIVATE ${PLUMBLINE_PLAIN_BUILD}/core/libplumbline_${layer}.a ${libraries})
    if(ARGN)
        list(TRANSFORM ARGN PREPEND core/${layer}/)
        file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
        add_library(fuzzed_${layer} OBJECT ${sources})
        target_include_directories(fuzzed_${layer} PRIVATE ${all_headers})
        target_link_libraries(fuzzed_${layer} PRIVATE ${libraries})
        plumbline_use_pch(fuzzed_${layer} core_pch)
        target_sources(fuzzer PRIVATE $<TARGET_OBJECTS:fuzzed_${layer}>)
    endif()
endfunction()

fuzz_part_of(api arguments.cpp schema_check.cpp wire_json.cpp http/address.cpp http/exchange.cpp
    mcp/envelope.cpp mcp/revisions.cpp mcp/server.cpp)
set_property(SOURCE core/api/http/exchange.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
fuzz_part_of(engine exports/export_reading.cpp exports/parts.cpp exports/sealed_reader.cpp)
fuzz_part_of(lifecycle parity/exchange.cpp review/dbt_files.cpp review/query_change.cpp review/sketch.cpp
    waves/inventory_file.cpp waves/planning.cpp answers/filter_template.cpp answers/dimensions.cpp
    assistant/replies.cpp cost/spend.cpp)
fuzz_part_of(diagnose)
fuzz_part_of(detect band.cpp band/*.cpp completeness/incremental_*.cpp completeness/model_text.cpp point_files/*.cpp)
fuzz_part_of(connectors code/credential_lines.cpp code/diff_format.cpp code/unified_diff.cpp
    http/http_message.cpp sources/event_fields.cpp warehouses/column_default.cpp warehouses/query_rules.cpp
    warehouses/hosted/cell_values.cpp warehouses/shared/column_types.cpp)
target_link_libraries(fuzzer PRIVATE plumbline_approve plumbline_lineage)

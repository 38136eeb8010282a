find_package(Qt6 REQUIRED COMPONENTS Network Test)
# They name the checkout for QFINDTESTDATA, so no two clones would share a compiler's cache. Tests use sourcePath().
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS "")

# Most tests link the whole engine, which takes the system's linker ten times as long.
find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()

plumbline_shared_pch(test_pch LINK Qt6::Core HEADERS
    <algorithm> <functional> <memory> <optional> <variant>
    <QDateTime> <QDir> <QJsonArray> <QJsonObject> <QProcess> <QTemporaryDir> <QTimeZone>)

plumbline_layer(support USES base LINK Qt6::Network PkgConfig::pq SQLite::SQLite3 PCH test_pch)

# In seconds. It only ends a test that hangs.
set(test_time_limit 900)
if(PLUMBLINE_SANITIZE)
    set(test_time_limit 2400)
endif()

# Makes a Qt Test program of SOURCE, linked to the layers named in USES.
function(plumbline_test source)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "PCH" "USES;LINK;NEEDS")
    if(NOT arg_PCH)
        set(arg_PCH test_pch)
    endif()
    cmake_path(GET source STEM name)
    list(TRANSFORM arg_USES PREPEND plumbline_)
    # AUTOMOC would take a second more for each test, and compile an empty file beside it.
    set(moc ${PROJECT_BINARY_DIR}/tests/moc/${name}.moc)
    cmake_path(ABSOLUTE_PATH source)
    add_custom_command(OUTPUT ${moc} DEPENDS ${source} VERBATIM
        COMMAND Qt6::moc -i -DQT_NO_KEYWORDS -o ${moc} ${source})
    add_executable(${name} ${source} ${moc})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    target_include_directories(${name} PRIVATE ${PROJECT_BINARY_DIR}/tests/moc)
    target_link_libraries(${name} PRIVATE plumbline_support Qt6::Test ${arg_USES} ${arg_LINK})
    # Tests are compiled far more often than they are waited for.
    target_compile_options(${name} PRIVATE -O0)
    plumbline_use_pch(${name} ${arg_PCH})
    if(arg_NEEDS)
        add_dependencies(${name} ${arg_NEEDS})
    endif()
    add_test(NAME ${name} COMMAND ${name})
    # Qt 6.4's limit for one function can count those before it too, so CTest's alone applies.
    set_tests_properties(${name} PROPERTIES
        TIMEOUT ${test_time_limit}
        ENVIRONMENT "PLUMBLINE_SOURCE_DIR=${PROJECT_SOURCE_DIR};QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=2400000")
endfunction()
target_compile_options(test_pch PRIVATE -O0)
target_compile_options(plumbline_support PRIVATE -O0)

# unit/LAYER/tst_*.cpp tests core/LAYER, and can reach nothing that the layer cannot.
file(GLOB unit_tests CONFIGURE_DEPENDS unit/*/tst_*.cpp)
foreach(source IN LISTS unit_tests)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME layer)
    plumbline_test(${source} USES ${layer})
endforeach()
set_tests_properties(tst_healthy_month PROPERTIES TIMEOUT 2400 COST 1000)

foreach(name IN ITEMS full_disk kill_switch shifted_clock)
    add_library(${name} MODULE preload/${name}.cpp)
    # Other programs load them too, so they can have no sanitizer.
    target_compile_options(${name} PRIVATE -fno-sanitize=all)
    set_target_properties(${name} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endforeach()
foreach(name IN ITEMS tst_approvals tst_causes_loader tst_crashes tst_diagnosis_operations tst_evidence tst_keys_and_policy tst_tampering tst_team)
    add_dependencies(${name} plumb kill_switch)
endforeach()
foreach(name IN ITEMS tst_answers tst_learned_models tst_operations tst_personal_data)
    add_dependencies(${name} plumb)
endforeach()
foreach(name IN ITEMS tst_backups tst_clock_jumps tst_kept_workspaces tst_kills tst_store_faults)
    add_dependencies(${name} plumb full_disk kill_switch shifted_clock)
endforeach()
set_property(SOURCE unit/engine/tst_kept_workspaces.cpp PROPERTY COMPILE_DEFINITIONS PLUMBLINE_VERSION="${PROJECT_VERSION}")

# System tests drive the built programs alone.
file(GLOB system_tests CONFIGURE_DEPENDS system/tst_*.cpp)
foreach(source IN LISTS system_tests)
    plumbline_test(${source} NEEDS plumb)
endforeach()

foreach(name IN ITEMS tst_review tst_story_credit_notes)
    add_dependencies(${name} shifted_clock)
endforeach()

# These need the heavy outside servers that `tests/run vendors` installs.
file(GLOB vendor_tests CONFIGURE_DEPENDS vendors/tst_*.cpp)
foreach(source IN LISTS vendor_tests)
    plumbline_test(${source} USES engine NEEDS plumb kill_switch)
    cmake_path(GET source STEM name)
    set_tests_properties(${name} PROPERTIES LABELS vendors)
endforeach()

foreach(name IN ITEMS tst_clients tst_http tst_http_limits tst_mcp)
    target_link_libraries(${name} PRIVATE Qt6::Network)
endforeach()

# The same suites, on the warehouses that are installed with them.
foreach(name IN ITEMS tst_migration_sql tst_parity tst_warehouse_conformance)
    add_test(NAME ${name}_vendors COMMAND ${name})
    set_tests_properties(${name}_vendors PROPERTIES LABELS vendors TIMEOUT 900
        ENVIRONMENT "PLUMBLINE_SOURCE_DIR=${PROJECT_SOURCE_DIR};PLUMBLINE_TEST_VENDORS=1")
endforeach()

add_test(NAME tst_installed COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/install/in-a-prefix ${PROJECT_BINARY_DIR})
set_tests_properties(tst_installed PROPERTIES TIMEOUT 900)

# Compiled with the tests so that they keep compiling.
add_library(qt_hand_overs_check OBJECT sanitizers/qt_hand_overs.cpp sanitizers/unseen_threads.cpp)
target_link_libraries(qt_hand_overs_check PRIVATE Qt6::Core)

add_subdirectory(ui)
add_subdirectory(bench)
add_subdirectory(fuzz)

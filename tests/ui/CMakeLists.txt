plumbline_layer(driver USES guide support LINK Qt6::Test PCH ui_pch)

plumbline_test(tst_models.cpp USES driver)
plumbline_test(tst_receipt_page.cpp USES driver)
plumbline_test(tst_widgets.cpp USES driver NEEDS plumbline-layout)
plumbline_test(tst_console.cpp USES driver NEEDS plumb plumbline-layout)
plumbline_test(tst_approvals_page.cpp USES driver NEEDS plumbline-layout)
plumbline_test(tst_oversight_pages.cpp USES driver NEEDS plumbline-layout)
plumbline_test(tst_monitors_page.cpp USES driver NEEDS plumbline-layout)
plumbline_test(tst_handling.cpp USES driver NEEDS plumbline-layout)
plumbline_test(tst_lineage_page.cpp USES driver NEEDS plumb plumbline-layout)
plumbline_test(tst_opening.cpp USES driver NEEDS plumb plumbline)
plumbline_test(tst_export_window.cpp USES driver NEEDS plumbline-layout)

# Built and run by the script `screenshots`.
add_executable(draw_screens EXCLUDE_FROM_ALL draw_screens.cpp)
target_link_libraries(draw_screens PRIVATE plumbline_driver Qt6::Test)
plumbline_use_pch(draw_screens ui_pch)
add_dependencies(draw_screens plumb plumbline-layout)

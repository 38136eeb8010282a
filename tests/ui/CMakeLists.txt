plumbline_layer(driver USES guide support LINK Qt6::Test PCH ui_pch)
set_target_properties(plumbline_driver PROPERTIES AUTOMOC ON)

plumbline_shared_pch(ui_test_pch LINK Qt6::Network Qt6::Widgets Qt6::Test HEADERS
    <algorithm> <functional> <memory> <optional> <variant>
    <QAbstractItemView> <QAction> <QApplication> <QDialog> <QDir> <QJsonArray> <QJsonObject> <QLabel> <QLineEdit>
    <QMainWindow> <QProcess> <QPushButton> <QTemporaryDir> <QTest> <QTextEdit> <QTimeZone>)
target_compile_options(ui_test_pch PRIVATE -O0)

# <QTest> asks whether Qt Network is linked, so all that share it must agree.
function(plumbline_ui_test source)
    plumbline_test(${source} USES driver LINK Qt6::Network PCH ui_test_pch ${ARGN})
endfunction()

plumbline_ui_test(tst_models.cpp)
plumbline_ui_test(tst_receipt_page.cpp)
plumbline_ui_test(tst_widgets.cpp NEEDS plumbline-layout)
plumbline_ui_test(tst_console.cpp NEEDS plumb plumbline-layout)
# The longest starts first, also where CTest has timed none yet.
set_tests_properties(tst_console PROPERTIES COST 1000)
plumbline_ui_test(tst_approvals_page.cpp NEEDS plumbline-layout)
plumbline_ui_test(tst_diagnosis_page.cpp NEEDS plumb plumbline-layout)
plumbline_ui_test(tst_oversight_pages.cpp NEEDS plumbline-layout)
plumbline_ui_test(tst_monitors_page.cpp NEEDS plumbline-layout)
plumbline_ui_test(tst_handling.cpp NEEDS plumbline-layout)
plumbline_ui_test(tst_lineage_page.cpp NEEDS plumb plumbline-layout)
plumbline_ui_test(tst_changes_page.cpp NEEDS plumbline-layout)
plumbline_ui_test(tst_cost_and_answers.cpp NEEDS plumbline-layout)
plumbline_ui_test(tst_opening.cpp NEEDS plumb plumbline)
plumbline_ui_test(tst_export_window.cpp NEEDS plumbline-layout)
plumbline_ui_test(tst_charts_and_diffs.cpp)
plumbline_ui_test(tst_team_console.cpp NEEDS plumbline-layout)
plumbline_ui_test(tst_desktop.cpp LINK Qt6::DBus NEEDS plumbline)
plumbline_ui_test(tst_every_page.cpp NEEDS plumbline-layout)
foreach(person newcomer on_call owner finance investigator)
    plumbline_ui_test(tst_journey_${person}.cpp LINK Qt6::PrintSupport NEEDS plumbline-layout)
endforeach()

# Built and run by the script `screenshots`.
add_executable(draw_screens EXCLUDE_FROM_ALL draw_screens.cpp
    tour/tour.cpp tour/demo_tour.cpp tour/shop_tour.cpp tour/clinic_tour.cpp)
target_link_libraries(draw_screens PRIVATE plumbline_driver Qt6::Test)
plumbline_use_pch(draw_screens ui_pch)
add_dependencies(draw_screens plumb plumbline-layout)

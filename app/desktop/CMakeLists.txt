# What joins the window to the demo, as a library so that the tests drive the same.
plumbline_layer(guide USES ui demo)

add_executable(plumbline main.cpp)
target_link_libraries(plumbline PRIVATE plumbline_guide)
target_compile_definitions(plumbline PRIVATE PLUMBLINE_VERSION="${PROJECT_VERSION}")
add_dependencies(plumbline plumbline-layout)

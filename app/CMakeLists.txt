plumbline_layer(demo USES engine LINK Qt6::Sql PkgConfig::git2)

add_subdirectory(cli)
add_subdirectory(layout)
add_subdirectory(desktop)

add_executable(plumbline-layout main.cpp protocol.cpp)
target_link_libraries(plumbline-layout PRIVATE PkgConfig::graphviz)

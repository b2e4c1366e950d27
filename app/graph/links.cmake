# Headers only: the planarity test of Boost.Graph.
find_package(Boost 1.74 REQUIRED CONFIG)
target_link_libraries(caracole_graph PRIVATE Boost::headers)

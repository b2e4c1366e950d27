find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Clp REQUIRED IMPORTED_TARGET clp)

add_library(caracole_solver STATIC)
caracole_source_folders(folders "${CMAKE_CURRENT_SOURCE_DIR}")
caracole_add_folders(caracole_solver ${folders})
target_include_directories(caracole_solver PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(caracole_solver PUBLIC Threads::Threads PRIVATE PkgConfig::Clp)

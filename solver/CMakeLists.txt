find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Clp REQUIRED IMPORTED_TARGET clp)
pkg_check_modules(UriParser REQUIRED IMPORTED_TARGET liburiparser)

add_library(caracole_solver STATIC)
caracole_source_folders(folders "${CMAKE_CURRENT_SOURCE_DIR}")
caracole_add_folders(caracole_solver ${folders})
caracole_precompile(caracole_solver)
target_include_directories(caracole_solver PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
target_link_libraries(caracole_solver PUBLIC Threads::Threads PRIVATE PkgConfig::Clp PkgConfig::UriParser)

# Unoptimised searches cost the sanitizers far more time than optimising them does. The few tests of
# threads are the exception.
if(CARACOLE_SANITIZE AND NOT CARACOLE_SANITIZE STREQUAL "thread")
    target_compile_options(caracole_solver PRIVATE -O1)
endif()

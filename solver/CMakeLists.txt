find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Clp REQUIRED IMPORTED_TARGET clp)
pkg_check_modules(UriParser REQUIRED IMPORTED_TARGET liburiparser)

# The searches, and the readers' first pass over a large file, get the full optimisation. These
# folders only direct them, or work on small inputs.
set(directing "/(api|driver|puzzles|format/(chess|loose|loose/(gate|layout|meaning)|moves)")
string(APPEND directing "|study/(argument|argument/telling|difficulty|generator|play))$")
caracole_source_folders(folders "${CMAKE_CURRENT_SOURCE_DIR}")
set(directing_folders ${folders})
list(FILTER directing_folders INCLUDE REGEX "${directing}")
list(FILTER folders EXCLUDE REGEX "${directing}")

add_library(caracole_directing OBJECT)
caracole_add_folders(caracole_directing ${directing_folders})
caracole_precompile(caracole_directing)
caracole_optimise_less(caracole_directing)
target_include_directories(caracole_directing PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(caracole_directing PRIVATE Threads::Threads PkgConfig::UriParser)

add_library(caracole_solver STATIC $<TARGET_OBJECTS:caracole_directing>)
caracole_add_folders(caracole_solver ${folders})
caracole_precompile(caracole_solver)
target_include_directories(caracole_solver PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
target_link_libraries(caracole_solver PUBLIC Threads::Threads PRIVATE PkgConfig::Clp PkgConfig::UriParser)

# Unoptimised searches cost the sanitizers far more time than optimising them does. The few tests of
# threads are the exception.
if(CARACOLE_SANITIZE AND NOT CARACOLE_SANITIZE STREQUAL "thread")
    target_compile_options(caracole_solver PRIVATE -O1)
    target_compile_options(caracole_directing PRIVATE -O1)
endif()

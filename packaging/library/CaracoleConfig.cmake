include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(PkgConfig)

# The library is static, so whoever links it links CLP and uriparser as well.
pkg_check_modules(Clp QUIET IMPORTED_TARGET clp)
pkg_check_modules(UriParser QUIET IMPORTED_TARGET liburiparser)
if(NOT Clp_FOUND OR NOT UriParser_FOUND)
    set(Caracole_FOUND FALSE)
    set(Caracole_NOT_FOUND_MESSAGE
        "Caracole needs COIN-OR CLP and uriparser, and pkg-config cannot find both.")
    return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/CaracoleTargets.cmake")
set_property(TARGET Caracole::solver APPEND PROPERTY INTERFACE_COMPILE_FEATURES cxx_std_17)

include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(PkgConfig)

# The library is static, so whoever links it links CLP as well.
pkg_check_modules(Clp QUIET IMPORTED_TARGET clp)
if(NOT Clp_FOUND)
    set(Caracole_FOUND FALSE)
    set(Caracole_NOT_FOUND_MESSAGE "Caracole needs COIN-OR CLP, which pkg-config cannot find.")
    return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/CaracoleTargets.cmake")
set_property(TARGET Caracole::solver APPEND PROPERTY INTERFACE_COMPILE_FEATURES cxx_std_17)

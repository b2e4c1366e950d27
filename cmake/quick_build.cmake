# What CARACOLE_QUICK_BUILD does. clang-tidy reads the sources without the precompiled headers, so
# a missing include is still found.

set(caracole_standard_headers <algorithm> <array> <atomic> <bit> <chrono> <cmath> <cstdint> <deque>
    <functional> <limits> <map> <memory> <memory_resource> <mutex> <numeric> <optional> <random>
    <set> <span> <stdexcept> <string> <string_view> <thread> <unordered_map> <utility> <vector>)

# Precompiles the standard headers and those given.
function(caracole_precompile target)
    if(CARACOLE_QUICK_BUILD)
        target_precompile_headers(${target} PRIVATE ${caracole_standard_headers} ${ARGN})
    endif()
endfunction()

# The two targets must have the same compiler options and Qt modules.
function(caracole_share_precompiled target owner)
    if(CARACOLE_QUICK_BUILD)
        target_precompile_headers(${target} REUSE_FROM ${owner})
    endif()
endfunction()

# For code whose speed nobody sees: -O1 compiles in about half the time of a release's -O3.
function(caracole_optimise_less target)
    if(CARACOLE_QUICK_BUILD AND NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
        if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
            # At -O1 it cannot rule out dead branches inside std::string and std::optional.
            target_compile_options(${target} PRIVATE
                -Wno-array-bounds -Wno-maybe-uninitialized -Wno-stringop-overflow)
        endif()
    endif()
endfunction()

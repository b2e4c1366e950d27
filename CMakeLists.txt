cmake_minimum_required(VERSION 3.25)
project(Caracole VERSION 0.1.0 LANGUAGES CXX
    DESCRIPTION "An explorer for chessboard puzzles, with proved-optimal solutions")

option(BUILD_TESTING "Build the tests" ON)
option(CARACOLE_WINDOW "Build the window as well as the command line" ON)
option(CARACOLE_UNITY "Compile each folder as one unit, for a faster first build" ON)
option(CARACOLE_QUICK_BUILD "Precompile headers, and optimise widgets and tests less"
    ${CARACOLE_UNITY})
option(CARACOLE_WERROR "Treat warnings as errors" OFF)
set(CARACOLE_SANITIZE "" CACHE STRING "Value of -fsanitize=, such as address,undefined")

get_property(is_multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(NOT is_multi_config AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive- /bigobj) # a folder makes a large object file
    add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual)
    # Fused multiply-add would let a search take different turns on different processors.
    add_compile_options(-ffp-contract=off)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict) # GCC 12 raises it falsely inside std::string
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND NOT MSVC)
    # A designated initialiser may leave members at their defaults.
    add_compile_options(-Wno-missing-field-initializers)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${CARACOLE_WERROR})
if(CARACOLE_SANITIZE)
    add_compile_options(-fsanitize=${CARACOLE_SANITIZE} -fno-sanitize-recover=all
        -fno-omit-frame-pointer)
    if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
        # Off as in GCC 12, since it slows unoptimised code by a third.
        add_compile_options(-fsanitize-address-use-after-return=never
            -Wno-unused-command-line-argument)
        # AddressSanitizer catches the use of a bad pointer. Checking each one twice is slow.
        add_compile_options(-fno-sanitize=null,alignment,object-size,pointer-overflow)
    endif()
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${CARACOLE_SANITIZE})
endif()

include(cmake/folders.cmake)
include(cmake/moc.cmake)
include(cmake/quick_build.cmake)

add_subdirectory(solver)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core)

add_subdirectory(app)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

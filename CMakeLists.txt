cmake_minimum_required(VERSION 3.25)
project(Caracole VERSION 0.1.0 LANGUAGES CXX
    DESCRIPTION "An explorer for chessboard puzzles, with proved-optimal solutions")

option(BUILD_TESTING "Build the tests" ON)
option(CARACOLE_WINDOW "Build the window as well as the command line" ON)
option(CARACOLE_UNITY "Compile each folder as one unit, for a faster first build" ON)
option(CARACOLE_WERROR "Treat warnings as errors" OFF)
set(CARACOLE_SANITIZE "" CACHE STRING "Value of -fsanitize=, such as address,undefined")

get_property(is_multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(NOT is_multi_config AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual)
    # Fused multiply-add would let a search take different turns on different processors.
    add_compile_options(-ffp-contract=off)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict) # GCC 12 raises it falsely inside std::string
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${CARACOLE_WERROR})
if(CARACOLE_SANITIZE)
    add_compile_options(-fsanitize=${CARACOLE_SANITIZE} -fno-sanitize-recover=all
        -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${CARACOLE_SANITIZE})
endif()

# Adds every source file in each of the folders. A folder is one unit of the unity build, so
# names in its anonymous namespaces must not clash.
function(caracole_add_folders target)
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${CARACOLE_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(folder IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH folder NORMALIZE)
        file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
        string(MAKE_C_IDENTIFIER "${folder}" group)
        target_sources(${target} PRIVATE ${sources})
        # Without this, moc does not run again when a file is added.
        set_property(TARGET ${target} APPEND PROPERTY AUTOGEN_TARGET_DEPENDS ${sources})
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Lists the folders at or below this one that hold a source file.
function(caracole_source_folders result top)
    file(GLOB_RECURSE folders CONFIGURE_DEPENDS "${top}/*.cpp")
    list(TRANSFORM folders REPLACE "/[^/]*$" "")
    list(REMOVE_DUPLICATES folders)
    set(${result} ${folders} PARENT_SCOPE)
endfunction()

add_subdirectory(solver)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
set(CMAKE_AUTOMOC ON)
# Qt 6.4's moc cannot parse GCC's <concepts>, so it is told that it has seen that header already.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

add_subdirectory(app)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

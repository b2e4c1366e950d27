# A project of its own, since it needs Clang but neither Qt nor the searches. See `run`.
cmake_minimum_required(VERSION 3.22)
project(CaracoleFuzz CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
cmake_path(SET top NORMALIZE "${PROJECT_SOURCE_DIR}/../..")

add_compile_options(-O1 -Wno-deprecated-declarations -gline-tables-only -D_GLIBCXX_ASSERTIONS
    -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
add_link_options(-fsanitize=fuzzer,address,undefined)
# A puzzle type names its searches, which reading never calls, so they are left unlinked.
add_link_options(-no-pie LINKER:--unresolved-symbols=ignore-all)
include_directories("${top}")

# One unit for each folder, as in the main build.
add_library(readers STATIC)
set_target_properties(readers PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${top}/solver/model/*.cpp" "${top}/solver/format/*.cpp")
file(GLOB rules CONFIGURE_DEPENDS "${top}/solver/puzzles/*.cpp" "${top}/solver/puzzles/*/type.cpp"
    "${top}/solver/puzzles/*/rules.cpp"
    "${top}/solver/search/outcome.cpp" "${top}/solver/study/generator/comments.cpp")
foreach(source IN LISTS sources rules)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    target_sources(readers PRIVATE "${source}")
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${name})
endforeach()

find_package(PkgConfig REQUIRED)
pkg_check_modules(UriParser REQUIRED IMPORTED_TARGET liburiparser)
target_link_libraries(readers PUBLIC PkgConfig::UriParser)

add_library(properties STATIC properties.cpp)
target_link_libraries(properties PUBLIC readers)

foreach(parser PuzzleFile JudgeInput JudgeOutput Fen Pgn Link LooseGrid StepNumbers MoveList
        Coordinates Legend)
    add_executable(${parser} target.cpp)
    target_compile_definitions(${parser} PRIVATE CARACOLE_PROPERTY=check${parser})
    target_link_libraries(${parser} PRIVATE properties)
endforeach()

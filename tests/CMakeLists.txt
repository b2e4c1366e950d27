find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")

add_library(caracole_test_support STATIC)
caracole_add_folders(caracole_test_support support)
target_link_libraries(caracole_test_support PUBLIC caracole_solver Qt6::Test)

# One program for a folder, and one CTest test for each *_test.cpp in it.
function(caracole_add_tests target folder main)
    add_executable(${target} ${main})
    caracole_add_folders(${target} ${folder})
    target_link_libraries(${target} PRIVATE caracole_test_support ${ARGN})
    file(GLOB files CONFIGURE_DEPENDS "${folder}/*_test.cpp")
    foreach(file IN LISTS files)
        cmake_path(GET file STEM name)
        add_test(NAME ${folder}/${name} COMMAND ${target} ${name})
        set_tests_properties(${folder}/${name} PROPERTIES
            TIMEOUT 600 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endfunction()

add_library(caracole_solver_test_main OBJECT solver/main.cpp)
target_link_libraries(caracole_solver_test_main PRIVATE caracole_test_support)

caracole_source_folders(folders "${CMAKE_CURRENT_SOURCE_DIR}/solver")
list(REMOVE_ITEM folders "${CMAKE_CURRENT_SOURCE_DIR}/solver")
foreach(folder IN LISTS folders)
    cmake_path(GET folder FILENAME name)
    caracole_add_tests(${name}_tests solver/${name} $<TARGET_OBJECTS:caracole_solver_test_main>)
endforeach()

add_executable(solver_bench)
caracole_add_folders(solver_bench bench)
target_link_libraries(solver_bench PRIVATE caracole_test_support)
target_compile_definitions(solver_bench PRIVATE
    CARACOLE_PEER_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/bench/peer_cpsat.py")

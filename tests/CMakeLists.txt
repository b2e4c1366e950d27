find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")

add_library(caracole_test_support STATIC)
caracole_add_folders(caracole_test_support support)
target_link_libraries(caracole_test_support PUBLIC caracole_solver Qt6::Test)
caracole_precompile(caracole_test_support <QTest>)
caracole_optimise_less(caracole_test_support)

# All that the tests need, without the benchmarks.
add_custom_target(tests)
# The programs that hold a *job_test.cpp, which ThreadSanitizer runs.
add_custom_target(threaded_tests)

# One program for a folder, and one CTest test for each *_test.cpp in it.
function(caracole_add_tests target folder main)
    add_executable(${target} ${main})
    caracole_add_folders(${target} ${folder})
    target_link_libraries(${target} PRIVATE caracole_test_support ${ARGN})
    add_dependencies(tests ${target})
    file(GLOB files CONFIGURE_DEPENDS "${folder}/*_test.cpp")
    foreach(file IN LISTS files)
        caracole_moc(${target} "${file}")
        cmake_path(GET file STEM name)
        if(name MATCHES "job_test$")
            add_dependencies(threaded_tests ${target})
        endif()
        add_test(NAME ${folder}/${name} COMMAND ${target} ${name})
        set_tests_properties(${folder}/${name} PROPERTIES
            TIMEOUT 600 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LANGUAGE=en")
    endforeach()
endfunction()

add_library(caracole_solver_test_main OBJECT solver/main.cpp)
target_link_libraries(caracole_solver_test_main PRIVATE caracole_test_support)
caracole_share_precompiled(caracole_solver_test_main caracole_test_support)

caracole_source_folders(folders "${CMAKE_CURRENT_SOURCE_DIR}/solver")
list(REMOVE_ITEM folders "${CMAKE_CURRENT_SOURCE_DIR}/solver")
foreach(folder IN LISTS folders)
    cmake_path(GET folder FILENAME name)
    caracole_add_tests(${name}_tests solver/${name} $<TARGET_OBJECTS:caracole_solver_test_main>)
    caracole_share_precompiled(${name}_tests caracole_test_support)
    caracole_optimise_less(${name}_tests)
endforeach()

add_executable(solver_bench)
caracole_add_folders(solver_bench bench)
target_link_libraries(solver_bench PRIVATE caracole_test_support)
caracole_share_precompiled(solver_bench caracole_test_support)
caracole_optimise_less(solver_bench)
target_compile_definitions(solver_bench PRIVATE
    CARACOLE_PEER_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/bench/peer_cpsat.py")

# Another CLP or processor may pivot differently, and so count other work.
if(Clp_VERSION STREQUAL "1.17.6" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64"
        AND NOT CARACOLE_SANITIZE)
    add_test(NAME signature
        COMMAND ${CMAKE_COMMAND} -DBENCH=$<TARGET_FILE:solver_bench>
            -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/signature.txt
            -P ${CMAKE_CURRENT_SOURCE_DIR}/bench/signature.cmake)
endif()

add_test(NAME layers
    COMMAND ${CMAKE_COMMAND} -DTOP=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)

if(CARACOLE_WINDOW AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CARACOLE_SANITIZE)
    add_test(NAME install
        COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR}
            -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/install -DVERSION=${PROJECT_VERSION}
            -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/install/install_test.cmake)
endif()

caracole_add_tests(cli_tests cli "" caracole_common)
add_dependencies(cli_tests caracole-cli)
target_compile_definitions(cli_tests PRIVATE CARACOLE_CLI="$<TARGET_FILE:caracole-cli>")

if(CARACOLE_WINDOW)
    caracole_add_tests(app_tests app "" caracole_widgets)

    add_executable(frame_bench frames/main.cpp)
    target_link_libraries(frame_bench PRIVATE caracole_test_support caracole_widgets)
endif()

if(NOT MSVC AND NOT CARACOLE_SANITIZE)
    # These only drive the programs, and optimising them would double their time to compile.
    target_compile_options(cli_tests PRIVATE -O0)
    if(CARACOLE_WINDOW)
        target_compile_options(app_tests PRIVATE -O0)
    endif()
endif()

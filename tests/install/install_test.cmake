# Installs BUILD under SCRATCH, moves it, and uses the programs, the manual and the library there.
cmake_minimum_required(VERSION 3.25)

# Runs a command, which must succeed and print something that matches the pattern.
function(expect pattern)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output ERROR_VARIABLE output
        RESULT_VARIABLE status)
    if(NOT status EQUAL 0 OR NOT output MATCHES "${pattern}")
        message(FATAL_ERROR "Expected \"${pattern}\" from ${ARGN}, which gave ${status}:\n${output}")
    endif()
    set(output "${output}" PARENT_SCOPE)
endfunction()

foreach(variable DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM DESTDIR)
    unset(ENV{${variable}})
endforeach()
set(ENV{LANGUAGE} en)
set(prefix "${SCRATCH}/moved")
file(REMOVE_RECURSE "${SCRATCH}")
expect("Installing" ${CMAKE_COMMAND} --install "${BUILD}" --prefix "${SCRATCH}/installed")
file(RENAME "${SCRATCH}/installed" "${prefix}")

set(cli "${prefix}/bin/caracole-cli")
expect("Optimal: 16 moves" "${cli}" solve "${prefix}/share/caracole/examples/10-six-knights.puzzle")
expect("${VERSION}" "${cli}" --version)
expect("${VERSION}" "${prefix}/bin/caracole" --version)
expect("Usage: .*FILE" "${prefix}/bin/caracole" --help)

foreach(file applications/caracole.desktop icons/hicolor/scalable/apps/caracole.svg
        metainfo/local.caracole.Caracole.metainfo.xml mime/packages/caracole.xml
        man/man1/caracole.1)
    if(NOT EXISTS "${prefix}/share/${file}")
        message(FATAL_ERROR "share/${file} is not installed")
    endif()
endforeach()

# Each command that --help lists has a section in the manual, with its usage and its options.
expect("\n  solve " "${cli}" --help)
string(REGEX MATCHALL "\n  [a-z]+" commands "${output}")
foreach(command IN LISTS commands)
    string(STRIP "${command}" command)
    expect("SS ${command}\n.fBcaracole.-cli ${command} .*\n.TP\n.fB.-h, .-.-help"
        ${CMAKE_COMMAND} -E cat "${prefix}/share/man/man1/caracole-cli.1")
endforeach()

expect("Build files" ${CMAKE_COMMAND} -S "${CMAKE_CURRENT_LIST_DIR}/consumer"
    -B "${SCRATCH}/consumer" -G "${GENERATOR}" "-DCMAKE_CXX_COMPILER=${COMPILER}"
    "-DCMAKE_PREFIX_PATH=${prefix}")
expect("consumer" ${CMAKE_COMMAND} --build "${SCRATCH}/consumer")
expect("^16 moves\n$" "${SCRATCH}/consumer/consumer")

# Two components: Programs, which the Debian package holds, and Library.
include(GNUInstallDirs)

set(programs caracole-cli)
if(CARACOLE_WINDOW)
    list(APPEND programs caracole)
endif()
# A Qt outside the system's folders must still be found once the build folder has gone.
set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ${programs} COMPONENT Programs BUNDLE DESTINATION . COMPONENT Programs)

function(caracole_install_data file folder)
    install(FILES ${file} DESTINATION ${folder} ${ARGN} COMPONENT Programs)
endfunction()

caracole_install_data(../LICENSE ${CMAKE_INSTALL_DATADIR}/doc/caracole RENAME copyright)
caracole_install_data(../README.md ${CMAKE_INSTALL_DATADIR}/doc/caracole)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/caracole COMPONENT Programs
    PATTERN screenshots EXCLUDE)
install(DIRECTORY ../resources/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/caracole
    COMPONENT Programs)

if(CARACOLE_WINDOW AND UNIX AND NOT APPLE)
    set(data ${CMAKE_INSTALL_DATADIR})
    caracole_install_data(../resources/icons/caracole.svg ${data}/icons/hicolor/scalable/apps)
    caracole_install_data(desktop/caracole.desktop ${data}/applications)
    caracole_install_data(desktop/local.caracole.Caracole.metainfo.xml ${data}/metainfo)
    caracole_install_data(desktop/caracole.xml ${data}/mime/packages)
endif()

# The manual pages are written from what the programs say to --help, so they cannot go stale.
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    foreach(program IN LISTS programs)
        set(template "${CMAKE_CURRENT_SOURCE_DIR}/man/${program}.1.in")
        set(script "${CMAKE_CURRENT_SOURCE_DIR}/man/write_page.cmake")
        add_custom_command(OUTPUT ${program}.1
            COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DTEMPLATE=${template}
                -DPAGE=${program}.1 -DVERSION=${PROJECT_VERSION} -P ${script}
            DEPENDS ${program} ${template} ${script} VERBATIM)
        list(APPEND pages "${CMAKE_CURRENT_BINARY_DIR}/${program}.1")
    endforeach()
    add_custom_target(man_pages ALL DEPENDS ${pages})
    caracole_install_data("${pages}" ${CMAKE_INSTALL_MANDIR}/man1)
endif()

# Builds all that is installed, and no tests.
add_custom_target(installables)
add_dependencies(installables ${programs} caracole_solver)
if(TARGET man_pages)
    add_dependencies(installables man_pages)
endif()

include(library/install.cmake)
if(CARACOLE_WINDOW AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    include(debian/package.cmake)
endif()

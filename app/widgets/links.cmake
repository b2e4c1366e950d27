find_package(Qt6 REQUIRED COMPONENTS DBus)
target_link_libraries(caracole_widgets PUBLIC Qt6::DBus)

# Qt prints through CUPS there, but does not ask whether it took the job.
if(UNIX AND NOT APPLE)
    find_package(Cups REQUIRED)
    target_link_libraries(caracole_widgets PRIVATE Cups::Cups)
    target_compile_definitions(caracole_widgets PRIVATE CARACOLE_PRINTS_BY_CUPS)
endif()

# Help shows the docs from inside the program, so it needs no installed file. The README has their
# table of contents.
file(GLOB_RECURSE manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md"
    "${PROJECT_SOURCE_DIR}/docs/*.png")
qt_add_resources(caracole_widgets manual
    PREFIX /manual BASE "${PROJECT_SOURCE_DIR}" FILES ${manual} "${PROJECT_SOURCE_DIR}/README.md")

find_package(Qt6 REQUIRED COMPONENTS DBus)
target_link_libraries(caracole_widgets PUBLIC Qt6::DBus)

# Qt prints through CUPS there, but does not ask whether it took the job.
if(UNIX AND NOT APPLE)
    find_package(Cups REQUIRED)
    target_link_libraries(caracole_widgets PRIVATE Cups::Cups)
    target_compile_definitions(caracole_widgets PRIVATE CARACOLE_PRINTS_BY_CUPS)
endif()

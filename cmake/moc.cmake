# AUTOMOC has moc read every header that a file includes, which takes a tenth of the whole build.
# Here moc reads the file alone, so it knows no macro but the platform's.

# Writes NAME.moc where the target can include it.
function(caracole_moc target source)
    cmake_path(GET source STEM name)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/moc/${target}")
    file(MAKE_DIRECTORY "${folder}")
    add_custom_command(OUTPUT "${folder}/${name}.moc"
        COMMAND Qt6::moc --no-notes $<$<BOOL:${UNIX}>:-DQ_OS_UNIX>
            $<$<PLATFORM_ID:Linux>:-DQ_OS_LINUX> $<$<PLATFORM_ID:Darwin>:-DQ_OS_MACOS>
            $<$<PLATFORM_ID:Windows>:-DQ_OS_WIN> "${source}" -o "${folder}/${name}.moc"
        DEPENDS "${source}" COMMAND_EXPAND_LISTS VERBATIM COMMENT "Generating ${name}.moc")
    target_sources(${target} PRIVATE "${folder}/${name}.moc")
    target_include_directories(${target} PRIVATE "${folder}")
endfunction()

# Runs moc on each header of the target. Its code is compiled with the header's folder, but hidden
# from clang-tidy.
function(caracole_moc_headers target)
    get_target_property(headers ${target} SOURCES)
    list(FILTER headers INCLUDE REGEX "\\.h$")
    foreach(header IN LISTS headers)
        caracole_moc(${target} "${header}")
        cmake_path(GET header STEM name)
        set(wrapper "${CMAKE_CURRENT_BINARY_DIR}/moc/${target}/${name}-moc.cpp")
        file(CONFIGURE OUTPUT "${wrapper}"
            CONTENT "#ifndef __clang_analyzer__\n#include \"${name}.moc\"\n#endif\n")
        target_sources(${target} PRIVATE "${wrapper}")
        get_source_file_property(group "${header}" UNITY_GROUP)
        set_source_files_properties("${wrapper}" PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# AUTOMOC has moc read every header that a file includes, which takes a tenth of the whole build.
# Here moc reads the file alone, so it knows no macro but the two that tests ask about.
function(caracole_run_moc source output)
    cmake_path(GET output PARENT_PATH folder)
    cmake_path(GET source FILENAME name)
    file(MAKE_DIRECTORY "${folder}")
    add_custom_command(OUTPUT "${output}"
        COMMAND Qt6::moc --no-notes $<$<BOOL:${UNIX}>:-DQ_OS_UNIX>
            $<$<PLATFORM_ID:Linux>:-DQ_OS_LINUX> "${source}" -o "${output}"
        DEPENDS "${source}" COMMAND_EXPAND_LISTS VERBATIM COMMENT "Running moc on ${name}")
endfunction()

# Runs moc on each header of the target. What it writes is compiled with the header's folder.
function(caracole_moc_headers target)
    get_target_property(headers ${target} SOURCES)
    list(FILTER headers INCLUDE REGEX "\\.h$")
    foreach(header IN LISTS headers)
        cmake_path(GET header STEM name)
        get_source_file_property(group "${header}" UNITY_GROUP)
        set(output "${CMAKE_CURRENT_BINARY_DIR}/moc/${group}-${name}.cpp")
        caracole_run_moc("${header}" "${output}")
        target_sources(${target} PRIVATE "${output}")
        set_source_files_properties("${output}" PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# For a source that ends by including NAME.moc.
function(caracole_moc_source target source)
    cmake_path(GET source STEM name)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/moc/${target}")
    caracole_run_moc("${source}" "${folder}/${name}.moc")
    target_sources(${target} PRIVATE "${folder}/${name}.moc")
    target_include_directories(${target} PRIVATE "${folder}")
endfunction()

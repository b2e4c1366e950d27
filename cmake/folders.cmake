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

# Fails if a folder includes one that docs/developers/architecture.md puts above it, if one puzzle includes
# another, if the solver includes Qt, if shared code names a puzzle type or one of its men, or if
# the checker of arguments includes a search.
set(layers solver/model solver/search solver/engines solver/puzzles solver/driver solver/study
    solver/format solver/api app/common app/render app/graph app/export app/control app/cli
    app/widgets)

file(GLOB_RECURSE sources RELATIVE "${TOP}" "${TOP}/solver/*.cpp" "${TOP}/solver/*.h"
    "${TOP}/app/*.cpp" "${TOP}/app/*.h")
if(NOT sources)
    message(FATAL_ERROR "No sources under ${TOP}")
endif()

foreach(source IN LISTS sources)
    string(REGEX MATCH "^[a-z]+/[a-z]+" own_layer "${source}")
    list(FIND layers "${own_layer}" own_rank)
    file(STRINGS "${TOP}/${source}" type_names REGEX "\"(capture|swap|loop|tour|solitaire)\"|/built_in\\.h")
    if(type_names AND NOT own_layer STREQUAL "solver/puzzles")
        message(SEND_ERROR "${source} names a puzzle type: ${type_names}")
    endif()
    file(STRINGS "${TOP}/${source}" symbols REGEX "'[kKpPWB]'")
    if(symbols AND NOT source MATCHES "^solver/(format/|puzzles/[a-z]+/type.cpp)")
        message(SEND_ERROR "${source} knows a man by its symbol: ${symbols}")
    endif()
    if(NOT source MATCHES "^[a-z]+/[a-z]+/")
        continue() # a program's main file may use any layer
    endif()
    file(STRINGS "${TOP}/${source}" includes REGEX "^#include")
    foreach(include IN LISTS includes)
        if(source MATCHES "^solver/" AND include MATCHES "<Q")
            message(SEND_ERROR "${source} uses Qt: ${include}")
        elseif(include MATCHES "\"([a-z]+/[a-z]+)/")
            list(FIND layers "${CMAKE_MATCH_1}" rank)
            if(rank GREATER own_rank OR rank EQUAL -1)
                message(SEND_ERROR "${source} reaches up a layer: ${include}")
            endif()
        endif()
        if(source MATCHES "/argument/checking/" AND include MATCHES "\"" AND NOT include MATCHES
                "/(model/|argument/claims|argument/checking/|puzzles/(puzzle_type|route_type|registry))")
            message(SEND_ERROR "${source} must know only the rules: ${include}")
        endif()
        if(include MATCHES "\"(solver/puzzles/[a-z]+/)")
            set(puzzle_folder "${CMAKE_MATCH_1}")
            if(NOT source MATCHES "^${puzzle_folder}")
                message(SEND_ERROR "${source} bypasses the seam: ${include}")
            endif()
        endif()
    endforeach()
endforeach()

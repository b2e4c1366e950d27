# Fails if BENCH gives other answers or work counts than signature.txt records.
execute_process(COMMAND "${BENCH}" --signature OUTPUT_FILE "${SCRATCH}" COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND diff -U0 "${CMAKE_CURRENT_LIST_DIR}/signature.txt" "${SCRATCH}"
    RESULT_VARIABLE differs)
if(differs)
    message(FATAL_ERROR "The searches have changed. If that is meant, say why in the commit, and "
        "run: ./dev bench --signature >tests/bench/signature.txt")
endif()

execute_process(COMMAND ${PROGRAM} ${PACK}
    OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
string(STRIP "${printed}" printed)
string(REPLACE "\n" ";" printed "${printed}")
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/golden.txt expected)
if(NOT printed STREQUAL expected)
    list(REMOVE_ITEM printed ${expected})
    message(FATAL_ERROR "These hashes are not those in golden.txt: ${printed}\n"
        "If the model was meant to change, raise climateModelVersion and run in core/golden:\n"
        "  ${PROGRAM} ${PACK} > golden.txt")
endif()

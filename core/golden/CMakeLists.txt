add_executable(golden_run)
almanac_target_folders(golden_run .)
target_link_libraries(golden_run PRIVATE almanac_authoring)

if(ALMANAC_TESTS)
    add_test(NAME golden_test COMMAND ${CMAKE_COMMAND}
        -DPROGRAM=$<TARGET_FILE:golden_run> -P ${CMAKE_CURRENT_SOURCE_DIR}/compare.cmake)
else()
    set_target_properties(golden_run PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

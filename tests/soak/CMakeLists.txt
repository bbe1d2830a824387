add_executable(soak soak_tests.cpp)
undergleam_options(soak)
target_link_libraries(soak PRIVATE undergleam::text_mode undergleam::bots undergleam::levels)
target_compile_definitions(soak PRIVATE UNDERGLEAM_SOURCE="${PROJECT_SOURCE_DIR}")
set_target_properties(soak PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_test(NAME loads COMMAND soak loads 4 brief)
add_test(NAME kills COMMAND soak kills 8 $<TARGET_FILE:undergleam>)

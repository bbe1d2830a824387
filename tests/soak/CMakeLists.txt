# Each of these programs is one source file.
foreach(name soak auto_action_safety boss_scripts write_save_fixture)
  add_executable(${name} ${name}.cpp)
  undergleam_options(${name})
  target_link_libraries(${name} PRIVATE undergleam::text_mode undergleam::bots undergleam::levels)
  target_compile_definitions(${name} PRIVATE UNDERGLEAM_SOURCE="${PROJECT_SOURCE_DIR}")
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()

add_test(NAME loads COMMAND soak loads 4 brief)
add_test(NAME kills COMMAND soak kills 8 $<TARGET_FILE:undergleam>)
add_test(NAME auto_action_safety COMMAND auto_action_safety 500)

# These need the window, and are too slow under the sanitizers. They are built with the benchmarks.
if(UNDERGLEAM_RENDER AND UNDERGLEAM_BENCH)
  foreach(name music_check fight_visibility)
    add_executable(${name} ${name}.cpp)
    undergleam_options(${name})
    target_link_libraries(${name} PRIVATE undergleam::window undergleam::bots)
    target_compile_definitions(${name} PRIVATE UNDERGLEAM_SOURCE="${PROJECT_SOURCE_DIR}")
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  endforeach()
endif()

find_package(GTest REQUIRED)

# Builds one test program from all the .cpp files in `folder`. Any further arguments are libraries to link to.
function(undergleam_tests name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name}_tests ${sources})
  undergleam_options(${name}_tests)
  target_link_libraries(${name}_tests PRIVATE GTest::gmock GTest::gmock_main ${ARGN})
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
endfunction()

# Adds a test that builds and runs a program written for the first release of `library`, to check that old code
# still works. Any further arguments are passed to that program.
function(undergleam_api_test library)
  add_executable(api_1_${library} fixtures/api_1/${library}.cpp)
  undergleam_options(api_1_${library})
  target_link_libraries(api_1_${library} PRIVATE undergleam::${library})
  add_test(NAME api_1_${library} COMMAND api_1_${library} ${ARGN})
  set_tests_properties(api_1_${library} PROPERTIES ENVIRONMENT SDL_VIDEODRIVER=dummy)
endfunction()

undergleam_tests(ecs ecs undergleam::ecs ${CMAKE_DL_LIBS})
add_library(ecs_test_plugin MODULE ecs/plugin/plugin.cpp)
undergleam_options(ecs_test_plugin)
target_link_libraries(ecs_test_plugin PRIVATE undergleam::ecs)
set_target_properties(ecs_test_plugin PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_compile_definitions(ecs_tests PRIVATE ECS_TEST_PLUGIN="$<TARGET_FILE:ecs_test_plugin>")
add_dependencies(ecs_tests ecs_test_plugin)
undergleam_api_test(ecs)

if(UNDERGLEAM_RENDER)
  undergleam_tests(render render undergleam::render)
  execute_process(COMMAND fc-match --format=%{file} "DejaVu Sans" OUTPUT_VARIABLE font COMMAND_ERROR_IS_FATAL ANY)
  undergleam_api_test(render ${font} frame.png)
endif()

if(UNDERGLEAM_GAME)
  undergleam_tests(docs docs)
  target_compile_definitions(docs_tests PRIVATE UNDERGLEAM_SOURCE="${PROJECT_SOURCE_DIR}")
  add_test(NAME recipes COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/docs/recipes_test.sh ${PROJECT_SOURCE_DIR})
  undergleam_library(test_support tests/support PUBLIC undergleam::text_mode undergleam::bots GTest::gmock)
  target_compile_definitions(undergleam_test_support PRIVATE UNDERGLEAM_SOURCE="${PROJECT_SOURCE_DIR}")
  foreach(folder content levels rules saves assist text_mode)
    undergleam_tests(${folder} game/${folder} undergleam::test_support undergleam::levels nlohmann_json::nlohmann_json)
  endforeach()
  add_test(NAME cli COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/game/cli/cli_test.sh $<TARGET_FILE:undergleam>
                            ${PROJECT_SOURCE_DIR} $<IF:$<BOOL:${UNDERGLEAM_RENDER}>,window,headless>)
  # Each of these mods must load with no warning, and pass the test scenarios that it defines.
  foreach(mod assets/base assets/mods/cookbook assets/mods/glowworm assets/mods/sounding tests/mods/borrowed tests/mods/vocabulary.toml
              tests/fixtures/format_1/mods/every_key tests/mods/edge_cases tests/mods/tempering.toml)
    cmake_path(GET mod STEM name)
    add_test(NAME mod_${name} COMMAND undergleam test ${PROJECT_SOURCE_DIR}/${mod})
    set_tests_properties(mod_${name} PROPERTIES FAIL_REGULAR_EXPRESSION "warning:")
  endforeach()
  add_test(NAME mod_new_keys COMMAND undergleam test ${PROJECT_SOURCE_DIR}/tests/fixtures/format_1/mods/every_key
                                     ${PROJECT_SOURCE_DIR}/tests/fixtures/format_2/mods/new_keys)
  add_test(NAME install COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/outside/install_test.sh ${PROJECT_SOURCE_DIR}
                                ${PROJECT_BINARY_DIR} ${CMAKE_CXX_COMPILER} $<IF:$<BOOL:${UNDERGLEAM_RENDER}>,window,headless>)
  add_test(NAME outside COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/outside/external_project_test.sh ${PROJECT_SOURCE_DIR})
  add_test(NAME package_names COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/outside/package_names_test.sh ${PROJECT_SOURCE_DIR})
endif()

if(UNDERGLEAM_GAME AND UNDERGLEAM_RENDER)
  undergleam_tests(window game/window undergleam::test_support undergleam::window PkgConfig::mixer)
  set_tests_properties(window PROPERTIES ENVIRONMENT "GTEST_FILTER=-Desktop*")
  # Leak detection is off for this test, because the X11 and Mesa libraries do not free their memory before exit.
  add_test(NAME desktop COMMAND xvfb-run -a -s "-noreset -screen 0 800x600x24" $<TARGET_FILE:window_tests> --gtest_brief=1)
  set_tests_properties(desktop PROPERTIES ENVIRONMENT "GTEST_FILTER=Desktop*;ASAN_OPTIONS=detect_leaks=0")
  # The code that only Windows compiles must still compile. The target `browser_code` does the same for the web.
  find_program(MINGW_COMPILER NAMES x86_64-w64-mingw32-g++-posix x86_64-w64-mingw32-g++ REQUIRED)
  file(GLOB windows_sources CONFIGURE_DEPENDS ../game/platform/windows/*.cpp ../packaging/windows/*.cpp)
  add_test(NAME windows_code COMMAND ${MINGW_COMPILER} -std=c++20 -fsyntax-only -DNOMINMAX -Wall -Wextra -Wconversion -Wshadow
                                     -Werror -I${PROJECT_SOURCE_DIR} ${windows_sources})
  add_test(NAME fonts COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/outside/fonts_test.sh $<TARGET_FILE:undergleam>)
endif()

# Tests the check that limits which folders may include each other. The check is given a user interface file that
# includes a header of the game rules, and must report it.
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/rogue/game/window/peek.cpp "#include \"game/rules/rules_engine.hpp\"\n")
add_test(NAME dependency_rule COMMAND ${CMAKE_COMMAND} -Droot=${CMAKE_CURRENT_BINARY_DIR}/rogue
                                      -P ${PROJECT_SOURCE_DIR}/cmake/dependency_rule.cmake)
set_tests_properties(dependency_rule PROPERTIES PASS_REGULAR_EXPRESSION "game/window/ may not have")

file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/bad_rules/game/rules/bad.cpp
     "commands.defer(f)\necs::run(world, f)\nmap.prototype(entity).find<Actor>()\n")
add_test(NAME rule_conventions COMMAND ${CMAKE_COMMAND} -Droot=${CMAKE_CURRENT_BINARY_DIR}/bad_rules
                                       -P ${PROJECT_SOURCE_DIR}/cmake/dependency_rule.cmake)
set_tests_properties(rule_conventions PROPERTIES PASS_REGULAR_EXPRESSION "defer.*ecs::run.*find<Actor>")

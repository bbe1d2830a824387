# Each example is a whole program that exits with 0 if it did what it says. Those in docs/ecs.md are
# cut out of the page itself, so the page cannot go stale.
function(undergleam_example name source)
  add_executable(example_${name} ${source})
  undergleam_options(example_${name})
  target_link_libraries(example_${name} PRIVATE undergleam::ecs)
  set_target_properties(example_${name} PROPERTIES UNITY_BUILD OFF)
  add_test(NAME example_${name} COMMAND example_${name})
endfunction()

undergleam_example(swarm swarm.cpp)

if(UNDERGLEAM_RENDER)
  add_subdirectory(fireflies)
  undergleam_options(fireflies)
endif()

set(page ${PROJECT_SOURCE_DIR}/docs/ecs.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} rest)
set(number 0)
while(rest MATCHES "```cpp\n([^`]*)```(.*)")
  set(program "${CMAKE_MATCH_1}")
  set(rest "${CMAKE_MATCH_2}")
  math(EXPR number "${number} + 1")
  file(CONFIGURE OUTPUT page_${number}.cpp CONTENT "@program@" @ONLY)
  undergleam_example(page_${number} ${CMAKE_CURRENT_BINARY_DIR}/page_${number}.cpp)
endwhile()

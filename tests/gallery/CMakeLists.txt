add_executable(gallery generate_screenshots.cpp)
undergleam_options(gallery)
target_link_libraries(gallery PRIVATE undergleam::window undergleam::bots)
set_target_properties(gallery PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

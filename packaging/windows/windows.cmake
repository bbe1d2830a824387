# The Windows package: a zip file that runs where it is unpacked.
enable_language(RC)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/undergleam.ico)
execute_process(COMMAND icotool --create --output=${icon} ${CMAKE_CURRENT_SOURCE_DIR}/undergleam.png
                COMMAND_ERROR_IS_FATAL ANY)
add_library(windows_resources OBJECT windows/undergleam.rc)
target_include_directories(windows_resources PRIVATE windows ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(undergleam PRIVATE windows_resources)
# game/platform/windows/utf8_paths.cpp gives the reason.
target_link_options(undergleam PRIVATE -Wl,--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
set_target_properties(undergleam PROPERTIES WIN32_EXECUTABLE ON)

add_executable(terminal_launcher windows/terminal_launcher.cpp)
undergleam_options(terminal_launcher)
set_target_properties(terminal_launcher PROPERTIES OUTPUT_NAME undergleam SUFFIX .com)

install(TARGETS undergleam terminal_launcher DESTINATION .)
set(CPACK_GENERATOR ZIP)

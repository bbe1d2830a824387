include(${PROJECT_SOURCE_DIR}/cmake/libraries.cmake)

# Each folder may use only those that it links to here; `./run lint` checks the includes.
undergleam_library(platform  game/platform  PUBLIC)
undergleam_library(model     game/model     PUBLIC undergleam::ecs)
undergleam_library(content   game/content   PUBLIC undergleam::model fmt::fmt undergleam::platform
                                            PRIVATE tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json PkgConfig::utf8proc)
undergleam_library(messages  game/messages  PUBLIC undergleam::content undergleam::assist)
undergleam_library(levels    game/levels    PUBLIC undergleam::model)
undergleam_library(rules     game/rules     PUBLIC undergleam::model PRIVATE undergleam::levels)
undergleam_library(run       game/run       PUBLIC undergleam::messages
                                            PRIVATE undergleam::platform undergleam::rules PkgConfig::xxhash PkgConfig::zstd)
undergleam_library(replays   game/replays   PUBLIC undergleam::run undergleam::platform)
undergleam_library(saves     game/saves     PUBLIC undergleam::replays Threads::Threads)
undergleam_library(profile   game/profile   PUBLIC undergleam::content undergleam::platform)
undergleam_library(forecast  game/forecast  PUBLIC undergleam::model PRIVATE undergleam::rules)
undergleam_library(assist    game/assist    PUBLIC undergleam::forecast)
undergleam_library(bots      game/bots      PUBLIC undergleam::assist)
undergleam_library(text_mode game/text_mode PUBLIC undergleam::saves undergleam::profile undergleam::assist
                                            PRIVATE nlohmann_json::nlohmann_json)
undergleam_use_stb(content content/media_files.cpp)

# Of the subfolders of game/platform, only those of one platform are compiled.
if(EMSCRIPTEN)
  set(other_platforms "linux|windows|desktop")
elseif(WIN32)
  set(other_platforms "linux|posix|web")
else()
  set(other_platforms "windows|web")
endif()
# The builds for other processors have no libzip, and only the window needs fonts.
if(TARGET PkgConfig::libzip)
  set(unused_files "no_zip_archive")
  target_link_libraries(undergleam_platform PRIVATE PkgConfig::libzip)
else()
  set(unused_files "zip_archive")
endif()
if(NOT UNDERGLEAM_RENDER)
  string(APPEND unused_files "|installed_fonts")
endif()
get_target_property(platform_sources undergleam_platform SOURCES)
list(FILTER platform_sources EXCLUDE REGEX "/game/platform/(${other_platforms})/[^/]*$|/(${unused_files})\\.cpp$")
set_target_properties(undergleam_platform PROPERTIES SOURCES "${platform_sources}")

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(undergleam ${cli_sources})
undergleam_options(undergleam)
target_compile_definitions(undergleam PRIVATE UNDERGLEAM_VERSION="${PROJECT_VERSION}")
target_link_libraries(undergleam PRIVATE undergleam::text_mode undergleam::bots undergleam::levels CLI11::CLI11
                                         nlohmann_json::nlohmann_json Threads::Threads)
set_target_properties(undergleam PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(UNDERGLEAM_RENDER)
  if(NOT UNDERGLEAM_SOURCES)
    pkg_check_modules(mixer REQUIRED IMPORTED_TARGET GLOBAL SDL2_mixer)
  endif()
  undergleam_library(window game/window PUBLIC undergleam::render undergleam::saves undergleam::profile
                                               undergleam::assist SDL2::SDL2
                                        PRIVATE undergleam::platform PkgConfig::mixer)
  if(NOT EMSCRIPTEN AND NOT WIN32)
    find_package(Fontconfig REQUIRED)
    target_link_libraries(undergleam_platform PRIVATE Fontconfig::Fontconfig)
  endif()
  include(browser/browser.cmake)
endif()
if(UNDERGLEAM_RENDER AND NOT EMSCRIPTEN)
  target_link_libraries(undergleam PRIVATE undergleam::window)
else()
  target_compile_definitions(undergleam PRIVATE UNDERGLEAM_NO_WINDOW)
endif()

# The game looks for its assets beside itself, and then where they are installed, as seen from there.
file(RELATIVE_PATH installed_assets ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/undergleam)
target_compile_definitions(undergleam_platform PRIVATE UNDERGLEAM_INSTALLED_ASSETS="${installed_assets}")
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets SYMBOLIC)

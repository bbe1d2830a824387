# Install rules for the game, and settings for the packages that `cpack` builds. The ECS and renderer libraries are
# a separate install component, which these packages do not contain.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)

if(WIN32 OR EMSCRIPTEN)
  set(assets assets)
  set(docs docs)
else()
  set(assets ${CMAKE_INSTALL_DATADIR}/undergleam)
  set(docs ${CMAKE_INSTALL_DOCDIR})
endif()
install(DIRECTORY ../assets/ DESTINATION ${assets})
install(FILES ../docs/playing.md ../docs/glossary.md ../docs/modding.md ../docs/reference.md ../docs/saves.md
              ../docs/cookbook.md
        DESTINATION ${docs})
if(UNDERGLEAM_SOURCES)
  include(bundled.cmake)
endif()
if(EMSCRIPTEN)
  # web/make_site.mjs makes the site from the installed files.
  install(FILES ${PROJECT_BINARY_DIR}/game.mjs ${PROJECT_BINARY_DIR}/game.wasm DESTINATION .)
  return()
endif()

set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} undergleam game /)
set(CPACK_PACKAGE_FILE_NAME undergleam-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
if(WIN32)
  include(windows/windows.cmake)
else()
  include(linux.cmake)
endif()
include(CPack)

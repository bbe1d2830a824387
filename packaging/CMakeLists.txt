# Install rules for the game, and settings for the packages that `cpack` builds. The ECS and renderer libraries are
# a separate install component, which these packages do not contain.
set(data ${CMAKE_INSTALL_DATADIR})
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)

install(TARGETS undergleam)
install(DIRECTORY ../assets/ DESTINATION ${data}/undergleam)
install(FILES undergleam.desktop DESTINATION ${data}/applications)
install(FILES undergleam.png DESTINATION ${data}/icons/hicolor/128x128/apps)
install(FILES org.undergleam.Undergleam.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES undergleam.bash DESTINATION ${data}/bash-completion/completions RENAME undergleam)
install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES ../docs/playing.md ../docs/glossary.md ../docs/modding.md ../docs/reference.md ../docs/saves.md
        DESTINATION ${CMAKE_INSTALL_DOCDIR})
file(ARCHIVE_CREATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/undergleam.6.gz PATHS ${CMAKE_CURRENT_SOURCE_DIR}/undergleam.6
     FORMAT raw COMPRESSION GZip)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS undergleam.6)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/undergleam.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} undergleam game /)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME undergleam-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Undergleam project <undergleam@example.invalid>")
set(CPACK_PACKAGE_DESCRIPTION "You see only what is lit, and so do the monsters. Your lantern burns oil,
heals you and gives you away.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, fonts-paratype, fonts-vollkorn, fonts-vlgothic | fonts-noto-cjk")
include(CPack)

# The Linux packages: a .deb that uses the system's libraries and fonts, and a tarball that brings its own.
set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS undergleam)
install(FILES undergleam.desktop DESTINATION ${data}/applications)
install(FILES undergleam.png DESTINATION ${data}/icons/hicolor/128x128/apps)
install(FILES org.undergleam.Undergleam.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES undergleam.bash DESTINATION ${data}/bash-completion/completions RENAME undergleam)
install(FILES ../LICENSE DESTINATION ${docs} RENAME copyright)
file(ARCHIVE_CREATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/undergleam.6.gz PATHS ${CMAKE_CURRENT_SOURCE_DIR}/undergleam.6
     FORMAT raw COMPRESSION GZip)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS undergleam.6)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/undergleam.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

if(UNDERGLEAM_SOURCES)
  set(CPACK_GENERATOR TGZ)
  return()
endif()
# These libraries are only headers, so they are inside the program even when it uses the system's libraries.
foreach(package libstb-dev libcli11-dev nlohmann-json3-dev)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${docs}/licences RENAME ${package}.txt OPTIONAL)
endforeach()
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Undergleam project")
set(CPACK_PACKAGE_DESCRIPTION "You see only what is lit, and so do the monsters. Your lantern burns oil,
heals you and gives you away.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, fonts-paratype, fonts-vollkorn, fonts-vlgothic | fonts-noto-cjk")

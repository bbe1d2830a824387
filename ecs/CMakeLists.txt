find_package(Threads REQUIRED)
undergleam_library(ecs ecs PRIVATE Threads::Threads)

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/undergleam)
write_basic_package_version_file(undergleam-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS undergleam_ecs EXPORT undergleam-ecs)
install(EXPORT undergleam-ecs NAMESPACE undergleam:: DESTINATION ${package_dir})
install(DIRECTORY . DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/undergleam/ecs FILES_MATCHING PATTERN "*.hpp")
install(FILES ../cmake/undergleam-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/undergleam-config-version.cmake
        DESTINATION ${package_dir})

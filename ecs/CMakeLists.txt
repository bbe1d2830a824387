find_package(Threads REQUIRED)
undergleam_library(ecs ecs PRIVATE Threads::Threads)
undergleam_export(ecs)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(undergleam-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ../cmake/undergleam-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/undergleam-config-version.cmake
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/undergleam COMPONENT libraries)

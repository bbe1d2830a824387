find_package(SDL2 2.0.22 REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
pkg_check_modules(unibreak REQUIRED IMPORTED_TARGET GLOBAL libunibreak)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

undergleam_library(render render PUBLIC undergleam::ecs PRIVATE SDL2::SDL2 PkgConfig::stb PkgConfig::unibreak
                                 PkgConfig::utf8proc)
undergleam_export(render)

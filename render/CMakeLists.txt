find_package(Threads REQUIRED)
if(NOT UNDERGLEAM_SOURCES)
  find_package(SDL2 2.0.22 REQUIRED GLOBAL)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(unibreak REQUIRED IMPORTED_TARGET GLOBAL libunibreak)
  pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
endif()

undergleam_library(render render PUBLIC undergleam::ecs Threads::Threads
                   PRIVATE SDL2::SDL2 PkgConfig::unibreak PkgConfig::utf8proc)
undergleam_use_stb(render detail/rect_packer.cpp fonts.cpp image.cpp)
if(NOT UNDERGLEAM_SOURCES)
  undergleam_export(render)
endif()

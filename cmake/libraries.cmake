# Finds the third-party libraries that the game needs, except for stb and the window's. All come from the system.

find_package(Threads REQUIRED)
if(UNDERGLEAM_SOURCES)
  return()
endif()

if(NOT CMAKE_CROSSCOMPILING)
  find_package(fmt REQUIRED GLOBAL)
  find_package(tomlplusplus REQUIRED GLOBAL)
  find_package(nlohmann_json REQUIRED GLOBAL)
  find_package(CLI11 REQUIRED GLOBAL)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
  pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
  pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
  pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
  return()
endif()

# When cross-compiling, every library except zstd and utf8proc is compiled from the host's headers. Those headers are searched
# after the target's own headers.
set(UNDERGLEAM_TARGET_LIBRARIES "" CACHE PATH "The folder that has libzstd.a and libutf8proc.a for the target")
function(from_headers name)
  add_library(${name} INTERFACE IMPORTED GLOBAL)
  target_compile_options(${name} INTERFACE -idirafter/usr/include)
  target_compile_definitions(${name} INTERFACE ${ARGN})
endfunction()

from_headers(fmt::fmt FMT_HEADER_ONLY)
from_headers(tomlplusplus::tomlplusplus)
from_headers(nlohmann_json::nlohmann_json)
from_headers(CLI11::CLI11)
from_headers(PkgConfig::xxhash XXH_INLINE_ALL)
from_headers(PkgConfig::zstd)
target_link_libraries(PkgConfig::zstd INTERFACE ${UNDERGLEAM_TARGET_LIBRARIES}/libzstd.a)
from_headers(PkgConfig::utf8proc)
target_link_libraries(PkgConfig::utf8proc INTERFACE ${UNDERGLEAM_TARGET_LIBRARIES}/libutf8proc.a)

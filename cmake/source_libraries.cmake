# Builds the third-party libraries from the sources that packaging/fetch_sources.sh has put in UNDERGLEAM_SOURCES. The
# packages for the web, for Windows and the Linux tarball link them statically. The targets have the same names as
# those of the system's libraries in libraries.cmake.
enable_language(C)
set(src ${UNDERGLEAM_SOURCES})
set(STB_INCLUDE_DIR ${src}/headers)
set(BUILD_SHARED_LIBS OFF)
set(CMAKE_POLICY_DEFAULT_CMP0063 NEW)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)

function(from_headers name)
  add_library(${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${name} INTERFACE ${src}/headers)
  target_compile_definitions(${name} INTERFACE ${ARGN})
endfunction()

# Defines a static library from the files that match the `sources` patterns, which are relative to UNDERGLEAM_SOURCES.
function(from_sources name)
  cmake_parse_arguments(PARSE_ARGV 1 with "" "" "sources;headers;definitions")
  list(TRANSFORM with_sources PREPEND ${src}/)
  list(TRANSFORM with_headers PREPEND ${src}/)
  file(GLOB files ${with_sources})
  string(REGEX REPLACE ".*::" "third_party_" target ${name})
  add_library(${target} STATIC ${files})
  add_library(${name} ALIAS ${target})
  target_include_directories(${target} SYSTEM PUBLIC ${with_headers})
  target_compile_definitions(${target} PRIVATE ${with_definitions})
  target_compile_options(${target} PRIVATE -w)
endfunction()

block()
  set(CMAKE_UNITY_BUILD OFF)

  from_headers(fmt::fmt FMT_HEADER_ONLY)
  from_headers(tomlplusplus::tomlplusplus)
  from_headers(nlohmann_json::nlohmann_json)
  from_headers(CLI11::CLI11)
  from_headers(PkgConfig::xxhash XXH_INLINE_ALL)

  from_sources(PkgConfig::zstd sources zstd/lib/common/*.c zstd/lib/compress/*.c zstd/lib/decompress/*.c
               headers zstd/lib definitions ZSTD_DISABLE_ASM ZSTD_NO_TRACE $<$<BOOL:${EMSCRIPTEN}>:ZSTD_NO_INLINE>)
  from_sources(PkgConfig::utf8proc sources utf8proc/utf8proc.c headers utf8proc)
  target_compile_definitions(third_party_utf8proc PUBLIC UTF8PROC_STATIC)
  from_sources(PkgConfig::unibreak sources unibreak/linebreak*.c unibreak/unibreak*.c headers unibreak)
  from_sources(PkgConfig::zlib sources zlib/adler32.c zlib/crc32.c zlib/deflate.c zlib/inf[flt]*.c zlib/trees.c zlib/zutil.c
               headers zlib)

  # libzip looks for zlib, and finds this target.
  add_library(ZLIB::ZLIB INTERFACE IMPORTED GLOBAL)
  target_link_libraries(ZLIB::ZLIB INTERFACE PkgConfig::zlib)
  set(ZLIB_INCLUDE_DIR ${src}/zlib)
  set(ZLIB_LIBRARY ZLIB::ZLIB)
  foreach(option ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_WINDOWS_CRYPTO ENABLE_BZIP2
                 ENABLE_LZMA BUILD_TOOLS BUILD_REGRESS BUILD_EXAMPLES BUILD_DOC LIBZIP_DO_INSTALL)
    set(${option} OFF)
  endforeach()
  add_subdirectory(${src}/libzip third_party/libzip EXCLUDE_FROM_ALL SYSTEM)
  target_compile_options(zip PRIVATE -w)
  add_library(PkgConfig::libzip ALIAS zip)

  if(EMSCRIPTEN)
    # SDL brings its configuration for Emscripten, which saves several hundred slow checks. The lean build leaves out
    # the software renderer.
    set(folders . atomic audio audio/emscripten audio/disk audio/dummy cpuinfo events file filesystem/emscripten haptic
                haptic/dummy hidapi joystick joystick/emscripten loadso/dlopen locale locale/emscripten misc
                misc/emscripten power power/emscripten render render/opengles2 render/software sensor sensor/dummy stdlib
                thread thread/generic timer timer/unix video video/emscripten)
    list(TRANSFORM folders REPLACE ".+" "sdl/src/\\0/*.c")
    from_sources(SDL2::SDL2 sources ${folders} headers sdl/include definitions SDL_LEAN_AND_MEAN=1)
  else()
    # On Linux, SDL opens the desktop's libraries for windows and sound when it runs, so none of them is required.
    set(SDL_SHARED OFF CACHE BOOL "")
    set(SDL_TEST OFF CACHE BOOL "")
    set(SDL2_DISABLE_INSTALL ON CACHE BOOL "")
    set(SDL2_DISABLE_UNINSTALL ON CACHE BOOL "")
    set(HAVE_WINDOWS_GAMING_INPUT_H OFF CACHE BOOL "")
    add_subdirectory(${src}/sdl third_party/sdl EXCLUDE_FROM_ALL SYSTEM)
    target_compile_options(SDL2-static PRIVATE -w)
    target_compile_definitions(SDL2-static INTERFACE SDL_MAIN_HANDLED)
  endif()

  from_sources(PkgConfig::mixer sources mixer/src/*.c mixer/src/codecs/*.c
               headers mixer/include mixer/src mixer/src/codecs definitions MUSIC_WAV MUSIC_OGG OGG_USE_STB)
  target_link_libraries(third_party_mixer PUBLIC SDL2::SDL2)
endblock()

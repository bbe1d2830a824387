# Installs the fonts of a package that brings its own, and the licence of everything that the package contains.

foreach(font dejavu/DejaVuSans.ttf dejavu/DejaVuSansMono-Bold.ttf paratype/PTZ55F.ttf vollkorn/Vollkorn-Bold.ttf
             vlgothic/VL-PGothic-Regular.ttf)
  install(FILES /usr/share/fonts/truetype/${font} DESTINATION ${assets}/fonts)
endforeach()

function(install_licence name file)
  file(REAL_PATH ${file} file)
  install(FILES ${file} DESTINATION ${docs}/licences RENAME ${name}.txt)
endfunction()

install_licence(undergleam ${PROJECT_SOURCE_DIR}/LICENSE)
foreach(file sdl/LICENSE.txt mixer/LICENSE.txt zstd/LICENSE zlib/LICENSE libzip/LICENSE utf8proc/LICENSE.md unibreak/LICENCE)
  cmake_path(GET file PARENT_PATH name)
  install_licence(${name} ${UNDERGLEAM_SOURCES}/${file})
endforeach()

set(debian_packages fonts-dejavu-core fonts-paratype fonts-vollkorn fonts-vlgothic libfmt-dev libtomlplusplus-dev
                    nlohmann-json3-dev libcli11-dev libxxhash-dev libstb-dev)
if(EMSCRIPTEN)
  install_licence(emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
  install_licence(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
  install_licence(libcxx ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT)
else()
  install_licence(sdl-hidapi ${UNDERGLEAM_SOURCES}/sdl/src/hidapi/LICENSE-bsd.txt)
  install_licence(sdl-yuv2rgb ${UNDERGLEAM_SOURCES}/sdl/src/video/yuv2rgb/LICENSE)
  install_licence(gpl-3 /usr/share/common-licenses/GPL-3)
  list(APPEND debian_packages gcc-12-base)
endif()
if(WIN32)
  list(APPEND debian_packages mingw-w64-common)
endif()
foreach(package IN LISTS debian_packages)
  install_licence(${package} /usr/share/doc/${package}/copyright)
endforeach()

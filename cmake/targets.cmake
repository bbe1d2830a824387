# Compiler options and CMake functions that all targets of this project share.

set(CMAKE_CXX_EXTENSIONS OFF)

function(undergleam_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # After inlining, GCC 12 gives false warnings inside std::string and std::optional.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
  else()
    target_compile_options(${target} PRIVATE -Wno-sign-conversion)
  endif()
  if(UNDERGLEAM_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(UNDERGLEAM_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${UNDERGLEAM_SANITIZE} -fno-sanitize-recover=all)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PUBLIC -fsanitize=${UNDERGLEAM_SANITIZE})
  endif()
endfunction()

# Defines the static library undergleam::<name> from all the source files in `folder`. The remaining arguments
# are the libraries that it links to.
function(undergleam_library name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  add_library(undergleam_${name} STATIC ${sources})
  add_library(undergleam::${name} ALIAS undergleam_${name})
  # A library may become part of a user's shared library, except in a package, where that would only cost size.
  string(COMPARE EQUAL "${UNDERGLEAM_SOURCES}" "" is_pic)
  set_target_properties(undergleam_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ${is_pic})
  target_include_directories(undergleam_${name} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/undergleam>)
  target_link_libraries(undergleam_${name} ${ARGN})
  undergleam_options(undergleam_${name})
endfunction()

# Lets a library include stb, which most systems ship only as headers. Each stb header has one user among the source
# files listed after the library's name. That file compiles the header's implementation as static functions, so no
# stb symbol can clash with the stb of a program that links to the library.
function(undergleam_use_stb name)
  find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
  # A system folder keeps the compiler's warnings about stb out of the build.
  target_include_directories(undergleam_${name} SYSTEM PRIVATE ${STB_INCLUDE_DIR})
  # In a unity build, stb's macros would reach the other source files.
  set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Installs the library of the current folder, with its headers, for find_package(undergleam).
function(undergleam_export name)
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME libraries)
  install(TARGETS undergleam_${name} EXPORT undergleam-${name})
  install(EXPORT undergleam-${name} NAMESPACE undergleam:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/undergleam)
  install(DIRECTORY . DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/undergleam/${name} FILES_MATCHING PATTERN "*.hpp")
endfunction()

# Checks that each source folder includes only the folders and libraries that it is allowed to depend on.
# Run as: cmake -P cmake/dependency_rule.cmake
cmake_minimum_required(VERSION 3.25)
if(NOT DEFINED root)
  cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
endif()

# Reports an error for each disallowed #include in `folder`. A folder may include its own headers, the listed
# `folders` and `libraries`, and any standard header that does not match the `forbidden` pattern.
function(allow folder)
  cmake_parse_arguments(PARSE_ARGV 1 may "" "forbidden" "folders;libraries")
  list(JOIN may_folders "|" folders)
  list(JOIN may_libraries "|" libraries)
  file(GLOB_RECURSE files RELATIVE ${root} ${root}/${folder}/*.[ch]pp)
  foreach(file IN LISTS files)
    file(STRINGS ${root}/${file} includes REGEX "^ *# *include")
    foreach(line IN LISTS includes)
      if(line MATCHES "\\.\\./" OR (may_forbidden AND line MATCHES "<(${may_forbidden})>") OR NOT (
          line MATCHES "\"(${folder}|${folders})/" OR line MATCHES "<[a-z_]+>" OR
          (libraries AND line MATCHES "<(${libraries})")))
        message(SEND_ERROR "${file}: ${folder}/ may not have ${line}")
      endif()
    endforeach()
  endforeach()
endfunction()

# Standard headers that the game rules must not use, because the rules must give the same results on every machine.
set(impure "chrono|ctime|cmath|cstdio|filesystem|fstream|iostream|random|thread|unordered_map|unordered_set")

# The folders that both front ends may use.
set(front_end ecs game/model game/content game/messages game/run game/replays game/saves game/profile game/assist)

allow(ecs)
allow(render         folders ecs libraries SDL stb_ linebreak utf8proc)
allow(game/platform  libraries fcntl fontconfig/ io.h malloc shellapi shlobj sys/ unistd windows.h zip.h)
allow(game/model     folders ecs forbidden ${impure})
allow(game/content   folders ecs game/model game/platform libraries fmt/ nlohmann/ toml stb_image.h utf8proc)
allow(game/messages  folders ecs game/model game/content game/assist libraries fmt/)
allow(game/levels    folders ecs game/model forbidden ${impure})
allow(game/rules     folders ecs game/model game/levels forbidden ${impure})
allow(game/run       folders ecs game/model game/content game/messages game/platform game/rules libraries fmt/ xxhash zstd)
allow(game/replays   folders ecs game/model game/content game/messages game/platform game/run libraries fmt/)
allow(game/saves     folders ecs game/model game/content game/messages game/platform game/run game/replays libraries fmt/)
allow(game/profile   folders ecs game/model game/content game/platform libraries fmt/)
allow(game/forecast  folders ecs game/model game/rules forbidden ${impure})
allow(game/assist    folders ecs game/model game/forecast forbidden ${impure})
allow(game/bots      folders ecs game/model game/assist forbidden ${impure})
allow(game/text_mode folders ${front_end} libraries fmt/ nlohmann/)
allow(game/window    folders ${front_end} game/platform render libraries SDL fmt/)
allow(game/browser   folders ${front_end} game/platform game/text_mode game/window render libraries SDL nlohmann/)

# Fails on a line of code in the rules that matches the pattern. docs/architecture.md gives the reasons.
function(forbid_in_rules pattern advice)
  file(GLOB_RECURSE files RELATIVE ${root} ${root}/game/rules/*.[ch]pp)
  foreach(file IN LISTS files)
    file(STRINGS ${root}/${file} lines REGEX "^[^/]*(${pattern})")
    if(lines)
      message(SEND_ERROR "${file}: ${advice}: ${lines}")
    endif()
  endforeach()
endfunction()

forbid_in_rules("\\.defer\\(" "a system may not reach the World; send an event to a handler")
forbid_in_rules("ecs::run\\(" "a handler gets its queries with ecs::fetch")
forbid_in_rules("prototype\\([a-z_.>-]*\\)\\.find<" "read a component from the entity, not from its prototype")

# A minimal separate project that uses the ECS library. With FETCH_FROM set to a git URL, it downloads the library;
# otherwise it uses an installed copy.

cmake_minimum_required(VERSION 3.25)
project(user CXX)

if(FETCH_FROM)
  include(FetchContent)
  FetchContent_Declare(undergleam GIT_REPOSITORY ${FETCH_FROM} GIT_TAG main)
  FetchContent_MakeAvailable(undergleam)
else()
  find_package(undergleam REQUIRED)
endif()

add_executable(user ../bench/compile_time/ours.cpp)
target_link_libraries(user PRIVATE undergleam::ecs)

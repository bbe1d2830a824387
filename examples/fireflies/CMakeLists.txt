# A standalone project. To build it against an installed Undergleam: cmake -B out -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.25)
project(fireflies CXX)

if(NOT TARGET undergleam::render)
  find_package(undergleam REQUIRED COMPONENTS render)
endif()
find_package(SDL2 REQUIRED) # for keyboard input

add_executable(fireflies fireflies.cpp)
target_link_libraries(fireflies PRIVATE undergleam::render SDL2::SDL2)

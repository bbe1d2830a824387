#!/usr/bin/env bash
# Checks that a separate CMake project can use the ECS library alone, both with find_package and with FetchContent.
# SDL2 and pkg-config are hidden from CMake, to prove that the ECS does not need them.
# Usage: external_project_test.sh SOURCE_FOLDER
set -euo pipefail
source=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cmake_flags=(-G Ninja --no-warn-unused-cli --log-level=WARNING -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON
             -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON -DCMAKE_BUILD_TYPE=None -DCMAKE_UNITY_BUILD=ON)

mkdir "$scratch/repository"
cp -r "$source"/{CMakeLists.txt,cmake,ecs} "$scratch/repository"
git -C "$scratch/repository" init -q -b main
git -C "$scratch/repository" add .
git -C "$scratch/repository" -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -q -m test

cmake -S "$source" -B "$scratch/library" "${cmake_flags[@]}" -DUNDERGLEAM_RENDER=OFF
cmake --build "$scratch/library"
cmake --install "$scratch/library" --prefix "$scratch/prefix" >/dev/null

for library_source in "-DCMAKE_PREFIX_PATH=$scratch/prefix" "-DFETCH_FROM=file://$scratch/repository"; do
    rm -rf "$scratch/user"
    cmake -S "$source/tests/outside" -B "$scratch/user" "${cmake_flags[@]}" "$library_source"
    cmake --build "$scratch/user"
    "$scratch/user/user"
done

#!/usr/bin/env bash
# Builds a project of somebody else's on the ECS alone, both ways: outside_test.sh SOURCE_FOLDER
# CMake is told that SDL2 and pkg-config do not exist.
set -euo pipefail
source=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
bare=(-G Ninja --no-warn-unused-cli --log-level=WARNING -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON
      -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON -DCMAKE_BUILD_TYPE=None -DCMAKE_UNITY_BUILD=ON)

mkdir "$scratch/repository"
cp -r "$source"/{CMakeLists.txt,cmake,ecs} "$scratch/repository"
git -C "$scratch/repository" init -q -b main
git -C "$scratch/repository" add .
git -C "$scratch/repository" -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -q -m test

cmake -S "$source" -B "$scratch/library" "${bare[@]}" -DUNDERGLEAM_RENDER=OFF
cmake --build "$scratch/library"
cmake --install "$scratch/library" --prefix "$scratch/prefix" >/dev/null

for way in "-DCMAKE_PREFIX_PATH=$scratch/prefix" "-DFETCH_FROM=file://$scratch/repository"; do
    rm -rf "$scratch/user"
    cmake -S "$source/tests/outside" -B "$scratch/user" "${bare[@]}" "$way"
    cmake --build "$scratch/user"
    "$scratch/user/user"
done

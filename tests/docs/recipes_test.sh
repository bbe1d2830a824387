#!/usr/bin/env bash
# The recipes in the guide still apply: recipes_test.sh SOURCE_FOLDER
# With a second folder, they are made there, built, and tried by the page's own scenarios.
set -euo pipefail
source=$1
blocks() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "$source/docs/guide/recipes.md"; }

if (($# == 1)); then
    blocks diff | patch --dry-run --fuzz=0 --force --strip=1 --directory="$source"
    exit
fi
rm -rf "$2"
mkdir -p "$2"
cp -r "$source"/{CMakeLists.txt,CMakePresets.json,LICENSE,assets,cmake,ecs,game,packaging,render} "$2"
cd "$2"
blocks diff | patch --fuzz=0 --force --strip=1
blocks toml >recipes.toml
cmake --preset release --log-level=WARNING -DCMAKE_CXX_FLAGS_RELEASE=-O0 >/dev/null
cmake --build build
build/undergleam test recipes.toml

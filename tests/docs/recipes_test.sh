#!/usr/bin/env bash
# Checks that the patches in docs/guide/recipes.md still apply to the source code.
# Usage: recipes_test.sh SOURCE_FOLDER [WORK_FOLDER]
# With WORK_FOLDER, the script also replaces that folder with a patched copy of the source, builds the game there,
# runs the test scenarios from the same page, and plays the new command in the text mode.
set -euo pipefail
source=$1
# code_blocks LANGUAGE: prints the contents of the page's fenced code blocks in that language.
code_blocks() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "$source/docs/guide/recipes.md"; }

if (($# == 1)); then
    code_blocks diff | patch --dry-run --fuzz=0 --force --strip=1 --directory="$source"
    exit
fi
rm -rf "$2"
mkdir -p "$2"
cp -r "$source"/{CMakeLists.txt,CMakePresets.json,LICENSE,assets,cmake,ecs,game,packaging,render} "$2"
cd "$2"
code_blocks diff | patch --fuzz=0 --force --strip=1
code_blocks toml >recipes.toml
cmake --preset release --log-level=WARNING -DCMAKE_CXX_FLAGS_RELEASE=-O0 >/dev/null
cmake --build build
build/undergleam test recipes.toml
# The new command must also be stored in the replay, and give the same result when it is executed again.
build/undergleam --text --seed 1 --data-dir data <<<$'shout\nabandon run' | grep 'You shout'
build/undergleam replay --verify data/replays/*.replay --data-dir data

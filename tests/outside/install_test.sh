#!/usr/bin/env bash
# Checks that the game and libraries installed by `cmake --install` still work after they are moved to another
# folder.
# Usage: install_test.sh SOURCE_FOLDER BUILD_FOLDER COMPILER window|headless
set -euo pipefail
source=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "FAILED: $BASH_COMMAND" >&2' ERR
cmake --install "$2" --prefix "$scratch/first" >/dev/null
prefix="$scratch/moved to here"
mv "$scratch/first" "$prefix"
cd /
unset UNDERGLEAM_ASSETS
export LC_ALL=C.UTF-8
game=("$prefix/bin/undergleam" --data-dir "$scratch/data")

echo wait | "${game[@]}" --text --seed 1 >/dev/null
"${game[@]}" --text --json --continue </dev/null | grep -q '"turn":1,'
test -s "$prefix/share/icons/hicolor/128x128/apps/undergleam.png"

# The man page and the bash completion must include every subcommand and flag that --help lists.
manual=$(gzip -dc "$prefix/share/man/man6/undergleam.6.gz" | tr -d '\\')
# shellcheck source=../../packaging/undergleam.bash
source "$prefix/share/bash-completion/completions/undergleam"
# completion_offers WORD...: succeeds if bash completion suggests the last WORD after the words before it.
completion_offers() {
    COMP_WORDS=(undergleam "$@")
    COMP_CWORD=$#
    _undergleam || true
    [[ " ${COMPREPLY[*]} " == *" ${*: -1} "* ]]
}
# flags_of [SUBCOMMAND]: prints the flags in the help. Its layout depends on the version of CLI11, and newer versions
# repeat the shared flags for each subcommand.
flags_of() { "${game[@]}" "$@" --help | sed -nE 's/^ {2,10}(-h, *)?(--[a-z-]*).*/\2/p'; }
shared_flags=$(flags_of)
test "$(wc -w <<<"$shared_flags")" -ge 14
commands=$("${game[@]}" --help | sed -n '/^Subcommands/I,$ s/^  \([a-z-]*\) .*/\1/p')
test "$(wc -w <<<"$commands")" -ge 9
for command in '' $commands; do
    flags=$shared_flags
    [[ -z $command ]] || flags=$(comm -23 <(flags_of "$command" | sort) <(sort <<<"$shared_flags"))
    for word in $command --help $flags; do
        grep -qe "$word" <<<"$manual"
        if [[ $word == -* ]]; then completion_offers $command "$word"; else completion_offers "$word"; fi
    done
done

[[ $4 == window ]] || exit 0

# The renderer must export no stb function, because a program that links to it may have its own stb.
symbols=$(nm --extern-only "$prefix"/lib*/libundergleam_render.a)
if grep -E ' stb(i|tt|rp)_' <<<"$symbols"; then false; fi

# Build and run the fireflies example as a separate project that uses the installed libraries.
cp -r "$source/examples/fireflies" "$scratch/project"
cmake -S "$scratch/project" -B "$scratch/out" -G Ninja --log-level=WARNING "-DCMAKE_PREFIX_PATH=$prefix" "-DCMAKE_CXX_COMPILER=$3"
cmake --build "$scratch/out"
"$scratch/out/fireflies" "$(fc-match --format='%{file}' 'DejaVu Sans')" "$scratch/frame.png" | grep -qE '^[1-9][0-9]* caught'

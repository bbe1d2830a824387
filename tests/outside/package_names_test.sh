#!/usr/bin/env bash
# Checks that `./run` names the missing packages for dnf and for pacman, and says so when micromamba is missing.
# The script runs with a PATH that has only a few real tools, and stand-ins for the others.
# Usage: package_names_test.sh SOURCE_FOLDER
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "FAILED: $BASH_COMMAND; the output was: ${output:-}" >&2' ERR
cp -r "$1/run" "$1/packaging" "$scratch"

# run_with TOOLS ARGS...: sets `output` to what `./run ARGS...` prints on a system that has the TOOLS. On that
# system, the only installed package is cmake.
run_with() {
    local tool
    rm -rf "${scratch:?}/bin"
    mkdir "$scratch/bin"
    for tool in dirname grep getconf; do ln -s "$(command -v $tool)" "$scratch/bin"; done
    for tool in cmake ctest $1; do
        printf '#!%s\n[[ $1 != -q && $1 != -T || ${*: -1} == cmake ]]\n' "$BASH" >"$scratch/bin/$tool"
        chmod +x "$scratch/bin/$tool"
    done
    output=$(PATH=$scratch/bin "$BASH" "$scratch/run" "${@:2}" 2>&1 || echo "exit status $?")
}

run_with 'dnf rpm' test
[[ $output == *'dnf install gcc-c++ ninja-build '*' stb-devel '*' gtest-devel '* && $output != *'-dev '* ]]
run_with pacman test
[[ $output == *'pacman -S --needed gcc ninja '*' stb '*' gtest '* && $output != *'-dev '* ]]
run_with '' build
[[ $output == *libstb-dev*stb-devel*'pacman -S'* && $output != *'exit status'* ]]
run_with '' test portable
[[ $output == *'needs micromamba'*'exit status 1' ]]

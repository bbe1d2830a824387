#!/usr/bin/env bash
# Checks that builds of the game for different platforms give identical results and can read each other's saves.
# Usage: cross_platform_test.sh GAME OTHER_GAME...
# Each argument is a command that starts one build, such as "qemu-s390x build/s390x/undergleam". The other builds
# are compared with the first.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
host=$1
failed=0

# expect_same DESCRIPTION EXPECTED ACTUAL: records a failure if the two values differ or are empty.
expect_same() {
    if [[ -n $2 && $2 == "$3" ]]; then echo "ok      $1"; else printf 'FAILED  %s\n%s\n%s\n' "$1" "$2" "$3"; failed=1; fi
}
run_bots() { for mod in base sounding "$(dirname "$0")/../mods/borrowed"; do $1 sim --seeds 1..4 --json --mod "$mod"; done; }
moves() { for _ in $(seq 12); do printf '%s\n' explore fight fight shutter wait shutter; done; }
# play GAME FOLDER FLAGS...: plays the commands on standard input, and prints the final game state as JSON.
play() { $1 --text --json --data-dir "$scratch/$2" "${@:3}" | tail -n 1; }

printf '[mod]\nid = "sturdy"\n[patch.entity.lamplighter]\nhealth.max = 900\n' >"$scratch/sturdy.toml"
start=(--seed 18446744073709551615 --mod "$scratch/sturdy.toml")
runs=$(run_bots "$host")
uninterrupted=$({ moves; moves; moves; } | play "$host" uninterrupted "${start[@]}")

for other in "${@:2}"; do
    echo "$other"
    expect_same "twelve bot runs give the same hashes" "$runs" "$(run_bots "$other")"
    for order in "there and back" "back and there"; do
        [[ $order == there* ]] && games=("$host" "$other") || games=("$other" "$host")
        rm -rf "$scratch/moved"
        moves | play "${games[0]}" moved "${start[@]}" >/dev/null
        moves | play "${games[1]}" moved --continue >/dev/null
        expect_same "a save moves $order, and ends as if it had not" "$uninterrupted" "$(moves | play "${games[0]}" moved --continue)"
        expect_same "its replay verifies on both" "$($host replay --verify "$scratch"/moved/replays/*)" "$($other replay --verify "$scratch"/moved/replays/*)"
    done
done
exit $failed

#!/usr/bin/env bash
# Whether builds for different machines agree: cross_test.sh GAME OTHER_GAME...
# Each is a command, such as "qemu-s390x build/s390x/undergleam". The first is the one that the others must match.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
host=$1
failed=0

# same WHAT EXPECTED ACTUAL
same() {
    if [[ -n $2 && $2 == "$3" ]]; then echo "ok      $1"; else printf 'FAILED  %s\n%s\n%s\n' "$1" "$2" "$3"; failed=1; fi
}
sims() { for mod in base sounding "$(dirname "$0")/../mods/borrowed"; do $1 sim --seeds 1..4 --json --mod "$mod"; done; }
moves() { for _ in $(seq 12); do printf '%s\n' explore fight fight shutter wait shutter; done; }
# play GAME FOLDER FLAGS...: the last state
play() { $1 --text --json --data-dir "$scratch/$2" "${@:3}" | tail -n 1; }

printf '[mod]\nid = "sturdy"\n[patch.entity.lamplighter]\nhealth.max = 900\n' >"$scratch/sturdy.toml"
start=(--seed 18446744073709551615 --mod "$scratch/sturdy.toml")
runs=$(sims "$host")
unbroken=$({ moves; moves; moves; } | play "$host" unbroken "${start[@]}")

for other in "${@:2}"; do
    echo "$other"
    same "twelve bot runs give the same hashes" "$runs" "$(sims "$other")"
    for order in "there and back" "back and there"; do
        [[ $order == there* ]] && games=("$host" "$other") || games=("$other" "$host")
        rm -rf "$scratch/moved"
        moves | play "${games[0]}" moved "${start[@]}" >/dev/null
        moves | play "${games[1]}" moved --continue >/dev/null
        same "a save moves $order, and ends as if it had not" "$unbroken" "$(moves | play "${games[0]}" moved --continue)"
        same "its replay verifies on both" "$($host replay --verify "$scratch"/moved/replays/*)" "$($other replay --verify "$scratch"/moved/replays/*)"
    done
done
exit $failed

#!/usr/bin/env bash
# Runs the real program to test its subcommands, flags, output and exit codes.
# Usage: cli_test.sh PATH_TO_UNDERGLEAM SOURCE_FOLDER [window|headless]
set -u
game=$1
source=$2
build=${3:-window}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
export XDG_DATA_HOME=$scratch/home LC_ALL=C.UTF-8
failed=0

# expect STATUS PATTERN COMMAND...
# Runs COMMAND, and records a failure unless it exits with STATUS and its output matches the regular expression
# PATTERN.
expect() {
    local output status
    output=$("${@:3}" 2>&1 </dev/null)
    status=$?
    if [[ $status != "$1" ]] || ! grep -qE -- "$2" <<<"$output"; then
        printf 'FAILED: %s\nwanted status %s and /%s/, got %s and:\n%s\n' "${*:3}" "$1" "$2" "$status" "$output"
        failed=1
    fi
}

# with_window COMMAND...
# Runs COMMAND, unless the game was built without its window.
with_window() { [[ $build == headless ]] || "$@"; }

mkdir -p data/mods
printf '[mod]\nid = "weak"\n[patch.entity.rat]\nhealth = { max = 2 }\n[patch.entity.lamplighter]\nhealth = { max = 1 }\n' >data/mods/weak.toml
printf '[mod]\nid = "bad"\n[patch.entity.rat]\nhelth = 2\n' >bad.toml

expect 0 'sim' "$game" --help
expect 0 '^rules version [0-9]+, save format [0-9]+$' "$game" --version
# Every subcommand and flag of an earlier release must still be listed by --help.
while read -r subcommand words; do
    for word in $words; do
        expect 0 "^ +(-h, *)?$word( |$)" "$game" ${subcommand#undergleam} --help
    done
done <"$source/tests/fixtures/api_1/command_line.txt"
expect 2 'frobnicate' "$game" --frobnicate
expect 2 'a seed is a whole number' "$game" --seed=-1 --text
expect 2 'goes with --text or sim' "$game" history --json
expect 2 'sim takes --seeds' "$game" sim --seeds 1 --seed 2
expect 2 'for playing' "$game" check --watch
expect 0 '^seed [0-9]+$' "$game" map
expect 2 'first seed' "$game" sim --seeds 5..1
with_window expect 1 'no display.*--text' env ASAN_OPTIONS=detect_leaks=0 "$game"
expect 1 'assets are not in' env UNDERGLEAM_ASSETS="$scratch" "$game" --text
[[ $build == window ]] || expect 1 'no window.*--text' "$game" --screenshot shot.png
expect 1 "no level 'pit'" "$game" --level pit --text
expect 1 'no such file or folder' "$game" --mod missing --text
expect 1 '^bad.toml:4:1: error: unknown key' "$game" check bad.toml
expect 1 'no region has depth 14' "$game" map --seed 1 --depth 14
expect 1 'no region has depth 14' "$game" map --seed 1 --depth 014
expect 2 'from 1 to 256' "$game" sim --seeds 1 --jobs 0
with_window expect 1 'cannot write' "$game" --screenshot missing/shot.png
expect 0 '"max": 2' "$game" dump rat --data-dir data --mod weak
expect 0 '"max": "data/mods/weak.toml:4"' "$game" dump rat --origin --mod data/mods/weak.toml
expect 0 'Made' "$game" new-mod 'Rat Pack/'
expect 1 'there already' "$game" new-mod 'Rat Pack'
expect 0 '"id":"rat_pack:ember_rat"' "$game" --text --json --mod 'Rat Pack' --level hearth
# A mod's path may contain brackets and commas. The command line parser must not treat it as a list.
for name in '[cave]' '[a,b]' 'a,b' '[[ccaavvee]]' '[cave] '; do
    mkdir -- "$name"
    printf '[mod]\nid = "cave"\n[patch.entity.rat]\nhealth = { max = 77 }\n' >"$name/mod.toml"
    expect 0 '^No problems' "$game" check "$name" lean_wick
    expect 0 '"max": 77' "$game" dump rat --mod "$name"
    expect 0 '"max": 77' "$game" dump rat "--mod=$name"
    expect 1 "no level '${name//\[/\\[}'" "$game" --level "$name" --text
    rm -r -- "$name"
done
expect 0 '"maximum": 32' "$game" schema
# docs/reference.md must match the generated mod reference. To update it: ./run schema --markdown >docs/reference.md
expect 0 '^$' diff <("$game" schema --markdown) "$source/docs/reference.md"
expect 0 '@' "$game" --seed 1 map --depth 2
with_window expect 0 '@' "$game" --seed 1 map --depth 2 --png map.png
with_window expect 0 '^$' "$game" --seed 1 --screenshot shot.png
with_window expect 0 PNG head -c 4 shot.png map.png

expect 0 '^No problems' "$game" check lean_wick
expect 0 '"outcome":"won"' "$game" sim --seeds 1..3 --json --mod sounding --record recorded
expect 0 'the same result' "$game" replay --verify recorded/diver-careful-1.replay
expect 1 'not a replay' "$game" replay --verify bad.toml
with_window expect 1 'PNG' bash -c '"$0" --mod bad.toml --screenshot title.png; status=$?; head -c 4 title.png; exit $status' "$game"
printf '[mod]\nid = "t"\n[scenario.wrong]\nmap = "@."\nsteps = [{ play = ["e"], expect = ["x == 0"] }]\n' >wrong.toml
expect 1 '^wrong.toml:5:36: error: this does not hold; x = 1' "$game" test wrong.toml
sed -i 's/"e"/"quit"/' wrong.toml
expect 1 '^wrong.toml:5:20: error: a scenario .* no log' "$game" test wrong.toml
printf '[mod]\nid = "t"\n[scenario.s]\nmap = "@."\nsteps = [{ other = "rat", expect = ["other.health < 6"] }]\n' >absent.toml
expect 1 "^absent.toml:5:20: error: there is no 'rat'" "$game" test absent.toml
sed -i 's/other.health < 6/not other.present/' absent.toml
expect 0 '' "$game" test absent.toml
# `check` generates levels, and reports stairs that are missing or cut off.
region() { printf '[mod]\nid = "t"\n[patch.region.cellars]\nsteps = [{ step = "caves", rock = 55 }, %s]\n' "$1" >region.toml; }
stairs='{ step = "arrival" }, { step = "place", terrain = "stairs", where = "far" }'
region '{ step = "arrival" }'
expect 1 '^region.toml:3:.* error: there are no stairs in 20 of 20' "$game" check region.toml
region "$stairs"
expect 0 '^region.toml:3:.* warning: the stairs cannot be walked to' "$game" check region.toml
region "{ step = \"join\" }, $stairs"
expect 0 '^No problems' "$game" check region.toml
printf '[mod]\nid = "ru"\nlanguage = "ru"\n[patch.region.cellars]\nname = "Подвалы"\n' >data/mods/ru.toml
expect 0 'Подвалы' env LC_ALL=ru_RU.UTF-8 "$game" --text --data-dir data
expect 0 'The Cellars' env LC_ALL=ru_RU.UTF-8 "$game" --text --data-dir data --lang en
echo 'language = "tlh"' >data/settings.toml
expect 0 "no translation into 'tlh'" "$game" --text --data-dir data

expect 1 'cannot write the output' bash -c '"$0" --text >/dev/full' "$game"
expect 1 'no run to continue' "$game" --continue --text --data-dir saves
expect 2 'excludes' "$game" --continue --seed 1
printf 'wait\nwait\n' | "$game" --text --seed 9 --mod data/mods/weak.toml --data-dir saves >/dev/null
expect 0 '"turn":2,.*"max_hp":1,' "$game" --continue --text --json --data-dir saves
# Taking a screenshot must not change the player's data folder. Even the empty folder of a run that was never saved
# must stay.
mkdir saves/runs/never_saved
cp -r saves saves_before
with_window expect 0 '^$' "$game" --continue --screenshot shot.png --data-dir saves
with_window expect 0 '^$' "$game" --screenshot shot.png --data-dir saves
expect 0 '^$' diff -r saves saves_before
expect 0 'This is a practice copy' "$game" --continue --watch --text --data-dir saves_before
expect 0 '^ *Score [0-9]+' "$game" history --data-dir saves_before
expect 0 '"state":"died"' bash -c 'echo abandon run | "$0" --continue --text --json --data-dir saves' "$game"
expect 0 'Gave up on depth 1, on turn 2' "$game" history --data-dir saves
expect 0 '^Turn 0: The Cellars' "$game" replay --text saves/replays/*.replay
cp saves/replays/*.replay shared.replay
expect 0 'the same result' "$game" replay --verify shared.replay --data-dir saves
expect 1 "needs the mod 'weak'" "$game" replay --verify shared.replay
expect 0 died "$game" sim --seeds 1 --json --mod data/mods/weak.toml --record by_path
expect 0 'the same result' "$game" replay --verify by_path/*.replay
for flag in --data-dir --mod --resume --screenshot; do
    expect 2 "after '$flag' is empty" "$game" $flag '' --text
done
expect 2 'data-dir: its value is empty' "$game" --data-dir= --text
expect 2 'is empty' "$game" sim --seeds 1 --record ''
expect 2 'is empty' "$game" map --png ''
expect 2 'is empty' "$game" new-mod ''
expect 1 'Not all of the run could be saved' "$game" --text --data-dir bad.toml/saves

"$game" sim --seeds 1..4 --json --jobs 1 --mod data/mods/weak.toml >serial.json
"$game" sim --seeds 1..4 --json --jobs 3 --mod data/mods/weak.toml >parallel.json
expect 0 '^4$' grep -c '"outcome":"died"' serial.json
expect 0 '^$' cmp serial.json parallel.json

every_key=$source/tests/fixtures/format_1/mods/every_key
"$game" --text --json --mod "$every_key" --level end <<<$'e\nfrobnicate' >text.json
"$game" --text --json --mod 'Rat Pack' --level hearth </dev/null >>text.json
# Every JSON key that an earlier release printed must still be printed.
while read -r output keys; do
    for key in $keys; do
        expect 0 . grep "\"$key\":" "${output/sim/serial}.json"
    done
done <"$source/tests/fixtures/api_1/json_keys.txt"
expect 0 '"outcome":"won"' "$game" sim --seeds 1..3 --json --mod "$every_key"
expect 0 '"name": "szczur"' "$game" dump rat --lang pl --data-dir "$source/tests/fixtures/format_1"

expect 0 '^1 passed' "$game" test 'Rat Pack'
expect 0 '^Made cookbook-1.0.zip' "$game" pack "$source/assets/mods/cookbook"
expect 0 "staff.toml:[0-9]+: 'turn' of fire_staff: did not run, because this is false: .*; turn = 1" \
    "$game" test cookbook-1.0.zip --only staff_recharges --trace
expect 1 'helth' "$game" pack bad.toml
expect 1 "there is no option 'easy'" "$game" --text --option easy
expect 0 '<' "$game" map --mod cookbook --region maze --seed 1
"$game" --text --watch --mod cookbook --option glass_cannon --data-dir cooked >console.txt \
    <<<$'set mana 7\neval min(mana, 9) + max_health\neval manna\nabandon run'
expect 0 '= 22 \(mana = 7, max_health = 15\)' cat console.txt
expect 0 "did you mean 'mana'" cat console.txt
expect 0 'Options: Glass cannon' "$game" history --data-dir cooked
exit $failed

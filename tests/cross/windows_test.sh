#!/usr/bin/env bash
# Unpacks the Windows package, and tests it under Wine. Needs an X display.
# Usage: windows_test.sh PACKAGE.zip NATIVE_GAME
set -euo pipefail
scratch=$(mktemp -d)
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy
trap 'wineserver -k || true; rm -rf "$scratch"' EXIT
trap 'echo "FAILED on line $LINENO: $BASH_COMMAND" >&2' ERR
unzip -q "$1" -d "$scratch/ゲーム folder"
folder=$(echo "$scratch/ゲーム folder"/*)
native=$2
in_terminal() { wine "$folder/undergleam.com" "$@"; }
wineboot --init &>/dev/null

echo "The package has its licences, an icon, and no console window."
test -s "$folder/docs/licences/sdl.txt"
headers=$(x86_64-w64-mingw32-objdump -p "$folder/undergleam.exe")
grep -q 'Subsystem.*Windows GUI' <<<"$headers"
wrestool -l "$folder/undergleam.exe" | grep -c group_icon >/dev/null

echo "Subcommands print, and give their exit status."
[[ $(in_terminal check) == "No problems found." ]]
status=0
in_terminal dump no_such_thing 2>"$scratch/error" || status=$?
((status == 1))
grep -q no_such_thing "$scratch/error"

echo "A mod is made, packed and loaded under a path with spaces and Japanese."
mod="Z:$scratch/私の mods/glow"
in_terminal new-mod "$mod" >/dev/null
in_terminal pack "$mod" --output "$mod 光.zip" >/dev/null
in_terminal test "$mod 光.zip" >/dev/null

echo "The window plays that mod, holds its run, and resumes it after a kill."
wine "$folder/undergleam.exe" --mod "$mod" --seed 7 &
window=$(timeout 60 xdotool search --sync --onlyvisible --name Undergleam | head -1)
sleep 5
xdotool mousemove --window "$window" 5 300 windowfocus "$window" sleep 1 key --delay 400 period period period sleep 2
if in_terminal --continue --text </dev/null 2>"$scratch/error"; then false; fi
grep -q "another window" "$scratch/error"
pkill -KILL -f 'undergleam.exe --mod'
wait || true
saves=$(echo "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/undergleam)
test -d "$saves/runs"
resumed=$(echo wait | in_terminal --continue --text)
grep -q 'on turn 3' <<<"$resumed"

echo "The run is exported, and goes on under Linux."
in_terminal export "Z:$scratch/記録.zip" >/dev/null
"$native" --data-dir "$scratch/linux" import "$scratch/記録.zip" >/dev/null
resumed=$("$native" --data-dir "$scratch/linux" --continue --text --mod "$scratch/私の mods/glow" </dev/null)
grep -q 'on turn 4' <<<"$resumed"

echo "The run is abandoned, and moves to the history."
echo abandon run | in_terminal --continue --text >/dev/null
[[ -z $(ls "$saves/runs") && -n $(ls "$saves/history") ]]

echo "sim gives the native hashes for 40 runs."
diff <(in_terminal sim --seeds 1..10 --all-classes --json) <("$native" sim --seeds 1..10 --all-classes --json | tee "$scratch/runs")
(($(wc -l <"$scratch/runs") == 40))
echo "All passed."

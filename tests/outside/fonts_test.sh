#!/usr/bin/env bash
# Checks which fonts the game uses, by comparing screenshots that are taken with different fonts installed.
# Usage: fonts_test.sh PATH_TO_UNDERGLEAM
set -euo pipefail
game=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "FAILED on line $LINENO: $BASH_COMMAND" >&2' ERR
cd "$scratch"

font_file() { fc-list --format '%{file}\n' | grep "/$1\$" | sed -n 1p; }
sans=$(font_file DejaVuSans.ttf)
serif=$(font_file DejaVuSerif.ttf)
noto=$(font_file NotoSansCJK-Regular.ttc)
export HOME=$scratch/home XDG_DATA_HOME=$scratch/home/data XDG_CACHE_HOME=$scratch/cache LC_ALL=C.UTF-8

# shot ARGS...: prints a checksum of a screenshot.
shot() { "$game" --seed 1 --screenshot shot.png "$@" && cksum <shot.png; }
# mod_with_font NAME: writes a mod whose text font has this name.
mod_with_font() { printf '[mod]\nid = "m"\n[patch.theme.main]\nfont = ["%s"]\n' "$1" >mod/mod.toml; }
mkdir -p mod only elsewhere home/.fonts

# Check that the game ignores a font file in a mod's folder. Then check that, with the system's normal font
# configuration, it finds the same file in a folder that is linked from ~/.fonts.
cp "$serif" mod/Mine.ttf
mod_with_font Mine.ttf
without_the_font=$(shot --mod mod)
mod_with_font "$scratch/mod/Mine.ttf"
test "$(shot --mod mod)" = "$without_the_font"
mod_with_font DejaVuSerif.ttf
with_the_font=$(shot --mod mod)
test "$with_the_font" != "$without_the_font"
cp "$serif" elsewhere/Mine.ttf
ln -s "$scratch/elsewhere" home/.fonts/linked
mod_with_font Mine.ttf
test "$(XDG_CACHE_HOME=$scratch/new_cache shot --mod mod)" = "$with_the_font"

# only_fonts FILE...: makes these the only installed fonts. Japanese text prefers the Noto font `japanese_font`.
only_fonts() {
    local folder
    folder=$(mktemp -d -p "$scratch/only")
    (($# == 0)) || ln -s "$@" "$folder"
    export FONTCONFIG_FILE=$scratch/fonts.conf
    cat >"$FONTCONFIG_FILE" <<END
<fontconfig>
  <dir>$folder</dir>
  <cachedir>$scratch/cache</cachedir>
  <match>
    <test name="lang" compare="contains"><string>ja</string></test>
    <edit name="family" mode="prepend" binding="strong"><string>Noto Sans CJK ${japanese_font:-JP}</string></edit>
  </match>
</fontconfig>
END
}

# Check that Japanese text falls back to an installed font that the theme does not list. That font file contains
# variants for several languages, and the game must pick the one that is configured for Japanese.
only_fonts "$sans"
boxes=$(shot --lang ja)
only_fonts "$sans" "$noto"
japanese=$(shot --lang ja)
test "$japanese" != "$boxes"
japanese_font=SC only_fonts "$sans" "$noto"
chinese_forms=$(shot --lang ja)
test "$chinese_forms" != "$japanese"
test "$chinese_forms" != "$boxes"

# Any one font is enough to start the game.
only_fonts "$serif"
shot >/dev/null
only_fonts
if shot 2>error.txt; then false; fi
grep -q 'none of these fonts is installed' error.txt

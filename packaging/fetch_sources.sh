#!/usr/bin/env bash
# Usage: fetch_sources.sh FOLDER
# Downloads the source code of the libraries that the packages contain, from Debian's archive, and unpacks it into
# FOLDER. Each archive must have the checksum below. cmake/source_libraries.cmake builds them.
set -euo pipefail
mkdir -p "$1"
cd "$1"

# Each line has the folder to unpack into, Debian's source package, the part of its archive to unpack, and the SHA-256
# of that archive. libunibreak is taken from the source of EFL, which holds version 4.2.
sources='
sdl       libsdl2                 */                            b3f2c822151804125d08db94c65852f711c2e5df2145a59da120748dc32eb9c3
mixer     libsdl2-mixer           */                            648d9545a92a4839b5edecc775d54608516bc8963d609a8d2193df94518ca072
zstd      libzstd=1.5.4+dfsg2-5   */                            8cf4bbb65e77ec348d052c8d6230eba66d435bddf64c8b5be2fcb16880c19953
zlib      zlib=1:1.2.13.dfsg-1    */                            71feb7947e3c00ef125f83b79a4e529bde31171e5babe48b391f06758d1ab0a1
libzip    libzip                  */                            a60473ffdb7b4260c08bfa19c2ccea0438edac11193c3afbbb1f17fbcf6c6132
utf8proc  utf8proc                */                            a0a60a79fe6f6d54e7d411facbfcc867a6e198608f2cd992490e46f04b1bcecc
unibreak  efl                     */src/static_libs/libunibreak/ d9f83aa0fd9334f44deeb4e4952dc0e5144683afac786feebce6030951617d15
'

# Runs apt-get with its own lists of source packages, which are made from the machine's lists of programs.
apt_get() {
    if [[ ! -d apt/lists ]]; then
        mkdir -p apt/parts apt/lists/partial
        cat /etc/apt/sources.list /etc/apt/sources.list.d/*.list 2>/dev/null |
            sed -n 's/^deb \(.* bookworm\)/deb-src \1/p' >apt/parts/machine.list || true
        sed 's/^Types:.*/Types: deb-src/' /etc/apt/sources.list.d/debian.sources >apt/parts/machine.sources 2>/dev/null || true
        apt_get update || true
    fi
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$PWD/apt/parts" -o "Dir::Cache=$PWD/apt" \
        -o "Dir::State::Lists=$PWD/apt/lists" -o "APT::Sandbox::User=$(id -un)" "$@" >/dev/null </dev/null
}

while read -r folder package part checksum; do
    [[ -n $folder && $(cat "$folder/checksum" 2>/dev/null) != "$checksum" ]] || continue
    echo "fetching the source of $folder" >&2
    apt_get source --download-only "$package"
    archive=$(compgen -G "${package%=*}_*.orig.tar.*" | grep -v '\.asc$')
    sha256sum --check --quiet <<<"$checksum  $archive"
    rm -rf "$folder"
    mkdir "$folder"
    slashes=${part//[!\/]/}
    tar -xf "$archive" -C "$folder" --strip-components="${#slashes}" --wildcards "$part*"
    rm "${package%=*}"_*
    echo "$checksum" >"$folder/checksum"
done <<<"$sources"

# The libraries that are only headers are the installed ones. They get a folder of their own, so that a cross compiler
# does not see the other headers of this machine.
mkdir -p headers
ln -sf /usr/include/{fmt,toml++,nlohmann,CLI,xxhash.h} /usr/include/stb/stb_*.h headers/

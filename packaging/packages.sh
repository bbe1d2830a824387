# The commands of `run` that build and test the packages. `run` reads this file, and defines the functions that it uses.

# Usage: build_from_sources PRESET FOLDER [CMAKE_ARGS...]
# Builds the game with its libraries inside it.
build_from_sources() {
    install_packages "${build_packages[@]}" xz-utils bzip2
    bash "$root/packaging/fetch_sources.sh" "$root/build/sources"
    build "$@"
}

# Runs CPack in a build folder, moves the package to build/packages, and prints its path.
pack() {
    rm -rf "$root/$1/cpack"
    (cd "$root/$1" && umask 022 && cpack -B cpack >&2)
    mkdir -p "$root/build/packages"
    local file
    for file in "$root/$1"/cpack/undergleam*; do
        mv "$file" "$root/build/packages/"
        echo "$root/build/packages/${file##*/}"
    done
}

package_linux() {
    install_packages "${build_packages[@]}" dpkg-dev file
    build release build
    pack build
    build_from_sources linux build/linux
    pack build/linux
}

package_windows() {
    install_packages g++-mingw-w64-x86-64-posix icoutils
    build_from_sources windows build/windows
    pack build/windows
}

# Installs Emscripten, with its own Node.js, and puts both on the PATH.
use_emscripten() {
    local tools=$root/build/web-tools
    if [[ ! -f $tools/complete ]]; then
        if ! command -v micromamba >/dev/null; then
            say "this needs micromamba, to install Emscripten from conda-forge, and it is not on the PATH"
            exit 1
        fi
        say "installing Emscripten 4.0.9 (2 GB) from conda-forge into $tools"
        rm -rf "$tools"
        micromamba create -y -q -p "$tools" --override-channels -c conda-forge emscripten=4.0.9 'nodejs>=22' >&2
        touch "$tools/complete"
    fi
    export PATH=$tools/bin:$PATH
    export CMAKE_TOOLCHAIN_FILE=$tools/lib/emscripten-4.0.9/cmake/Modules/Platform/Emscripten.cmake
}

# Builds the site in build/web. It runs in a subshell, so that Emscripten's compiler stays off the caller's PATH.
build_site() (
    install_packages libharfbuzz-bin zopfli netpbm
    use_emscripten
    target=game build_from_sources web build/wasm
    rm -rf "$root/build/wasm/installed"
    cmake --install "$root/build/wasm" --component game --prefix "$root/build/wasm/installed" >/dev/null
    node "$root/packaging/web/make_site.mjs" "$root/build/wasm/installed" "$root/build/web"
)

package_web() {
    build_site
    local version
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$root/build/wasm/CMakeCache.txt")
    mkdir -p "$root/build/packages"
    (cd "$root/build/web" && cmake -E tar cf "../packages/undergleam-$version-web.zip" --format=zip -- *)
    ls -d "$root/build/web" "$root/build/packages/undergleam-$version-web.zip"
}

serve_web() {
    build_site
    exec "$root/build/web-tools/bin/node" "$root/packaging/web/serve.mjs" "$root/build/web" "$@"
}

# Any arguments go to Node's test runner, such as --test-name-pattern=offline.
test_web() {
    install_packages chromium
    build_site
    target=undergleam build release build
    (use_emscripten && target=undergleam build web build/wasm)
    export PATH=$root/build/web-tools/bin:$PATH
    if [[ ! -d $root/build/web-test/node_modules/playwright-core ]]; then
        npm install --silent --no-save --prefix "$root/build/web-test" playwright-core@1.64.1 >&2
    fi
    node --test --test-concurrency=1 "$@" "$root"/tests/web/*.test.mjs
}

test_windows() {
    install_packages wine wine64 unzip xdotool "${display_packages[@]}"
    target=undergleam build release build
    local package
    package=$(package_windows)
    xvfb-run -a -s '-noreset -screen 0 1280x720x24' bash "$root/tests/cross/windows_test.sh" "$package" "$root/build/undergleam"
}

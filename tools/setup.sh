# shellcheck shell=bash
# Installing and building, for ./run, ./check and .ci/run. All chatter goes to stderr.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
BUILD="$ROOT/build"

# shellcheck source=tools/packages.sh
source "$ROOT/tools/packages.sh"

install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        if [ ! -f "$BUILD/build.ninja" ]; then
            echo "This is not Debian or Ubuntu, so nothing is installed for you. Farlook needs the equivalents of:" >&2
            echo "  $*" >&2
        fi
        return
    fi
    local package installed missing=() as_root=()
    installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        [[ $'\n'"$installed"$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing: ${missing[*]}" >&2
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            exit 2
        fi
        as_root=(sudo)
    fi
    # Standard input is left for the program: `./run hero -` reads it.
    "${as_root[@]}" apt-get update -qq >&2 </dev/null
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# configure FOLDER [CMAKE-OPTION...]
configure() {
    local folder=$1
    shift
    if [ ! -f "$folder/build.ninja" ]; then
        cmake -S "$ROOT" -B "$folder" -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_UNITY_BUILD=ON "$@" >&2
    elif [ $# -gt 0 ]; then
        cmake -S "$ROOT" -B "$folder" "$@" >&2
    fi
}

# For tools/sanitize and tools/fuzz. It is unoptimised, since compiling takes longer than the tests.
configure_sanitized() {
    BUILD="$ROOT/build-sanitize"
    install_packages "${RUN_PACKAGES[@]}" "${CHECK_PACKAGES[@]}" "${CI_PACKAGES[@]}"
    configure "$BUILD" -DCMAKE_BUILD_TYPE=None -DCMAKE_C_COMPILER=clang-19 -DCMAKE_CXX_COMPILER=clang++-19 \
        -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=mold -DFARLOOK_SANITIZE=ON -DFARLOOK_TESTS=ON -DFARLOOK_GUI=OFF
    export UBSAN_OPTIONS=print_stacktrace=1
    # Recording a stack for every allocation would take most of the time.
    export ASAN_OPTIONS=${ASAN_OPTIONS:-malloc_context_size=0}
}

# build FOLDER [TARGET...]
build() {
    ninja -C "$1" -j "$(getconf _NPROCESSORS_ONLN)" "${@:2}" >&2 </dev/null
}

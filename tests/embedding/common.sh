# shellcheck shell=bash disable=SC2034
# What the checks in this folder share. Each works in a scratch folder outside the checkout.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

strict=(-O2 -Wall -Wextra -pedantic -Wshadow -Wconversion -Werror)

# The C tests, without their main().
c_tests=()
for file in "$root"/tests/c/*.c; do [[ $file == */main.c ]] || c_tests+=("$file"); done

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# same WHAT EXPECTED FOUND
same() {
    [[ -n $2 ]] || fail "$1: nothing to compare"
    [[ $2 == "$3" ]] || fail "$1:"$'\n'"$(diff <(echo "$2") <(echo "$3"))"
    echo "ok: $1"
}

# Runs a command, and shows its output only if it fails.
quietly() {
    "$@" >"$scratch/log" 2>&1 || fail "$*"$'\n'"$(cat "$scratch/log")"
}

# install_as NAME [CMAKE_OPTION...] builds the library and installs it in $scratch/NAME.
install_as() {
    local build="$root/target/cmake/$1"
    quietly cmake -S "$root" -B "$build" -DCMAKE_INSTALL_LIBDIR=lib "${@:2}"
    quietly cmake --build "$build"
    quietly cmake --install "$build" --prefix "$scratch/$1"
}

# link_c COMPILER NAME OUTPUT SOURCE... builds against the shared library in $scratch/NAME.
link_c() {
    "$1" -std=c99 "${strict[@]}" -I"$2/include" "${@:4}" -L"$2/lib" -lpuzzles -o "$3"
}

# The functions of the header, sorted.
declared() {
    grep -oP '^\w[\w *]*?\Kpuzzles_\w+(?=\()' "$root/include/puzzles.h" | sort
}

# What a shared object exports, sorted.
exported() {
    nm -D --defined-only --format=just-symbols "$1" | sort
}

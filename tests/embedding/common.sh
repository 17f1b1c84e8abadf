# shellcheck shell=bash disable=SC2034
# What the checks in this folder share. Each works in a scratch folder outside the checkout.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "FAILED: line $LINENO of $0" >&2' ERR
cd "$scratch"

strict=(-O2 -Wall -Wextra -pedantic -Wshadow -Wconversion -Werror)

# What examples_c/first.c prints.
first_answers=$'01001\n15 12\n1 3 4 6'

# What the examples in bindings/ print.
example_answers="$first_answers
the first player wins 2x2 by 2
line 2, column 3: expected X, Y or Z, found 'Q'"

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

# share_cargo BUILD CARGO_FOLDER has a CMake build keep cargo's work in a folder that others use too.
share_cargo() {
    mkdir -p "$1" "$2"
    rm -rf "$1/cargo"
    ln -s "$2" "$1/cargo"
}

# install_as NAME [CMAKE_OPTION...] builds the library and installs it in $scratch/NAME.
install_as() {
    local build="$root/target/cmake/$1"
    quietly cmake --fresh -S "$root" -B "$build" -DCMAKE_INSTALL_LIBDIR=lib "${@:2}"
    quietly cmake --build "$build"
    quietly cmake --install "$build" --prefix "$scratch/$1"
}

# unpack_as NAME FOLDER has cpack archive that build, and unpacks the archive into FOLDER.
unpack_as() {
    quietly cpack --config "$root/target/cmake/$1/CPackConfig.cmake" -B "$scratch/archive-$1"
    mkdir -p "$2"
    (cd "$2" && cmake -E tar xf "$scratch/archive-$1"/puzzles-*.*)
}

# Runs a command as on a machine that has never had Rust.
without_rust() {
    local path=/usr/bin:/bin
    if PATH=$path type -P cargo >/dev/null; then fail "cargo is in $path"; fi
    env -i PATH=$path HOME="$scratch/nowhere" "$@"
}

# link_c COMPILER NAME OUTPUT SOURCE... builds against the shared library in $scratch/NAME.
link_c() {
    "$1" -std=c99 "${strict[@]}" -I"$2/include" "${@:4}" -L"$2/lib" -lpuzzles -o "$3"
}

# The functions of the header, sorted.
declared() {
    grep -oP 'PUZZLES_CALL \Kpuzzles_\w+' "$root/include/puzzles.h" | sort
}

# What a shared object exports, sorted.
exported() {
    nm -D --defined-only --format=just-symbols "$1" | sort
}

# refuses WHAT PATTERN COMMAND... holds that a command fails, and names the cause.
refuses() {
    if "${@:3}" >"$scratch/log" 2>&1; then fail "$1: it succeeded"; fi
    tr -s ' \n' ' ' <"$scratch/log" | grep -qE "$2" || fail "$1:"$'\n'"$(cat "$scratch/log")"
    echo "ok: $1"
}

# The libraries that an ELF file needs.
needed() {
    readelf -d "$1" | grep -oP 'NEEDED.*\[\K[^]]*'
}

# Whether the library in $scratch/NAME has the AVX2 kernels.
uses_avx2() {
    local code
    code=$(objdump -d "$1/lib/libpuzzles.so.1") || fail "$1 has no library"
    [[ $code == *vpshufb*%ymm* ]]
}

# copy_checkout FOLDER copies the files as they are now, committed or not.
copy_checkout() {
    mkdir -p "$1"
    git -C "$root" ls-files -z --cached --others --exclude-standard |
        tar -C "$root" --null --ignore-failed-read -T - -c | tar -x -C "$1"
}

# copy_repository FOLDER does the same, and commits them there.
copy_repository() {
    copy_checkout "$1"
    git -C "$1" init -q -b main
    git -C "$1" add -A
    git -C "$1" -c user.name=test -c user.email=test@localhost commit -qm "A copy"
}

reach_other_targets() {
    # shellcheck source=../../.ci/other_targets.sh
    source "$root/.ci/other_targets.sh"
}

# One for each check, as cargo locks it.
cross_cargo=$root/target/cmake/cargo-$(basename "$0" .sh)

# cross NAME SYSTEM COMPILER [CMAKE_OPTION...] installs in $scratch/NAME, and leaves it to CMake to
# find the Rust target.
cross() {
    echo "$1:"
    share_cargo "$root/target/cmake/$1" "$cross_cargo"
    install_as "$1" -DCMAKE_SYSTEM_NAME="$2" -DCMAKE_C_COMPILER="$3" \
        -DPUZZLES_CARGO="$(command -v cargo)" "${@:4}"
}

# code_in PAGE LANGUAGE prints the blocks of code in a page of the manual.
code_in() {
    sed -n "/^\`\`\`$2\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "$root/docs/$1"
}

# Has the test suite write the cases for the vector back ends, unless PUZZLES_CASES names a file of
# them, and copies them here.
copy_cases() {
    [[ -n ${PUZZLES_CASES:-} ]] || (cd "$root" && quietly cargo test --locked --test suite back_ends)
    cp "${PUZZLES_CASES:-$root/target/tmp/cases.bin}" cases.bin
}

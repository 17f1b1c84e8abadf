#!/usr/bin/env bash
# Runs the C tests on other platforms.
#
# It needs the Rust targets named below, from `rustup target add`. Or set PUZZLES_RUST_WITH_SOURCE
# to a toolchain that has rust-src, and `core` is built from that.
source "$(dirname "$0")/common.sh"

install_as native
link_c cc native tests "${c_tests[@]}" "$root/tests/c/main.c"
echo 'int main(void) { return __builtin_cpu_supports("avx") != 0; }' | cc -x c - -o has_avx
qemu-x86_64 -cpu qemu64 ./has_avx || fail "the emulated CPU has AVX"
echo "x86-64 without AVX2:"
qemu-x86_64 -cpu qemu64 -E LD_LIBRARY_PATH=native/lib ./tests

cross_options=()
if [[ -n ${PUZZLES_RUST_WITH_SOURCE:-} ]]; then
    export PATH=$PUZZLES_RUST_WITH_SOURCE/bin:$PATH RUSTC_BOOTSTRAP=1
    cross_options=(-DPUZZLES_CARGO_FLAGS=-Zbuild-std=core)
fi

# cross SYSTEM RUST_TARGET COMPILER OUTPUT
cross() {
    echo "$2:"
    install_as "$2" -DCMAKE_SYSTEM_NAME="$1" -DPUZZLES_RUST_TARGET="$2" -DCMAKE_C_COMPILER="$3" \
        -DPUZZLES_CARGO="$(command -v cargo)" "${cross_options[@]}"
    link_c "$3" "$2" "$4" "${c_tests[@]}" "$root/tests/c/main.c"
}

# on_linux ARCHITECTURE EMULATOR...
on_linux() {
    local target=$1-unknown-linux-gnu compiler=$1-linux-gnu-gcc libraries=/usr/$1-linux-gnu
    cross Linux "$target" "$compiler" tests
    link_c "$compiler" "$target" largest "${c_tests[@]}" "$root"/tests/safety/{largest,stack}.c -pthread
    for program in tests largest; do
        "${@:2}" -L "$libraries" -E LD_LIBRARY_PATH="$target/lib:$libraries/lib" "./$program"
    done
}

on_windows() {
    local target=$1-pc-windows-gnu tools=$1-w64-mingw32
    cross Windows "$target" "$tools-gcc" tests.exe
    cp "$target/bin/puzzles.dll" .
    "$tools-objdump" -p puzzles.dll >headers
    same "its imports" $'kernel32.dll\nmsvcrt.dll' "$(grep -oP 'DLL Name: \K.*' headers | tr '[:upper:]' '[:lower:]' | sort)"
    same "its exports" "$(declared)" "$(sed -n '/Name Pointer\] Table/,/^$/s/^.*[0-9]\] //p' headers | sort)"
    wine tests.exe

    # Other compilers make their own import library, as this does.
    "$tools-dlltool" -d "$target/lib/puzzles.def" -l imports.a
    for library in imports.a "$target/lib/libpuzzles.a"; do
        "$tools-gcc" -I"$target/include" "$root/examples_c/first.c" "$library" -o first.exe
        same "linked with $library" $'01001\n15 12\n1 3 4 6' "$(wine first.exe | tr -d '\r')"
    done
}

on_linux i686 qemu-i386 -cpu max
qemu-i386 -cpu qemu32,+sse2 -L /usr/i686-linux-gnu \
    -E LD_LIBRARY_PATH=i686-unknown-linux-gnu/lib:/usr/i686-linux-gnu/lib ./tests
on_linux aarch64 qemu-aarch64

export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
quietly wineboot --init
on_windows x86_64
on_windows i686
wineserver -w

#!/usr/bin/env bash
# However a build is set up, it gives the right library or names the cause.
source "$(dirname "$0")/common.sh"

mkdir "[2026]" && cd "[2026]"
copy_checkout source
build="$PWD/a build, with a comma"
checksum() { cat "$build"/libpuzzles.{so,a} | sha256sum; }

quietly cmake -S source -B "$build" -DCMAKE_BUILD_TYPE=Debug -DCMAKE_DEBUG_POSTFIX=d
quietly cmake --build "$build"
crates=$(grep -c Compiling "$scratch/log")
((crates <= 10)) || fail "a first build compiles $crates crates"
right=$(checksum)

RUSTFLAGS=-Ctarget-cpu=haswell quietly cmake --build "$build"
[[ $(checksum) != "$right" ]] || fail "RUSTFLAGS changed nothing"
for setting in RUSTFLAGS= CARGO_PROFILE_RELEASE_{LTO=off,PANIC=unwind,CODEGEN_UNITS=16,OPT_LEVEL=0} \
    CARGO_BUILD_TARGET=wasm32-unknown-unknown CARGO_{TARGET,BUILD_BUILD}_DIR=/dev/null; do
    quietly env "$setting" cmake --build "$build"
    same "the same library with $setting" "$right" "$(checksum)"
done
# These are refused once they are compiled, which is sooner done without optimising.
for flag in lto=off panic=unwind linker-plugin-lto; do
    refuses "RUSTFLAGS=-C$flag" "\(-C ${flag%=*}\)" env RUSTFLAGS="-C$flag -Copt-level=0" cmake --build "$build"
done
quietly cmake --build "$build" --clean-first
same "the same library after failures and a clean" "$right" "$(checksum)"

stranger=(without_rust USER=stranger DESTDIR="$PWD/staged")
quietly "${stranger[@]}" make -C "$build" install
same "installed by a user without Rust" "$first_answers" \
    "$(cc -Istaged/usr/local/include source/examples_c/first.c staged/usr/local/lib*/libpuzzles.a && ./a.out)"
touch source/src/lib.rs
refuses "that user is not given a stale library" "cargo" "${stranger[@]}" make -C "$build" install

refuses "a target that the compiler cannot link" "cannot link code for .* x86_64-pc-windows-gnu" \
    cmake -S source -B mismatch -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc \
    -DPUZZLES_RUST_TARGET=x86_64-pc-windows-msvc

for flag in -mx32 -mno-sse2; do
    refuses "CMAKE_C_FLAGS=$flag" "The C compiler has $flag," cmake -S source -B "build$flag" \
        -DCMAKE_C_FLAGS=$flag -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
done

# rustc as rustup installs it on Windows, with only the MSVC target.
cat >windows_rustc <<'END'
#!/bin/sh
if [ "$1" = -vV ]; then echo "host: x86_64-pc-windows-msvc"; else echo /nowhere; fi
END
chmod +x windows_rustc
refuses "MinGW with rustup's default target" "rustup target add x86_64-pc-windows-gnu" \
    env RUSTC="$PWD/windows_rustc" cmake -S source -B mingw -DCMAKE_SYSTEM_NAME=Windows \
    -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc

settings=(CARGO_BUILD_TARGET="$(rustc --print host-tuple)" CARGO_PROFILE_RELEASE_LTO=off)
quietly env "${settings[@]}" make -C source/examples_c run
same "make with ${settings[*]}" "$first_answers" "$(source/examples_c/first)"
same "its exports" "$(declared)" "$(exported source/examples_c/libpuzzles.so)"

# The manual's steps for a machine without a network. Its Rust is the oldest that will do, is not
# rustup's and is not on the PATH.
least=$(grep -oP '^rust-version = "\K[^"]*' source/Cargo.toml)
same "the least Rust" "$least" "$("$PUZZLES_LEAST_RUST/bin/rustc" -V | grep -oP '^rustc \K\d+\.\d+')"
export PATH=$PUZZLES_LEAST_RUST/bin:$PATH
(cd source && quietly eval "$(grep 'cargo tree' "$root/docs/installing.md")" && rm -r crates/registry/src)
crates=$(find source/crates -name '*.crate' | wc -l)
((crates <= 10)) || fail "a build without a network takes $crates crates"
quietly without_rust cmake -S source -B "{work}" -GNinja -DCMAKE_INSTALL_LIBDIR=lib \
    -DPUZZLES_CARGO="$PUZZLES_LEAST_RUST/bin/cargo"
quietly without_rust CARGO_HOME="$PWD/source/crates" CARGO_NET_OFFLINE=true cmake --build "{work}"
quietly cmake --install "{work}" --prefix least
same "built offline" "$(declared)" "$(exported least/lib/libpuzzles.so)"
link_c cc least tests "${c_tests[@]}" "$root/tests/c/main.c"
LD_LIBRARY_PATH=least/lib ./tests
quietly cargo check --locked --all-targets --manifest-path source/Cargo.toml

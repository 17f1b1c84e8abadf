#!/usr/bin/env bash
# However a build is set up, it gives the right library or names the cause.
source "$(dirname "$0")/common.sh"

copy_checkout source
build="$scratch/a build, with a comma"
checksum() { cat "$build"/libpuzzles.{so,a} | sha256sum; }

quietly cmake -S source -B "$build" -DCMAKE_BUILD_TYPE=Debug -DCMAKE_DEBUG_POSTFIX=d
quietly cmake --build "$build"
crates=$(grep -c Compiling log)
((crates <= 10)) || fail "a first build compiles $crates crates"
right=$(checksum)

RUSTFLAGS=-Ctarget-cpu=haswell quietly cmake --build "$build"
[[ $(checksum) != "$right" ]] || fail "RUSTFLAGS changed nothing"
for setting in RUSTFLAGS= CARGO_PROFILE_RELEASE_{LTO=off,PANIC=unwind,CODEGEN_UNITS=16,OPT_LEVEL=0} \
    CARGO_BUILD_TARGET=wasm32-unknown-unknown CARGO_{TARGET,BUILD_BUILD}_DIR=/dev/null; do
    quietly env "$setting" cmake --build "$build"
    same "the same library with $setting" "$right" "$(checksum)"
done
for flag in lto=off panic=unwind linker-plugin-lto; do
    refuses "RUSTFLAGS=-C$flag" "\(-C ${flag%=*}\)" env RUSTFLAGS=-C$flag cmake --build "$build"
done
quietly cmake --build "$build" --clean-first
same "the same library after failures and a clean" "$right" "$(checksum)"

stranger=(env -i PATH=/usr/bin:/bin USER=stranger HOME="$scratch/nowhere" DESTDIR="$scratch/staged")
quietly "${stranger[@]}" make -C "$build" install
same "installed by a user without Rust" "$first_answers" \
    "$(cc -Istaged/usr/local/include source/examples_c/first.c staged/usr/local/lib*/libpuzzles.a && ./a.out)"
touch source/src/lib.rs
refuses "that user is not given a stale library" "cargo" "${stranger[@]}" make -C "$build" install

refuses "a target that the compiler cannot link" "cannot link code for .* x86_64-pc-windows-gnu" \
    cmake -S source -B mismatch -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc \
    -DPUZZLES_RUST_TARGET=x86_64-pc-windows-msvc

# rustc as rustup installs it on Windows, with only the MSVC target.
cat >windows_rustc <<'END'
#!/bin/sh
if [ "$1" = -vV ]; then echo "host: x86_64-pc-windows-msvc"; else echo /nowhere; fi
END
chmod +x windows_rustc
refuses "MinGW with rustup's default target" "rustup target add x86_64-pc-windows-gnu" \
    env RUSTC="$scratch/windows_rustc" cmake -S source -B mingw -DCMAKE_SYSTEM_NAME=Windows \
    -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc

host=$(rustc --print host-tuple)
for setting in CARGO_BUILD_TARGET="$host" CARGO_PROFILE_RELEASE_LTO=off; do
    quietly env "$setting" make -C source/examples_c run
    same "make with $setting" "$first_answers" "$(source/examples_c/first)"
    same "its exports" "$(declared)" "$(exported source/examples_c/libpuzzles.so)"
done

# The manual's steps for a machine without a network.
(cd source && cargo vendor --locked 2>/dev/null >>.cargo/config.toml)
quietly cmake -S source -B offline -GNinja
CARGO_HOME=$scratch/empty CARGO_NET_OFFLINE=true quietly cmake --build offline
same "built offline" "$(declared)" "$(exported offline/libpuzzles.so)"

least=$(grep -oP '^rust-version = "\K[^"]*' source/Cargo.toml)
export PATH=$PUZZLES_LEAST_RUST/bin:$PATH
same "the least Rust" "$least" "$(rustc -V | grep -oP '^rustc \K\d+\.\d+')"
install_as least -DPUZZLES_CARGO="$(command -v cargo)"
link_c cc least tests "${c_tests[@]}" "$root/tests/c/main.c"
LD_LIBRARY_PATH=least/lib ./tests
quietly cargo check --locked --all-targets --manifest-path source/Cargo.toml

#!/usr/bin/env bash
# Links a universal library for macOS, and a client of it. Nothing here can run them.
source "$(dirname "$0")/common.sh"

reach_other_targets
mkdir -p sdk/usr/lib bin
ln -s "$(command -v llvm-lipo)" bin/lipo
# CMake uses run paths only if this says that the system is recent.
printf '#!/bin/sh\necho 11.0\n' >bin/sw_vers && chmod +x bin/sw_vers
PATH=$scratch/bin:$PATH
cp "$root/tests/embedding/stand_ins/libSystem.tbd" sdk/usr/lib
# Clang passes the flags that lld needs only if it takes the linker for a recent one.
linker="-fuse-ld=lld -mlinker-version=711"

cross macos Darwin clang -DCMAKE_C_COMPILER_TARGET=x86_64-apple-macos11 -DCMAKE_SYSTEM_VERSION=20 \
    -DCMAKE_OSX_SYSROOT="$scratch/sdk" -DCMAKE_OSX_ARCHITECTURES="arm64;x86_64" \
    -DCMAKE_OSX_DEPLOYMENT_TARGET=11.0 -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY \
    -DCMAKE_SHARED_LINKER_FLAGS="$linker" -DCMAKE_INSTALL_NAME_TOOL="$(command -v llvm-install-name-tool)" \
    -DPUZZLES_COMMANDS=OFF

read -ra flags < <(PKG_CONFIG_PATH=$scratch/macos/lib/pkgconfig pkg-config --cflags --libs puzzles)
for architecture in arm64 x86_64; do
    same "its exports for $architecture" "$(declared)" \
        "$(llvm-nm -gU --arch=$architecture macos/lib/libpuzzles.dylib | grep -oP ' T _\K.*' | sort)"
    # shellcheck disable=SC2206
    client=(clang "--target=$architecture-apple-macos11" -isysroot sdk $linker -ffreestanding
        -fno-stack-protector "${strict[@]}" "$root/tests/embedding/client.c" -o client)
    "${client[@]}" -Imacos/include macos/lib/libpuzzles.a
    "${client[@]}" "${flags[@]}"
    run_path=$(llvm-otool -l client | grep -A2 LC_RPATH | grep -oP 'path \K\S+')
    wanted=$(llvm-otool -L client | grep -oP '@rpath/\K\S+')
    [[ -f $run_path/$wanted ]] || fail "a pkg-config client would not find $wanted in $run_path"
    echo "ok: a pkg-config client finds the library"
done

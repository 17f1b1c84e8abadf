#!/usr/bin/env bash
# Runs the C tests and the cases for the vector back ends on other CPUs, and with musl.
source "$(dirname "$0")/common.sh"

install_as native
link_c cc native tests "${c_tests[@]}" "$root/tests/c/main.c"
echo 'int main(void) { return __builtin_cpu_supports("avx") != 0; }' | cc -x c - -o has_avx
qemu-x86_64 -cpu qemu64 ./has_avx || fail "the emulated CPU has AVX"
echo "x86-64 without AVX2:"
qemu-x86_64 -cpu qemu64 -E LD_LIBRARY_PATH=native/lib ./tests

copy_cases
link_c cc native replay "$root/tests/embedding/replay.c"
qemu-x86_64 -cpu qemu64 -E LD_LIBRARY_PATH=native/lib ./replay cases.bin

reach_other_targets

# emulate SYSTEM EMULATOR ARGUMENT...
emulate() {
    "$2" -L "/usr/$1" -E LD_LIBRARY_PATH="$1/lib:/usr/$1/lib" "${@:3}"
}

# on SYSTEM EMULATOR
on() {
    cross "$1" Linux "$1-gcc"
    same "the libraries that it needs" "libc.so.6" "$(needed "$1/lib/libpuzzles.so" | grep -v ^ld)"
    link_c "$1-gcc" "$1" tests "${c_tests[@]}" "$root/tests/c/main.c"
    emulate "$1" "$2" ./tests
    link_c "$1-gcc" "$1" replay "$root/tests/embedding/replay.c"
    emulate "$1" "$2" ./replay cases.bin
}

# large_sizes_on SYSTEM EMULATOR
large_sizes_on() {
    link_c "$1-gcc" "$1" largest "${c_tests[@]}" "$root"/tests/safety/{largest,stack}.c -pthread
    emulate "$1" "$2" ./largest 20
}

on aarch64-linux-gnu qemu-aarch64
large_sizes_on aarch64-linux-gnu qemu-aarch64
[[ $(aarch64-linux-gnu-objdump -d aarch64-linux-gnu/lib/libpuzzles.so) == *sqxtn2* ]] || fail "the library has no NEON kernel"

build_core
on i686-linux-gnu qemu-i386
large_sizes_on i686-linux-gnu qemu-i386
emulate i686-linux-gnu qemu-i386 -cpu qemu32,+sse2 ./tests

# Each client must work, and must fail once the header's cure is taken away.
for flag in -mrtd -mregparm=3; do
    link_c i686-linux-gnu-gcc i686-linux-gnu client "$root/tests/embedding/client.c" -std=c89 $flag
    emulate i686-linux-gnu qemu-i386 ./client || fail "a client with $flag"
    link_c i686-linux-gnu-gcc i686-linux-gnu client "$root/tests/embedding/client.c" $flag -DPUZZLES_CALL=
    if (ulimit -c 0 && emulate i686-linux-gnu qemu-i386 ./client) 2>/dev/null; then
        fail "$flag does no harm, so it tests nothing"
    fi
    echo "ok: a client with $flag"
done

cross without-sse2 Linux i686-linux-gnu-gcc -DCMAKE_C_FLAGS=-mno-sse2
link_c i686-linux-gnu-gcc without-sse2 tests "${c_tests[@]}" "$root/tests/c/main.c"
qemu-i386 -cpu pentium3 -L /usr/i686-linux-gnu -E LD_LIBRARY_PATH=without-sse2/lib:/usr/i686-linux-gnu/lib ./tests

on arm-linux-gnueabihf qemu-arm
large_sizes_on arm-linux-gnueabihf qemu-arm
on s390x-linux-gnu qemu-s390x
large_sizes_on s390x-linux-gnu qemu-s390x

# Cargo's own link, as on a host of each kind.
copy_checkout source
export CARGO_TARGET_ARMV7_UNKNOWN_LINUX_GNUEABIHF_LINKER=arm-linux-gnueabihf-gcc
CARGO_BUILD_TARGET=armv7-unknown-linux-gnueabihf quietly make -C source/examples_c library
same "cargo's library for armv7" "libc.so.6" "$(needed source/examples_c/libpuzzles.so | grep -v ^ld)"

export CARGO_TARGET_X86_64_UNKNOWN_LINUX_MUSL_LINKER=musl-gcc
CARGO_BUILD_TARGET=x86_64-unknown-linux-musl quietly make -C source/examples_c run CC=musl-gcc
same "cargo's library for musl" "libc.so" "$(needed source/examples_c/libpuzzles.so)"
musl-gcc -I"$root/include" "${c_tests[@]}" "$root/tests/c/main.c" -Lsource/examples_c -lpuzzles -o tests
LD_LIBRARY_PATH=source/examples_c ./tests

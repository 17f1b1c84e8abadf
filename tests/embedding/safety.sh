#!/usr/bin/env bash
# Shows that the library is a good guest in a process: small, closed, and within its limits.
source "$(dirname "$0")/common.sh"

install_as native
build=(cargo build --release --locked --no-default-features --manifest-path "$root/Cargo.toml")
quietly "${build[@]}" --target-dir "$root/target"
# The test suite has usually made this very build.
host=$(rustc --print host-tuple)
quietly "${build[@]}" --features portable --target "$host" --target-dir "$root/target/tmp/portable"
install -D "$root/target/tmp/portable/$host/release/libpuzzles.so" portable/lib/libpuzzles.so.1
cc -std=c99 "${strict[@]}" -Inative/include "$root/tests/safety/reload.c" -ldl -o reload

for library in "$root/target/release/libpuzzles.so" native/lib/libpuzzles.so; do
    strip -o stripped.so "$library"
    size=$(stat -c %s stripped.so)
    echo "${library#"$root"/}: $size bytes stripped"
    ((size < 512000)) || fail "the library has outgrown 512 KB"
    same "its exports" "$(declared)" "$(exported stripped.so)"
    same "the libraries that it needs" "libc.so.6" "$(needed stripped.so)"
    same "imports other than memory and string functions" "abort" \
        "$(nm -D stripped.so | grep -oP ' U \K\w+' | grep -vxE 'mem(cpy|move|set|cmp)|bcmp|strlen')"
    same "the newest glibc that it needs" "2.17" \
        "$( (readelf -V stripped.so | grep -oP 'GLIBC_\K[0-9.]+' && echo 2.17) | sort -V | tail -1)"
    ./reload ./stripped.so
done

# The tests take the AVX2 path only if the library has one and this CPU can run it.
uses_avx2 native || fail "the library has no AVX2 code"
if uses_avx2 portable; then fail "the portable library has AVX2 code"; fi
for feature in avx2 bmi1 bmi2 popcnt; do
    grep -qw $feature /proc/cpuinfo || fail "this CPU lacks $feature, so the AVX2 path goes untested"
done

same "the stack test calls every function" "$(declared)" \
    "$(comm -12 <(declared) <(grep -oP 'puzzles_\w+(?=\()' "$root/tests/safety/largest.c" | sort -u))"

link_c cc native tests "${c_tests[@]}" "$root/tests/c/main.c"
link_c cc native threads "${c_tests[@]}" "$root/tests/safety/threads.c" -pthread
link_c cc native largest "${c_tests[@]}" "$root"/tests/safety/{largest,stack}.c -pthread
c++ -std=c++11 "${strict[@]}" -Inative/include "$root"/tests/cpp/*.cpp -Lnative/lib -lpuzzles -o cpp_tests
for name in native portable; do
    echo "$name:"
    export LD_LIBRARY_PATH=$scratch/$name/lib
    for program in tests threads cpp_tests; do
        valgrind -q --error-exitcode=1 --leak-check=full --partial-loads-ok=no "./$program"
    done
    ./threads
    ./largest
done

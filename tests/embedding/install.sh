#!/usr/bin/env bash
# Installs the library, and builds programs against it in every way that users do.
source "$(dirname "$0")/common.sh"

cp -r "$root/tests/embedding/consumer" "$root"/examples_c/first.{c,cpp} .
mv first.* consumer/

needs_the_shared_library() { needed "$1" | grep -cx 'libpuzzles\.so\.1' || true; }

# with_cmake WHAT CMAKE_OPTION...
with_cmake() {
    rm -rf built
    quietly cmake -S consumer -B built "${@:2}"
    quietly cmake --build built
    same "$1, puzzles::puzzles" "$first_answers 1" "$(built/shared) $(needs_the_shared_library built/shared)"
    same "$1, puzzles::static" "$first_answers 0" "$(built/static) $(needs_the_shared_library built/static)"
    same "$1, C++" "3 to 1" "$(built/cpp | sed -n 4p)"
}

install_as native
DESTDIR=$scratch/staged quietly cmake --install "$root/target/cmake/native" --prefix /opt/puzzles
quietly diff -r --no-dereference native staged/opt/puzzles
mv native moved
same "the links" "libpuzzles.so.1" "$(readlink moved/lib/libpuzzles.so)"

export PKG_CONFIG_PATH=$scratch/moved/lib/pkgconfig
read -ra shared < <(pkg-config --cflags --libs puzzles)
read -ra static < <(pkg-config --static --cflags --libs puzzles)
cc consumer/first.c "${shared[@]}" -o shared
cc -static consumer/first.c "${static[@]}" -o static
same "pkg-config, shared" "$first_answers" "$(LD_LIBRARY_PATH=moved/lib ./shared)"
same "pkg-config, static" "$first_answers" "$(./static)"
printf '%s\n' '#include <puzzles.h>' \
    'int main(void) { puzzles_rps_scores it; return puzzles_rps_score("A Y", 3, &it, 0); }' >scores.c
cc -s -Imoved/include scores.c moved/lib/libpuzzles.a -Wl,--gc-sections -o scores && ./scores
(($(stat -c %s scores) < 50000)) || fail "a program that only scores has $(stat -c %s scores) bytes"
same "its prefix" "$scratch/moved" "$(realpath "$(pkg-config --variable=prefix puzzles)")"

DESTDIR=$scratch/system quietly cmake --install "$root/target/cmake/native" --prefix /usr
flags_in_system() { PKG_CONFIG_PATH=$scratch/system/usr/lib/pkgconfig pkg-config --cflags --libs "$@" puzzles | xargs; }
same "pkg-config strips the system's folders" "-lpuzzles" "$(flags_in_system)"
same "that tree, out of its place" "-I$scratch/system/usr/include -L$scratch/system/usr/lib -lpuzzles" \
    "$(flags_in_system --define-prefix)"

with_cmake find_package -DCMAKE_PREFIX_PATH="$scratch/moved"
same "the commands" $'dots_game\npuzzles' "$(ls moved/bin)"

same "the static library defines the API alone" "$(declared)" \
    "$(nm -g --defined-only --format=just-symbols moved/lib/libpuzzles.a | grep -v -e '^$' -e ':$' | sort)"
cc -fcf-protection -Imoved/include -r consumer/first.c moved/lib/libpuzzles.a -o marked.o
for file in marked.o moved/lib/libpuzzles.so; do
    same "$file keeps the shadow stack" "x86 feature: SHSTK" "$(readelf -n $file | grep -o 'x86 feature:.*')"
done
rustc --crate-type staticlib -O "$root/tests/embedding/neighbours/other.rs" -o libother.a
cc "${strict[@]}" -Imoved/include -fno-builtin "$root/tests/embedding/neighbours/main.c" moved/lib/libpuzzles.a -lm \
    libother.a -pthread -ldl -o neighbours
same "beside libm and another Rust archive" "15 EDOM 42" "$(./neighbours)"

cp -r "$root/tests/embedding/rust_client" .
for file in build.rs src/main.rs; do
    [[ $(<"$root/docs/languages.md") == *"$(<rust_client/$file)"* ]] || fail "the manual lacks $file"
done
same "a Rust program with the static library" "15 12" \
    "$(PUZZLES_LIB_DIR=$scratch/moved/lib cargo run -q --manifest-path rust_client/Cargo.toml)"

quietly cargo package --manifest-path "$root/Cargo.toml" --locked --allow-dirty --no-verify --target-dir packaged
mkdir unpacked
tar -xf packaged/package/puzzles-*.crate -C unpacked --strip-components 1
quietly cmake -S unpacked -B unpacked-build -DCMAKE_INSTALL_LIBDIR=lib
quietly cmake --build unpacked-build
quietly cmake --install unpacked-build --prefix "$scratch/from-package"
same "the package installs the same files" "$(cd moved && find . | sort)" "$(cd from-package && find . | sort)"
with_cmake "the package" -DCMAKE_PREFIX_PATH="$scratch/from-package"

copy_repository repository
printf '[workspace]\n' >Cargo.toml
with_cmake "FetchContent, within a Cargo workspace" -DPUZZLES_URL="file://$scratch/repository" \
    -DPUZZLES_INSTALL=ON -DCMAKE_INSTALL_LIBDIR=lib -DPUZZLES_CARGO_FLAGS="--features;portable"
quietly cmake --install built --prefix "$scratch/from-subproject"
if uses_avx2 from-subproject; then fail "PUZZLES_CARGO_FLAGS did not reach cargo"; fi
same "a subproject installs no commands" $'include\nshare' "$(find from-subproject/* -prune ! -name 'lib*' -printf '%f\n')"

mkdir -p meson/subprojects && cp consumer/first.c meson && mv repository meson/subprojects/puzzles
code_in installing.md meson >meson/meson.build
quietly meson setup meson/build meson
share_cargo meson/build/subprojects/puzzles/__CMake_build "$root/target/cmake/native/cargo"
quietly meson compile -C meson/build
same "Meson" "$first_answers" "$(meson/build/first)"

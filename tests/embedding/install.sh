#!/usr/bin/env bash
# Installs the library, and builds programs against it in every way that users do.
source "$(dirname "$0")/common.sh"

cp -r "$root/tests/embedding/consumer" "$root"/examples_c/first.{c,cpp} .
mv first.* consumer/
answers=$'01001\n15 12\n1 3 4 6'

needs_the_shared_library() { readelf -d "$1" | grep -c 'NEEDED.*libpuzzles\.so\.1\]' || true; }

# with_cmake WHAT CMAKE_OPTION...
with_cmake() {
    rm -rf built
    quietly cmake -S consumer -B built "${@:2}"
    quietly cmake --build built
    same "$1, puzzles::puzzles" "$answers 1" "$(built/shared) $(needs_the_shared_library built/shared)"
    same "$1, puzzles::static" "$answers 0" "$(built/static) $(needs_the_shared_library built/static)"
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
same "pkg-config, shared" "$answers" "$(LD_LIBRARY_PATH=moved/lib ./shared)"
same "pkg-config, static" "$answers" "$(./static)"

with_cmake find_package -DCMAKE_PREFIX_PATH="$scratch/moved"

same "the static library defines the API alone" "$(declared)" \
    "$(nm -g --defined-only --format=just-symbols moved/lib/libpuzzles.a | grep -v -e '^$' -e ':$' | sort)"
rustc --crate-type staticlib -O "$root/tests/embedding/neighbours/other.rs" -o libother.a
cc "${strict[@]}" -Imoved/include -fno-builtin "$root/tests/embedding/neighbours/main.c" moved/lib/libpuzzles.a -lm \
    libother.a -pthread -ldl -o neighbours
same "beside libm and another Rust archive" "15 EDOM 42" "$(./neighbours)"

quietly cargo package --manifest-path "$root/Cargo.toml" --locked --allow-dirty --no-verify --target-dir packaged
mkdir unpacked
tar -xf packaged/package/puzzles-*.crate -C unpacked --strip-components 1
quietly cmake -S unpacked -B unpacked-build -DCMAKE_INSTALL_LIBDIR=lib
quietly cmake --build unpacked-build
quietly cmake --install unpacked-build --prefix "$scratch/from-package"
same "the package installs the same files" "$(cd moved && find . | sort)" "$(cd from-package && find . | sort)"
with_cmake "the package" -DCMAKE_PREFIX_PATH="$scratch/from-package"

# A repository of the files as they are now, committed or not.
mkdir repository
git -C "$root" ls-files -z --cached --others --exclude-standard | tar -C "$root" --null -T - -c | tar -x -C repository
git -C repository init -q -b main
git -C repository add -A
git -C repository -c user.name=test -c user.email=test@localhost commit -qm test
with_cmake FetchContent -DPUZZLES_URL="file://$scratch/repository"

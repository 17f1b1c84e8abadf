#!/usr/bin/env bash
# Uses the archive that cpack makes, far from the build and without Rust. windows.sh tries the zip.
source "$(dirname "$0")/common.sh"

install_as native
unpack_as native "far away"
version=$(grep -m1 -oP '^version = "\K[^"]*' "$root/Cargo.toml")
same "its name" "puzzles-$version-linux-x86_64.tar.gz" "$(basename archive-native/puzzles-*)"
kit=$(echo "$scratch/far away"/puzzles-*)
same "it holds what is installed, and four files for its reader" \
    "$(cd native && (find . && printf './%s\n' README.md CHANGELOG.md first.c review.c) | sort)" "$(cd "$kit" && find . | sort)"
cmp "$root/CHANGELOG.md" "$kit/CHANGELOG.md"
same "the licences" $'LICENSE-APACHE\nLICENSE-MIT' "$(ls "$kit/share/doc/puzzles")"
size=$(stat -Lc %s "$kit/lib/libpuzzles.so")
((size < 512000)) || fail "its library has $size bytes"
rm -r native

same "puzzles" "01001" "$(echo E7 W2 | without_rust "$kit/bin/puzzles" sketch 5x1)"
same "dots_game" "dots_game $version" "$(without_rust "$kit/bin/dots_game" --version)"

(cd "$kit" && quietly without_rust sh -ec "$(grep ^bin/ README.md)" <<<quit)
same "the README's example" "$first_answers" "$(cd "$kit" && without_rust sh -c "$(grep '^cc ' README.md)")"
without_rust cc "$kit/review.c" -I"$kit/include" "$kit/lib/libpuzzles.a" -o review
same "its review" "Turn 3, move 3: the sacrifice a1-a2 is proven worse than the safe line b1-c1." \
    "$(./review "dots 2x1 moves b1-b2 a2-b2 a1-a2 a1-b1 b2-c2")"

cp -r "$root/tests/embedding/consumer" . && cp "$kit/first.c" "$root/examples_c/first.cpp" consumer
without_rust PKG_CONFIG_PATH="$kit/lib/pkgconfig" pkg-config --cflags --libs puzzles >flags
without_rust cc consumer/first.c @flags -o configured
same "a client by pkg-config" "$first_answers" "$(LD_LIBRARY_PATH=$kit/lib ./configured)"

quietly without_rust cmake -S consumer -B built -DCMAKE_PREFIX_PATH="$kit"
quietly without_rust cmake --build built
same "a client by CMake" "$first_answers" "$(built/shared)"

#!/usr/bin/env bash
# Runs the examples in other languages against the installed library.
source "$(dirname "$0")/common.sh"

install_as native
export LD_LIBRARY_PATH=$scratch/native/lib
cp -r "$root"/examples_c/ffi/* .

python3 "$root/tests/abi/bindings.py"
exports=$(exported native/lib/libpuzzles.so)
for file in python/puzzles.py csharp/Puzzles.cs pascal/puzzles.pas; do
    same "$file declares every export" "$exports" \
        "$(comm -12 <(echo "$exports") <(grep -o 'puzzles_\w*' "$file" | sort -u))"
done

answers="01001
15 12
1 3 4 6
the first player wins 2x2 by 2
line 2, column 3: expected X, Y or Z, found 'Q'"

same "Python" "$answers" "$(python3 python/example.py)"
quietly mcs -warnaserror -warn:4 csharp/Example.cs csharp/Puzzles.cs
same "C#" "$answers" "$(mono csharp/Example.exe)"
quietly fpc -Sew -Fl"$LD_LIBRARY_PATH" pascal/example.pas
same "Pascal" "$answers" "$(pascal/example)"

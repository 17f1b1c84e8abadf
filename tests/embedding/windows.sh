#!/usr/bin/env bash
# Builds the DLL with MinGW and for MSVC, and runs clients under Wine.
source "$(dirname "$0")/common.sh"

reach_other_targets
export LC_ALL=C.UTF-8 WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=;winedbg.exe=d"
trap 'wineserver -k || true; wineserver -w; rm -rf "$scratch"' EXIT
quietly wineboot --init

# run_c_tests INSTALLED MINGW
run_c_tests() {
    cp "$1/bin/puzzles.dll" .
    same "its exports" "$(declared)" "$(llvm-readobj --coff-exports puzzles.dll | grep -oP 'Name: \K.+' | sort)"
    # Other compilers make their own import library, as this does.
    "$2-dlltool" -d "$1/lib/puzzles.def" -l imports.a
    "$2-gcc" -std=c99 "${strict[@]}" -I"$1/include" "${c_tests[@]}" "$root/tests/c/main.c" imports.a -o tests.exe
    wine tests.exe
}

# check_names COMMANDS holds that files are found and saved under the names that were given.
check_names() (
    cd "$(mktemp -d -p "$scratch")"
    echo "A Y" | tee Łukasz.txt Путь.txt >pl1.txt
    echo "B X" | tee Lukasz.txt >pl2.txt
    same "names in any script, and wildcards" $'Łukasz.txt: part 1: 8\nПуть.txt: part 1: 8\npl1.txt: part 1: 8\npl2.txt: part 1: 1' \
        "$(wine "$1/puzzles.exe" rps Łukasz.txt Путь.txt 'pl*.txt' | tr -d '\r' | grep 'part 1')"
    printf '%s\n' 1 "save zoë.txt" | quietly wine "$1/dots_game.exe" 2
    printf '%s\n' 2 "save ~/zoë.txt" | quietly wine "$1/dots_game.exe" --load zoë.txt
    same "a game is saved, loaded, and saved at home" "moves 1 2" "$(tail -n1 "$WINEPREFIX"/drive_c/users/*/zoë.txt)"
    refuses "a save over what is no game" "other than a game" wine "$1/dots_game.exe" <<<"save Путь.txt"
    refuses "a save to a device" "not a plain file" wine "$1/dots_game.exe" <<<"save nul"
)

with_mingw() {
    local name=$1-mingw mingw=$1-w64-mingw32
    cross "$name" Windows "$mingw-gcc" -DCMAKE_C_FLAGS="${strict[*]}"
    unpack_as "$name" far
    same "the archive is a zip" "PK" "$(head -c2 "archive-$name"/puzzles-*-windows-"$1".zip)"
    kit=$(echo far/puzzles-*-"$1")
    run_c_tests "$kit" "$mingw"
    same "its imports" $'kernel32.dll\nmsvcrt.dll' \
        "$(llvm-readobj --coff-imports puzzles.dll | grep -oP 'Name: \K.*' | tr '[:upper:]' '[:lower:]' | sort)"
    for library in libpuzzles.dll.a libpuzzles.a; do
        without_rust "$mingw-gcc" -I"$kit/include" "$root/examples_c/first.c" "$kit/lib/$library" -o first.exe
        same "linked with $library" "$first_answers" "$(wine first.exe | tr -d '\r')"
    done
    printf '%s\n' 1 "save saved.txt" 2 "save saved.txt" quit | quietly wine "$kit/bin/dots_game.exe" 2
    same "a game is saved over another" "moves 1 2" "$(tail -n1 saved.txt)"
    check_names "$scratch/$kit/bin"
}

# Microsoft's runtime libraries cannot be installed here. These stand in for them: the same names,
# bound to Wine's DLLs. make_runtime FOLDER MACHINE CLANG_TARGET HELPER...
make_runtime() {
    mkdir "$1"
    printf '%s\n' "LIBRARY ucrtbase.dll" EXPORTS abort exit strlen >"$1/ucrt.def"
    printf '%s\n' "LIBRARY vcruntime140.dll" EXPORTS mem{cpy,move,set,cmp} __CxxFrameHandler3 >"$1/vc.def"
    printf '%s\n' "LIBRARY ntdll.dll" EXPORTS "${@:4}" >"$1/helpers.def"
    for part in ucrt vc helpers; do llvm-dlltool -m "$2" -d "$1/$part.def" -l "$1/$part.lib"; done
    clang-cl "$3" /c /Zl /W4 /WX /Fo"$1/" -- "$root"/tests/embedding/stand_ins/*.c
    llvm-ar qcL "$1/msvcrt.lib" "$1"/*.obj "$1"/{ucrt,vc,helpers}.lib
    llvm-ar qc "$1/oldnames.lib"
}

# with_msvc ARCHITECTURE MACHINE HELPER...
with_msvc() {
    local name=$1-msvc target=--target=$1-pc-windows-msvc
    make_runtime "runtime-$1" "$2" "$target" "${@:3}"
    export LIB=$scratch/runtime-$1
    cross "$name" Windows clang-cl -DCMAKE_C_FLAGS="$target /GS-" -DCMAKE_C_STANDARD_LIBRARIES= \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY \
        -DCMAKE_SHARED_LINKER_FLAGS=/MANIFEST:NO -DPUZZLES_COMMANDS=OFF
    run_c_tests "$name" "$1-w64-mingw32"

    # MSVC 2008 is version 1500, and has no <stdint.h>.
    mkdir -p old && echo '#error no such header' >old/stdint.h
    local client=(clang-cl "$target" -fuse-ld=lld /MD /O2 /GS- /W4 /WX "/I$name/include" /Feclient.exe
        "/Tc$root/tests/embedding/client.c")
    local all=(/Gd /Gz /Gr /Gv "/Iold -fmsc-version=1500")
    # For 32 bits, clang-cl ignores a `#pragma pack` of 8.
    [[ $1 == i686 ]] || all+=(/Zp1)
    for flags in "${all[@]}"; do
        for library in puzzles.lib puzzles_static.lib; do
            # shellcheck disable=SC2086
            quietly "${client[@]}" $flags "$name/lib/$library"
            wine client.exe || fail "a client with $flags and $library"
        done
        echo "ok: a client with $flags"
    done
    if [[ $1 == i686 ]]; then
        refuses "/Gz without the header's cure" "undefined symbol: _puzzles_" \
            "${client[@]}" /Gz /DPUZZLES_CALL= "$name/lib/puzzles.lib"
    fi
}

with_msvc x86_64 i386:x86-64 __chkstk
build_core
with_msvc i686 i386 _chkstk _alldiv _allrem _aulldiv _aullrem
with_mingw i686
with_mingw x86_64

# `script` gives the command a terminal, which Wine shows it as a console.
cp "$kit/bin/puzzles.exe" .
echo "E1" >moves.txt
picture="wine puzzles.exe sketch --picture 3 1 moves.txt"
same "blocks in a file" "░░██░░" "$($picture | tr -d '\r')"
same "blocks on a console" "░░██░░" "$(script -qec "$picture" /dev/null </dev/null | grep -o '░░██░░')"

# Wine takes the terminal over when the game first reads. Until then, Enter would reach it as a line feed.
type_at_the_prompt() {
    SECONDS=0
    until stty -aF "$(cat terminal)" | grep -q -- -icrnl || ((SECONDS > 60)); do sleep 0.1; done 2>/dev/null
    printf '%s\r' "$@"
}
type_at_the_prompt 1 "save Путь.txt" 2 quit y |
    quietly timeout 90 script -qec "tty >terminal && wine $kit/bin/dots_game.exe 2" /dev/null
same "a name that is typed on a console" "moves 1" "$(tail -n1 Путь.txt)"

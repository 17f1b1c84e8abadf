#!/usr/bin/env bash
# Runs the examples in other languages, and those of the manual, against the installed library.
source "$(dirname "$0")/common.sh"

install_as native
export LD_LIBRARY_PATH=$scratch/native/lib
cp -r "$root"/bindings/{csharp,pascal} "$root"/bindings/python/{examples/example.py,puzzles/puzzles.py} .

(cd "$root" && python3 -m bindings.generator)
exports=$(exported native/lib/libpuzzles.so)
for file in puzzles.py csharp/Puzzles.cs pascal/puzzles.pas; do
    same "$file declares every export" "$exports" \
        "$(comm -12 <(echo "$exports") <(grep -o 'puzzles_\w*' "$file" | sort -u))"
done

same "Python" "$example_answers" "$(python3 example.py)"
mkdir unversioned && cp -L native/lib/libpuzzles.so unversioned
same "Python, with a library named as cargo names it" "$example_answers" \
    "$(LD_LIBRARY_PATH=unversioned python3 example.py)"

quietly mcs -warnaserror -warn:4 csharp/Example.cs csharp/Puzzles.cs
same "C# on Mono" "$example_answers" "$(mono csharp/Example.exe)"
export DOTNET_CLI_HOME=$scratch DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
quietly dotnet new console -o net -f net10.0 --no-restore --no-update-check
rm net/Program.cs && cp csharp/*.cs net
quietly dotnet build net -o net/out --source "$scratch/net" --disable-build-servers -p:UseAppHost=false
same "C# on .NET 10" "$example_answers" "$(dotnet net/out/net.dll)"

quietly fpc -Sew -Fl"$LD_LIBRARY_PATH" pascal/example.pas
same "Pascal" "$example_answers" "$(pascal/example)"

code_in languages.md python >with_cffi.py
same "cffi" "15 12" "$(python3 with_cffi.py native/include/puzzles.h)"
code_in languages.md lua >with_luajit.lua
same "LuaJIT" "12" "$(luajit with_luajit.lua native/include/puzzles.h)"

# With clobberfree, Go overwrites each block that it collects.
export PKG_CONFIG_PATH=$scratch/native/lib/pkgconfig GOCACHE=$scratch/go GODEBUG=clobberfree=1
code_in languages.md go >kept.go
same "Go" "<nil> a6-b6 (number 1) is already drawn" "$(go run kept.go)"
sed 's/Println(.*/Println(game)/' kept.go >printed.go
same "Go prints a game" "{[" "$(go run printed.go | cut -c1-2)"

code_in languages.md cpp >manual.inc
printf '%s\n' '#include <puzzles.hpp>' 'int main() {' '#include "manual.inc"' '}' >manual.cpp
c++ -std=c++11 "${strict[@]}" -Inative/include manual.cpp -Lnative/lib -lpuzzles -o manual
./manual
echo "ok: the manual's C++ runs"

code_in engine.md c >frames.c
link_c cc native frames frames.c
same "the frame loop" "3 to 6" "$(./frames)"

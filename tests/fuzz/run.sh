#!/usr/bin/env bash
# Runs fuzz targets from a fixed seed: run.sh RUNS [TARGET...]. It needs no cargo-fuzz.
set -euo pipefail
cd "$(dirname "$0")"

runs=$1
targets=("${@:2}")
((${#targets[@]})) || mapfile -t targets < <(grep -oP '^path = "targets/\K\w+' Cargo.toml)

# With a target named, the build scripts are left without the coverage counters.
host=$(rustc -vV | sed -n 's/^host: //p')
coverage=-Cllvm-args=-sanitizer-coverage
RUSTFLAGS="-Cpasses=sancov-module $coverage-level=4 $coverage-inline-8bit-counters $coverage-pc-table \
    $coverage-trace-compares -Cdebug-assertions" cargo build --release --locked --target "$host"

for target in "${targets[@]}"; do
    log=target/$target.log
    "target/$host/release/$target" -seed=1 -runs="$runs" -timeout=10 -artifact_prefix=target/ >"$log" 2>&1 ||
        { tail -n 40 "$log" && exit 1; }
    echo "$target: $(grep -oP 'DONE\s+\Kcov: \d+' "$log") after $runs runs"
done

# shellcheck shell=bash
# Installs what .ci/run needs beyond Rust with rustfmt and clippy, and puts it on the PATH.

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

as_root dpkg --add-architecture i386
as_root apt-get update -qq
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    build-essential clang-format cmake git pkg-config python3-venv shellcheck valgrind \
    mono-mcs mono-runtime fp-compiler \
    gcc-i686-linux-gnu libc6-dev-i386-cross gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user \
    gcc-mingw-w64-x86-64-win32 gcc-mingw-w64-i686-win32 wine wine64 wine32:i386 >/dev/null

tools=$PWD/target/tools
python3 -m venv "$tools/python"
"$tools/python/bin/pip" install --quiet --disable-pip-version-check ruff==0.17.8 mypy==2.5.0
export PATH=$tools/python/bin:$PATH

# The other platforms need `core`. With conda-forge at hand it is built from source, which works
# where rustup cannot download.
if command -v micromamba >/dev/null; then
    export PUZZLES_RUST_WITH_SOURCE=$tools/rust
    [[ -x $tools/rust/bin/cargo ]] ||
        micromamba create -q -y -p "$tools/rust" -c conda-forge --no-deps \
            rust=1.95.0 rust-src=1.95.0 rust-std-x86_64-unknown-linux-gnu=1.95.0
else
    rustup target add {i686,aarch64}-unknown-linux-gnu {i686,x86_64}-pc-windows-gnu
fi

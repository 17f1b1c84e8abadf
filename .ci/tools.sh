# shellcheck shell=bash
# Installs what .ci/run needs beyond Node, and Rust with rustfmt and clippy, and puts it on the PATH.

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

as_root dpkg --add-architecture i386
as_root apt-get update -qq
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    build-essential clang-format cmake git pkg-config python3-venv shellcheck valgrind \
    mono-mcs mono-runtime fp-compiler luajit chromium \
    clang clang-tools lld llvm musl-tools ninja-build qemu-user \
    gcc-{i686,aarch64,s390x}-linux-gnu gcc-arm-linux-gnueabihf libc6-dev-{i386,arm64,armhf,s390x}-cross \
    gcc-mingw-w64-x86-64-win32 gcc-mingw-w64-i686-win32 wine wine64 wine32:i386 >/dev/null
command -v npm >/dev/null || { echo "The checks need Node 20.19 or later, with npm." >&2 && exit 1; }

tools=$PWD/target/tools
python3 -m venv "$tools/python"
"$tools/python/bin/pip" install --quiet --disable-pip-version-check ruff==0.17.8 mypy==2.5.0 cffi
# Debian has some of LLVM's tools under their plain names only in its own folder.
PATH=$tools/python/bin:$PATH:$(llvm-config --bindir)

# The other platforms need `core`. With conda-forge at hand it is built from source, which works
# where rustup cannot download.
least_rust=$(grep -oP '^rust-version = "\K[^"]*' Cargo.toml).0
if command -v micromamba >/dev/null; then
    # conda_rust FOLDER VERSION [PACKAGE...]
    conda_rust() {
        [[ -x $1/bin/cargo ]] || micromamba create -q -y -p "$1" -c conda-forge --no-deps \
            rust="$2" rust-std-x86_64-unknown-linux-gnu="$2" "${@:3}"
    }
    export PUZZLES_RUST_WITH_SOURCE=$tools/rust PUZZLES_LEAST_RUST=$tools/rust-$least_rust
    conda_rust "$PUZZLES_RUST_WITH_SOURCE" 1.95.0 rust-src=1.95.0
    conda_rust "$PUZZLES_LEAST_RUST" "$least_rust"
    [[ -d $tools/dotnet ]] || micromamba create -q -y -p "$tools/dotnet" -c conda-forge dotnet-sdk=10
    PATH=$tools/dotnet/lib/dotnet:$PATH
else
    command -v dotnet >/dev/null || { echo "The checks need .NET 10, or micromamba." >&2 && exit 1; }
    rustup target add {i686,aarch64,s390x}-unknown-linux-gnu armv7-unknown-linux-gnueabihf \
        x86_64-unknown-linux-musl wasm32-unknown-unknown {i686,x86_64}-pc-windows-{gnu,msvc} {aarch64,x86_64}-apple-darwin
    rustup toolchain install --profile minimal "$least_rust"
    PUZZLES_LEAST_RUST=$(rustc "+$least_rust" --print sysroot)
    export PUZZLES_LEAST_RUST
fi

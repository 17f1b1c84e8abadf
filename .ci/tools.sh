# shellcheck shell=bash
# Installs what .ci/run needs beyond Node, and Rust with rustfmt and clippy, and puts it on the PATH.

# shellcheck source=compilers.sh
source .ci/compilers.sh
from_debian clang-format cmake git pkg-config python3-venv shellcheck valgrind \
    mono-mcs mono-runtime fp-compiler luajit golang-go chromium firefox-esr \
    clang clang-tools libclang-rt-dev lld llvm musl-tools ninja-build qemu-user \
    gcc-{i686,aarch64,s390x}-linux-gnu gcc-arm-linux-gnueabihf libc6-dev-{i386,arm64,armhf,s390x}-cross \
    gcc-mingw-w64-x86-64-win32 gcc-mingw-w64-i686-win32 wine wine64 wine32:i386
command -v npm >/dev/null || { echo "The checks need Node 20.19 or later, with npm." >&2 && exit 1; }

tools=$PWD/target/tools
python3 -m venv "$tools/python"
"$tools/python/bin/pip" install --quiet --disable-pip-version-check --no-compile ruff==0.17.8 \
    mypy==2.5.0 cython-lint==0.22.1 meson==1.13.1 cffi
# Debian has some of LLVM's tools under their plain names only in its own folder.
PATH=$tools/python/bin:$PATH:$(llvm-config --bindir)

# This spares the fuzzer two builds of libFuzzer.
CUSTOM_LIBFUZZER_PATH=$(clang -print-file-name=libclang_rt.fuzzer-x86_64.a)
export CUSTOM_LIBFUZZER_PATH

# This only installs them. The checks that need other targets put them on their own PATH.
bash -euo pipefail .ci/other_targets.sh

least_rust=$(grep -oP '^rust-version = "\K[^"]*' Cargo.toml).0
if command -v micromamba >/dev/null; then
    # from_conda FOLDER ARGUMENT...
    from_conda() { [[ -d $1 ]] || micromamba create -q -y -p "$1" -c conda-forge "${@:2}"; }
    export PUZZLES_LEAST_RUST=$tools/rust-$least_rust PUZZLES_PYTHONS=$tools/pythons
    from_conda "$PUZZLES_LEAST_RUST" --no-deps {rust,rust-std-x86_64-unknown-linux-gnu}="$least_rust"
    from_conda "$PUZZLES_PYTHONS/oldest" python=3.10
    from_conda "$PUZZLES_PYTHONS/newest" 'python=3.14.*=*_cp314'
    from_conda "$PUZZLES_PYTHONS/free-threaded" python-freethreading=3.14
    from_conda "$tools/dotnet" dotnet-sdk=10
    PATH=$tools/dotnet/lib/dotnet:$PATH
else
    if ! command -v dotnet >/dev/null || [[ -z ${PUZZLES_PYTHONS:-} ]]; then
        echo "The checks need micromamba. Or else install .NET 10, and let PUZZLES_PYTHONS name a" \
            "folder with Python 3.10, 3.14 and 3.14t in oldest/, newest/ and free-threaded/." >&2
        exit 1
    fi
    rustup toolchain install --profile minimal "$least_rust"
    PUZZLES_LEAST_RUST=$(rustc "+$least_rust" --print sysroot)
    export PUZZLES_LEAST_RUST
fi

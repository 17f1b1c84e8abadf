# shellcheck shell=bash
# Lets cargo build for WebAssembly and the other platforms, in the shell that sources this.
#
# Those need `core`. With conda-forge at hand it is built from source, which works where rustup
# cannot download.

if command -v micromamba >/dev/null; then
    rust_with_source=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)/target/tools/rust
    [[ -x $rust_with_source/bin/cargo ]] ||
        micromamba create -q -y -p "$rust_with_source" -c conda-forge --no-deps \
            rust=1.95.0 rust-std-x86_64-unknown-linux-gnu=1.95.0 rust-src=1.95.0
    export PATH=$rust_with_source/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=core
else
    rustup target add {i586,i686,aarch64,s390x}-unknown-linux-gnu armv7-unknown-linux-gnueabihf \
        x86_64-unknown-linux-musl wasm32-unknown-unknown {i686,x86_64}-pc-windows-{gnu,msvc} \
        {aarch64,x86_64}-apple-darwin
fi

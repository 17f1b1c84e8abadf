# shellcheck shell=bash
# Lets cargo build for WebAssembly and the other platforms, in the shell that sources this.
#
# Each target needs `core`. conda-forge, which works where rustup cannot download, has it only for
# the packaged targets. Call `build_core` before a build for any other.

packaged=(wasm32-unknown-unknown aarch64-unknown-linux-gnu x86_64-pc-windows-msvc {aarch64,x86_64}-apple-darwin)

if command -v micromamba >/dev/null; then
    cross_rust=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)/target/tools/cross-rust
    parts=(rust rust-src rust-std-x86_64-unknown-linux-gnu "${packaged[@]/#/rust-std-}")
    [[ -x $cross_rust/bin/cargo ]] ||
        micromamba create -q -y -p "$cross_rust" -c conda-forge --no-deps "${parts[@]/%/=1.94.0}"
    export PATH=$cross_rust/bin:$PATH
    build_core() { export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=core; }
else
    rustup target add "${packaged[@]}" {i586,i686,s390x}-unknown-linux-gnu armv7-unknown-linux-gnueabihf \
        x86_64-unknown-linux-musl {i686,x86_64}-pc-windows-gnu i686-pc-windows-msvc
    build_core() { :; }
fi

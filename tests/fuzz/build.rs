//! Turns the AVX2 kernels on, as the library's own build script does.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(avx2_kernels)");
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch.starts_with("x86")) {
        println!("cargo::rustc-cfg=avx2_kernels");
    }
}

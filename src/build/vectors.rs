//! Tells the crate which vector back ends its target has.

use std::env;

pub fn configure() -> Result<(), env::VarError> {
    let features = env::var("CARGO_CFG_TARGET_FEATURE").unwrap_or_default();
    let has = |wanted: &str| features.split(',').any(|feature| feature == wanted);
    let architecture = env::var("CARGO_CFG_TARGET_ARCH")?;
    let baseline = match architecture.as_str() {
        _ if env::var_os("CARGO_FEATURE_PLAIN").is_some() => "none",
        "x86" | "x86_64" if has("sse2") => "sse2",
        "aarch64" if has("neon") && env::var("CARGO_CFG_TARGET_ENDIAN")? == "little" => "neon",
        "wasm32" if has("simd128") => "simd128",
        _ => "none",
    };
    println!(
        r#"cargo::rustc-check-cfg=cfg(vectors, values("sse2", "neon", "simd128", "none", "avx2"))"#
    );
    println!(r#"cargo::rustc-cfg=vectors="{baseline}""#);
    if baseline == "sse2" && env::var_os("CARGO_FEATURE_PORTABLE").is_none() {
        println!(r#"cargo::rustc-cfg=vectors="avx2""#);
    }
    Ok(())
}

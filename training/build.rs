//! The trainer needs none of the library's vector kernels.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(vectors, values(any()))");
    println!(r#"cargo::rustc-cfg=vectors="none""#);
}

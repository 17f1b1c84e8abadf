fn main() {
    println!("cargo::rustc-link-search={}", env!("PUZZLES_LIB_DIR")); // PREFIX/lib
    println!("cargo::rustc-link-lib=static=puzzles"); // puzzles_static with MSVC
}

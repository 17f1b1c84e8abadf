//! Turns the vector kernels on, as the library's own build script does.

#[path = "../../src/build/vectors.rs"]
mod vectors;

fn main() -> Result<(), std::env::VarError> {
    vectors::configure()
}

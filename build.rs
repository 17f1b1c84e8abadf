//! Tells the compiler and the linker about the target, and has the header generated.

#[cfg(feature = "header")]
#[path = "src/build/header.rs"]
mod header;
#[path = "src/build/vectors.rs"]
mod vectors;

use std::env;
use std::error::Error;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "header")]
    header::generate()?;

    if env::var("CARGO_CFG_TARGET_OS")? == "linux" {
        for argument in linux_link_arguments()? {
            println!("cargo::rustc-link-arg-cdylib={argument}");
        }
    }
    vectors::configure()?;
    // The tests tell cargo and the `cc` crate which target to build for.
    println!("cargo::rustc-env=PUZZLES_TARGET={}", env::var("TARGET")?);
    Ok(())
}

/// What `std` would otherwise bring to the link.
fn linux_link_arguments() -> Result<Vec<&'static str>> {
    // An undefined symbol should fail the link, not the program that loads the library.
    let mut arguments = vec!["-Wl,-z,defs"];
    // If a packager turns LTO off, `core` names this function. Nothing unwinds, so it is never
    // called.
    if env::var("PROFILE")? == "release" {
        arguments.push("-Wl,--defsym=rust_eh_personality=0");
    }
    // All code for 32-bit Arm names the unwinder. Linked in, it needs no libgcc_s at run time.
    if env::var("CARGO_CFG_TARGET_ARCH")? == "arm" {
        arguments.push("-lgcc_eh");
    }
    // The `libc` crate leaves this to `std` on musl.
    arguments.push("-lc");
    Ok(arguments)
}

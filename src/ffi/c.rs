//! The C types. They come from `libc`, which has none for bare WebAssembly.

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub use core::ffi::{c_char, c_void};

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub use libc::{c_char, c_void, size_t};

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub type size_t = usize;

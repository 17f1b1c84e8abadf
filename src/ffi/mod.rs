//! Every `extern "C"` function. Each converts its arguments, calls a puzzle and reports.
//!
//! cbindgen turns this folder into `puzzles.h`, so `pub` means "in the header", comments on `pub`
//! items are written for a C reader, and constants are literals.
//!
//! The functions share one safety contract, which `puzzles.h.in` states for C: a pointer is NULL or
//! valid for its stated length, and nothing else changes that memory during the call.

#![allow(non_camel_case_types, clippy::missing_safety_doc)]

mod c;
pub mod dots;
pub mod dots_engine;
pub mod dots_game;
pub mod dots_listings;
pub mod dots_review;
pub mod dots_search;
pub mod dots_text;
mod pointers;
mod report;
pub mod rps;
#[cfg(all(target_os = "linux", any(target_arch = "x86", target_arch = "x86_64")))]
mod shadow_stack;
pub mod sketch;
pub mod sketch_steps;
pub mod status;

/// No input reaches this. If a bug did, stopping would be safer than a wrong result.
#[cfg(panic = "abort")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    #[cfg(all(target_family = "wasm", target_os = "unknown"))]
    core::arch::wasm32::unreachable();
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    // SAFETY: `abort` has no preconditions.
    unsafe {
        libc::abort()
    }
}

//! Somebody else's Rust library, with all of `std`.

#[unsafe(no_mangle)]
pub extern "C" fn other_answer() -> i32 {
    std::panic::catch_unwind(|| format!("{}", 6 * 7).parse().unwrap()).unwrap_or(0)
}

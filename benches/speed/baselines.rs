//! Builds and loads `baselines.c`.

use std::ffi::c_char;
use std::path::Path;
use std::sync::LazyLock;

use crate::support::api::Scores;
use crate::support::build::{SCRATCH, compiler, open, run};

pub struct Baselines {
    pub scan: unsafe extern "C" fn(*const u8, usize) -> i32,
    pub score: unsafe extern "C" fn(*const u8, usize, *mut Scores),
    pub draw: unsafe extern "C" fn(*const *const c_char, usize, u32, u32, *mut u8),
    pub play: unsafe extern "C" fn(
        *const u32,
        usize,
        u32,
        u32,
        *mut u8,
        *mut u8,
        *mut u32,
        *mut u32,
    ) -> usize,
    pub game: unsafe extern "C" fn(u32, u32, u64, *mut u8, *mut u8, *mut u32) -> u32,
}

pub static BASELINES: LazyLock<Baselines> = LazyLock::new(|| {
    let path = Path::new(SCRATCH).join("baselines.so");
    run(compiler("c99").args(["-shared", "benches/speed/baselines.c", "-o"]).arg(&path));
    let symbols = open(&path);
    // SAFETY: the types are those in `baselines.c`.
    unsafe {
        Baselines {
            scan: *symbols.get("scan_for_absent_byte").unwrap(),
            score: *symbols.get("score_unchecked").unwrap(),
            draw: *symbols.get("draw_cell_by_cell").unwrap(),
            play: *symbols.get("play_by_worklist").unwrap(),
            game: *symbols.get("play_random_game").unwrap(),
        }
    }
});

//! `puzzles.h` as a foreign caller would declare it, apart from the crate's own definitions.

use std::ffi::{c_char, c_void};

pub const OK: i32 = 0;
pub const NULL_POINTER: i32 = 1;
pub const BAD_ARGUMENT: i32 = 2;
pub const BUFFER_TOO_SMALL: i32 = 3;
pub const BAD_INPUT: i32 = 4;
pub const ILLEGAL_MOVE: i32 = 5;

pub const TEXT: u32 = 0;
pub const BYTES: u32 = 1;
pub const BITS: u32 = 2;

pub const STANDARD: u32 = 0;
pub const CHAIN: u32 = 1;

pub const DRAWN: u32 = 0;
pub const FREE: u32 = 1;
pub const PRESET: u32 = 2;
pub const MOVES: u32 = 3;
pub const SAFE: u32 = 4;
pub const CAPTURES: u32 = 5;

pub const BEST: u32 = 0;
pub const CAREFUL: u32 = 1;
pub const RANDOM: u32 = 2;
pub const SKILL: u32 = 100;
pub const MAX_SKILL: u32 = 10;
pub const NOT_JUDGED: u32 = 65535;

pub const GUESSED: u32 = 1;
pub const PROVEN: u32 = 2;

pub const NO_OWNER: u8 = 255;

#[repr(C)]
pub struct Error {
    pub index: u64,
    pub line: u64,
    pub column: u64,
    pub message: [u8; 168],
}

macro_rules! structs {
    ($($name:ident { $($field:ident: $type:ty),* })*) => {$(
        #[repr(C)]
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        pub struct $name { $(pub $field: $type),* }
    )*};
}

structs! {
    Square { sides: u32, chain: u32, length: u32, is_loop: u32 }
    Rating { line: u32, margin: i32, least: i32, most: i32 }
    Thought { nodes: u64, line: u32, margin: i32, least: i32, most: i32, finished: u32, reserved: u32 }
    Verdict {
        turn: u32, mistake: u32, line: u32, kind: u32, chance: u32, least: i32, most: i32,
        best: u32, best_kind: u32, best_chance: u32, best_least: i32, best_most: i32
    }
    Choice { nodes: u64, line: u32, margin: i32, proven: u32, reserved: u32 }
    Options { max_nodes: u64, level: u32, seed: u32 }
    Move { offset: u64, length: u64, direction: u32, distance: u32 }
    Scores { rounds: u64, part1: u64, part2: u64 }
    Setup { width: u32, height: u32, players: u32, rules: u32 }
    Standing { player: u32, lines_left: u32, scores: [u32; 8] }
}

macro_rules! functions {
    ($($name:ident($($argument:ty),*) -> $result:ty;)*) => {
        /// One build of the library.
        pub struct Library {
            $(pub $name: unsafe extern "C" fn($($argument),*) -> $result,)*
        }

        impl Library {
            /// The functions that are linked into this very program.
            pub fn linked() -> Self {
                unsafe extern "C" {$(
                    #[link_name = concat!("puzzles_", stringify!($name))]
                    fn $name($(_: $argument),*) -> $result;
                )*}
                Self { $($name),* }
            }

            /// Takes each function from `address_of`, which must find it by its name.
            pub unsafe fn new(address_of: impl Fn(&str) -> *const c_void) -> Self {
                Self {
                    // SAFETY: the caller vouches for the address, and the types are the header's.
                    $($name: unsafe {
                        let address = address_of(concat!("puzzles_", stringify!($name)));
                        std::mem::transmute_copy(&address)
                    },)*
                }
            }
        }
    };
}

functions! {
    status_message(i32) -> *const c_char;
    version() -> u32;
    sketch_grid_size(u32, u32, u32) -> usize;
    sketch_draw(*const *const c_char, usize, u32, u32, u32, *mut u8, usize, *mut usize, *mut Error) -> i32;
    sketch_draw_text(*const u8, usize, u32, u32, u32, *mut u8, usize, *mut usize, *mut Error) -> i32;
    sketch_read(*const u8, usize, *mut Move, usize, *mut usize, *mut Error) -> i32;
    sketch_step(*mut u8, usize, i32, u32, u32, u32, *mut [u32; 2], u32, u32, *mut Error) -> i32;
    rps_play(u8, u8, u32, *mut [u32; 3], *mut Error) -> i32;
    rps_score(*const u8, usize, *mut Scores, *mut Error) -> i32;
    dots_line_count(u32, u32) -> usize;
    dots_line_at(u32, u32, u32, u32, u32) -> u32;
    dots_line_locate(u32, u32, u32, *mut [u32; 3], *mut Error) -> i32;
    dots_line_name(u32, u32, u32, *mut u8, usize, *mut usize, *mut Error) -> i32;
    dots_read(*const u8, usize, u32, u32, *mut u32, usize, *mut usize, *mut Error) -> i32;
    dots_game_size(u32, u32) -> usize;
    dots_game_init(*mut u32, usize, u32, u32, u32, u32, *mut Error) -> i32;
    dots_game_preset(*mut u32, *const u32, usize, *mut Error) -> i32;
    dots_game_arrange(*mut u32, *const u32, usize, *const u8, usize, u32, *mut Error) -> i32;
    dots_game_write(*const u32, *mut u8, usize, *mut usize, *mut Error) -> i32;
    dots_game_read(*const u8, usize, *mut u32, usize, *mut usize, *mut Error) -> i32;
    dots_game_move(*mut u32, u32, *mut Error) -> i32;
    dots_game_undo(*mut u32, *mut Error) -> i32;
    dots_game_standing(*const u32, *mut Standing, *mut Error) -> i32;
    dots_game_settings(*const u32, *mut Setup, *mut Error) -> i32;
    dots_game_lines(*const u32, u32, *mut u32, usize, *mut usize, *mut Error) -> i32;
    dots_game_owners(*const u32, *mut u8, usize, *mut usize, *mut Error) -> i32;
    dots_game_movers(*const u32, *mut u8, usize, *mut usize, *mut Error) -> i32;
    dots_game_boxes(*const u32, *mut Square, usize, *mut usize, *mut Error) -> i32;
    dots_engine_size(u32, u32, u64) -> usize;
    dots_engine_init(*mut u64, usize, u32, *mut Error) -> i32;
    dots_engine_think(*mut u64, *const u32, u64, *mut Thought, *mut Error) -> i32;
    dots_engine_rate(*mut u64, *const u32, u64, *mut Thought, *mut Rating, usize, *mut usize, *mut Error) -> i32;
    dots_engine_chances(*const u64, *mut u32, usize, *mut usize, *mut Error) -> i32;
    dots_engine_review(*mut u64, *const u32, u64, *mut u32, *mut Verdict, usize, *mut usize, *mut Error) -> i32;
    dots_search_size(u32, u32) -> usize;
    dots_search_size_for(u32, u32, *const Options) -> usize;
    dots_search(*const u32, *const Options, *mut u8, usize, *mut Choice, *mut Error) -> i32;
    dots_play(*const u32, usize, u32, u32, *mut u32, usize, *mut usize, *mut Error) -> i32;
}

//! Drawing sketches, in the text format.

use std::ffi::c_char;
use std::ptr::null_mut;

use fastrand::Rng;

use crate::baselines::BASELINES;
use crate::race::{Builds, Target};
use crate::support::api::{Error, Library, OK, TEXT};
use crate::support::inputs;

/// Either of the library's drawing functions.
type Draw<T> = unsafe extern "C" fn(
    *const T,
    usize,
    u32,
    u32,
    u32,
    *mut u8,
    usize,
    *mut usize,
    *mut Error,
) -> i32;

/// The same moves as a text and as an array, for a square grid.
struct Sketch {
    side: u32,
    text: String,
    array: Vec<*const c_char>,
    _strings: String,
}

impl Sketch {
    fn new(seed: usize, side: u32, count: usize, farthest: u32) -> Self {
        let moves = inputs::moves(&mut Rng::with_seed(seed as u64), count, farthest);
        let strings = moves.join("\0") + "\0";
        let array = strings.split_terminator('\0').map(|it| it.as_ptr().cast()).collect();
        Self { side, text: moves.join(" "), array, _strings: strings }
    }

    fn blank(&self) -> Vec<u8> {
        vec![1; ((self.side + 1) * self.side + 1) as usize]
    }

    fn draw_array(&self, library: &Library, grid: &mut [u8]) {
        self.draw(library.sketch_draw, &self.array, grid);
    }

    fn draw_text(&self, library: &Library, grid: &mut [u8]) {
        self.draw(library.sketch_draw_text, self.text.as_bytes(), grid);
    }

    fn draw<T>(&self, draw: Draw<T>, moves: &[T], grid: &mut [u8]) {
        let (side, cap, grid) = (self.side, grid.len(), grid.as_mut_ptr());
        // SAFETY: every pointer is valid for its length.
        let status = unsafe {
            draw(moves.as_ptr(), moves.len(), side, side, TEXT, grid, cap, null_mut(), null_mut())
        };
        assert_eq!(status, OK);
    }

    fn draw_plainly(&self, grid: &mut [u8]) {
        let (moves, side) = (&self.array, self.side);
        // SAFETY: the moves are clean, and the grid is from `blank`.
        unsafe { (BASELINES.draw)(moves.as_ptr(), moves.len(), side, side, grid.as_mut_ptr()) }
    }
}

fn compare(builds: Builds, work: &str, sketches: &[Sketch], least: f64) {
    let (mut ours, mut theirs) = (sketches[0].blank(), sketches[0].blank());
    let readers =
        [("array", Sketch::draw_array as fn(&_, &_, &mut _)), ("text", Sketch::draw_text)];
    for (form, draw) in readers {
        for sketch in sketches {
            draw(sketch, builds.library, &mut ours);
            sketch.draw_plainly(&mut theirs);
            assert!(ours == theirs, "{work}: the grids differ");
        }
        builds.race(
            [&format!("{work}, {form}"), "cell by cell"],
            Target::Faster(least),
            sketches.len(),
            |library, at| draw(&sketches[at], library, &mut ours),
            |at| sketches[at].draw_plainly(&mut theirs),
        );
    }
}

/// Other spellings, on a small grid, where reading is nearly all of the work.
fn compare_forms(builds: Builds) {
    let spaced = Sketch::new(0, 50, 200_000, 100);
    let mut moves: Vec<String> = spaced.text.split(' ').map(String::from).collect();
    let quoted = format!("{{\"{}\"}}", moves.join("\", \""));
    let with_tabs = moves.join("\t");
    moves
        .iter_mut()
        .step_by(50)
        .for_each(|it| *it = format!("{}{:05}", &it[..1], it[1..].parse::<u32>().unwrap()));
    let (mut grid, mut expected) = (spaced.blank(), spaced.blank());
    for (form, text) in [
        (r#"`{"E1", "S2"}`"#, quoted),
        ("tabs", with_tabs),
        ("five digits in every 50", moves.join(" ")),
    ] {
        let sketch = Sketch { text, ..Sketch::new(0, 50, 1, 1) };
        builds.race(
            [&format!("Sketch, 50x50, 200,000 moves, {form}"), "parted by spaces"],
            Target::AtMost(2.5),
            1,
            |library, _| sketch.draw_text(library, &mut grid),
            |_| spaced.draw_text(builds.library, &mut expected),
        );
        assert!(grid == expected, "{form}: the grids differ");
    }
}

pub fn run(builds: Builds) {
    builds.heading();
    let small: Vec<Sketch> = (0..2000).map(|seed| Sketch::new(seed, 50, 50, 100)).collect();
    compare(builds, "Sketch, 50x50, 50 moves", &small, 3.0);
    compare_forms(builds);
    let large = [Sketch::new(0, 4000, 1_000_000, 4000)];
    compare(builds, "Sketch, 4000x4000, 1M moves", &large, 100.0);

    let ([large], tenth) = (large, Sketch::new(0, 1265, 100_000, 1265));
    let (mut grid, mut tenth_grid) = (large.blank(), tenth.blank());
    builds.race(
        ["Sketch, 4000x4000, 1M moves, text", "a tenth of both"],
        Target::Tenfold,
        1,
        |library, _| large.draw_text(library, &mut grid),
        |_| tenth.draw_text(builds.library, &mut tenth_grid),
    );
}

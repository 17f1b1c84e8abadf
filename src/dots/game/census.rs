//! What a saved game's lists draw, found without the game's block, which a failure must not touch.
//!
//! The lines are gathered in a set on the stack. That holds a board of up to 180 a side. A larger
//! one is seen through a window, with a pass over the lists for each part that has a line.

use crate::dots::board::{Board, Line, Orientation};
use crate::dots::read::CheckedList;
use crate::dots::{MAX_SIDE, bits};

/// The lines of a window.
const WINDOW: usize = 1 << 16;
const _: () = assert!(WINDOW > 2 * MAX_SIDE as usize + 1, "the sides of a box fit in a window");

pub struct Census {
    /// The offset and the number of the first line that is drawn a second time.
    pub repeat: Option<(usize, u32)>,
    /// How many boxes the presets complete.
    pub complete: usize,
}

impl Census {
    /// Out of line, so that the window is not on the stack while an error is put into words.
    #[inline(never)]
    pub fn of(board: Board, presets: &CheckedList, moves: &CheckedList) -> Self {
        let mut census = Self { repeat: None, complete: 0 };
        let mut next = Some(0);
        while let Some(start) = next {
            let mut window = Window::at(board, start);
            window.draw(presets, &mut census.repeat);
            census.complete += window.complete_boxes();
            window.draw(moves, &mut census.repeat);
            next = window.next;
        }
        census
    }
}

struct Window {
    board: Board,
    start: Line,
    /// The boxes whose tops come before this have all their sides in the window.
    end: Line,
    /// The first line that is drawn from `end` on, where the next window starts.
    next: Option<Line>,
    set: [u32; WINDOW / 32],
}

impl Window {
    fn at(board: Board, start: Line) -> Self {
        let is_last = start + WINDOW >= board.line_count();
        let end = if is_last { board.line_count() } else { start + WINDOW - board.stride() };
        Self { board, start, end, next: None, set: [0; WINDOW / 32] }
    }

    fn draw(&mut self, list: &CheckedList, repeat: &mut Option<(usize, u32)>) {
        for item @ (_, number) in list.items() {
            let line = number as usize - 1;
            if line >= self.end {
                self.next = Some(self.next.map_or(line, |next| next.min(line)));
            }
            if (self.start..self.start + WINDOW).contains(&line) {
                if self.has(line) {
                    *repeat = Some(repeat.map_or(item, |other| other.min(item)));
                }
                bits::set(&mut self.set, line - self.start);
            }
        }
    }

    fn has(&self, line: Line) -> bool {
        bits::get(&self.set, line - self.start)
    }

    fn complete_boxes(&self) -> usize {
        let board = self.board;
        let drawn = (self.start..self.end).filter(|&line| self.has(line));
        let across = drawn.map(|line| board.locate(line));
        let across = across.filter(|it| it.orientation == Orientation::Horizontal);
        let boxes = across.filter_map(|it| board.box_at(it.row, it.column));
        boxes.filter(|it| board.sides(it.top).into_iter().all(|side| self.has(side))).count()
    }
}

//! What is known of each line of the root. Of mirror images only the first has a note.

use bytemuck::{Pod, Zeroable};

use crate::dots::board::Line;
use crate::dots::search::bounds::Bounds;
use crate::dots::search::root::{LineSet, MAX_LINES, Position, Strand};

/// Lines with so many links on each side are alike: every reply is open on both sides.
const DEEP: usize = 3;

pub type Notes = [Note; MAX_LINES];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Note {
    least: i16,
    most: i16,
    /// At the margin, from the boxes on offer alone.
    pub guess: i16,
    opinion: i16,
}

impl Note {
    const NO_OPINION: i16 = i16::MIN;

    /// Of any line, with so many boxes left.
    pub fn blank(boxes: i32) -> Self {
        Self { least: -boxes as i16, most: boxes as i16, guess: 0, opinion: Self::NO_OPINION }
    }

    pub fn bounds(self) -> Bounds {
        Bounds { least: self.least.into(), most: self.most.into() }
    }

    pub fn tighten(&mut self, bounds: Bounds) {
        let Bounds { least, most } = self.bounds().within(bounds);
        (self.least, self.most) = (least as i16, most as i16);
    }

    pub fn opinion(self) -> Option<i32> {
        (self.opinion != Self::NO_OPINION).then_some(self.opinion.into())
    }

    pub fn set_opinion(&mut self, opinion: Option<i32>) {
        self.opinion = opinion.map_or(Self::NO_OPINION, |it| it as i16);
    }
}

/// Copies the note of a line to all that are alike, and returns all of those.
pub fn share(notes: &mut Notes, position: &Position, line: Line) -> LineSet {
    let mut strand = LineSet::from_iter([line]);
    if is_deep(position, line) {
        Strand::through(position, line, &mut strand);
    }
    let alike: LineSet = strand.iter().filter(|&it| it == line || is_deep(position, it)).collect();
    for other in alike.iter() {
        let own = notes[other].bounds();
        notes[other] = notes[line];
        notes[other].tighten(own);
    }
    alike
}

/// Whether a line has [`DEEP`] links on each side.
fn is_deep(position: &Position, line: Line) -> bool {
    let links = |first| position.links(line, first).take(DEEP).count();
    position.board.boxes_beside(line).map(links).sum::<usize>() == 2 * DEEP
}

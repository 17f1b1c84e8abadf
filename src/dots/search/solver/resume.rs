//! Where a search was when its budget ran out, so that it can go on from just there.
//!
//! Each test that is cut off pushes its frame, the deepest first. On the next way down, each pops
//! its frame again. So a search in slices always makes progress, whatever the table has lost.

use bytemuck::{Pod, Zeroable};

use crate::dots::search::graph::MAX_EDGES;

/// A test in progress.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Frame {
    /// The edges, or the replies, that need not be tried again.
    pub tried: u64,
    /// The nodes of earlier slices.
    pub effort: u32,
    /// The best bound among the moves so far.
    bound: i16,
    /// How many ways of opening the next edge have been tried.
    pub opening: u16,
}

impl Frame {
    pub const NEW: Self = Self { tried: 0, effort: 0, bound: i16::MIN, opening: 0 };

    /// Whether it was never cut off.
    pub fn is_new(&self) -> bool {
        self.effort == 0
    }

    pub fn bound(&self) -> i32 {
        self.bound.into()
    }

    /// Takes in the bound of a move, and returns whether that reaches `beta`.
    #[inline(always)]
    pub fn reaches(&mut self, bound: i32, beta: i32) -> bool {
        self.bound = self.bound.max(bound as i16);
        bound >= beta
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct ResumeStack {
    /// A move takes an edge at least, and has a frame for itself, the reply and a double-deal.
    frames: [Frame; 3 * MAX_EDGES + 3],
    len: u64,
    /// Names the test that the frames belong to, for a user who may turn to another.
    test: u64,
    /// For each number of edges, the move that last reached beta with so many left. These order the
    /// moves, so a test finds its way back only with them. No deeper test changes its own.
    killers: [u8; MAX_EDGES],
}

impl ResumeStack {
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Drops the frames of any other test.
    pub fn turn_to(&mut self, test: u64) {
        if core::mem::replace(&mut self.test, test) != test {
            self.len = 0;
        }
    }

    #[inline(always)]
    pub fn killer(&mut self, edges: u64) -> &mut u8 {
        &mut self.killers[edges.count_ones() as usize % MAX_EDGES]
    }

    pub fn suspend(&mut self, frame: Frame) {
        debug_assert!((self.len as usize) < self.frames.len());
        if let Some(slot) = self.frames.get_mut(self.len as usize) {
            (*slot, self.len) = (frame, self.len + 1);
        }
    }

    #[inline(always)]
    pub fn resume(&mut self) -> Option<Frame> {
        self.len = self.len.checked_sub(1)?;
        self.frames.get(self.len as usize).copied()
    }
}

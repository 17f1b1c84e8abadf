//! Where a search was when its budget ran out, so that it can go on from just there.
//!
//! Each test that is cut off leaves its frame, the deepest first. On the next way down, each takes
//! its frame back. So a search in slices always makes progress, whatever the table has lost.

use super::piece::MAX_PIECES;

/// A test in progress. It may come from a damaged engine, so any bits are valid.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Frame {
    pieces: u64,
    /// The moves that need not be tried again.
    pub tried: u64,
    /// The nodes of earlier slices.
    pub effort: u32,
    pub aim: i16,
    /// The best bound among the moves so far.
    bound: i16,
    /// Of a long strand that is being opened: the bound if the other player declines it.
    pub declined: i16,
    /// The move that is being tried, or that reached the aim.
    pub piece: u16,
}

impl Frame {
    pub const UNKNOWN: i16 = i16::MIN;

    #[inline(always)]
    pub fn new(pieces: u64, aim: i32, first: Option<usize>) -> Self {
        let (bound, declined) = (Self::UNKNOWN, Self::UNKNOWN);
        Self {
            pieces,
            tried: 0,
            effort: 0,
            aim: aim as i16,
            bound,
            declined,
            piece: first.map_or(u16::MAX, |it| it as u16),
        }
    }

    pub fn bound(&self) -> i32 {
        self.bound.into()
    }

    /// Takes in the bound of the move `piece`, and returns whether the aim is now reached.
    #[inline(always)]
    pub fn reaches(&mut self, bound: i32, piece: usize) -> bool {
        self.bound = self.bound.max(bound as i16);
        (self.piece, self.declined) = (piece as u16, Self::UNKNOWN);
        self.tried |= 1 << piece;
        self.bound >= self.aim
    }
}

#[repr(C)]
pub struct Trail {
    /// Each move takes a piece at least, so no path is longer.
    frames: [Frame; MAX_PIECES + 1],
    len: u64,
}

impl Trail {
    pub fn new() -> Self {
        Self { frames: [Frame::new(0, 0, None); MAX_PIECES + 1], len: 0 }
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// The frame of the outermost test.
    pub fn top(&self) -> Option<&Frame> {
        self.frames.get(self.len.checked_sub(1)? as usize)
    }

    pub fn leave(&mut self, frame: Frame) {
        if let Some(slot) = self.frames.get_mut(self.len as usize) {
            (*slot, self.len) = (frame, self.len.wrapping_add(1));
        }
    }

    /// The frame of this very test, if it is next. Any other test makes the trail useless.
    #[inline(always)]
    pub fn take(&mut self, pieces: u64, aim: i32) -> Option<Frame> {
        let last = self.len.checked_sub(1)?;
        let is_next = |frame: &&Frame| frame.pieces == pieces && frame.aim == aim as i16;
        let frame = self.frames.get(last as usize).filter(is_next).copied();
        self.len = if frame.is_some() { last } else { 0 };
        frame
    }
}

//! How an engine lies in the caller's memory: a header, its memory, and then the table.
//!
//! The block has no pointers and no padding. The header's checksum vouches for the block's size. The
//! memory has a checksum of its own, and is forgotten if that fails. The table's entries check
//! themselves. So a search never meets damage, and can assert what it knows.

use bytemuck::{Pod, Zeroable};

use super::notes::Notes;
use super::rate::Passes;
use super::review::{Agenda, Remarks};
use crate::dots::Board;
use crate::dots::hash::{checksum, checksum_of};
use crate::dots::search::guess::chance::WIN;
use crate::dots::search::root::MAX_LINES;
use crate::dots::search::think::State;
use crate::dots::search::tt::{Bucket, LEAST_BUCKETS, buckets_for};
use crate::error::{Result, error};

const BUCKET: usize = size_of::<Bucket>();

/// Bytes before the table.
const FRONT: usize = size_of::<Header>() + size_of::<Memory>();

pub const LEAST_SIZE: usize = FRONT + (LEAST_BUCKETS + 1) * BUCKET;

/// The most that [`size_for`] suggests. An engine may be larger.
const MOST_SIZE: u64 = 1 << 30;

/// The bytes that suit so many nodes about one position, with the least table for earlier ones.
pub fn size_for(board: Board, nodes: u64) -> usize {
    let nodes = nodes.saturating_add(4 * LEAST_BUCKETS as u64);
    (FRONT as u64 + (buckets_for(board, nodes) + 1) * BUCKET as u64).min(MOST_SIZE) as usize
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Header {
    checksum: u64,
    /// Of the whole block.
    size: u64,
    pub seed: u32,
    /// Bytes that align the table, where the engine was set up. It stays the same in a copy.
    skew: u32,
}

impl Header {
    pub fn new(address: usize, size: usize, seed: u32) -> Self {
        let skew = (address.wrapping_add(FRONT).wrapping_neg() % BUCKET) as u32;
        let header = Self { checksum: 0, size: size as u64, seed, skew };
        Self { checksum: checksum(&header), ..header }
    }

    /// The size of the block.
    pub fn check(&self) -> Result<usize> {
        let size = usize::try_from(self.size)
            .ok()
            .filter(|size| (LEAST_SIZE..=isize::MAX as usize).contains(size));
        size.filter(|_| self.checksum == checksum(&Self { checksum: 0, ..*self })).ok_or_else(
            || {
                error!(
                    BadArgument,
                    "engine: not set up by puzzles_dots_engine_init, or overwritten since"
                )
            },
        )
    }

    /// Parts the words after the header.
    pub fn split<'a>(&self, body: &'a mut [u64]) -> (&'a mut Memory, &'a mut [Bucket]) {
        let (memory, table) = body.split_at_mut(size_of::<Memory>() / 8);
        let table = &mut table[self.skew as usize % BUCKET / 8..];
        let count = (self.size as usize - FRONT) / BUCKET - 1;
        (
            bytemuck::from_bytes_mut(bytemuck::cast_slice_mut(memory)),
            bytemuck::cast_slice_mut(&mut table[..count * BUCKET / 8]),
        )
    }
}

/// What an engine keeps between calls, but for its table.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Memory {
    checksum: u64,
    pub state: State,
    pub passes: Passes,
    /// How many notes are in use, and how many chances.
    pub lines: u32,
    pub rated: u32,
    pub agenda: Agenda,
    pub notes: Notes,
    pub remarks: Remarks,
    /// These are only ever shown, so no checksum need vouch for them.
    pub chances: [u16; MAX_LINES],
}

impl Memory {
    /// Starts afresh, unless it is as [`Self::close`] left it.
    pub fn open(&mut self) {
        if self.checksum != self.expected_checksum() {
            bytemuck::write_zeroes(&mut self.state);
            bytemuck::write_zeroes(&mut self.agenda);
        }
    }

    /// The memory at the start of the words after the header.
    pub fn of(body: &[u64]) -> &Self {
        bytemuck::from_bytes(bytemuck::cast_slice(&body[..size_of::<Self>() / 8]))
    }

    /// Those of the last ratings, if they are about the present root.
    pub fn chances(&self) -> impl ExactSizeIterator<Item = Option<u16>> {
        let count = if self.checksum == self.expected_checksum() { self.rated } else { 0 };
        self.chances[..count as usize].iter().map(|&it| (i32::from(it) <= WIN).then_some(it))
    }

    pub fn close(&mut self) {
        self.checksum = self.expected_checksum();
    }

    fn expected_checksum(&self) -> u64 {
        let notes = &self.notes[..MAX_LINES.min(self.lines as usize)];
        let remarks = &self.remarks[..self.remarks.len().min(self.agenda.positions())];
        let rating =
            [checksum(&self.passes), checksum_of(notes), self.lines.into(), self.rated.into()];
        checksum(&[
            checksum(&self.state),
            checksum(&rating),
            checksum(&self.agenda),
            checksum_of(remarks),
        ])
    }
}

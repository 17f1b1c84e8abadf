//! How an engine lies in the caller's memory: a header, its memory, and then the two tables.
//!
//! The block has no pointers, and any bytes are valid in it. Only the header is sealed, as the
//! block's size must be trusted. Damage elsewhere can mislead a search, but not derail it.

use super::rate::Children;
use crate::dots::Board;
use crate::dots::search::LEAST_WORKSPACE;
use crate::dots::search::buckets::BUCKET;
use crate::dots::search::dice::scramble;
use crate::dots::search::exact::{ENTRY, Trail};
use crate::dots::search::lines::LineSet;
use crate::dots::search::plan::Plan;
use crate::dots::search::subject::Findings;
use crate::error::{Result, error};

/// Bytes before the tables.
pub const FRONT: usize = size_of::<Header>() + size_of::<Memory>();

pub const LEAST_SIZE: usize = FRONT + BUCKET + 2 * LEAST_WORKSPACE;

/// The most that [`size_for`] suggests. An engine may be larger.
const MOST_SIZE: u64 = 1 << 30;

/// The middle game asks its table so often that it must stay in the cache.
const MOST_FOR_MIDDLE: usize = 1 << 20;

/// The bytes that suit so many nodes, or all positions of the board if those are fewer.
pub fn size_for(board: Board, nodes: u64) -> usize {
    let positions = 1 << board.line_count().min(32);
    let exact = nodes.min(positions) * ENTRY as u64;
    (LEAST_SIZE as u64 + exact + (exact / 3).min(MOST_FOR_MIDDLE as u64)).min(MOST_SIZE) as usize
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Header {
    seal: u64,
    /// Of the whole block.
    size: u64,
    pub seed: u32,
    /// Bytes that align the tables, where the engine was set up. It stays the same in a copy.
    skew: u32,
}

impl Header {
    pub fn new(address: usize, size: usize, seed: u32) -> Self {
        let skew = (address.wrapping_add(FRONT).wrapping_neg() % BUCKET) as u32;
        let header = Self { seal: 0, size: size as u64, seed, skew };
        Self { seal: header.checksum(), ..header }
    }

    /// The size of the block.
    pub fn check(&self) -> Result<usize> {
        let size = usize::try_from(self.size)
            .ok()
            .filter(|size| (LEAST_SIZE..=isize::MAX as usize).contains(size));
        size.filter(|_| self.seal == self.checksum()).ok_or_else(|| {
            error!(
                BadArgument,
                "engine: not set up by puzzles_dots_engine_init, or overwritten since"
            )
        })
    }

    fn checksum(&self) -> u64 {
        scramble(scramble(self.size) ^ u64::from(self.seed) << 32 ^ u64::from(self.skew))
    }

    /// Parts the bytes after [`FRONT`] between the middle game and the exact search.
    pub fn tables<'a>(&self, bytes: &'a mut [u8]) -> (&'a mut [u8], &'a mut [u8]) {
        let len = bytes.len() - BUCKET;
        let middle = (len / 4).clamp(LEAST_WORKSPACE, MOST_FOR_MIDDLE) / BUCKET * BUCKET;
        bytes[self.skew as usize % BUCKET..][..len].split_at_mut(middle)
    }
}

/// What an engine keeps between calls. All zeros is that of a new one.
#[repr(C)]
pub struct Memory {
    /// The width, height and rules of the last game.
    pub setup: [u32; 3],
    /// The eras of the two tables.
    pub middle_era: u32,
    pub exact_era: u32,
    /// 1 until the plan has ended.
    pub is_planning: u32,
    /// The free lines of the position that the exact table's graph is made from.
    pub base: LineSet,
    /// The free lines of the last root, which all that follows is about.
    pub root: LineSet,
    pub findings: Findings,
    pub plan: Plan,
    pub trail: Trail,
    pub children: Children,
}

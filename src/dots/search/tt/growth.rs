//! Lets the table grow with the work, within the memory that the caller gave.

use bytemuck::{Pod, Zeroable};

use super::{Bucket, Table};
use crate::dots::Board;
use crate::dots::search::budget::{Budget, Spent};

/// The buckets that a table starts with: those of the least workspace, whatever its alignment.
pub const LEAST_BUCKETS: usize = 1023;

/// The table catches up with the work after so many nodes.
const STEP: u64 = 4096;

/// The buckets of the table after so many nodes: an entry for each, or for each set of lines.
pub fn buckets_for(board: Board, nodes: u64) -> u64 {
    (nodes / 4).min(1 << board.line_count().min(31)).max(LEAST_BUCKETS as u64)
}

/// Memory for a table. What it holds at first does not matter.
pub trait Storage {
    /// How many buckets there are.
    fn capacity(&self) -> usize;

    /// The first `count` of them. Only those are touched.
    fn buckets(&mut self, count: usize) -> &mut [Bucket];
}

impl Storage for &mut [Bucket] {
    fn capacity(&self) -> usize {
        self.len()
    }

    fn buckets(&mut self, count: usize) -> &mut [Bucket] {
        &mut self[..count]
    }
}

/// What has happened since the table was cleared. All zeros is a cleared one.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Growth {
    nodes: u64,
    buckets: u32,
    /// The roots before this one. Each has fewer lines than the last, so this cannot wrap.
    generation: u32,
}

impl Growth {
    pub fn next_generation(self) -> Self {
        Self { generation: self.generation + 1, ..self }
    }
}

pub struct GrowingTable<'a> {
    board: Board,
    growth: &'a mut Growth,
    storage: &'a mut dyn Storage,
}

impl<'a> GrowingTable<'a> {
    pub fn new(board: Board, growth: &'a mut Growth, storage: &'a mut dyn Storage) -> Self {
        Self { board, growth, storage }
    }

    fn capacity(&self) -> u64 {
        buckets_for(self.board, u64::MAX).min(self.storage.capacity() as u64)
    }

    fn count(&self) -> u64 {
        buckets_for(self.board, self.growth.nodes).min(self.capacity())
    }

    /// The table, grown to suit the work so far.
    pub fn as_it_is(&mut self) -> Table<'_> {
        let count = self.count();
        let used = core::mem::replace(&mut self.growth.buckets, count as u32) as usize;
        Table::new(self.storage.buckets(count as usize), used, self.growth.generation)
    }

    /// Calls `job` again and again with a step of the budget, until it ends or all is spent.
    pub fn in_steps<T>(
        &mut self,
        budget: &mut Budget,
        mut job: impl FnMut(&mut Table, &mut Budget) -> Result<T, Spent>,
    ) -> Result<T, Spent> {
        while budget.left > 0 {
            let step = if self.count() < self.capacity() { STEP } else { u64::MAX };
            let (mut nodes, table) = (self.growth.nodes, &mut self.as_it_is());
            let outcome = budget.part(step, &mut nodes, |budget| job(table, budget));
            self.growth.nodes = nodes;
            if outcome.is_ok() {
                return outcome;
            }
        }
        Err(Spent)
    }
}

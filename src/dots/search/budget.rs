//! The nodes that a call may still visit, and those that a stage has had.

use bytemuck::{Pod, Zeroable};

/// A move that withstands so many nodes is played rather than one that is untried or refuted.
pub const PROMISING: u64 = 1000;

/// Following an offer on the board takes about a node's time for so many of its boxes.
pub const BOXES_A_NODE: u64 = 16;

/// About so many nodes, given their logarithm in sixteenths. It stops short of overflowing a sum.
pub fn from_sixteenths(logarithm: u32) -> u64 {
    u64::from(16 + logarithm % 16) << (logarithm / 16).min(40) >> 4
}

/// The budget ran out.
pub struct Spent;

pub struct Budget {
    pub left: u64,
}

impl Budget {
    /// A step that cannot be paid in full takes what is left, so that every call uses some.
    #[inline(always)]
    pub fn spend(&mut self, nodes: u64) -> Result<(), Spent> {
        let can_pay = self.left >= nodes;
        self.left = self.left.saturating_sub(nodes);
        if can_pay { Ok(()) } else { Err(Spent) }
    }

    /// Does a job on up to `nodes` of this budget, and adds what it spends to `total`.
    pub fn part<T>(&mut self, nodes: u64, total: &mut u64, job: impl FnOnce(&mut Self) -> T) -> T {
        let allowed = nodes.min(self.left);
        let part = &mut Self { left: allowed };
        let outcome = job(part);
        self.left -= allowed - part.left;
        *total = total.saturating_add(allowed - part.left);
        outcome
    }
}

/// The nodes that a stage has had, over all calls.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Meter(u64);

impl Meter {
    /// What the stage has yet to get of its share.
    pub fn due(self, share: u64) -> u64 {
        share.saturating_sub(self.0)
    }

    /// Lets the stage go on with what is due to it, and returns whether it got to where it was going.
    pub fn go_on(
        &mut self,
        share: u64,
        budget: &mut Budget,
        stage: impl FnOnce(&mut Budget) -> Result<(), Spent>,
    ) -> bool {
        let nodes = self.due(share).min(budget.left);
        nodes > 0 && budget.part(nodes, &mut self.0, stage).is_ok()
    }

    /// The same for a stage that has nothing more to do then.
    pub fn run(
        &mut self,
        share: u64,
        budget: &mut Budget,
        stage: impl FnOnce(&mut Budget) -> Result<(), Spent>,
    ) {
        if self.go_on(share, budget, stage) {
            self.0 = u64::MAX;
        }
    }
}

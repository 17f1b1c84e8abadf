//! The nodes that a call may still visit.

/// A move that withstands so many nodes is played rather than one that is untried or refuted.
pub const PROMISING: u64 = 1000;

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
}

//! The nodes that a call may still visit.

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

    /// Runs `work` on no more than `most` of the nodes.
    pub fn share<R>(&mut self, most: u64, work: impl FnOnce(&mut Self) -> R) -> R {
        let mut part = Self { left: most.min(self.left) };
        self.left -= part.left;
        let result = work(&mut part);
        self.left += part.left;
        result
    }

    /// Runs a stage on what is left of its `allowance`. It has ended once it returns or has used
    /// all.
    pub fn draw_on(
        &mut self,
        allowance: &mut u32,
        stage: impl FnOnce(&mut Self) -> Result<(), Spent>,
    ) -> Result<(), Spent> {
        let before = self.left;
        let has_returned = *allowance == 0 || self.share((*allowance).into(), stage).is_ok();
        *allowance = if has_returned { 0 } else { *allowance - (before - self.left) as u32 };
        if *allowance == 0 { Ok(()) } else { Err(Spent) }
    }
}

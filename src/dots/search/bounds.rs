//! What is proven of a margin, and MTD(f), which narrows that down.

use bytemuck::{Pod, Zeroable};

use super::budget::Spent;

/// A test may move a bound by as little as two boxes, so a range of more than this is halved instead.
const WIDE: i32 = 128;

/// What a proof is after.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// Who wins, or that nobody does.
    Result,
    Margin,
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Bounds {
    pub least: i32,
    pub most: i32,
}

impl Bounds {
    pub fn exactly(margin: i32) -> Self {
        Self { least: margin, most: margin }
    }

    /// All that can be said of a position from the number of its boxes.
    pub fn of_boxes(boxes: i32) -> Self {
        Self { least: -boxes, most: boxes }
    }

    pub fn plus(self, boxes: i32) -> Self {
        Self { least: self.least + boxes, most: self.most + boxes }
    }

    /// The same for the other player.
    pub fn negated(self) -> Self {
        Self { least: -self.most, most: -self.least }
    }

    pub fn is_exact(self) -> bool {
        self.least >= self.most
    }

    /// The worst and the best result that it allows, given the margin of a `tie`: -1 for a loss, 0 for
    /// a draw and 1 for a win.
    pub fn results(self, tie: i32) -> [i32; 2] {
        [self.least, self.most].map(|margin| (margin - tie).signum())
    }

    pub fn meets(self, goal: Goal, tie: i32) -> bool {
        let [worst, best] = self.results(tie);
        self.is_exact() || goal == Goal::Result && worst == best
    }

    pub fn clamp(self, margin: i32) -> i32 {
        margin.min(self.most).max(self.least)
    }

    /// What it has in common with `outer`. It is never outside that, even if the two clash.
    pub fn within(self, outer: Self) -> Self {
        let least = outer.clamp(self.least);
        Self { least, most: outer.clamp(self.most).max(least) }
    }

    /// MTD(f): runs null-window tests, from `guess` outwards, until the bounds meet or are enough.
    ///
    /// A test asks whether the margin reaches beta. It answers with a lower bound if so, and else
    /// with an upper one.
    pub fn narrow_until(
        &mut self,
        is_enough: impl Fn(Self) -> bool,
        guess: i32,
        mut test: impl FnMut(i32) -> Result<i32, Spent>,
    ) -> Result<(), Spent> {
        while !self.is_exact() && !is_enough(*self) {
            let beta = guess.clamp(self.least + 1, self.most);
            let is_far = beta != guess && self.most - self.least > WIDE;
            let beta = if is_far { self.least.midpoint(self.most) } else { beta };
            let bound = test(beta)?;
            debug_assert_eq!(bound, self.clamp(bound), "a test contradicts {self:?}");
            *if bound >= beta { &mut self.least } else { &mut self.most } = self.clamp(bound);
        }
        Ok(())
    }
}

/// The next margin that can occur: one as odd or even as the boxes that are left.
#[inline(always)]
pub fn rounded_up(margin: i32, boxes: i32) -> i32 {
    margin + ((margin ^ boxes) & 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn narrowing_ends_at_the_margin_from_any_guess_with_the_weakest_answers() {
        for (margin, guess) in (-9..=9).flat_map(|margin| (-12..=12).map(move |it| (margin, it))) {
            let mut bounds = Bounds::of_boxes(9);
            let test = |beta| Ok(if margin >= beta { beta } else { beta - 1 });
            assert!(bounds.narrow_until(|_| false, guess, test).is_ok());
            assert_eq!(bounds, Bounds::exactly(margin));
        }
    }

    #[test]
    fn a_margin_far_from_the_guess_takes_few_tests() {
        let (mut bounds, mut tests) = (Bounds::of_boxes(4096), 0);
        let test = |beta| {
            tests += 1;
            Ok(if 3000 >= beta { beta } else { beta - 1 })
        };
        assert!(bounds.narrow_until(|_| false, 0, test).is_ok());
        assert!(bounds == Bounds::exactly(3000) && tests <= WIDE + 8, "{tests}");
    }
}

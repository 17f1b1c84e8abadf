//! Finds nimbers. A shape's is the least that no move leads to, and that of shapes which lie apart
//! is the XOR of theirs.
//!
//! To ask whether a shape has one certain nimber is far cheaper than to find its nimber, since a single
//! move to that nimber says no. So only the smaller components of a shape get their nimbers found.

use super::shape::{Arm, Cut, Shape, Terms};
use crate::dots::search::budget::{Budget, Spent};
use crate::dots::search::tt::{Key, Table};

/// A shape with more moves is beyond any budget, and the recursion stays within the stack limit.
pub const MAX_MOVES: usize = 56;

pub type Nimber = u8;

/// The nimbers that a shape may still have, a bit each.
type Nimbers = u32;

/// No shape that can be solved comes near it.
const MAX_NIMBER: Nimber = 15;

fn key(shape: &Shape) -> Key<Nimbers> {
    Key::heuristic(shape.key)
}

pub struct Evaluator<'a, 't> {
    pub terms: &'a Terms,
    pub table: &'a mut Table<'t>,
    pub budget: &'a mut Budget,
}

impl Evaluator<'_, '_> {
    pub fn nimber(&mut self, shape: &Shape) -> Result<Nimber, Spent> {
        for nimber in 0..MAX_NIMBER {
            if self.has_nimber(shape, nimber)? {
                return Ok(nimber);
            }
        }
        Ok(MAX_NIMBER)
    }

    pub fn has_nimber(&mut self, shape: &Shape, nimber: Nimber) -> Result<bool, Spent> {
        let (nimber, nimbers) = (nimber ^ shape.spare, self.known_nimbers(shape));
        if nimbers & 1 << nimber == 0 || nimbers == 1 << nimber {
            return Ok(nimbers == 1 << nimber);
        }
        let before = self.budget.left;
        let nimbers = if shape.first_component() == shape.joints {
            self.rule_out(shape, nimber, nimbers)?
        } else if self.sum_has_nimber(shape, nimber)? {
            1 << nimber
        } else {
            nimbers ^ 1 << nimber
        };
        let effort = before - self.budget.left;
        self.table.store(key(shape), effort, |_| nimbers);
        Ok(nimbers == 1 << nimber)
    }

    /// The nimbers that a shape may have, apart from its spare moves.
    #[inline(always)]
    fn known_nimbers(&self, shape: &Shape) -> Nimbers {
        match shape.joints {
            0 => 1,
            _ => self.table.probe(key(shape)).unwrap_or(Nimbers::MAX),
        }
    }

    /// Out of line, so that the far more usual frames of [`Self::rule_out`] stay small.
    #[inline(never)]
    fn sum_has_nimber(&mut self, shape: &Shape, mut nimber: Nimber) -> Result<bool, Spent> {
        self.budget.spend(1)?;
        let mut rest = shape.clone();
        rest.spare = 0;
        while let first = rest.first_component()
            && first != rest.joints
        {
            let is_smaller = 2 * first.count_ones() <= rest.joints.count_ones();
            let smaller = if is_smaller { first } else { rest.joints ^ first };
            nimber ^= self.nimber(&rest.split_off(self.terms, smaller))?;
        }
        self.has_nimber(&rest, nimber)
    }

    /// Rules out either `nimber` or all the other `nimbers`, for a shape in one component.
    fn rule_out(
        &mut self,
        shape: &Shape,
        nimber: Nimber,
        nimbers: Nimbers,
    ) -> Result<Nimbers, Spent> {
        if self.can_move_to(shape, nimber)? {
            return Ok(nimbers ^ 1 << nimber);
        }
        for lower in (0..nimber).filter(|lower| nimbers & 1 << lower != 0) {
            if !self.can_move_to(shape, lower)? {
                return Ok(1 << lower);
            }
        }
        Ok(1 << nimber)
    }

    /// Asks the table about each move first. Of the others, those that shrink or part the shape most go
    /// first.
    fn can_move_to(&mut self, shape: &Shape, nimber: Nimber) -> Result<bool, Spent> {
        let (mut unknown, mut count) = ([(0, Cut::default()); MAX_MOVES], 0);
        let (mut moves, mut is_found) = (0, false);
        shape.for_each_cut(|cut| {
            if is_found {
                return;
            }
            let next = shape.after(self.terms, cut);
            let (wanted, nimbers) = (1 << (nimber ^ next.spare), self.known_nimbers(&next));
            (moves, is_found) = (moves + 1, nimbers == wanted);
            if nimbers & wanted != 0 {
                let is_outer = shape.arm(cut).end() == Arm::BORDER;
                let first = next.first_component().count_ones();
                let larger = first.max(next.joints.count_ones() - first) as u8;
                unknown[count] = (2 * larger + u8::from(is_outer), cut);
                count += 1;
            }
        });
        // Three moves take about as long as a node of the exact search; under the chain rule, two.
        self.budget.spend(1 + moves / if self.terms.long > 1 { 3 } else { 2 })?;
        while !is_found && let Some(at) = (0..count).min_by_key(|&at| unknown[at].0) {
            let cut = unknown[at].1;
            unknown.copy_within(at + 1..count, at);
            count -= 1;
            is_found = self.has_nimber(&shape.after(self.terms, cut), nimber)?;
        }
        Ok(is_found)
    }
}

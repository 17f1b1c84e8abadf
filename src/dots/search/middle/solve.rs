//! Finds Sprague-Grundy values: a web's is the least that no move leads to, and that of webs which
//! lie apart is the XOR of theirs.
//!
//! To ask whether a web has one certain value is far cheaper than to find its value, since a single
//! move to that value says no. So only the smaller parts of a web are valued in full.

use super::table::{Table, Values};
use super::web::{Arm, Cut, Terms, Web};
use crate::dots::search::budget::{Budget, Spent};

/// A web with more moves is beyond any budget, and the recursion stays within the stack limit.
pub const MAX_MOVES: usize = 56;

pub type Value = u8;

/// No web that can be solved comes near it.
const MAX_VALUE: Value = Values::BITS as Value - 1;

pub struct Solver<'a, 't> {
    pub terms: &'a Terms,
    pub table: &'a mut Table<'t>,
    pub budget: &'a mut Budget,
}

impl Solver<'_, '_> {
    pub fn value(&mut self, web: &Web) -> Result<Value, Spent> {
        for value in 0..MAX_VALUE {
            if self.has_value(web, value)? {
                return Ok(value);
            }
        }
        Ok(MAX_VALUE)
    }

    pub fn has_value(&mut self, web: &Web, value: Value) -> Result<bool, Spent> {
        let (value, values) = (value ^ web.spare, self.known_values(web));
        if values & 1 << value == 0 || values == 1 << value {
            return Ok(values == 1 << value);
        }
        let before = self.budget.left;
        let values = if web.first_part() == web.joints {
            self.narrow(web, value, values)?
        } else if self.parts_have_value(web, value)? {
            1 << value
        } else {
            values ^ 1 << value
        };
        self.table.record(web.key, values, before - self.budget.left);
        Ok(values == 1 << value)
    }

    /// The values that a web may have, apart from its spare moves.
    #[inline(always)]
    fn known_values(&self, web: &Web) -> Values {
        if web.joints == 0 { 1 } else { self.table.values(web.key) }
    }

    /// Out of line, so that the far more usual frames of [`Self::narrow`] stay small.
    #[inline(never)]
    fn parts_have_value(&mut self, web: &Web, mut value: Value) -> Result<bool, Spent> {
        self.budget.spend(1)?;
        let mut rest = web.clone();
        rest.spare = 0;
        while let first = rest.first_part()
            && first != rest.joints
        {
            let is_smaller = 2 * first.count_ones() <= rest.joints.count_ones();
            let smaller = if is_smaller { first } else { rest.joints ^ first };
            value ^= self.value(&rest.split_off(self.terms, smaller))?;
        }
        self.has_value(&rest, value)
    }

    /// Rules out either `value` or all the other `values`, for a web in one part.
    fn narrow(&mut self, web: &Web, value: Value, values: Values) -> Result<Values, Spent> {
        if self.can_move_to(web, value)? {
            return Ok(values ^ 1 << value);
        }
        for lower in (0..value).filter(|lower| values & 1 << lower != 0) {
            if !self.can_move_to(web, lower)? {
                return Ok(1 << lower);
            }
        }
        Ok(1 << value)
    }

    /// Asks the table about each move first. The others are tried from the smallest web up.
    fn can_move_to(&mut self, web: &Web, value: Value) -> Result<bool, Spent> {
        let (mut unknown, mut count) = ([(0, Cut::default()); MAX_MOVES], 0);
        let (mut moves, mut is_found) = (0, false);
        web.for_each_cut(|cut| {
            if is_found {
                return;
            }
            let next = web.after(self.terms, cut);
            let (wanted, values) = (1 << (value ^ next.spare), self.known_values(&next));
            (moves, is_found) = (moves + 1, values == wanted);
            if values & wanted != 0 {
                let is_outer = web.arm(cut).end() == Arm::BORDER;
                unknown[count] = (2 * next.joints.count_ones() as u8 + u8::from(is_outer), cut);
                count += 1;
            }
        });
        // Three moves take about as long as a node of the exact search; under the chain rule, two.
        self.budget.spend(1 + moves / if self.terms.long > 1 { 3 } else { 2 })?;
        while !is_found && let Some(at) = (0..count).min_by_key(|&at| unknown[at].0) {
            let cut = unknown[at].1;
            unknown.copy_within(at + 1..count, at);
            count -= 1;
            is_found = self.has_value(&web.after(self.terms, cut), value)?;
        }
        Ok(is_found)
    }
}

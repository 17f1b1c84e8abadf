//! The middle game: who will have control, by nimstring.
//!
//! Whoever must open the first long strand usually loses, so the fight is for the last move that
//! opens none. That game is impartial, and its parts can be valued one by one. Under the chain
//! rule, where opening anything loses, the same goes with the safe lines as the only moves.
//!
//! ```text
//! parts   a position, cut into webs
//! web     joints and short strands, and what a move does to them
//! solve   the values of webs
//! table   those that are known
//! ```

mod parts;
mod solve;
mod table;
mod web;

use core::iter::from_fn;

use parts::{Part, Parts, Size};
use solve::{MAX_MOVES, Solver, Value};
pub use table::Table;
use web::Cut;

use super::budget::{Budget, Spent};
use super::dice::Dice;
use super::position::Position;
use super::strand::{LONG, Strand, strands};
use crate::dots::board::Line;
use crate::dots::game::Rules;

/// About how many nodes it takes to value a quiet position, or None if that cannot be done. The
/// figures are a fit to positions from games, and are usually right within a factor of five.
pub fn cost(position: &Position, rules: Rules) -> Option<u64> {
    let cost = |Size { moves, safe_lines, joints }| {
        let sixteenths = match rules {
            _ if joints == 0 => 0,
            Rules::Standard => (50 + 7 * moves + 4 * safe_lines).saturating_sub(5 * joints),
            Rules::Chain => (84 + 13 * moves).saturating_sub(14 * joints),
        };
        1 << (sixteenths / 16).min(40)
    };
    let (mut parts, mut part) = (Parts::of(position, rules), Part::EMPTY);
    from_fn(|| parts.next_into(&mut part).then(|| part.size.fits().then(|| cost(part.size)))).sum()
}

pub struct Middle<'a, 't> {
    pub rules: Rules,
    pub dice: Dice,
    pub table: &'a mut Table<'t>,
    pub budget: &'a mut Budget,
}

impl<'t> Middle<'_, 't> {
    /// A line that leaves the other player a position of the value `aim`, at the least sacrifice.
    /// With an aim of 0, it wins control. [`cost`] must be some.
    pub fn line_to(&mut self, position: &Position, aim: Value) -> Result<Option<Line>, Spent> {
        let (parts, part) = (&mut Parts::of(position, self.rules), &mut { Part::EMPTY });
        let mut change = aim ^ self.all_but_the_largest(parts, part)?;
        // This much can be done without the value of the largest part.
        if let Some(line) = self.line_in(part, 0, change)? {
            return Ok(Some(line));
        }
        change ^= self.value_of(part)?;
        if change == 0 {
            return Ok(None);
        }
        for links in 0..part.terms.long {
            parts.rewind();
            while parts.next_into(part) {
                let value = self.value_of(part)?;
                if let Some(line) = self.line_in(part, links, value ^ change)? {
                    return Ok(Some(line));
                }
            }
        }
        Ok(None)
    }

    /// Whether a safe line leaves the other player no way to win control.
    pub fn keeps_control(&mut self, position: &Position, line: Line) -> Result<bool, Spent> {
        self.charge_for_parts(position)?;
        let mut next = position.clone();
        next.draw(line);
        Ok(self.has_value(&next, 0)?
            && (self.rules == Rules::Standard || self.sacrifice(&next, &mut 0)?.is_none()))
    }

    /// Under the chain rule an offer is one more move, as taking it ends the turn. So a sacrifice
    /// that leaves the value 1 wins, for all that it loses boxes. `tried` counts those that do not.
    pub fn sacrifice(
        &mut self,
        position: &Position,
        tried: &mut u32,
    ) -> Result<Option<Line>, Spent> {
        let is_fit =
            |strand: &Strand| (1..LONG).contains(&strand.links) && strand.ends != [None; 2];
        for strand in strands(position).filter(is_fit).skip(*tried as usize) {
            let mut rest = position.clone();
            rest.draw_and_take(strand.line);
            if self.has_value(&rest, 1)? {
                return Ok(Some(strand.line));
            }
            *tried += 1;
            self.charge_for_parts(position)?;
        }
        Ok(None)
    }

    /// Cutting a position into parts takes about two nodes' time for each line.
    fn charge_for_parts(&mut self, position: &Position) -> Result<(), Spent> {
        self.budget.spend(2 * position.free().len() as u64)
    }

    fn has_value(&mut self, position: &Position, value: Value) -> Result<bool, Spent> {
        let (parts, largest) = (&mut Parts::of(position, self.rules), &mut { Part::EMPTY });
        let others = self.all_but_the_largest(parts, largest)?;
        self.solver(largest)?.has_value(&largest.web, value ^ others)
    }

    /// Leaves the largest part in `largest`, which must be empty, and returns the value of the
    /// others.
    fn all_but_the_largest(
        &mut self,
        parts: &mut Parts,
        largest: &mut Part,
    ) -> Result<Value, Spent> {
        let (part, mut others) = (&mut { Part::EMPTY }, 0);
        while parts.next_into(part) {
            if part.size.moves > largest.size.moves {
                core::mem::swap(part, largest);
            }
            others ^= self.value_of(part)?;
        }
        Ok(others)
    }

    fn solver<'s>(&'s mut self, part: &'s Part) -> Result<Solver<'s, 't>, Spent> {
        // No budget pays for a web that does not fit.
        if !part.size.fits() {
            self.budget.left = 0;
            return Err(Spent);
        }
        Ok(Solver { terms: &part.terms, table: self.table, budget: self.budget })
    }

    fn value_of(&mut self, part: &Part) -> Result<Value, Spent> {
        self.solver(part)?.value(&part.web)
    }

    /// A strand of so many links, after which a part has `value`.
    fn line_in(&mut self, part: &Part, links: u8, value: Value) -> Result<Option<Line>, Spent> {
        if part.web.joints == 0 {
            let is_move = part.size.moves > 0 && part.first.links == links.into();
            return Ok((is_move && value == 0).then_some(part.first.line));
        }
        let line_of =
            |cut: Cut| Line::from(part.lines[usize::from(cut.joint)][usize::from(cut.slot)]);
        let (mut cuts, mut count, dice) = ([None; MAX_MOVES], 0, self.dice);
        let mut solver = self.solver(part)?;
        part.web.for_each_cut(|cut| {
            if part.web.arm(cut).links() == links {
                let joints = part.web.after(&part.terms, cut).joints.count_ones();
                cuts[count] = Some((joints, dice.roll(line_of(cut)), cut));
                count += 1;
            }
        });
        let rank = |slot: &&mut Option<(u32, u32, Cut)>| slot.map(|it| (it.0, it.1));
        while let Some((_, _, cut)) =
            cuts.iter_mut().filter(|it| it.is_some()).min_by_key(rank).and_then(Option::take)
        {
            if solver.has_value(&part.web.after(&part.terms, cut), value)? {
                return Ok(Some(line_of(cut)));
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests;

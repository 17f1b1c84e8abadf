//! Finds the lines of a position that lead to a wanted nimber.

use super::components::{Component, Components};
use super::nimbers::{Evaluator, MAX_MOVES, Nimber};
use super::shape::Cut;
use crate::dots::board::Line;
use crate::dots::rules::Rules;
use crate::dots::search::budget::{Budget, PROMISING, Spent};
use crate::dots::search::root::{LONG, Position, Root, Strand, strands};
use crate::dots::search::tie_breaker::TieBreaker;
use crate::dots::search::tt::Table;

pub struct Nimstring<'a, 't> {
    pub rules: Rules,
    pub ties: TieBreaker,
    pub table: &'a mut Table<'t>,
    pub budget: &'a mut Budget,
    /// The line to draw if [`Self::line_to`] is cut off: a sacrifice that is known to serve, or else
    /// a line that it has long tried in vain to refute.
    pub hope: Option<Line>,
}

impl<'a, 't> Nimstring<'a, 't> {
    pub fn new(root: &Root, table: &'a mut Table<'t>, budget: &'a mut Budget) -> Self {
        Self { rules: root.rules, ties: root.ties, table, budget, hope: None }
    }

    /// A line that leaves the other player a position of the nimber `wanted`, at the least sacrifice.
    /// A nimber of 0 wins control. The position must have a [`super::cost`].
    pub fn line_to(&mut self, position: &Position, wanted: Nimber) -> Result<Option<Line>, Spent> {
        let (components, component) =
            (&mut Components::of(position, self.rules), &mut { Component::EMPTY });
        let mut change = wanted ^ self.all_but_the_largest(components, component)?;
        // A line in the largest component can be found without that one's nimber, which is dear.
        if let Some(line) = self.line_in(component, 0, change)? {
            return Ok(Some(line));
        }
        for links in 1..component.terms.long {
            if self.hope.is_none() {
                self.hope = self.line_in(component, links, change)?;
            }
        }
        change ^= self.nimber_of(component)?;
        if change == 0 {
            return Ok(None);
        }
        for links in 0..component.terms.long {
            components.rewind();
            while components.next_into(component) {
                let nimber = self.nimber_of(component)?;
                if let Some(line) = self.line_in(component, links, nimber ^ change)? {
                    return Ok(Some(line));
                }
            }
        }
        Ok(None)
    }

    /// Under the chain rule an offer is one more move, as taking it ends the turn. So a sacrifice
    /// that leaves the nimber 1 wins, for all that it loses boxes. `tried` counts those that do not.
    pub fn sacrifice(
        &mut self,
        position: &Position,
        tried: &mut u64,
    ) -> Result<Option<Line>, Spent> {
        let is_fit =
            |strand: &Strand| (1..LONG).contains(&strand.links) && strand.ends != [None; 2];
        for strand in strands(position).filter(is_fit).skip(*tried as usize) {
            let mut rest = position.clone();
            rest.draw_and_take(strand.line);
            if self.has_nimber(&rest, 1)? {
                return Ok(Some(strand.line));
            }
            *tried += 1;
            // Cutting a position into components takes about two nodes' time for each line.
            self.budget.spend(2 * position.free().len() as u64)?;
        }
        Ok(None)
    }

    pub fn has_nimber(&mut self, position: &Position, nimber: Nimber) -> Result<bool, Spent> {
        let (components, largest) =
            (&mut Components::of(position, self.rules), &mut { Component::EMPTY });
        let others = self.all_but_the_largest(components, largest)?;
        self.evaluator(largest)?.has_nimber(&largest.shape, nimber ^ others)
    }

    /// Leaves the largest component in `largest`, which must be empty, and returns the nimber of the
    /// others.
    fn all_but_the_largest(
        &mut self,
        components: &mut Components,
        largest: &mut Component,
    ) -> Result<Nimber, Spent> {
        let (component, mut others) = (&mut { Component::EMPTY }, 0);
        while components.next_into(component) {
            if component.size.moves > largest.size.moves {
                core::mem::swap(component, largest);
            }
            others ^= self.nimber_of(component)?;
        }
        Ok(others)
    }

    /// No budget pays for a shape that does not fit.
    fn pay_for(&mut self, component: &Component) -> Result<(), Spent> {
        if component.size.fits() { Ok(()) } else { self.budget.spend(u64::MAX).and(Err(Spent)) }
    }

    fn evaluator<'s>(&'s mut self, component: &'s Component) -> Result<Evaluator<'s, 't>, Spent> {
        self.pay_for(component)?;
        Ok(Evaluator { terms: &component.terms, table: self.table, budget: self.budget })
    }

    fn nimber_of(&mut self, component: &Component) -> Result<Nimber, Spent> {
        self.evaluator(component)?.nimber(&component.shape)
    }

    /// A strand of so many links, after which a component has `nimber`.
    fn line_in(
        &mut self,
        component: &Component,
        links: u8,
        nimber: Nimber,
    ) -> Result<Option<Line>, Spent> {
        if component.shape.joints == 0 {
            let is_move = component.size.moves > 0 && component.first.links == links.into();
            return Ok((is_move && nimber == 0).then_some(component.first.line));
        }
        let line_of =
            |cut: Cut| Line::from(component.lines[usize::from(cut.joint)][usize::from(cut.slot)]);
        let (mut cuts, mut count, ties) = ([None; MAX_MOVES], 0, self.ties);
        self.pay_for(component)?;
        component.shape.for_each_cut(|cut| {
            if component.shape.arm(cut).links() == links {
                let joints = component.shape.after(&component.terms, cut).joints.count_ones();
                cuts[count] = Some((joints, ties.rank(line_of(cut)), cut));
                count += 1;
            }
        });
        let rank = |slot: &&mut Option<(u32, u32, Cut)>| slot.map(|it| (it.0, it.1));
        while let Some((_, _, cut)) =
            cuts.iter_mut().filter(|it| it.is_some()).min_by_key(rank).and_then(Option::take)
        {
            let (next, before) = (component.shape.after(&component.terms, cut), self.budget.left);
            let outcome = self.evaluator(component)?.has_nimber(&next, nimber);
            if outcome.is_err() && before >= PROMISING {
                self.hope.get_or_insert(line_of(cut));
            }
            if outcome? {
                return Ok(Some(line_of(cut)));
            }
        }
        Ok(None)
    }
}

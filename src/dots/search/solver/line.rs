//! Proves what one line of the root gets.

use super::{Solver, Spent};
use crate::dots::board::Line;
use crate::dots::search::bounds::{Bounds, Goal};
use crate::dots::search::graph::Turns;
use crate::dots::search::root::Child;

impl Solver<'_, '_> {
    /// Narrows the `bounds` on the margin of the root's mover after a line, which leads to `child`.
    pub fn prove_line(
        &mut self,
        turns: &Turns,
        (line, child): (Line, &Child),
        goal: Goal,
        bounds: &mut Bounds,
    ) -> Result<(), Spent> {
        let tie = turns.root.to_tie();
        self.graph.clone_from(&turns.graph);
        let offer = self.graph.advance_to(&child.captures);
        // Most lines get nearly all that they still might.
        let guess = if goal == Goal::Result { tie } else { bounds.most };
        let test = |beta: i32| {
            self.stack.turn_to((line as u64) << 32 | u64::from(beta as u32));
            let Child { completed, sign, .. } = child;
            let beta = if *sign > 0 { beta - completed } else { 1 + completed - beta };
            Ok(child.for_the_root(self.test_offer(offer, beta)?))
        };
        bounds.narrow_until(|it| it.meets(goal, tie), guess, test)
    }
}

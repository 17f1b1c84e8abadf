//! What the stages think about, what they have learnt of it, and the move that follows.

use super::dice::Dice;
use super::exact::{Graph, Node, Search};
use super::offer::Offer;
use super::position::Position;
use super::{careful, endgame, estimate};
use crate::dots::board::Line;
use crate::dots::game::Rules;
use crate::dots::set::each;

/// A position of a game for two, with a free line.
pub struct Subject<'a> {
    pub position: &'a Position,
    pub offer: Offer,
    pub rules: Rules,
    pub dice: Dice,
    /// The margin in the root that wins the game.
    pub to_win: i32,
}

/// What is known of a subject's root. It may come from a damaged engine, so any bits are valid.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Findings {
    /// The least and the most that its margin can be.
    pub bounds: [i32; 2],
    /// The best line so far, which attains the least.
    pub line: u32,
    /// 1 if whoever moves in the offer's rest has control, -1 if not, and 0 if it is not known.
    pub control: i32,
    /// A line to play instead: the best one is proven not to win, and this one still may.
    hope: u32,
}

const NO_LINE: u32 = u32::MAX;

impl Findings {
    /// Whether they could be about `root`, and so are safe to use.
    pub fn suit(&self, root: &Position) -> bool {
        let ([least, most], boxes) = (self.bounds, root.boxes_left());
        let is_free =
            |line: u32| (line as Line) < root.board.line_count() && root.is_free(line as Line);
        [-boxes, least, most, boxes].is_sorted()
            && is_free(self.line)
            && (self.hope == NO_LINE || is_free(self.hope))
    }

    pub fn is_exact(&self) -> bool {
        self.bounds[0] == self.bounds[1]
    }
}

/// What to play in the subject's position.
pub struct Verdict {
    pub line: Line,
    pub margin: i32,
    /// The line gets at least the first, and no line gets more than the second.
    pub bounds: [i32; 2],
}

impl<'a> Subject<'a> {
    /// `lead` is the mover's boxes so far, less the other player's.
    pub fn new(position: &'a Position, rules: Rules, lead: i32, seed: u32) -> Self {
        let offer = Offer::of(position);
        let dice = Dice::new(seed, offer.rest.free().len());
        let to_win = 1 - lead - if rules == Rules::Standard { offer.boxes } else { 0 };
        Self { position, offer, rules, dice, to_win }
    }

    /// The position that is searched. Under the standard rules, a player who is offered boxes has
    /// just two sound plans: to take them all and move on, or to leave the last few, so that the
    /// other must take those and move on. Both turn on the rest alone. So all calls of one turn
    /// make the very same search, and none loses a proof that an earlier one had.
    pub fn root(&self) -> &Position {
        if self.rules == Rules::Standard { &self.offer.rest } else { self.position }
    }

    /// What can be said without a search.
    pub fn first_findings(&self) -> Findings {
        let (root, rest) = (self.root(), &self.offer.rest);
        let closed_form = match self.rules {
            Rules::Standard => {
                endgame::of_long_strands(root).map(|(all, line)| (all.margin(), line))
            }
            Rules::Chain => {
                (!rest.has_safe_line()).then(|| (self.offer.margin_under_the_chain_rule(), None))
            }
        };
        let line = closed_form.and_then(|it| it.1).or_else(|| careful::line(root, self.dice));
        let bounds = closed_form.map_or([-root.boxes_left(), root.boxes_left()], |it| [it.0; 2]);
        Findings { bounds, line: line.unwrap_or(0) as u32, control: 0, hope: NO_LINE }
    }

    /// A capture that keeps both plans open, so that nothing need be decided yet.
    pub fn free_capture(&self) -> Option<Line> {
        match (self.rules, self.offer.decline) {
            (Rules::Chain, _) => None,
            (Rules::Standard, None) => self.position.captures().next(),
            (Rules::Standard, Some(decline)) => self.position.a_capture_sparing(decline.line),
        }
    }

    /// Makes the most central safe line the first to try, as that gives the quickest proofs.
    pub fn start_at_the_centre(&self, graph: &Graph, findings: &mut Findings) {
        let root = self.root();
        let first = each(Node::of(graph, root).safe(graph)).next();
        let line = first.and_then(|piece| graph.line_of(root, piece));
        if let Some(line) = line.filter(|_| root.captures().next().is_none()) {
            findings.line = line as u32;
        }
    }

    /// Narrows the margin as far as the budget goes, and first finds whether it wins.
    pub fn prove(&self, findings: &mut Findings, search: &mut Search) {
        let (root, graph) = (self.root(), search.graph);
        let node = Node::of(graph, root);
        let first = graph.piece_with(root, node.pieces(), findings.line as Line);
        let (mut best, line_of) =
            (first, |piece| graph.line_of(root, piece).map(|line| line as u32));
        search.narrow(&node, self.to_win, &mut findings.bounds, Some(&mut best));
        if best != first {
            findings.line = line_of(best).unwrap_or(findings.line);
        }
        let may_win = findings.bounds[0] == -node.boxes && findings.bounds[1] >= self.to_win;
        let hope = search.unrefuted(&node).filter(|_| may_win && !findings.is_exact());
        findings.hope = hope.and_then(line_of).unwrap_or(NO_LINE);
    }

    pub fn verdict(&self, findings: &Findings) -> Verdict {
        let (offer, bounds @ [least, most]) = (&self.offer, findings.bounds);
        let has_control = (findings.control != 0).then_some(findings.control > 0);
        let margin = match (findings.is_exact(), self.rules) {
            (true, _) => least,
            (false, Rules::Standard) => estimate::margin(&offer.rest, self.rules, has_control),
            (false, Rules::Chain) => estimate::of_offer(offer, self.rules, has_control),
        };
        let (line, margin) = (
            if findings.hope == NO_LINE { findings.line } else { findings.hope } as Line,
            margin.clamp(least, most),
        );
        if self.rules == Rules::Chain || offer.boxes == 0 {
            return Verdict { line, margin, bounds };
        }
        let whole = Verdict { line, margin: offer.margin(margin), bounds: offer.bounds(bounds) };
        let capture = self.free_capture();
        let (None, Some(decline)) = (capture, offer.decline) else {
            return Verdict { line: capture.unwrap_or(line), ..whole };
        };
        // Until one plan is proven better, or to win, the pick may change, so the worse one counts.
        let (if_taken, if_declined) = (offer.boxes + least, offer.boxes - 2 * decline.boxes - most);
        let is_settled = least >= -decline.boxes
            || most <= -decline.boxes
            || if_taken.max(if_declined) >= self.to_win + offer.boxes;
        let declines = if is_settled { if_declined > if_taken } else { margin < -decline.boxes };
        let line = if declines { Some(decline.line) } else { self.position.captures().next() };
        let least = if is_settled { if_taken.max(if_declined) } else { if_taken.min(if_declined) };
        Verdict { line: line.unwrap_or(decline.line), bounds: [least, whole.bounds[1]], ..whole }
    }
}

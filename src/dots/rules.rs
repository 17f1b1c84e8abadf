//! The two rule sets: who moves again, and so how an offer can be answered.

use super::set::each;

/// When a player who has completed a box moves again.
#[derive(Clone, Copy, PartialEq)]
pub enum Rules {
    /// Always.
    Standard,
    /// Only if some box now has three sides.
    Chain,
}

/// The boxes that the mover can take in a row, as far as they matter to the reply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    pub boxes: i32,
    /// What double-dealing gives up: the last 2 boxes of a chain, or 4 of a loop. 0 if it cannot
    /// be done.
    pub double_deal: i32,
    /// A bit for each [`Leftover`] that can be left.
    leftovers: u64,
}

/// What a player leaves of an offer so as to keep the turn, and then draws a line elsewhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leftover {
    Nothing,
    /// A box whose last side is on the border.
    BorderBox,
    /// Two boxes that share their last side.
    Domino,
    /// A box that shares its last side with this joint.
    Hanging(u8),
}

/// The sound replies to an offer. Any other gives up more boxes for the same position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    TakeAll,
    /// Takes all but the last boxes and makes dominoes of those, which ends the turn.
    DoubleDeal,
    Leave(Leftover),
}

/// Where a reply leads, once the mover has taken some boxes.
pub enum Sequel {
    /// The mover must draw a line that completes nothing.
    MoverDraws(Leftover),
    /// The other player is to move, with this on offer.
    OtherFaces(Offer),
}

impl Rules {
    /// Whether a player who has just completed a box moves again.
    pub fn moves_again(self, can_capture: bool) -> bool {
        self == Self::Standard || can_capture
    }

    /// Whether the last box of an offer ends the turn. Only then is it of use to leave one leftover.
    pub fn last_box_ends_turn(self) -> bool {
        !self.moves_again(false)
    }

    /// With nothing on offer, the one reply is to take that and draw a line.
    #[inline(always)]
    pub fn replies(self, offer: Offer) -> impl Iterator<Item = Reply> {
        let leftovers = if self.last_box_ends_turn() { offer.leftovers } else { 0 };
        // This order gives the quickest proofs.
        let place = if self.last_box_ends_turn() { 63 } else { 0 };
        let double_deal = u64::from(offer.double_deal > 0) << place;
        each((1 | leftovers) << 1 | double_deal).map(|bit| Reply::from_index(bit.wrapping_sub(1)))
    }

    /// The boxes that a reply takes, and where it leads.
    #[inline(always)]
    pub fn play(self, offer: Offer, reply: Reply) -> (i32, Sequel) {
        let Offer { boxes, double_deal, .. } = offer;
        match reply {
            Reply::TakeAll if boxes > 0 && self.last_box_ends_turn() => {
                (boxes, Sequel::OtherFaces(Offer::NOTHING))
            }
            Reply::TakeAll => (boxes, Sequel::MoverDraws(Leftover::Nothing)),
            Reply::Leave(leftover) => (boxes - leftover.boxes(), Sequel::MoverDraws(leftover)),
            Reply::DoubleDeal => {
                let dominoes = Offer::new(double_deal, 0).with(Leftover::Domino);
                (boxes - double_deal, Sequel::OtherFaces(dominoes))
            }
        }
    }

    /// The best reply and its margin, given the margin of whoever must draw a line.
    pub fn best_reply(self, offer: Offer, drawing: &impl Fn(Leftover) -> i32) -> (Reply, i32) {
        let margin = |reply| match self.play(offer, reply) {
            (taken, Sequel::MoverDraws(leftover)) => taken + drawing(leftover),
            (taken, Sequel::OtherFaces(next)) => taken - self.best_reply(next, drawing).1,
        };
        let replies = self.replies(offer).map(|reply| (reply, margin(reply)));
        replies.min_by_key(|&(_, margin)| -margin).unwrap_or((Reply::TakeAll, 0))
    }

    /// A margin that the mover is sure of, whatever else is on the board. One who can choose
    /// between drawing the next line and making the other draw it gets half of the rest at least.
    #[inline(always)]
    pub fn floor(self, offer: Offer) -> Option<i32> {
        let loose = Offer::NOTHING.with(Leftover::BorderBox).with(Leftover::Domino);
        let can_draw = !self.last_box_ends_turn() || offer.leftovers & loose.leftovers != 0;
        (offer.double_deal > 0 && can_draw).then_some(offer.boxes - offer.double_deal)
    }
}

impl Offer {
    pub const NOTHING: Self = Self::new(0, 0);

    pub const fn new(boxes: i32, double_deal: i32) -> Self {
        Self { boxes, double_deal, leftovers: 0 }
    }

    /// The same offer, of which `leftover` can be left.
    #[inline(always)]
    pub fn with(self, leftover: Leftover) -> Self {
        let leftovers = (self.leftovers | 1 << leftover.index()) & !1;
        // A border box serves as well as a domino, and costs a box less.
        let needless = (leftovers >> Leftover::BorderBox.index() & 1) << Leftover::Domino.index();
        Self { leftovers: leftovers & !needless, ..self }
    }
}

impl Reply {
    /// A number of its own, which is 0 for taking all.
    pub fn index(self) -> usize {
        match self {
            Self::TakeAll => 0,
            Self::Leave(leftover) => leftover.index(),
            Self::DoubleDeal => Leftover::INDICES,
        }
    }

    #[inline(always)]
    pub fn from_index(index: usize) -> Self {
        match index {
            0 => Self::TakeAll,
            1..Leftover::INDICES => Self::Leave(Leftover::from_index(index)),
            _ => Self::DoubleDeal,
        }
    }
}

impl Leftover {
    /// A box can hang on the joints whose numbers are below this.
    pub const JOINTS: usize = 59;
    const INDICES: usize = 3 + Self::JOINTS;

    pub fn boxes(self) -> i32 {
        match self {
            Self::Nothing => 0,
            Self::BorderBox | Self::Hanging(_) => 1,
            Self::Domino => 2,
        }
    }

    /// A number below 62 of its own.
    pub fn index(self) -> usize {
        match self {
            Self::Nothing => 0,
            Self::BorderBox => 1,
            Self::Domino => 2,
            Self::Hanging(joint) => 3 + usize::from(joint),
        }
    }

    fn from_index(index: usize) -> Self {
        match index {
            0 => Self::Nothing,
            1 => Self::BorderBox,
            2 => Self::Domino,
            _ => Self::Hanging(index as u8 - 3),
        }
    }
}

/// How many boxes it costs to double-deal a long chain or a loop.
pub fn double_deal_cost(is_loop: bool) -> i32 {
    if is_loop { 4 } else { 2 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_chain_is_double_dealt_when_drawing_next_costs_more_than_two() {
        let reply = |drawing: i32| Rules::Standard.best_reply(Offer::new(5, 2), &|_| drawing);
        assert_eq!(reply(-1), (Reply::TakeAll, 4));
        assert_eq!(reply(-7), (Reply::DoubleDeal, 8));
    }

    #[test]
    fn under_the_chain_rule_a_box_is_left_to_keep_the_turn() {
        let offer = Offer::new(3, 0).with(Leftover::Domino).with(Leftover::BorderBox);
        let reply = |drawing: i32| Rules::Chain.best_reply(offer, &|it| drawing - it.boxes());
        assert_eq!(reply(-6), (Reply::TakeAll, 9));
        assert_eq!(reply(6), (Reply::Leave(Leftover::BorderBox), 7));
    }
}

//! Joints and the short strands between them, as nimstring sees a position.
//!
//! A long strand is never opened, so it ties nothing together: it is only a *leg* on the joint at
//! each end. A joint with two legs can never join short strands, so it is as good as the border.
//!
//! ```text
//! border -0- A -1- B -0- C ~~~ leg         border -2- B -0- C ~~~ leg
//!            |     |     |            =>              |     |            A's strands merge, with
//!            0     0     2          draw              0     2            one link more
//!          border border border     A's 0           border border
//! ```

use crate::dots::set::each;

pub const MAX_JOINTS: usize = 30;

/// A strand as one of its joints sees it: where it leads, and above that its links.
#[derive(Clone, Copy, PartialEq)]
pub struct Arm(u8);

impl Arm {
    pub const BORDER: usize = MAX_JOINTS;
    pub const LEG: Self = Self::new(31, 0);
    pub const NONE: Self = Self::new(31, 3);
    pub const KINDS: usize = 128;

    pub const fn new(end: usize, links: u8) -> Self {
        Self(end as u8 | links << 5)
    }

    /// A joint, the border, or for no strand and a leg, something greater.
    pub fn end(self) -> usize {
        usize::from(self.0 % 32)
    }

    pub fn links(self) -> u8 {
        self.0 >> 5
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % Self::KINDS
    }
}

/// A move: a joint, and one of its arms.
#[derive(Clone, Copy, Default)]
pub struct Cut {
    pub joint: u8,
    pub slot: u8,
}

/// What stays the same while a shape is played.
pub struct Terms {
    /// The fewest links of a strand that is no move.
    pub long: u8,
    /// A shape's key is the sum, over all arms, of the joint's number times the arm's.
    pub joint_keys: [u64; 32],
    pub arm_keys: [u64; Arm::KINDS],
}

#[derive(Clone)]
pub struct Shape {
    /// Four for each joint. They are read and written as whole words, which spares the CPU a stall.
    arms: [u32; 32],
    /// The joints that are left.
    pub joints: u32,
    /// The parity of the strands that touch no joint. Each is one move, and changes nothing else.
    pub spare: u8,
    /// A hash of the arms. Components that lie apart add up to the key of the whole.
    pub key: u64,
}

impl Shape {
    pub const EMPTY: Self =
        Self { arms: [u32::from_le_bytes([Arm::NONE.0; 4]); 32], joints: 0, spare: 0, key: 0 };

    pub fn arm(&self, Cut { joint, slot }: Cut) -> Arm {
        Arm((self.arms[usize::from(joint) % 32] >> (slot % 4 * 8)) as u8)
    }

    #[inline(always)]
    fn arms_of(&self, joint: usize) -> [Arm; 4] {
        self.arms[joint % 32].to_le_bytes().map(Arm)
    }

    #[inline(always)]
    pub fn set(&mut self, terms: &Terms, joint: usize, slot: usize, arm: Arm) {
        let old = self.arm(Cut { joint: joint as u8, slot: slot as u8 });
        self.arms[joint % 32] ^= u32::from(old.0 ^ arm.0) << (slot % 4 * 8);
        let change = terms.arm_keys[arm.index()].wrapping_sub(terms.arm_keys[old.index()]);
        self.key = self.key.wrapping_add(terms.joint_keys[joint % 32].wrapping_mul(change));
    }

    /// Shows each move once, and one of any that are alike.
    #[inline(always)]
    pub fn for_each_cut(&self, mut visit: impl FnMut(Cut)) {
        for joint in each(self.joints.into()) {
            let arms = self.arms_of(joint);
            for (slot, arm) in arms.iter().enumerate() {
                if (joint..=Arm::BORDER).contains(&arm.end()) && !arms[..slot].contains(arm) {
                    visit(Cut { joint: joint as u8, slot: slot as u8 });
                }
            }
        }
    }

    /// The shape after a move. Its `spare` counts only the strands that this move set loose.
    #[inline(always)]
    pub fn after(&self, terms: &Terms, cut: Cut) -> Self {
        let (mut next, arm, joint) = (Self { spare: 0, ..*self }, self.arm(cut), cut.joint.into());
        next.set(terms, joint, cut.slot.into(), Arm::NONE);
        next.replace_far_end(terms, joint, arm, Arm::NONE);
        next.settle(terms, joint);
        next.settle(terms, arm.end());
        next
    }

    /// The joints that short strands tie to the first one.
    pub fn first_component(&self) -> u32 {
        let mut component = self.joints & self.joints.wrapping_neg();
        let mut unseen = component;
        while let Some(joint) = each(unseen.into()).next() {
            let ends = self.arms_of(joint).iter().fold(0, |ends, arm| ends | 1 << arm.end());
            unseen = (unseen | ends & self.joints & !component) & !(1 << joint);
            component |= unseen;
        }
        component
    }

    /// Takes some joints out as a shape of their own. They must be tied to no others.
    pub fn split_off(&mut self, terms: &Terms, joints: u32) -> Self {
        let key = each(joints.into()).map(|it| self.key_of(terms, it)).fold(0, u64::wrapping_add);
        (self.joints, self.key) = (self.joints ^ joints, self.key.wrapping_sub(key));
        Self { joints, key, spare: 0, arms: self.arms }
    }

    #[inline(always)]
    fn key_of(&self, terms: &Terms, joint: usize) -> u64 {
        let arms = self.arms_of(joint).map(|arm| terms.arm_keys[arm.index()]);
        terms.joint_keys[joint % 32].wrapping_mul(arms.into_iter().fold(0, u64::wrapping_add))
    }

    /// Changes what the joint at the far end of one of `joint`'s arms sees there.
    #[inline(always)]
    fn replace_far_end(&mut self, terms: &Terms, joint: usize, arm: Arm, new: Arm) {
        if arm.end() < Arm::BORDER {
            let slots = self.slots_with(arm.end(), Arm::new(joint, arm.links()));
            self.set(terms, arm.end(), slots.trailing_zeros() as usize / 8, new);
        }
    }

    /// The top bit of each of four bytes tells whether that slot holds `arm`.
    #[inline(always)]
    fn slots_with(&self, joint: usize, arm: Arm) -> u32 {
        let differences = self.arms[joint % 32] ^ (u32::from(arm.0) * 0x0101_0101);
        !(differences + 0x7F7F_7F7F) & 0x8080_8080
    }

    /// Does away with a joint that has two legs, or only two strands.
    #[inline(always)]
    fn settle(&mut self, terms: &Terms, joint: usize) {
        let has_two =
            |arm| self.slots_with(joint, arm) & self.slots_with(joint, arm).wrapping_sub(1) != 0;
        if self.joints >> joint & 1 != 0 && (has_two(Arm::LEG) | has_two(Arm::NONE)) {
            self.remove(terms, joint, has_two(Arm::LEG));
        }
    }

    fn remove(&mut self, terms: &Terms, joint: usize, has_two_legs: bool) {
        let arms = self.arms_of(joint);
        let used = self.slots_with(joint, Arm::NONE) ^ 0x8080_8080;
        self.joints ^= 1 << joint;
        self.key = self.key.wrapping_sub(self.key_of(terms, joint));
        if has_two_legs {
            for arm in arms {
                self.spare ^= u8::from(arm.end() == Arm::BORDER);
                self.replace_far_end(terms, joint, arm, Arm::new(Arm::BORDER, arm.links()));
            }
            return;
        }
        let [one, other] =
            [used.trailing_zeros(), used.ilog2()].map(|bit| arms[bit as usize / 8 % 4]);
        let links = one.links() + other.links() + 1;
        let is_long = links >= terms.long || one == Arm::LEG || other == Arm::LEG;
        for (near, far) in [(one, other), (other, one)] {
            let merged = if is_long { Arm::LEG } else { Arm::new(far.end(), links) };
            self.replace_far_end(terms, joint, near, merged);
        }
        if is_long {
            self.settle(terms, one.end());
            self.settle(terms, other.end());
        } else {
            self.spare ^= u8::from(one.end() == Arm::BORDER && other.end() == Arm::BORDER);
        }
    }
}

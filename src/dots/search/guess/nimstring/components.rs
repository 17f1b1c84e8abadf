//! Cuts a quiet position into shapes that lie apart.

use super::nimbers::MAX_MOVES;
use super::shape::{Arm, MAX_JOINTS, Shape, Terms};
use crate::dots::board::{Line, Square};
use crate::dots::hash::hash;
use crate::dots::rules::Rules;
use crate::dots::search::root::{LONG, LineSet, Position, Strand, strands};

/// A shape, and where it is on the board.
pub struct Component {
    pub shape: Shape,
    pub terms: Terms,
    /// The line of each arm.
    pub lines: [[u16; 4]; MAX_JOINTS],
    /// One of its strands. If the shape has no joint, it is the only one.
    pub first: Strand,
    pub size: Size,
}

#[derive(Clone, Copy)]
pub struct Size {
    pub moves: u32,
    pub safe_lines: u32,
    pub joints: u32,
}

impl Size {
    pub fn fits(self) -> bool {
        self.moves as usize <= MAX_MOVES && self.joints as usize <= MAX_JOINTS
    }
}

pub struct Components<'a> {
    position: &'a Position,
    long: i32,
    /// The lines of the strands that are no moves.
    legs: LineSet,
    /// Those, and the lines of the components so far.
    seen: LineSet,
    next_line: Line,
}

impl<'a> Components<'a> {
    pub fn of(position: &'a Position, rules: Rules) -> Self {
        let long = if rules.last_box_ends_turn() { 1 } else { LONG };
        let mut components =
            Self { position, long, legs: LineSet::EMPTY, seen: LineSet::EMPTY, next_line: 0 };
        for strand in strands(position).filter(|strand| strand.links >= long) {
            Strand::through(position, strand.line, &mut components.legs);
        }
        components.rewind();
        components
    }

    /// Whether a joint can still join short strands.
    fn is_live(&self, joint: Square) -> bool {
        self.position.free_sides(joint).filter(|&side| self.legs.contains(side)).count() < 2
    }

    /// Puts the next component in `component`, in place to spare the stack. Returns false if there is none.
    pub fn next_into(&mut self, component: &mut Component) -> bool {
        let mut lines = self.next_line..self.position.board.line_count();
        let Some(line) =
            lines.find(|&line| self.position.is_free(line) && !self.seen.contains(line))
        else {
            return false;
        };
        self.next_line = line;
        let first = Strand::through(self.position, line, &mut self.seen);
        self.grow(first, component);
        true
    }

    /// Starts again from the first component.
    pub fn rewind(&mut self) {
        self.seen = self.legs;
        self.next_line = 0;
    }

    /// Stops short at a shape that does not fit, and its size shows that.
    fn grow(&mut self, first: Strand, component: &mut Component) {
        (component.shape, component.first, component.terms.long) =
            (Shape::EMPTY, first, self.long as u8);
        component.size = Size { moves: 1, safe_lines: u32::from(first.links == 0), joints: 0 };
        let Some(start) = first.ends.into_iter().flatten().find(|&end| self.is_live(end)) else {
            component.shape.spare = 1;
            return;
        };
        component.name(Arm::BORDER, usize::from(u16::MAX));
        component.terms.arm_keys[Arm::LEG.index()] = hash(1);
        let mut joints = [start; MAX_JOINTS];
        component.name(0, start.index);
        let (mut joint, mut count) = (0, 1);
        while joint < count {
            for (slot, side) in self.position.free_sides(joints[joint]).enumerate() {
                if self.legs.contains(side) {
                    component.shape.set(&component.terms, joint, slot, Arm::LEG);
                    continue;
                }
                let is_new = !self.seen.contains(side);
                let strand = Strand::through(self.position, side, &mut self.seen);
                component.size.moves += u32::from(is_new);
                component.size.safe_lines += u32::from(is_new && strand.links == 0);
                let far = strand.ends.into_iter().flatten().find(|&end| end != joints[joint]);
                let end = match far.filter(|&far| self.is_live(far)) {
                    None => Arm::BORDER,
                    Some(far) => match joints[..count].iter().position(|&it| it == far) {
                        Some(known) => known,
                        None if count == MAX_JOINTS => {
                            component.size.joints = u32::MAX;
                            return;
                        }
                        None => {
                            joints[count] = far;
                            component.name(count, far.index);
                            count += 1;
                            count - 1
                        }
                    },
                };
                component.shape.set(
                    &component.terms,
                    joint,
                    slot,
                    Arm::new(end, strand.links as u8),
                );
                component.lines[joint][slot] = strand.line as u16;
            }
            joint += 1;
        }
        (component.shape.joints, component.size.joints) = ((1 << count) - 1, count as u32);
    }
}

impl Component {
    pub const EMPTY: Self = Self {
        shape: Shape::EMPTY,
        terms: Terms { long: 0, joint_keys: [0; 32], arm_keys: [0; Arm::KINDS] },
        lines: [[0; 4]; MAX_JOINTS],
        first: Strand { line: 0, links: 0, ends: [None; 2], end_lines: [0; 2], is_loop: false },
        size: Size { moves: 0, safe_lines: 0, joints: 0 },
    };

    /// Keys go by a joint's box, so that what is learnt holds in later positions too.
    fn name(&mut self, joint: usize, square: usize) {
        let key = |kind: u8| hash((square as u64 + 1) << 8 | u64::from(kind));
        self.terms.joint_keys[joint] = key(u8::MAX) | 1;
        for links in 0..self.terms.long {
            self.terms.arm_keys[Arm::new(joint, links).index()] = key(links);
        }
    }
}

//! A strand, by all that matters to the game, and its part of a graph's hash.

use core::hint::select_unpredictable;
use core::ops::{Add, Sub};

use super::{BORDER, Graph, LOOP, Vertex, slot};
use crate::dots::hash::{hash, mix};
use crate::dots::search::tt::Key;

/// Two sums, so that a part can be taken out again.
#[derive(Clone, Copy, Default)]
pub struct Hash(u64, u64);

impl Hash {
    #[inline(always)]
    pub(super) fn of(word: u64) -> Self {
        let first = hash(word);
        Self(first, mix(first))
    }

    /// That of a chain of one or two links that lies apart, where pairs of those cancel. It is the top
    /// bit of one of the sums, so that two of it add up to nothing.
    #[inline(always)]
    fn cancelling(links: u16) -> Self {
        Self(u64::from(links) << 63, u64::from(links / 2) << 63)
    }

    /// Those two bits go where they tell a table's buckets and entries apart.
    #[inline(always)]
    pub fn key<V>(self) -> Key<V> {
        Key::hashed([self.0.rotate_left(33) ^ self.1 >> 63, self.1])
    }

    /// All of it, in one word.
    #[inline(always)]
    pub fn folded(self) -> u64 {
        self.0 ^ self.1 >> 1
    }
}

impl Add for Hash {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0), self.1.wrapping_add(other.1))
    }
}

impl Sub for Hash {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0), self.1.wrapping_sub(other.1))
    }
}

/// The name of a box: a number and its square, as the sum of two such names tells which two they
/// are. It leaves 16 bits for a strand's links. The border's name is 0.
pub fn name(square: usize) -> u64 {
    let number = square as u64 + 1;
    (number * number) << 32 | number << 16
}

#[derive(Clone, Copy, Default)]
pub struct Edge {
    pub(super) hash: Hash,
    pub ends: [Vertex; 2],
    pub links: u16,
}

impl Edge {
    #[inline(always)]
    pub fn is_loop(&self) -> bool {
        self.ends[0] == LOOP
    }

    /// Whether it touches no joint.
    #[inline(always)]
    pub(super) fn is_apart(&self) -> bool {
        self.ends[0].min(self.ends[1]) >= BORDER
    }

    /// The other end, given one.
    #[inline(always)]
    pub fn far_from(&self, end: Vertex) -> Vertex {
        self.ends[0] ^ self.ends[1] ^ end
    }
}

impl Graph {
    #[inline(always)]
    pub(super) fn new_edge(&self, ends: [Vertex; 2], links: u16) -> Edge {
        let word = self.word_of(ends, links);
        let cancels = self.pairs_cancel & (word <= 2);
        let hash = select_unpredictable(cancels, Hash::cancelling(links), Hash::of(word));
        Edge { hash, ends, links }
    }

    /// The strand that two make, once the joint between them is a link.
    #[inline(always)]
    pub(super) fn merged(&self, one: &Edge, joint: Vertex, other: &Edge) -> Edge {
        self.new_edge([one.far_from(joint), other.far_from(joint)], one.links + 1 + other.links)
    }

    /// A number below 2^60, which only the strands of this length between these ends have.
    #[inline(always)]
    pub(super) fn word_of(&self, [a, b]: [Vertex; 2], links: u16) -> u64 {
        self.names[slot(a)] + self.names[slot(b)] + u64::from(links)
    }
}

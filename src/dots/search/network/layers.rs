//! The network itself, in integers, so that every platform gets the same values.
//!
//! ```text
//! rows of the features -> sum, clipped -> hidden layer, clipped -> a logit for each lead
//! ```
//!
//! The last two layers have one set of weights for each parity. A logit is that of the points that
//! the mover can expect with that lead, a draw counting half.

use bytemuck::{Pod, Zeroable};

use super::features::{ROWS, features};
use crate::dots::search::graph::{Graph, Node};

pub const WIDTH: usize = 48;
pub const HIDDEN: usize = 32;

/// The leads that are told apart, and the first of them. A lead is the mover's boxes so far, less
/// the other player's.
pub const LEADS: usize = 24;
pub const LEAST_LEAD: i32 = -12;

/// What stands for 1 in a weight, an activation and a logit.
pub const ONE: i32 = 64;

/// Activations are clipped to between 0 and this, which also is the input of a bias.
pub const CEILING: i16 = 4 * ONE as i16;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Weights {
    rows: [[i8; WIDTH]; ROWS],
    /// Each layer has a row for each input, and then its biases.
    hidden: [[[i8; HIDDEN]; WIDTH + 1]; 2],
    outputs: [[[i8; LEADS]; HIDDEN + 1]; 2],
}

impl Weights {
    /// Those that `training/` made.
    pub fn trained() -> &'static Self {
        bytemuck::from_bytes(include_bytes!("weights.bin"))
    }

    /// Out of line, so that its arrays are not in each frame of a search.
    #[inline(never)]
    pub fn evaluate(&self, graph: &Graph, node: &Node) -> [i16; LEADS] {
        let (features, mut sums) = (features(graph, node), [0i16; WIDTH]);
        for &row in features.rows() {
            let weights = &self.rows[usize::from(row)];
            (0..WIDTH).for_each(|at| sums[at] += i16::from(weights[at]));
        }
        apply(&self.outputs[features.parity], &apply(&self.hidden[features.parity], &sums))
    }
}

pub fn output_for(lead: i32) -> usize {
    (lead - LEAST_LEAD).clamp(0, LEADS as i32 - 1) as usize
}

/// Clips the inputs first. It keeps to 16 bits, so that one instruction serves eight neurons.
#[inline(never)]
fn apply<const N: usize, const M: usize>(layer: &[[i8; M]], inputs: &[i16; N]) -> [i16; M] {
    // A quarter of the product, as the high half of a larger one.
    let term = |input: i16, weight: i8| {
        ((i32::from(input << 6) * i32::from(i16::from(weight) << 8)) >> 16) as i16
    };
    let mut sums = layer[N].map(|bias| term(CEILING, bias));
    for (input, row) in inputs.iter().map(|&it| it.clamp(0, CEILING)).zip(layer) {
        (0..M).for_each(|at| sums[at] = sums[at].saturating_add(term(input, row[at])));
    }
    sums.map(|sum| sum / (ONE as i16 / 4))
}

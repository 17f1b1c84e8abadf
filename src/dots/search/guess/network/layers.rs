//! The network itself, in integers, so that every platform gets the same values.
//!
//! ```text
//! rows of the features -> sum, clipped -> hidden layer, clipped -> a logit for each lead
//! ```
//!
//! The last two layers have one set of weights for each parity. A logit is that of the points that
//! the mover can expect with that lead, a draw counting half.

use super::features::{ROWS, Rows, near, parity};
use crate::dots::search::graph::{Graph, Undo};
use crate::dots::set::{each, has};

pub const WIDTH: usize = 48;
pub const HIDDEN: usize = 32;

/// The leads that are told apart, and the first of them. A lead is the mover's boxes so far, less
/// the other player's.
pub const LEADS: usize = 24;
pub const LEAST_LEAD: i32 = -12;

/// What stands for 1 in a weight or an activation, and in a logit.
pub const ONE: i32 = 64;
pub const LOGIT: i32 = ONE * ONE;

/// Activations are clipped to between 0 and this, which also is the input of a bias.
pub const CEILING: i16 = 4 * ONE as i16;

/// The weights that `training/` made.
pub static TRAINED: Network = Network::new(include_bytes!("weights.bin"));

type Sums = [i16; WIDTH];

/// The weights, laid out for vector instructions. A layer's biases follow its other weights.
pub struct Network<'a> {
    rows: &'a [[u8; WIDTH]],
    /// Times 256.
    hidden: [[[i16; HIDDEN]; WIDTH + 1]; 2],
    outputs: [[[i16; HIDDEN + 1]; LEADS]; 2],
}

impl<'a> Network<'a> {
    /// A weight is a signed byte. Each layer has a row for each input, and then its biases.
    pub const fn new(weights: &'a [u8]) -> Self {
        let (rows, layers) = weights.split_at(ROWS * WIDTH);
        let (mut hidden, mut outputs) =
            ([[[0; HIDDEN]; WIDTH + 1]; 2], [[[0; HIDDEN + 1]; LEADS]; 2]);
        let mut at = 0;
        while at < layers.len() {
            let weight = layers[at] as i8 as i16;
            match at.checked_sub(2 * (WIDTH + 1) * HIDDEN) {
                None => hidden.as_flattened_mut()[at / HIDDEN][at % HIDDEN] = weight << 8,
                Some(at) => {
                    outputs[at / LEADS / (HIDDEN + 1)][at % LEADS][at / LEADS % (HIDDEN + 1)] =
                        weight
                }
            }
            at += 1;
        }
        Self { rows: rows.as_chunks().0, hidden, outputs }
    }

    /// Out of line, so that its arrays are not in each frame of a search.
    #[inline(never)]
    pub fn evaluate(&self, graph: &Graph) -> Evaluation<'_> {
        let rows = &mut Rows::new();
        rows.add_graph(graph);
        self.apply(self.sum(rows), parity(graph))
    }

    #[inline(always)]
    fn sum(&self, rows: &Rows) -> Sums {
        let mut sums = [0; WIDTH];
        for &row in rows.all() {
            let weights = &self.rows[usize::from(row)];
            (0..WIDTH).for_each(|at| sums[at] += i16::from(weights[at] as i8));
        }
        sums
    }

    /// The hidden layer keeps to 16 bits, so that one instruction serves 8 or 16 neurons.
    #[inline(always)]
    fn apply(&self, mut inputs: Sums, parity: usize) -> Evaluation<'_> {
        // A quarter of the product, as the high half of a larger one.
        let term = |input: i16, weight: i16| ((i32::from(input) * i32::from(weight)) >> 16) as i16;
        inputs.iter_mut().for_each(|input| *input = (*input).clamp(0, CEILING) << 6);
        let (layer, mut hidden) = (&self.hidden[parity], [0; HIDDEN]);
        (0..HIDDEN).for_each(|at| hidden[at] = term(CEILING << 6, layer[WIDTH][at]));
        for (&input, row) in inputs.iter().zip(layer) {
            (0..HIDDEN).for_each(|at| hidden[at] = hidden[at].saturating_add(term(input, row[at])));
        }
        hidden.iter_mut().for_each(|sum| *sum = (*sum / (ONE as i16 / 4)).clamp(0, CEILING));
        Evaluation { hidden, outputs: &self.outputs[parity] }
    }
}

/// All but the last layer, of which a search needs only one output.
#[derive(PartialEq)]
pub struct Evaluation<'a> {
    hidden: [i16; HIDDEN],
    outputs: &'a [[i16; HIDDEN + 1]; LEADS],
}

impl Evaluation<'_> {
    #[inline(always)]
    pub fn logit(&self, lead: i32) -> i32 {
        let weights = &self.outputs[output_for(lead)];
        let terms = (0..HIDDEN).map(|at| i32::from(self.hidden[at]) * i32::from(weights[at]));
        terms.sum::<i32>() + i32::from(CEILING) * i32::from(weights[HIDDEN])
    }
}

pub fn output_for(lead: i32) -> usize {
    (lead - LEAST_LEAD).clamp(0, LEADS as i32 - 1) as usize
}

/// The sums of a graph's rows, from which those after a move follow with little work.
pub struct Accumulator {
    /// Without the rows of the position as a whole.
    sums: Sums,
    /// Each joint's part of them.
    parts: [Sums; 64],
}

impl Accumulator {
    #[inline(always)]
    pub fn new(graph: &Graph) -> Self {
        let rows = &mut Rows::new();
        rows.add_apart(graph, graph.node.apart());
        let mut it = Self { sums: TRAINED.sum(rows), parts: [[0; WIDTH]; 64] };
        for joint in each(graph.node.joints) {
            rows.clear().add_joint(graph, joint);
            it.parts[joint] = TRAINED.sum(rows);
        }
        let parts = it.parts_of(graph.node.joints);
        (0..WIDTH).for_each(|at| it.sums[at] += parts[at]);
        it
    }

    #[inline(always)]
    fn parts_of(&self, joints: u64) -> Sums {
        let mut sums = [0; WIDTH];
        for joint in each(joints) {
            (0..WIDTH).for_each(|at| sums[at] += self.parts[joint][at]);
        }
        sums
    }

    /// Opens an edge of its graph, and evaluates the rest.
    #[inline(always)]
    pub fn open(&self, graph: &mut Graph, edge: usize) -> (Undo, Evaluation<'static>) {
        let (apart, changed) = (graph.node.apart(), near(graph, edge));
        let is_usual = !has(apart | graph.node.knots(), edge);
        let undo = graph.open(edge);
        if !is_usual {
            return (undo, TRAINED.evaluate(graph));
        }
        let rows = &mut Rows::new();
        rows.add_apart(graph, graph.node.apart() & !apart);
        for joint in each(changed & graph.node.joints) {
            rows.add_joint(graph, joint);
        }
        rows.add_whole(graph);
        let (mut sums, gone) = (TRAINED.sum(rows), self.parts_of(changed));
        (0..WIDTH).for_each(|at| sums[at] += self.sums[at] - gone[at]);
        (undo, TRAINED.apply(sums, parity(graph)))
    }
}

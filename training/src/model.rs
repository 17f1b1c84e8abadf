//! The network in floating point, with its gradient. It has the layout of the library's weights.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable};
use fastrand::Rng;

use crate::dots::search::graph::Graph;
use crate::dots::search::guess::network::features::{ROWS, Rows, parity};
use crate::dots::search::guess::network::layers::{CEILING, HIDDEN, LEADS, ONE, WIDTH};

const TOP: f32 = CEILING as f32 / ONE as f32;

/// For each lead, the mover's chance to win less the chance to lose.
pub type Values = [f32; LEADS];

pub struct Input {
    rows: Vec<u16>,
    parity: usize,
}

impl Input {
    pub fn of(graph: &Graph) -> Self {
        let rows = &mut Rows::new();
        rows.add_graph(graph);
        Self { rows: rows.all().into(), parity: parity(graph) }
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Model {
    rows: [[f32; WIDTH]; ROWS],
    /// Each layer has a row for each input, and then its biases.
    hidden: [[[f32; HIDDEN]; WIDTH + 1]; 2],
    outputs: [[[f32; LEADS]; HIDDEN + 1]; 2],
}

impl Model {
    pub fn random(rng: &mut Rng) -> Box<Self> {
        let mut model = Box::new(Self::zeroed());
        model.weights_mut().fill_with(|| 0.3 * (rng.f32() - 0.5));
        model
    }

    pub fn weights(&self) -> &[f32] {
        bytemuck::cast_slice(std::slice::from_ref(self))
    }

    pub fn weights_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    /// The bytes of the library's weights.
    pub fn quantised(&self) -> Vec<u8> {
        self.weights().iter().map(|weight| (weight * ONE as f32).round() as i8 as u8).collect()
    }

    /// The sums of the first two layers, and the values.
    fn forward(&self, Input { rows, parity }: &Input) -> ([f32; WIDTH], [f32; HIDDEN], Values) {
        let mut first = [0.0; WIDTH];
        rows.iter().for_each(|&row| add(&mut first, 1.0, &self.rows[usize::from(row)]));
        let second = apply(&self.hidden[*parity], &first);
        (first, second, apply(&self.outputs[*parity], &second).map(value))
    }

    /// Adds the gradient of the cross-entropy to `sum`, and returns the mean squared error.
    pub fn backward(&self, input: &Input, target: &Values, sum: &mut Self) -> f32 {
        let ((first, second, values), at) = (self.forward(input), input.parity);
        let errors: Values = from_fn(|lead| (values[lead] - target[lead]) / 2.0);
        let blame = back(&self.outputs[at], &second, &errors, &mut sum.outputs[at]);
        let blame = back(&self.hidden[at], &first, &blame, &mut sum.hidden[at]);
        input.rows.iter().for_each(|&row| add(&mut sum.rows[usize::from(row)], 1.0, &blame));
        dot(&errors, &errors) / LEADS as f32
    }
}

/// The logistic function, stretched to run from -1 to 1.
pub fn value(logit: f32) -> f32 {
    2.0 / (1.0 + (-logit).exp()) - 1.0
}

/// Clips the inputs first.
#[inline(never)]
fn apply<const N: usize, const M: usize>(layer: &[[f32; M]], inputs: &[f32; N]) -> [f32; M] {
    let mut sums = layer[N].map(|bias| TOP * bias);
    inputs.iter().zip(layer).for_each(|(input, row)| add(&mut sums, input.clamp(0.0, TOP), row));
    sums
}

/// Adds one layer's gradient to `sum`, and returns the errors of its inputs.
#[inline(never)]
fn back<const N: usize, const M: usize>(
    layer: &[[f32; M]],
    inputs: &[f32; N],
    errors: &[f32; M],
    sum: &mut [[f32; M]],
) -> [f32; N] {
    add(&mut sum[N], TOP, errors);
    let mut blame = [0.0; N];
    for at in (0..N).filter(|&at| inputs[at] > 0.0) {
        add(&mut sum[at], inputs[at].min(TOP), errors);
        blame[at] = if inputs[at] < TOP { dot(errors, &layer[at]) } else { 0.0 };
    }
    blame
}

fn add<const N: usize>(sums: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
}

/// Keeps eight sums side by side, which fit in vectors. Inlined, it would not be given those.
#[inline(never)]
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        sums = from_fn(|lane| sums[lane] + one[lane] * other[lane]);
    }
    (0..4).map(|lane| sums[lane] + sums[lane + 4]).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gradient_equals_the_slope_of_the_loss() {
        let (model, mut gradient) = (Model::random(&mut Rng::with_seed(1)), Model::zeroed());
        let (input, target) = (Input { rows: vec![3, 50, 50, 700], parity: 1 }, [1.0; LEADS]);
        model.backward(&input, &target, &mut gradient);
        let mut checked = 0;
        for (at, &slope) in gradient.weights().iter().enumerate().filter(|it| it.1.abs() > 0.1) {
            let loss = |change: f32| {
                let mut changed = *model;
                changed.weights_mut()[at] += change;
                -changed
                    .forward(&input)
                    .2
                    .iter()
                    .map(|it| f64::from((1.0 + it) / 2.0).ln())
                    .sum::<f64>()
            };
            let measured = (loss(1e-4) - loss(-1e-4)) / 2e-4;
            assert!((measured / f64::from(slope) - 1.0).abs() < 0.1, "{at}: {measured}, {slope}");
            checked += 1;
        }
        assert!(checked > 100);
    }
}

//! The Adam optimiser.

use bytemuck::Zeroable;

use crate::dots::search::guess::network::layers::ONE;
use crate::model::Model;
use crate::self_play::Sample;

/// The largest weight that a byte can hold.
const LIMIT: f32 = i8::MAX as f32 / ONE as f32;

pub struct Adam {
    gradient: Box<Model>,
    /// The running mean of each weight's gradient, and of its square.
    moments: Vec<(f32, f32)>,
}

impl Adam {
    pub fn new() -> Self {
        let gradient = Box::new(Model::zeroed());
        Self { moments: vec![(0.0, 1.0); gradient.weights().len()], gradient }
    }

    /// Takes one step on a batch, and returns the mean squared error before it.
    pub fn step(&mut self, model: &mut Model, batch: &[&Sample], rate: f32) -> f32 {
        let errors =
            batch.iter().map(|it| model.backward(&it.input, &it.target, &mut self.gradient));
        let error = errors.sum::<f32>() / batch.len() as f32;
        let weights = model.weights_mut().iter_mut().zip(self.gradient.weights_mut());
        for ((weight, gradient), (mean, square)) in weights.zip(&mut self.moments) {
            // The tiny terms keep both clear of subnormal numbers, which are slow.
            *mean += 0.1 * (*gradient + 1e-12 - *mean);
            *square += 0.002 * (*gradient * *gradient + 1e-4 - *square);
            *weight = (*weight - rate * *mean / square.sqrt()).clamp(-LIMIT, LIMIT);
            *gradient = 0.0;
        }
        error
    }
}

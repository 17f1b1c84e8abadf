//! Written by `training/`: the chances, in thousandths, at even steps of each judge's score.

pub const NETWORK: [u16; 9] = [0, 3, 8, 121, 351, 514, 783, 989, 1000];
pub const NIMSTRING: [u16; 9] = [52, 134, 137, 291, 523, 668, 668, 945, 945];

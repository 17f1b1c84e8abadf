//! Written by `training/`: the chances, in thousandths, at even steps of each judge's opinion.

pub const NETWORK: [u16; 9] = [0, 1, 22, 119, 335, 533, 769, 976, 1000];
pub const NIMSTRING: [u16; 9] = [55, 133, 140, 140, 376, 618, 626, 938, 938];

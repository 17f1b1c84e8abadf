//! Written by `training/`: the chances, in thousandths, at even steps of each judge's opinion.

pub const NETWORK: [u16; 9] = [0, 4, 22, 122, 348, 650, 821, 966, 1000];
pub const NIMSTRING: [u16; 9] = [25, 28, 41, 148, 229, 299, 494, 637, 829];

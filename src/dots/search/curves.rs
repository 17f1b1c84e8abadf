//! Written by `training/`: the chances, in thousandths, at even steps of each judge's score.

pub const NETWORK: [u16; 9] = [0, 125, 250, 375, 500, 625, 750, 875, 1000];
pub const NIMSTRING: [u16; 9] = [0, 125, 250, 375, 500, 625, 750, 875, 1000];
pub const CHAIN_RULE: [u16; 9] = [0, 125, 250, 375, 500, 625, 750, 875, 1000];

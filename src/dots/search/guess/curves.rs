//! Written by `training/`: the chances, in thousandths, at even steps of each judge's opinion.

pub const NETWORK: [u16; 9] = [0, 5, 22, 121, 336, 630, 823, 978, 1000];
pub const NIMSTRING: [u16; 9] = [22, 27, 59, 120, 120, 406, 417, 711, 867];

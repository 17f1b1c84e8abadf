//! Written by `training/`: the chances, in thousandths, at even steps of each judge's opinion.

pub const NETWORK_ODD: [u16; 9] = [0, 0, 9, 66, 303, 688, 900, 978, 1000];
pub const NETWORK_EVEN: [u16; 9] = [0, 2, 46, 224, 422, 576, 802, 980, 1000];
pub const NIMSTRING: [u16; 9] = [23, 30, 78, 107, 117, 333, 551, 717, 843];

//! Between 64 bytes and 64 bits.

use super::{Cpu, Kernel, Vectors};

impl Cpu {
    /// Packs bytes of 0 or 1 into bits, the first lowest.
    #[inline(always)]
    pub fn pack(self, flags: &[u8; 64]) -> u64 {
        self.run(Pack(flags))
    }

    /// Gives `off` for each clear bit and `off + 1` for each set one, the highest first.
    #[inline(always)]
    pub fn unpack(self, bits: u64, off: u8, bytes: &mut [u8; 64]) {
        self.run(Unpack { bits, off, bytes });
    }
}

struct Pack<'a>(&'a [u8; 64]);

impl Kernel for Pack<'_> {
    type Output = u64;

    #[inline(always)]
    fn with<V: Vectors>(self, v: V) -> u64 {
        let mut bits = 0;
        for part in 0..64 / V::LANES {
            let flags = v.load(&self.0[part * V::LANES..]);
            bits |= u64::from(v.top_bits(v.shift_words_up::<7>(flags))) << (part * V::LANES);
        }
        bits
    }

    #[inline(always)]
    fn plain(self) -> u64 {
        // The product gathers the low bits of eight bytes in its top byte.
        let gather = |eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        self.0.as_chunks().0.iter().rev().fold(0, |bits, &eight| bits << 8 | gather(eight))
    }
}

struct Unpack<'a> {
    bits: u64,
    off: u8,
    bytes: &'a mut [u8; 64],
}

impl Kernel for Unpack<'_> {
    type Output = ();

    /// Each byte of the bits is copied to eight lanes, and each lane tests its own bit.
    #[inline(always)]
    fn with<V: Vectors>(self, v: V) {
        let places = v.load([[128, 64, 32, 16, 8, 4, 2, 1]; 4].as_flattened());
        for part in 0..64 / V::LANES {
            let copies = v.spread(self.bits, 7 - part * V::LANES / 8);
            let is_set = v.equal(v.and(copies, places), places);
            v.store(v.sub(v.splat(self.off), is_set), &mut self.bytes[part * V::LANES..]);
        }
    }

    #[inline(always)]
    fn plain(self) {
        for (eight, byte) in self.bytes.as_chunks_mut().0.iter_mut().zip(self.bits.to_be_bytes()) {
            // The product has a copy of the byte every nine bits, so each bit is some byte's top.
            let flags =
                u64::from(byte).wrapping_mul(0x8040_2010_0804_0201) >> 7 & 0x0101_0101_0101_0101;
            *eight = (flags + u64::from_le_bytes([self.off; 8])).to_le_bytes();
        }
    }
}

//! Chooses vector instructions at run time, so that one binary runs on any CPU.

#[cfg(avx2_kernels)]
#[allow(unsafe_code)]
pub mod x86;

/// What the running CPU can do.
#[derive(Clone, Copy)]
pub enum Cpu {
    Portable,
    #[cfg(avx2_kernels)]
    Avx2(Avx2),
}

/// Proof that the CPU has AVX2, and the bit instructions that came with it.
#[cfg(avx2_kernels)]
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Cpu {
    /// Packs bytes of 0 or 1 into bits, the first lowest.
    #[inline(always)]
    pub fn pack(self, flags: &[u8; 64]) -> u64 {
        match self {
            #[cfg(avx2_kernels)]
            Self::Avx2(avx2) => x86::pack(avx2, flags),
            Self::Portable => {
                // The product gathers the low bits of eight bytes in its top byte.
                let gather =
                    |eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
                flags.as_chunks().0.iter().rev().fold(0, |bits, &eight| bits << 8 | gather(eight))
            }
        }
    }
}

#[cfg(avx2_kernels)]
cpufeatures::new!(features, "avx2", "bmi1", "bmi2", "popcnt");

/// Runs `work`, which is compiled once for each kind of CPU. Only code that is inlined into it
/// gets the better instructions, hence the `#[inline(always)]` on all that it calls.
#[inline(always)]
pub fn vectorised<R>(work: impl FnOnce(Cpu) -> R) -> R {
    #[cfg(avx2_kernels)]
    #[allow(unsafe_code)]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<R>(work: impl FnOnce(Cpu) -> R) -> R {
            work(Cpu::Avx2(Avx2(())))
        }

        if features::get() {
            // SAFETY: the CPU has just been seen to have these features.
            return unsafe { with_avx2(work) };
        }
    }
    work(Cpu::Portable)
}

//! Chooses vector instructions at run time, so that one binary runs on any CPU.

/// Runs `work`, compiled for AVX2 if the CPU has it. Only code that is inlined into `work` gains.
#[inline(always)]
pub fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(avx2_kernels)]
    if let Some(avx2) = Avx2::detect() {
        return avx2.run(work);
    }
    work()
}

#[cfg(avx2_kernels)]
cpufeatures::new!(features, "avx2", "bmi1", "bmi2", "popcnt");

/// Proof that the CPU has AVX2, and the bit instructions that came with it.
#[cfg(avx2_kernels)]
#[derive(Clone, Copy)]
pub struct Avx2(());

#[cfg(avx2_kernels)]
impl Avx2 {
    #[inline]
    pub fn detect() -> Option<Self> {
        features::get().then_some(Self(()))
    }

    #[allow(unsafe_code)]
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` exists only if the CPU has these features.
        unsafe { enabled(work) }
    }
}

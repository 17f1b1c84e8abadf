//! Vector instructions. A kernel is written once over [`Vectors`], and each instruction set is an
//! `impl`. The 128-bit ones come with their targets; AVX2 is looked for at run time.

#[cfg(vectors = "avx2")]
#[allow(unsafe_code)]
mod avx2;
#[cfg(not(vectors = "none"))]
#[cfg_attr(vectors = "sse2", path = "sse2.rs")]
#[cfg_attr(vectors = "neon", path = "neon.rs")]
#[cfg_attr(vectors = "simd128", path = "simd128.rs")]
#[allow(unsafe_code)]
mod baseline;
mod bits;
mod prefetch;
#[cfg_attr(vectors = "none", allow(dead_code, unused_imports, unused_macros))]
mod vectors;

pub use prefetch::prefetch;
pub use vectors::Vectors;

/// What the running CPU can do.
#[derive(Clone, Copy)]
pub enum Cpu {
    #[cfg(vectors = "none")]
    Plain,
    #[cfg(not(vectors = "none"))]
    Baseline(baseline::Baseline),
    #[cfg(vectors = "avx2")]
    Avx2(avx2::Avx2),
}

/// Work that has a form for any vectors, and one in plain Rust for a CPU without.
#[cfg_attr(vectors = "none", allow(dead_code))]
pub trait Kernel {
    type Output;

    fn with<V: Vectors>(self, vectors: V) -> Self::Output;

    #[cfg_attr(not(vectors = "none"), allow(dead_code))]
    fn plain(self) -> Self::Output;
}

impl Cpu {
    #[inline(always)]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            #[cfg(vectors = "none")]
            Self::Plain => kernel.plain(),
            #[cfg(not(vectors = "none"))]
            Self::Baseline(vectors) => kernel.with(vectors),
            #[cfg(vectors = "avx2")]
            Self::Avx2(vectors) => kernel.with(vectors),
        }
    }
}

/// Runs `work`, which is compiled once for each kind of CPU. Only code that is inlined into it
/// gets the better instructions, hence the `#[inline(always)]` on all that it calls.
#[inline(always)]
pub fn vectorised<R>(work: impl FnOnce(Cpu) -> R) -> R {
    #[cfg(vectors = "avx2")]
    return match avx2::Avx2::detect() {
        Some(avx2) => avx2.enable(work),
        None => without_avx2(work),
    };
    #[cfg(not(any(vectors = "avx2", vectors = "none")))]
    return work(Cpu::Baseline(baseline::Baseline));
    #[cfg(vectors = "none")]
    work(Cpu::Plain)
}

/// Out of line, so that the frames of both copies of `work` are never on the stack at once.
#[cfg(vectors = "avx2")]
#[inline(never)]
fn without_avx2<R>(work: impl FnOnce(Cpu) -> R) -> R {
    work(Cpu::Baseline(baseline::Baseline))
}

//! What the processor offers, and the choice of code path.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod lanes;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;
pub(crate) use lanes::{Cpu, Lanes, Portable};

/// The most highly tuned code that a game may use. Every path gives the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "testing"), allow(dead_code, unreachable_pub))]
pub enum Path {
    /// Arrays and loops.
    Plain,
    /// Bit tricks that run on any processor.
    Portable,
    /// Vector instructions too, if this processor has them.
    Native,
}

impl Path {
    /// Proof that this path may use AVX2.
    #[cfg(target_arch = "x86_64")]
    #[inline]
    pub(crate) fn avx2(self) -> Option<Avx2> {
        if self == Self::Native && !cfg!(gridrules_portable) { Avx2::detect() } else { None }
    }
}

/// Starts bringing `item` into the cache.
#[cfg(feature = "search")]
#[inline(always)]
pub(crate) fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    avx2::prefetch(item);
    #[cfg(not(target_arch = "x86_64"))]
    let _ = item;
}

//! What the processor offers, and the one place where code is chosen for it.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(all(target_arch = "x86_64", not(gridrules_small)))]
mod avx512;
mod lanes;
mod portable;
#[cfg(feature = "search")]
mod prefetch;
#[cfg(gridrules_simd128)]
mod wasm;

pub(crate) use lanes::{Cpu, Lanes};
pub(crate) use portable::Portable;
#[cfg(feature = "search")]
pub(crate) use prefetch::prefetch;

// The target's usual vectors.
#[cfg(target_arch = "x86_64")]
use avx2::Avx2 as Vectors;
#[cfg(not(any(target_arch = "x86_64", gridrules_simd128)))]
use portable::Portable as Vectors;
#[cfg(gridrules_simd128)]
use wasm::Simd128 as Vectors;

// Its widest.
#[cfg(not(all(target_arch = "x86_64", not(gridrules_small))))]
use Vectors as Widest;
#[cfg(all(target_arch = "x86_64", not(gridrules_small)))]
use avx512::Avx512 as Widest;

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
    /// Only tests choose a path. Knowing that, the compiler drops the portable code where vectors are sure.
    #[inline(always)]
    fn has_vectors(self) -> bool {
        !cfg!(gridrules_portable) && (self == Self::Native || !cfg!(feature = "testing"))
    }

    /// Proof that this path may use the target's usual vectors.
    #[inline(always)]
    pub(crate) fn vectors(self) -> Option<Vectors> {
        if self.has_vectors() { Vectors::detect() } else { None }
    }

    /// The same for its widest.
    #[inline(always)]
    pub(crate) fn widest(self) -> Option<Widest> {
        if self.has_vectors() { Widest::detect() } else { None }
    }
}

/// Gives `work`, in which `cpu` is the best [`Cpu`] that the path and the processor allow. It is compiled
/// once for each. `widest` begins from a `Cpu`, and is for work on many positions, which fills any number of lanes.
macro_rules! dispatch {
    (widest $usual:expr, |$cpu:ident| $work:expr) => {
        match ($usual.path().widest(), $usual) {
            (Some($cpu), _) => $work,
            (None, $cpu) => $work,
        }
    };
    ($path:expr, |$cpu:ident| $work:expr) => {
        match ($path.vectors(), $crate::simd::Portable) {
            (Some($cpu), _) => $work,
            (None, $cpu) => $work,
        }
    };
}
pub(crate) use dispatch;

//! SIMD backends, and the one place where one is chosen for the processor.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
mod lanes;
mod portable;
mod prefetch;
mod shorts;
#[cfg(gridrules_simd128)]
mod wasm;

pub(crate) use lanes::{Cpu, Lanes};
pub(crate) use portable::Portable;
pub(crate) use prefetch::prefetch;
pub(crate) use shorts::Shorts;

// The target's vector instructions.
#[cfg(target_arch = "x86_64")]
use avx2::Avx2 as Vectors;
#[cfg(not(any(target_arch = "x86_64", gridrules_simd128)))]
use portable::Portable as Vectors;
#[cfg(gridrules_simd128)]
use wasm::Simd128 as Vectors;

/// Which implementation of the rules a game uses. All give the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    /// Arrays and loops.
    Plain,
    /// Bit tricks that run on any processor.
    Portable,
    /// Vector instructions too, if this processor has them.
    Native,
}

impl Backend {
    /// Only tests choose a backend. In other builds this is a constant, so unused kernels are dropped.
    #[inline(always)]
    fn has_vectors(self) -> bool {
        !cfg!(gridrules_portable) && (self == Self::Native || !cfg!(feature = "testing"))
    }

    /// The target's vector instructions, if both this backend and the processor have them.
    #[inline(always)]
    pub(crate) fn vectors(self) -> Option<Vectors> {
        if self.has_vectors() { Vectors::detect() } else { None }
    }
}

/// Evaluates `work` with `cpu` bound to the best [`Cpu`] that the backend and the processor allow. `work` is
/// compiled once for each.
macro_rules! dispatch {
    ($backend:expr, |$cpu:ident| $work:expr) => {
        match ($backend.vectors(), $crate::simd::Portable) {
            (Some($cpu), _) => $work,
            (None, $cpu) => $work,
        }
    };
}
pub(crate) use dispatch;

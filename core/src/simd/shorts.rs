//! Sixteen 16-bit numbers, which the networks compute with.

use core::array::from_fn;

/// Every operation works on each number by itself.
pub(crate) trait Shorts: Copy {
    fn to_array(self) -> [i16; 16];
    /// These two wrap.
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// These three treat the numbers as unsigned.
    fn saturating_add(self, other: Self) -> Self;
    fn saturating_sub(self, other: Self) -> Self;
    fn shift_right<const BITS: i32>(self) -> Self;
}

/// The portable kind, which the compiler vectorises if it can.
impl Shorts for [i16; 16] {
    #[inline(always)]
    fn to_array(self) -> Self {
        self
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        from_fn(|at| self[at].wrapping_add(other[at]))
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        from_fn(|at| self[at].wrapping_sub(other[at]))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        from_fn(|at| self[at].min(other[at]))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        from_fn(|at| self[at].max(other[at]))
    }

    #[inline(always)]
    fn saturating_add(self, other: Self) -> Self {
        from_fn(|at| (self[at] as u16).saturating_add(other[at] as u16) as i16)
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        from_fn(|at| (self[at] as u16).saturating_sub(other[at] as u16) as i16)
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        from_fn(|at| (self[at] as u16 >> BITS) as i16)
    }
}

/// Writes methods that each take two vectors. For each, `$body` applies its `$instruction` to `$a` and `$b`.
#[allow(unused_macros)]
macro_rules! binary_methods {
    ($($name:ident: $instruction:ident),+; |$apply:ident, $a:ident, $b:ident| $body:expr) => {$(
        #[inline(always)]
        fn $name(self, Self($b): Self) -> Self {
            let (Self($a), $apply) = (self, $instruction);
            Self($body)
        }
    )+};
}
#[allow(unused_imports)]
pub(super) use binary_methods;

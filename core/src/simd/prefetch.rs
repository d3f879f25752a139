//! A hint to the cache, on the processors that take one.

/// Starts bringing `item` into the cache.
#[inline(always)]
pub(crate) fn prefetch<T>(item: &T) {
    let _address = core::ptr::from_ref(item);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has this instruction, and it changes nothing.
    unsafe {
        use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch(_address.cast(), _MM_HINT_T0);
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: likewise. Its intrinsic is not yet stable.
    unsafe {
        core::arch::asm!("prfm pldl1keep, [{}]", in(reg) _address, options(nostack, readonly, preserves_flags));
    }
}

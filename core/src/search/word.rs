//! A word of the table, which threads read and write with no lock and in no order.

use core::sync::atomic::Ordering::Relaxed;

/// Whether a word is always read as it was written. Otherwise a table must keep to one thread.
pub(crate) const IS_ATOMIC: bool = cfg!(target_has_atomic = "64");

#[cfg(target_has_atomic = "64")]
#[derive(Default)]
pub(crate) struct AtomicWord(core::sync::atomic::AtomicU64);

#[cfg(target_has_atomic = "64")]
impl AtomicWord {
    #[inline(always)]
    pub(crate) fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }

    #[inline(always)]
    pub(crate) fn set(&self, word: u64) {
        self.0.store(word, Relaxed);
    }
}

#[cfg(not(target_has_atomic = "64"))]
#[derive(Default)]
pub(crate) struct AtomicWord([core::sync::atomic::AtomicU32; 2]);

#[cfg(not(target_has_atomic = "64"))]
impl AtomicWord {
    #[inline(always)]
    pub(crate) fn get(&self) -> u64 {
        u64::from(self.0[0].load(Relaxed)) | u64::from(self.0[1].load(Relaxed)) << 32
    }

    #[inline(always)]
    pub(crate) fn set(&self, word: u64) {
        self.0[0].store(word as u32, Relaxed);
        self.0[1].store((word >> 32) as u32, Relaxed);
    }
}

impl Clone for AtomicWord {
    #[inline(always)]
    fn clone(&self) -> Self {
        let copy = Self::default();
        copy.set(self.get());
        copy
    }
}

//! Structs that begin with their own size, so that they can grow from release to release.

use crate::failure::{Failure, Result};

/// A `repr(C)` struct of integers and raw pointers, with no padding, whose first field is a `u32` `struct_size`.
///
/// # Safety
/// The type must have that layout, because it is copied to and from the caller as bytes.
pub(crate) unsafe trait Growable: Default {
    /// The parameter's name in error messages.
    const NAME: &'static str;
    /// The struct's size in the release that introduced it.
    const MIN_SIZE: usize;
    /// How an error message describes the valid sizes.
    const EXPECTED: &'static str;
}

/// No struct will ever be this large, so a larger size means an uninitialised field. Trusting it
/// would zero whatever follows the struct.
const MAX_SIZE: usize = 4096;

/// The size that the caller gave. `pointer` is NULL, or points to a struct of that size.
unsafe fn stated_size<T: Growable>(pointer: *const T) -> Result<usize> {
    if pointer.is_null() {
        return Err(Failure::Null(T::NAME));
    }
    // SAFETY: every version of the struct begins with its size.
    let size = unsafe { pointer.cast::<u32>().read_unaligned() } as usize;
    if (T::MIN_SIZE..=MAX_SIZE).contains(&size) {
        Ok(size)
    } else {
        Err(Failure::argument("struct_size", size, T::EXPECTED))
    }
}

/// A caller's struct that a call will fill in.
pub(crate) struct Answer<T> {
    pointer: *mut T,
    size: usize,
}

impl<T: Growable> Answer<T> {
    /// `pointer` is NULL, or points to a writable struct of the size that it states.
    pub(crate) unsafe fn new(pointer: *mut T) -> Result<Self> {
        // SAFETY: the caller vouches for the struct.
        Ok(Self { pointer, size: unsafe { stated_size(pointer) }? })
    }

    /// Copies the fields that the caller has, and zeroes those that we don't know.
    pub(crate) fn fill(self, value: T) {
        let (callers, shared) = (self.pointer.cast::<u8>(), self.size.min(size_of::<T>()));
        // SAFETY: `new`'s caller vouches for `size` bytes, and `value` has no padding.
        unsafe {
            callers
                .add(4)
                .copy_from_nonoverlapping((&raw const value).cast::<u8>().add(4), shared - 4);
            callers.add(shared).write_bytes(0, self.size - shared);
        }
    }
}

/// A copy of a caller's struct, in which the fields that they lack are zero. `pointer` points to a
/// struct of the size that it states.
#[cfg(any(feature = "search", feature = "batch"))]
pub(crate) unsafe fn read<T: Growable>(pointer: *const T) -> Result<T> {
    // SAFETY: the caller vouches for the struct.
    let callers =
        unsafe { std::slice::from_raw_parts(pointer.cast::<u8>(), stated_size(pointer)?) };
    let (known, unknown) = callers.split_at(callers.len().min(size_of::<T>()));
    if let Some(&byte) = unknown.iter().find(|&&byte| byte != 0) {
        return Err(Failure::argument("a byte of a field that this release lacks", byte, "0"));
    }
    let mut ours = T::default();
    // SAFETY: `known` is no longer than a `T`, for which any bytes are valid.
    unsafe { (&raw mut ours).cast::<u8>().copy_from_nonoverlapping(known.as_ptr(), known.len()) };
    Ok(ours)
}

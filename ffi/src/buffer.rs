//! The caller's arrays and strings.

use crate::failure::{Failure, Result, required};
use crate::status::{GRIDRULES_TOO_LARGE, gridrules_status};
use libc::c_char;
use std::ffi::CStr;
use std::fmt::{self, Display, Write};
use std::mem::MaybeUninit;
use std::num::NonZeroU64;
use std::slice;

/// Iterates over the caller's array `name`. Items are read lazily, so a call can refuse a `len` that is
/// too long before it reads past the array.
///
/// `first` must be NULL, or point to as many readable items as are taken.
#[inline(always)]
pub(crate) unsafe fn items<T: Copy>(
    first: *const T,
    len: usize,
    name: &'static str,
) -> Result<impl Iterator<Item = T>> {
    if first.is_null() && len > 0 {
        return Err(Failure::Null(name));
    }
    // SAFETY: the caller vouches for the items.
    Ok((0..len).map(move |index| unsafe { first.add(index).read() }))
}

/// Borrows a text of `len` bytes, which must be readable unless `len` is over the limit. NULL is an
/// error even if `len` is 0, because it most likely means that a file failed to load.
pub(crate) unsafe fn bytes<'a>(text: *const c_char, len: usize) -> Result<&'a [u8]> {
    if text.is_null() {
        return Err(Failure::Null("text"));
    }
    // Core checks this limit too, but by then a slice with a wrong length would already be unsound.
    if len > 256 << 20 {
        let (value, expected) = (len.try_into().unwrap_or(i64::MAX), "at most 256 MiB");
        return Err(Failure::Argument {
            status: GRIDRULES_TOO_LARGE,
            name: "len",
            value,
            expected,
        });
    }
    // SAFETY: the caller vouches for the bytes.
    Ok(unsafe { slice::from_raw_parts(text.cast(), len) })
}

/// Borrows `text`, which must be NULL or end in a NUL. Fails with `status` if it is not UTF-8.
pub(crate) unsafe fn string<'a>(
    text: *const c_char,
    status: gridrules_status,
) -> Result<Option<&'a str>> {
    if text.is_null() {
        return Ok(None);
    }
    // SAFETY: the caller vouches for the NUL.
    let text = unsafe { CStr::from_ptr(text) }.to_str();
    text.map(Some).map_err(|fault| Failure::NotUtf8 { status, offset: fault.valid_up_to() })
}

/// A caller's `(buffer, capacity, *count)`.
pub(crate) struct Output<'a, T> {
    buffer: *mut T,
    capacity: usize,
    count: Option<&'a mut usize>,
}

impl<'a, T: 'a> Output<'a, T> {
    /// `buffer` is NULL, or points to `capacity` writable items.
    #[inline(always)]
    pub(crate) unsafe fn new(
        buffer: *mut T,
        capacity: usize,
        count: Option<&'a mut usize>,
    ) -> Self {
        Self { buffer, capacity, count }
    }

    /// Sets `*count`, and returns room for `needed` items, or `None` if the caller wants only the count.
    #[inline(always)]
    pub(crate) fn claim(
        &mut self,
        count: usize,
        needed: usize,
    ) -> Result<Option<&'a mut [MaybeUninit<T>]>> {
        let out = required(self.count.as_mut(), "count")?;
        if self.buffer.is_null() && self.capacity > 0 {
            return Err(Failure::Null("buffer"));
        }
        **out = count;
        if self.buffer.is_null() {
            return Ok(None);
        }
        if needed > self.capacity {
            return Err(Failure::ShortBuffer { needed, capacity: self.capacity });
        }
        // SAFETY: `new`'s caller vouches for `capacity` items, and this is no more.
        Ok(Some(unsafe { slice::from_raw_parts_mut(self.buffer.cast(), needed) }))
    }

    /// Writes a list. It is counted first, so that a buffer that is too small stays untouched.
    #[inline(always)]
    pub(crate) fn list(mut self, items: impl Iterator<Item = T> + Clone) -> Result<()> {
        let count = match items.size_hint() {
            (lower, Some(upper)) if lower == upper => lower,
            _ => items.clone().count(),
        };
        if let Some(room) = self.claim(count, count)? {
            for (slot, item) in room.iter_mut().zip(items) {
                slot.write(item);
            }
        }
        Ok(())
    }
}

impl Output<'_, i32> {
    /// Writes the indices of a word's set bits. The exit of a loop over the bits would be mispredicted
    /// every time, so this runs in fixed rounds, and the spare iterations overwrite the last item.
    #[inline(always)]
    pub(crate) fn bits(mut self, word: NonZeroU64) -> Result<()> {
        const ROUND: usize = 12;
        let (mut left, last) = (word.get(), word.count_ones().get() as usize - 1);
        let Some(room) = self.claim(last + 1, last + 1)? else { return Ok(()) };
        let mut first = 0;
        while first < last {
            for index in first..first + ROUND {
                room[index.min(last)].write(left.trailing_zeros() as i32);
                left &= left.wrapping_sub(1);
            }
            first += ROUND;
        }
        room[last].write(word.ilog2() as i32);
        Ok(())
    }

    #[cfg(feature = "search")]
    pub(crate) fn moves(self, moves: &[gridrules_core::Move]) -> Result<()> {
        self.list(moves.iter().map(|&mv| mv.into()))
    }
}

impl Output<'_, c_char> {
    /// Writes a text and its NUL.
    #[inline(never)]
    pub(crate) fn text(mut self, text: &dyn Display) -> Result<()> {
        let mut length = Length(0);
        write!(length, "{text}").map_err(|_| Failure::Panic)?;
        if let Some(room) = self.claim(length.0, length.0 + 1)? {
            room.fill(MaybeUninit::new(0));
            // SAFETY: all of it has just been written.
            let room = unsafe { slice::from_raw_parts_mut(room.as_mut_ptr().cast(), length.0) };
            write!(Chars(room), "{text}").map_err(|_| Failure::Panic)?;
        }
        Ok(())
    }
}

/// Counts the bytes written to it.
struct Length(usize);

impl Write for Length {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += text.len();
        Ok(())
    }
}

/// Fills a C array from the front, and fails at the first piece that does not fit.
pub(crate) struct Chars<'a>(pub(crate) &'a mut [c_char]);

impl Write for Chars<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let room = self.0.split_off_mut(..text.len()).ok_or(fmt::Error)?;
        room.iter_mut().zip(text.bytes()).for_each(|(slot, byte)| *slot = byte as c_char);
        Ok(())
    }
}

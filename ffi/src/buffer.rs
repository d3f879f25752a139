//! The caller's arrays and strings.

use crate::failure::{Failure, Result, required};
use crate::status::{GRIDRULES_TOO_LARGE, gridrules_status};
use libc::c_char;
use std::ffi::CStr;
use std::fmt::{self, Display, Write};
use std::mem::MaybeUninit;
use std::num::NonZeroU64;
use std::slice;

/// The items of the array called `name`. Each is read when it is asked for, so a `len` that is too
/// long does no harm to a call that refuses it, or an item, in time.
///
/// `first` is NULL, or points to as many readable items as are taken.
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

/// A text of `len` bytes, which are readable unless that is over the limit. Even an empty one must
/// not be NULL, which is more likely a file that failed to load.
pub(crate) unsafe fn bytes<'a>(text: *const c_char, len: usize) -> Result<&'a [u8]> {
    if text.is_null() {
        return Err(Failure::Null("text"));
    }
    // Core has the same limit, but sees only a slice, and to make one is to claim that it exists.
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

/// The string `text`, which is NULL or ends in a NUL. If it is not UTF-8, that is `status`.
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

    /// Reports `count`, and gives room for `needed` items unless only the count was asked for.
    #[inline(always)]
    fn claim(&mut self, count: usize, needed: usize) -> Result<Option<&'a mut [MaybeUninit<T>]>> {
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

    /// Hands over a list. It is gone through twice, so that a short buffer is left untouched.
    #[inline(always)]
    pub(crate) fn list(mut self, items: impl Iterator<Item = T> + Clone) -> Result<()> {
        let count = match items.size_hint() {
            (least, Some(most)) if least == most => least,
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
    /// Hands over the indices of a word's set bits. A loop that ended with them would be mispredicted
    /// every time, so it takes steps in rounds, and those to spare write to the last item.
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
    /// Hands over a text and its NUL.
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

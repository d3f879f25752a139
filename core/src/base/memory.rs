//! Allocation that fails with an error instead of ending the process.
//! All allocation goes through this module, `boxed` and `shared`.

use super::{Error, ErrorKind, Result, error};
use alloc::string::String;
use alloc::vec::Vec;

#[cold]
pub(super) fn exhausted<T>(count: usize) -> Error {
    let bytes = count.saturating_mul(size_of::<T>()).min(isize::MAX as usize);
    error!(ErrorKind::OutOfMemory, "out of memory: could not allocate {bytes} bytes")
}

/// An empty vector that holds `count` items without growing.
#[inline(never)]
pub(crate) fn with_capacity<T>(count: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(count).map_err(|_| exhausted::<T>(count))?;
    Ok(items)
}

/// `count` copies of `value`.
#[inline(never)]
pub(crate) fn filled<T: Clone>(value: T, count: usize) -> Result<Vec<T>> {
    let mut items = with_capacity(count)?;
    items.resize(count, value);
    Ok(items)
}

/// A copy of `items`.
#[inline(never)]
pub(crate) fn copied<T: Copy>(items: &[T]) -> Result<Vec<T>> {
    let mut copy = with_capacity(items.len())?;
    copy.extend_from_slice(items);
    Ok(copy)
}

/// Makes room for one more item, growing geometrically.
#[inline]
pub(crate) fn reserve_one<T>(items: &mut Vec<T>) -> Result<()> {
    items.try_reserve(1).map_err(|_| exhausted::<T>(2 * items.len() + 1))
}

/// Makes room for `count` items in all, growing geometrically.
#[inline(never)]
pub(crate) fn reserve<T>(items: &mut Vec<T>, count: usize) -> Result<()> {
    items.try_reserve(count.saturating_sub(items.len())).map_err(|_| exhausted::<T>(count))
}

/// Makes room for `count` items in all, and no more.
pub(crate) fn reserve_exact<T>(items: &mut Vec<T>, count: usize) -> Result<()> {
    items.try_reserve_exact(count.saturating_sub(items.len())).map_err(|_| exhausted::<T>(count))
}

/// `first` and then `second`.
pub(crate) fn joined(first: &str, second: &str) -> Result<String> {
    let (mut text, len) = (String::new(), first.len() + second.len());
    text.try_reserve_exact(len).map_err(|_| exhausted::<u8>(len))?;
    text.extend([first, second]);
    Ok(text)
}

/// Appends `c`.
#[inline]
pub(crate) fn push_char(text: &mut String, c: char) -> Result<()> {
    if text.capacity() - text.len() < 4 {
        text.try_reserve(4).map_err(|_| exhausted::<u8>(2 * text.len() + 4))?;
    }
    text.push(c);
    Ok(())
}

/// Appends `item`.
#[inline]
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    reserve_one(items)?;
    items.push(item);
    Ok(())
}

/// Collects `items`, which it goes through twice.
pub(crate) fn collected<T>(items: impl Iterator<Item = T> + Clone) -> Result<Vec<T>> {
    let mut all = with_capacity(items.clone().count())?;
    all.extend(items);
    Ok(all)
}

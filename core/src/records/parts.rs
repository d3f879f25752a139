//! Where the games of a text begin, so that each can be decoded, read and blamed at the cost of its own
//! length. Files are often joined, so each game may have an encoding of its own.

use crate::base::error::Result;
use crate::base::memory;
use crate::base::span::Span;
use crate::text::decode::{self, Encoding, Origin};
use alloc::string::String;
use alloc::vec::Vec;

pub(super) struct Parts {
    encoding: Encoding,
    origins: Vec<Origin>,
}

impl Parts {
    /// `begin` takes whatever stands before the first part, and says how to `skip` each.
    pub(super) fn find<T: Copy>(
        bytes: &[u8],
        begin: impl FnOnce(&mut Span<'_>) -> Result<T>,
        skip: impl Fn(T, &mut Span<'_>),
    ) -> Result<(T, Self)> {
        let (encoding, mut origins) = (Encoding::of(bytes), Vec::new());
        let way = decode::verbatim(bytes, |whole| {
            let (mut rest, mut last, mut origin) = (whole, whole, Origin::default());
            let way = begin(&mut rest)?;
            while !rest.is_empty() {
                origin = origin.after(last.until(rest).as_str());
                memory::push(&mut origins, origin)?;
                last = rest;
                skip(way, &mut rest);
                rest.skip_spaces();
            }
            Ok(way)
        })?;
        // The offsets are those of the decoded text, and must be those of the bytes.
        let mut left = origins.iter_mut().peekable();
        if !decode::is_plain(bytes, encoding) {
            decode::transcode(bytes, encoding, false, &mut String::new(), &mut |decoded, at| {
                if let Some(origin) = left.next_if(|origin| origin.offset as usize <= decoded) {
                    origin.offset = at as u32;
                }
                left.peek().is_none()
            })?;
        }
        Ok((way, Self { encoding, origins }))
    }

    pub(super) fn count(&self) -> usize {
        self.origins.len()
    }

    /// Gives `read` the text of the part at `index`.
    pub(super) fn read<T>(
        &self,
        bytes: &[u8],
        index: usize,
        folds: bool,
        read: impl FnOnce(Span<'_>) -> Result<T>,
    ) -> Result<T> {
        let origin = self.origins[index];
        let end = self.origins.get(index + 1).map_or(bytes.len(), |next| next.offset as usize);
        decode::part(&bytes[origin.offset as usize..end], self.encoding, folds, origin, read)
    }
}

//! What a record had that its tree does not.

use crate::base::{Error, Result, memory};
use alloc::vec::Vec;
use arrayvec::ArrayString;
use core::fmt::{self, Write};

/// How many damaged variations are reported with their causes. The others are only counted.
const MAX_CAUSES: usize = 20;
/// How many kinds of thing are counted by name.
const MAX_KINDS: usize = 64;

/// Things of one kind that were left out of a [`Tree`](super::Tree). It displays as `12 evaluations`,
/// or as `1 damaged variation: ` and the cause.
#[derive(Clone, Debug)]
pub struct Skipped {
    what: ArrayString<24>,
    count: usize,
    pub(crate) cause: Option<Error>,
}

impl Skipped {
    /// The kind of thing, in the singular.
    pub fn what(&self) -> &str {
        &self.what
    }

    /// How many there were.
    pub fn count(&self) -> usize {
        self.count
    }

    /// What is wrong with a damaged variation, and where. Only the first 20 have a cause.
    pub fn cause(&self) -> Option<&Error> {
        self.cause.as_ref()
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.count, self.what, if self.count == 1 { "" } else { "s" })?;
        self.cause.as_ref().map_or(Ok(()), |cause| write!(f, ": {cause}"))
    }
}

#[derive(Clone, Default)]
pub(crate) struct Report {
    pub(crate) entries: Vec<Skipped>,
    causes: usize,
}

impl Report {
    /// Counts one more of `what`.
    pub(crate) fn count(&mut self, what: impl fmt::Display) -> Result<()> {
        let mut name = ArrayString::new();
        let fits = write!(name, "{what}").is_ok();
        let entry = self.entries.iter_mut().find(|it| it.what == name && it.cause.is_none());
        if let Some(entry) = entry.filter(|_| fits) {
            entry.count += 1;
            return Ok(());
        }
        let is_full = self.entries.len() >= MAX_KINDS + self.causes && name.ends_with(" value");
        if !fits || is_full {
            return self.count("other item");
        }
        memory::push(&mut self.entries, Skipped { what: name, count: 1, cause: None })
    }

    pub(crate) fn damaged_variation(&mut self, cause: Error) -> Result<()> {
        let what = ArrayString::from("damaged variation").unwrap_or_default();
        if self.causes == MAX_CAUSES {
            return self.count(what);
        }
        self.causes += 1;
        memory::push(&mut self.entries, Skipped { what, count: 1, cause: Some(cause) })
    }
}

//! A game's tags: the players' names, the date, and so on.

use super::Game;
use crate::base::{Quoted, Result, bail, memory};
use alloc::string::String;
use alloc::vec::Vec;

// Together these keep a save within the limit on a text.
const MAX_TAGS: usize = 1024;
const MAX_KEY_BYTES: usize = 255;
const MAX_VALUE_BYTES: usize = 64 << 10;

/// A key and its value, in one allocation.
#[derive(PartialEq)]
pub(super) struct Tag {
    text: String,
    key_len: usize,
}

impl Tag {
    fn new(key: &str, value: &str) -> Result<Self> {
        Ok(Self { text: memory::joined(key, value)?, key_len: key.len() })
    }

    fn parts(&self) -> (&str, &str) {
        self.text.split_at(self.key_len)
    }
}

impl Game {
    /// Sets a tag, which saves and records keep. An empty `value` removes it. The players' names are
    /// `first` and `second`.
    ///
    /// Keys match in either case. A key has 1 to 255 bytes and a value up to 64 KiB, with any character
    /// but NUL, and a game has up to 1,024 tags.
    ///
    /// ```
    /// let mut game = gridrules_core::Game::new("reversi".parse()?)?;
    /// game.set_tag("first", "Zoë")?;
    /// assert_eq!((game.tag("First"), game.tag("second")), (Some("Zoë"), None));
    /// # Ok::<(), gridrules_core::Error>(())
    /// ```
    pub fn set_tag(&mut self, key: &str, value: &str) -> Result<()> {
        let place = self.find_tag(key);
        let (quoted, key_bytes, value_bytes) = (Quoted(key), key.len(), value.len());
        if !(1..=MAX_KEY_BYTES).contains(&key_bytes) {
            bail!(
                BadArgument,
                "the tag {quoted} has {key_bytes} bytes in its key, but must have from 1 to {MAX_KEY_BYTES}"
            );
        } else if value_bytes > MAX_VALUE_BYTES {
            bail!(
                BadArgument,
                "the tag {quoted} has {value_bytes} bytes in its value, but the limit is {MAX_VALUE_BYTES}"
            );
        } else if place.is_err() && !value.is_empty() && self.tags.len() == MAX_TAGS {
            bail!(BadArgument, "cannot add the tag {quoted}: a game has at most {MAX_TAGS}");
        }
        let tag = Tag::new(key, value)?;
        if tag.text.as_bytes().contains(&0) {
            bail!(BadArgument, "the tag {quoted} has a NUL in it");
        }
        match place {
            Ok(at) if value.is_empty() => drop(self.tags.remove(at)),
            Ok(at) => self.tags[at] = tag,
            Err(_) if value.is_empty() => {}
            Err(at) => {
                memory::reserve_one(&mut self.tags)?;
                self.tags.insert(at, tag);
            }
        }
        Ok(())
    }

    /// The value of a tag, if the game has it.
    pub fn tag(&self, key: &str) -> Option<&str> {
        self.find_tag(key).ok().map(|at| self.tags[at].parts().1)
    }

    /// Every key with its value, in the order of the keys.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.tags.iter().map(Tag::parts)
    }

    fn find_tag(&self, key: &str) -> core::result::Result<usize, usize> {
        let lower = |byte: u8| byte.to_ascii_lowercase();
        self.tags
            .binary_search_by(|tag| tag.parts().0.bytes().map(lower).cmp(key.bytes().map(lower)))
    }

    pub(super) fn copy_tags(&self) -> Result<Vec<Tag>> {
        let mut tags = Vec::new();
        self.tags().try_for_each(|(key, value)| memory::push(&mut tags, Tag::new(key, value)?))?;
        Ok(tags)
    }
}

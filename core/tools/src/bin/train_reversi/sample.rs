//! A labelled position, and the files that hold them.

use crate::Result;
use std::fs;

/// A position for the side to move.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub(crate) own: u64,
    pub(crate) other: u64,
    /// How many placements each has.
    pub(crate) placements: [u8; 2],
    /// The final difference in discs to be expected.
    pub(crate) label: f32,
    /// The number of its game.
    pub(crate) game: u32,
}

pub(crate) const BYTES: usize = 26;

impl Sample {
    pub(crate) fn free(&self) -> usize {
        (self.own | self.other).count_zeros() as usize
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        [
            &self.own.to_le_bytes()[..],
            &self.other.to_le_bytes(),
            &self.placements,
            &self.label.to_le_bytes(),
            &self.game.to_le_bytes(),
        ]
        .concat()
    }

    pub(crate) fn read_all(path: &str) -> Result<Vec<Self>> {
        let read = |bytes: &[u8]| {
            Ok(Self {
                own: u64::from_le_bytes(bytes[..8].try_into()?),
                other: u64::from_le_bytes(bytes[8..16].try_into()?),
                placements: bytes[16..18].try_into()?,
                label: f32::from_le_bytes(bytes[18..22].try_into()?),
                game: u32::from_le_bytes(bytes[22..].try_into()?),
            })
        };
        fs::read(path)?.chunks_exact(BYTES).map(read).collect()
    }
}

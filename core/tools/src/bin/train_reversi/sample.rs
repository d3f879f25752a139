//! A labelled position, and the files that hold them.

use crate::Result;
use std::fs;

/// A position for the side to move, and the final lead that it can expect, as a value.
pub(crate) struct Sample {
    pub(crate) own: u64,
    pub(crate) other: u64,
    pub(crate) label: i32,
}

/// A sample as it is stored, in files and in memory.
pub(crate) type Packed = [u8; 18];

impl Sample {
    pub(crate) fn pack(&self) -> Packed {
        let mut bytes = Packed::default();
        bytes[..16]
            .copy_from_slice(&(u128::from(self.own) << 64 | u128::from(self.other)).to_le_bytes());
        bytes[16..].copy_from_slice(&(self.label as i16).to_le_bytes());
        bytes
    }

    pub(crate) fn unpack([discs @ .., low, high]: Packed) -> Self {
        let discs = u128::from_le_bytes(discs);
        Self {
            own: (discs >> 64) as u64,
            other: discs as u64,
            label: i16::from_le_bytes([low, high]).into(),
        }
    }
}

pub(crate) fn read(path: &str) -> Result<Vec<Packed>> {
    Ok(fs::read(path)?.as_chunks().0.to_vec())
}

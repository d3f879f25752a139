//! Seeded randomness and hashing, in integer arithmetic that is the same on every platform.

/// Scrambles `x` so that each bit of it affects every bit of the result: SplitMix64's finaliser.
#[inline]
pub(crate) const fn mix(x: u64) -> u64 {
    let x = x.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let x = (x ^ (x >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let x = (x ^ (x >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    x ^ (x >> 31)
}

/// The Zobrist key of a piece. A position's hash is the XOR of such keys.
#[inline]
pub(crate) const fn piece_key(cell: usize, player: crate::Player) -> u64 {
    mix((2 * cell + player.index()) as u64)
}

/// The XOR of the Zobrist keys of two bitboards, looked up four cells at a time.
#[inline]
pub(crate) fn word_key(pieces: [u64; 2]) -> u64 {
    static KEYS: [[[u64; 16]; 16]; 2] = {
        let (mut keys, mut index) = ([[[0; 16]; 16]; 2], 0);
        while index < 2 * 16 * 16 {
            let (side, place, nibble): (_, _, usize) = (index / 256, index / 16 % 16, index % 16);
            if nibble > 0 {
                let lowest = 4 * place + nibble.trailing_zeros() as usize;
                let rest = keys[side][place][nibble & (nibble - 1)];
                keys[side][place][nibble] = rest ^ piece_key(lowest, crate::Player::BOTH[side]);
            }
            index += 1;
        }
        keys
    };
    let key =
        |side: usize, place: usize| KEYS[side][place][(pieces[side] >> (4 * place)) as usize % 16];
    (0..16).fold(0, |all, place| all ^ key(0, place) ^ key(1, place))
}

/// The wyrand generator: one addition and one multiplication per number.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Random(u64);

impl Random {
    /// A generator for `seed`. Each `stream` gives an independent sequence.
    #[inline]
    pub(crate) const fn new(seed: u64, stream: u64) -> Self {
        Self(mix(mix(seed).wrapping_add(stream)))
    }

    #[inline]
    pub(crate) fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0xA076_1D64_78BD_642F);
        folded_product(self.0, self.0 ^ 0xE703_7ED1_A0B4_28DB)
    }

    /// A number in `0..bound`, or 0 if `bound` is 0. The bias is below `bound` in 2⁶⁴.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        scaled(self.bits(), bound)
    }
}

/// Random `bits` as a number in `0..bound`.
#[inline(always)]
pub(crate) fn scaled(bits: u64, bound: usize) -> usize {
    ((u128::from(bits) * bound as u128) >> 64) as usize
}

/// The two halves of a product, combined: a quick way to mix two words.
#[inline(always)]
pub(crate) fn folded_product(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    (product >> 64) as u64 ^ product as u64
}

/// A table key for a position of two words.
#[inline(always)]
pub(crate) fn hash_pair(a: u64, b: u64, salt: u64) -> u64 {
    folded_product(folded_product(a ^ salt, 0x9E37_79B9_7F4A_7C15) ^ b, 0xC2B2_AE3D_27D4_EB4F)
}

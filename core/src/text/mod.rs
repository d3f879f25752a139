//! Positions, moves and saved games as text.

pub(crate) mod coordinates;
pub(crate) mod decode;
mod extra;
pub(crate) mod metadata;
mod moves;
pub(crate) mod position;
pub(crate) mod save;
pub(crate) mod signature;
mod svg;
mod table;
pub(crate) mod title;
pub(crate) mod token;
#[cfg(feature = "records")]
pub(crate) mod tree;
pub(crate) mod write;

/// A `BadText` error that points at a span: `bad_text!(word, "{word} is given twice")`.
macro_rules! bad_text {
    ($span:expr, $($message:tt)+) => {
        $crate::base::error!($crate::ErrorKind::BadText, $($message)+).at($span)
    };
}
pub(crate) use bad_text;

//! How each function is called, and what the model says it should give.

mod bots;
mod changes;
mod others;
mod queries;
mod text;

use super::expected::*;
use super::trial::{Refusal, Trial, Want};
use super::world::Model;
use crate::batch::*;
use crate::status::*;
use crate::{archive::*, bitboard::*, helper::*, tags::*};
use crate::{bot::*, cancel::*, game::*, grid::*, query::*, tally::*, text::*, tutor::*, value};
use gridrules_core::bots::{Bot, Review};
use gridrules_core::records::{Archive, Format};
use gridrules_core::tictactoe::Tally;
use gridrules_core::{Game, Kind, connect, reversi};
use std::ffi::CString;
use std::mem::replace;

pub(super) type Call = fn(&mut Trial<'_>);

pub(super) const FORMATS: [Format; 4] = [Format::Ggf, Format::Pgn, Format::Sgf, Format::Psq];

/// Each function's name and call. Those that make moves come first.
pub(super) fn table() -> Vec<(&'static str, Call)> {
    [changes::CALLS, queries::CALLS, text::CALLS, bots::CALLS, others::CALLS, super::trees::CALLS]
        .concat()
}

//! The numbers that scripts see. A test holds them equal to the C header's.

use godot::prelude::*;
use gridrules_core::{ErrorKind, Outcome, Player};

/// The constants of gridrules: players, outcomes, reasons for an ending, and statuses.
#[derive(GodotClass)]
#[class(no_init, base = Object)]
pub(crate) struct GridRules;

macro_rules! constants {
    ($($name:ident = $value:literal,)* ; $($kind:ident => $status:ident = $number:literal,)*) => {
        #[godot_api]
        impl GridRules {
            $(#[constant] pub(crate) const $name: i32 = $value;)*
            $(#[constant] pub(crate) const $status: i32 = $number;)*
        }

        pub(crate) fn of_error(kind: ErrorKind) -> i32 {
            match kind {
                $(ErrorKind::$kind => GridRules::$status,)*
                _ => GridRules::INTERNAL_ERROR,
            }
        }
    };
}

constants! {
    NOBODY = 0,
    FIRST = 1,
    SECOND = 2,
    WALL = 3,
    IN_PLAY = 0,
    DRAW = 3,
    NO_MOVE = -1,
    PASS = -2,
    RESIGNED = 1,
    OUT_OF_TIME = 2,
    AGREED = 3,
    FORFEITED = 4,
    UNSTATED = 5,
    INTERNAL_ERROR = 5,
    ;
    BadArgument => BAD_ARGUMENT = 2,
    OutOfMemory => OUT_OF_MEMORY = 3,
    BadRules => BAD_RULES = 6,
    BadSize => BAD_SIZE = 7,
    OffBoard => OFF_BOARD = 9,
    Occupied => OCCUPIED = 10,
    ColumnFull => COLUMN_FULL = 11,
    Floating => FLOATING = 12,
    FlipsNothing => FLIPS_NOTHING = 13,
    OutOfTurn => OUT_OF_TURN = 14,
    GameOver => GAME_OVER = 15,
    CannotPass => CANNOT_PASS = 16,
    MustPass => MUST_PASS = 17,
    NoGravity => NO_GRAVITY = 18,
    NothingToUndo => NOTHING_TO_UNDO = 19,
    NothingToRedo => NOTHING_TO_REDO = 20,
    BadPosition => BAD_POSITION = 22,
    NoSideToMove => NO_SIDE_TO_MOVE = 23,
    TooLarge => TOO_LARGE = 24,
    BadText => BAD_TEXT = 25,
    BadSave => BAD_SAVE = 26,
    NewerSave => NEWER_SAVE = 27,
    BadOptions => BAD_OPTIONS = 28,
    NoSearch => NO_SEARCH = 29,
    Forbidden => FORBIDDEN = 30,
}

pub(crate) fn of_player(player: Option<Player>) -> i32 {
    match player {
        None => GridRules::NOBODY,
        Some(Player::First) => GridRules::FIRST,
        Some(Player::Second) => GridRules::SECOND,
    }
}

pub(crate) fn of_outcome(outcome: Option<Outcome>) -> i32 {
    match outcome {
        None => GridRules::IN_PLAY,
        Some(Outcome::Won(player)) => of_player(Some(player)),
        Some(Outcome::Draw) => GridRules::DRAW,
    }
}

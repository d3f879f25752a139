//! How the PGN of particular sites and programs differs.

use super::take_tag;
use crate::base::{Result, Span};
use crate::records::replay::Replay;
use crate::records::rule_names;
use crate::records::tags::Fields;
use crate::text::bad_text;
use crate::text::coordinates::MoveText;
use crate::text::metadata::lookup;
use crate::{Kind, Move, Phase, Player, Rules};

#[derive(Clone, Copy)]
pub(super) enum Dialect {
    Plain,
    PenteOrg,
    PlayOkGomoku,
}

/// pente.org's names for the players' tags.
pub(super) const PENTE_ORG_FIELDS: Fields = &[
    ("first", "Player 1 Name"),
    ("second", "Player 2 Name"),
    ("first_rating", "Player 1 Rating"),
    ("second_rating", "Player 2 Rating"),
];

/// Other programs' tags that may name the rules.
pub(super) const GAME_TAGS: &[&str] = &["Game", "Variant", "GameType"];

/// How c-gomoku-cli's `Termination` begins. Its `1-0` is White's win, and its moves are dummies.
const C_GOMOKU_CLI: &[&str] = &[
    "White win by",
    "Black win by",
    "Black play forbidden",
    "Draw by fullfilled",
    "Draw by adjudication",
];

/// For a game without our `Rules` tag: the rules that its other tags name, or else those `given`, and
/// its dialect. Refuses the dialects that would be misread.
pub(super) fn read_dialect(mut text: Span<'_>, given: Option<Rules>) -> Result<(Rules, Dialect)> {
    let (mut rules, mut is_pente_org) = (given, false);
    let (mut game, mut unknown_variant) = (None, None);
    while let Some((name, value)) = take_tag(&mut text)? {
        let begins = |prefix: &&str| value.as_str().starts_with(prefix);
        if name.is("gametype")
            && let (code, size) = value.split(',')
            && code.is("61")
        {
            // PlayOK's Gomoku is won by exactly five.
            while take_tag(&mut text)?.is_some() {}
            let has_choice =
                text.as_str().split_whitespace().any(|it| ["black", "white"].contains(&it));
            let rules =
                if has_choice { "gomoku:overlines=0,opening=swap2" } else { "gomoku:overlines=0" };
            let size = size.map_or(Span::new("15"), |size| size.split(',').0);
            return Ok((Rules::named(rules).resized(size, size)?, Dialect::PlayOkGomoku));
        } else if name.is("termination") && C_GOMOKU_CLI.iter().any(begins) {
            return Err(bad_text!(
                name,
                "this is c-gomoku-cli's PGN, which lacks the moves: open its SGF"
            ));
        }
        is_pente_org |= value.is("pente.org") || lookup(PENTE_ORG_FIELDS, name).is_some();
        if name.is("game") {
            game = Some(value);
        }
        // A number here counts games, and "Standard" means no variant.
        let is_name =
            value.as_str().contains(char::is_alphabetic) && !value.is_any(&["standard", "normal"]);
        // The caller's rules may add details to the game's bare name, such as the size.
        let is_given = given.is_some_and(|it| {
            value.is(it.name()) || value.is("gomoku") && it.name() == "connect" && !it.gravity()
        });
        if name.is_any(GAME_TAGS) && is_name && !is_given {
            let named = rule_names::parse(value).ok().flatten();
            if named.is_none() && name.is("variant") {
                unknown_variant = Some(value);
            }
            rules = named.or(rules);
        }
    }
    let is_pente = |game: &Span<'_>| game.is_any(&["pente", "keryo-pente"]);
    is_pente_org |= game.as_ref().is_some_and(is_pente);
    let rules = rules.unwrap_or(Rules::named(if is_pente_org { "pente" } else { "reversi" }));
    // Reversi's variants, such as XOT, only choose the opening.
    let unknown = unknown_variant.filter(|_| rules.kind() != Kind::Reversi);
    match unknown.or(game.filter(|game| is_pente_org && !is_pente(game))) {
        Some(name) => Err(bad_text!(name, "the rules {name} are not known")),
        None => Ok((rules, if is_pente_org { Dialect::PenteOrg } else { Dialect::Plain })),
    }
}

/// Reads a cell as pente.org writes it, with the columns A to T but no I.
pub(super) fn cell_without_i(word: Span<'_>) -> Result<MoveText> {
    let mut rest = word;
    match MoveText::take_cell(&mut rest) {
        Some((MoveText::Cell { col, row }, _)) if col != 9 && rest.is_empty() => {
            Ok(MoveText::Cell { col: col - usize::from(col > 9), row })
        }
        _ => Err(bad_text!(
            word,
            "{word} is not a cell of pente.org, whose columns are A to T without I"
        )),
    }
}

/// PlayOK's Gomoku opens with Swap2. The words of its moves alternate between two seats, and the tags and
/// the result call the first seat Black, whichever colour it gets.
#[derive(Default)]
pub(super) struct Seats {
    words: usize,
}

impl Seats {
    /// Reads a stone, a choice of colour, or the `--` of a seat that has nothing to do.
    pub(super) fn read(&mut self, replay: &mut Replay<'_>, word: Span<'_>) -> Result<()> {
        let (seat, game) = (Player::BOTH[self.words % 2], &replay.game);
        self.words += 1;
        let colour = lookup(&[(Player::First, "black"), (Player::Second, "white")], word);
        match (game.phase(), colour) {
            _ if word.is("--") && game.pieces().iter().sum::<usize>() <= 5 => return Ok(()),
            (Phase::Place, _) => {}
            _ if seat != game.seat_to_move() && game.outcome().is_none() => {
                return Err(bad_text!(
                    word,
                    "{word} is played by the player who has the other colour"
                ));
            }
            (Phase::Choose, Some(colour)) => {
                return replay.play(
                    None,
                    if colour == seat { Move::STAY } else { Move::SWAP },
                    word,
                );
            }
            (Phase::Choose, None) => replay.play(None, Move::MORE, word)?,
            _ => {}
        }
        replay.play_word(word)
    }
}

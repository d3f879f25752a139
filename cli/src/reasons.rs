//! A review's reasons, as words for programs and as sentences for people.

use crate::describe;
use anyhow::Result;
use gridrules_core::bots::{Explanation, Fault, Review};
use gridrules_core::{Game, Move};

fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A move's name, as a sentence needs it.
fn spoken(game: &Game, mv: Move) -> Result<String> {
    let name = describe::mv(game, mv)?;
    Ok(if name.parse::<usize>().is_ok() { format!("column {name}") } else { name })
}

/// The reason's word in JSON, and its sentence.
pub(crate) fn word_and_sentence(
    game: &Game,
    review: &Review,
    lines: &Explanation,
) -> Result<(Option<&'static str>, String)> {
    let cells = lines.cells.iter().map(|&cell| spoken(game, Move::at(cell)));
    let cells = cells.collect::<Result<Vec<_>>>()?;
    let (all, any) = (cells.join(" and "), cells.join(" or "));
    let best = spoken(game, review.best)?;
    let reply = lines.refutation.first().map_or(Ok(String::new()), |&mv| spoken(game, mv))?;
    let (opponent, n) = (describe::symbol(review.player.opponent()), review.count);
    let within = if n > 0 { format!(" in {}", counted(n, "move")) } else { String::new() };
    let later = if n > 1 { format!(", {} later", counted(n - 1, "move")) } else { String::new() };
    let (word, sentence) = match review.reason {
        Some(Fault::MissedWin) => ("missed_win", format!("It misses {best}, which wins{within}.")),
        Some(Fault::AllowedWin) => ("allowed_win", format!("It lets {opponent} win{within}.")),
        Some(Fault::MissedBlock) => {
            ("missed_block", format!("It does not stop {opponent}'s win at {any}."))
        }
        Some(Fault::PlayedUnder) => {
            ("played_under", format!("{opponent} wins by playing on top of it."))
        }
        Some(Fault::AllowedFork) => {
            ("allowed_fork", format!("It allows {reply}, which makes two threats at once."))
        }
        Some(Fault::AllowedCapture) => {
            ("allowed_capture", format!("It allows {reply}, which captures {all}."))
        }
        Some(Fault::MissedThreat) => {
            ("missed_threat", format!("It misses an attack with {all}{later}."))
        }
        Some(Fault::WastedThreat) => ("wasted_threat", "It uses up a threat too soon.".into()),
        Some(Fault::AllowedThreat) => {
            ("allowed_threat", format!("It lets {opponent} attack with {all}{later}."))
        }
        Some(Fault::GaveKeyCell) => ("gave_key_cell", format!("It leaves {best} to {opponent}.")),
        Some(Fault::LostDiscs) => {
            ("lost_discs", format!("It loses {} by perfect play.", counted(n, "disc")))
        }
        Some(Fault::GaveCorner) => ("gave_corner", format!("It gives up the corner {all}.")),
        Some(Fault::MissedCorner) => {
            ("missed_corner", format!("It does not take the corner {all}."))
        }
        Some(Fault::NextToCorner) => {
            ("next_to_corner", format!("It is next to the empty corner {all}."))
        }
        Some(Fault::GaveMobility) => {
            ("gave_mobility", format!("It gives {opponent} {n} more replies than {best} does."))
        }
        Some(Fault::GrewFrontier) => (
            "grew_frontier",
            format!("It leaves {n} more discs next to empty cells than {best} does."),
        ),
        Some(Fault::LostMobility) => {
            ("lost_mobility", format!("After {reply}, there are {n} fewer moves than with {best}."))
        }
        Some(Fault::OutOfLine) => (
            "out_of_line",
            format!("It is in line with {} than {best}.", counted(n, "fewer piece")),
        ),
        _ => return Ok((None, "The evaluation dropped.".into())),
    };
    Ok((Some(word), sentence))
}

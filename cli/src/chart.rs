//! The SVG chart of a review: the first player's chance after each move.

use crate::describe;
use crate::review::{Graded, name_and_mark};
use anyhow::Result;
use gridrules_core::bots::Grade;
use gridrules_core::{Game, Player};
use std::fmt::Write;

// The plot's edges, in a picture of 720 by 300.
const LEFT: f64 = 50.0;
const RIGHT: f64 = 700.0;
const TOP: f64 = 40.0;
const BOTTOM: f64 = 260.0;

const LINE_COLOUR: &str = "#2b5d8a";
const GRADE_COLOURS: [(Grade, &str); 3] =
    [(Grade::Inaccuracy, "#e0b020"), (Grade::Mistake, "#e07020"), (Grade::Blunder, "#c01830")];

/// Escapes `text` for XML. It must have no control characters.
fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace(['\u{FFFE}', '\u{FFFF}'], " ")
}

/// The y coordinate at which to plot `player`'s chance.
fn y(player: Player, chance: u32) -> f64 {
    let first = if player == Player::First { chance } else { 10_000 - chance };
    BOTTOM - (BOTTOM - TOP) * f64::from(first) / 10_000.0
}

pub(crate) fn svg(game: &Game, moves: &[Graded]) -> Result<String> {
    let plies = game.history().len();
    let x = |ply: usize| LEFT + (RIGHT - LEFT) * ply as f64 / plies as f64;
    let [first, second] =
        [Player::First, Player::Second].map(|it| escaped(&describe::player(game, it)));
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 300" font-family="sans-serif" font-size="12">
<rect width="720" height="300" fill="white"/>
<text x="{LEFT}" y="24" font-size="15">The chances of {first} against {second}</text>
<text x="{LEFT}" y="294">Move</text>
"#
    );
    for chance in [0, 5_000, 10_000] {
        let (y, label) = (y(Player::First, chance), describe::percent(chance));
        writeln!(svg, r##"<path d="M{LEFT} {y}H{RIGHT}" stroke="#ccc"/>"##)?;
        writeln!(svg, r#"<text x="44" y="{y}" dy="4" text-anchor="end">{label}</text>"#)?;
    }
    for ply in (0..=plies).step_by(if plies <= 15 { 1 } else { 5 * plies.div_ceil(75) }) {
        writeln!(svg, r#"<text x="{:.1}" y="277" text-anchor="middle">{ply}</text>"#, x(ply))?;
    }
    // A review that was stopped has gaps.
    for run in moves.chunk_by(|one, next| one.ply + 1 == next.ply) {
        let Graded { ply, review, .. } = run[0];
        write!(svg, r#"<polyline points="{:.1},{:.1}"#, x(ply), y(review.player, review.before))?;
        for Graded { ply, review, .. } in run {
            write!(svg, " {:.1},{:.1}", x(ply + 1), y(review.player, review.after))?;
        }
        writeln!(svg, r#"" fill="none" stroke="{LINE_COLOUR}" stroke-width="2"/>"#)?;
    }
    for ((grade, colour), left) in GRADE_COLOURS.into_iter().zip([460, 555, 635]) {
        let (name, mark) = name_and_mark(grade);
        writeln!(svg, r#"<circle cx="{left}" cy="290" r="4" fill="{colour}"/>"#)?;
        writeln!(svg, r#"<text x="{left}" y="294" dx="8">{name}</text>"#)?;
        for Graded { ply, review, .. } in moves.iter().filter(|it| it.review.grade == grade) {
            let (x, y) = (x(ply + 1), y(review.player, review.after));
            let title =
                format!("<title>{}. {}{mark}</title>", ply + 1, describe::mv(game, review.played)?);
            writeln!(
                svg,
                r#"<circle cx="{x:.1}" cy="{y:.1}" r="4" fill="{colour}">{title}</circle>"#
            )?;
        }
    }
    Ok(svg + "</svg>\n")
}

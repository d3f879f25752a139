//! What a batch should show of a game.

use crate::support::{O, X};
use gridrules_core::{Game, Move, Phase, Player};

fn has_stood_before(game: &Game, turn: Player) -> bool {
    let order = |game: &Game| {
        game.write_position().to_string().split_once("order=").map(|it| it.1.to_owned())
    };
    let mut earlier = game.clone();
    std::iter::from_fn(|| {
        earlier.undo().ok()?;
        Some(
            earlier.to_move() == Some(turn)
                && earlier.cells().eq(game.cells())
                && order(&earlier) == order(game),
        )
    })
    .any(|same| same)
}

/// A side's pieces from the oldest on, where they vanish in turn.
fn oldest_first(game: &Game, side: Player) -> Vec<usize> {
    let own = game.history().iter().skip(side.index()).step_by(2).filter_map(|mv| mv.cell());
    let own: Vec<_> = own.collect();
    own[own.len() - game.pieces()[side.index()]..].to_vec()
}

/// The planes as the manual lists them. Those that mean nothing once a game is over are left out then.
pub(super) fn planes(game: &Game, player: Player) -> Vec<Option<u8>> {
    let (rules, blocks) = (game.rules(), game.blocks().collect::<Vec<_>>());
    let text = rules.to_string();
    let in_play = |holds: bool| game.outcome().is_none().then_some(holds);
    let captures = |goal| {
        let of_side =
            |it: Player| (1..=goal).map(move |least| Some(game.score()[it.index()] >= least));
        [player, player.opponent()].into_iter().flat_map(of_side).collect()
    };
    let everywhere = match rules.name() {
        "renju" => vec![Some(player == X)],
        "connect6" => vec![in_play(game.stones_left() == 2)],
        "popout" => vec![Some(has_stood_before(game, player))],
        "pente" => captures(5),
        "keryo" => captures(15),
        _ => vec![],
    };
    let keep = text.split_once("keep=").map(|it| usize::from(it.1.as_bytes()[0] - b'0'));
    let ages = keep.map(|keep| {
        (keep, [X, O].map(|it| oldest_first(game, it)), has_stood_before(game, player))
    });
    let is_opening = game.phase() != Phase::Play;
    let mut all = vec![];
    for (cell, piece) in game.cells().enumerate() {
        all.extend([player, player.opponent()].map(|it| Some(piece == Some(it))));
        all.extend(&everywhere);
        let block = cell / 27 * 3 + cell % 9 / 3;
        all.extend(
            blocks
                .get(block)
                .map(|end| in_play(end.is_none() && game.block().is_none_or(|it| it == block))),
        );
        if let Some((keep, sides, is_repeated)) = &ages {
            all.extend(
                (0..*keep).map(|age| Some(sides.iter().any(|it| it.get(age) == Some(&cell)))),
            );
            all.push(in_play(*is_repeated));
        }
        if text.contains("opening") {
            all.extend(
                [is_opening, game.phase() == Phase::Choose, game.offered().contains(&cell)]
                    .map(Some),
            );
            all.extend((1..=10).map(|least| Some(is_opening && game.offers() >= least)));
        }
        if rules.name() == "renju" && (text.contains("passes=1") || text.contains("opening")) {
            all.push(in_play(game.history().last() == Some(&Move::PASS)));
        }
        all.extend((rules.walls().len() > 0).then(|| Some(rules.is_wall(cell))));
    }
    all.into_iter().map(|bit| bit.map(u8::from)).collect()
}

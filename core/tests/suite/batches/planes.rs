//! What a batch should show of a game.

use crate::support::X;
use gridrules_core::{Game, Player};

fn has_stood_before(game: &Game, turn: Player) -> bool {
    let mut earlier = game.clone();
    std::iter::from_fn(|| {
        earlier.undo().ok()?;
        Some(earlier.to_move() == Some(turn) && earlier.cells().eq(game.cells()))
    })
    .any(|same| same)
}

/// The planes as the manual lists them. Those that mean nothing once a game is over are left out then.
pub(super) fn planes(game: &Game, player: Player) -> Vec<Option<u8>> {
    let (rules, blocks) = (game.rules(), game.blocks().collect::<Vec<_>>());
    let in_play = |holds: bool| game.outcome().is_none().then_some(holds);
    let everywhere = match rules.name() {
        "renju" => vec![Some(player == X)],
        "connect6" => vec![in_play(game.stones_left() == 2)],
        "popout" => vec![Some(has_stood_before(game, player))],
        "pente" => [player, player.opponent()]
            .map(|it| [1, 2, 3, 4, 5].map(|pairs| Some(game.score()[it.index()] >= pairs)))
            .concat(),
        _ => vec![],
    };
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
        all.extend((rules.walls().len() > 0).then(|| Some(rules.is_wall(cell))));
    }
    all.into_iter().map(|bit| bit.map(u8::from)).collect()
}

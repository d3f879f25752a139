//! The board's threats against the rules themselves, in crowded random games.

use super::board::Board;
use super::lines::ones;
use crate::base::random::Random;
use crate::{Game, Move, Player};
use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

fn fives(game: &Game, player: Player) -> Vec<Move> {
    game.winning_moves(player).unwrap()
}

fn after<T>(game: &mut Game, mv: Move, look: impl FnOnce(&mut Game) -> T) -> T {
    game.play(mv).unwrap();
    let seen = look(game);
    game.undo().unwrap();
    seen
}

fn moves(game: &Game) -> Vec<Move> {
    game.legal_moves().collect()
}

/// Whether the side to move wins within `plies`, threatening to win with every move.
fn wins_by_fours(game: &mut Game, plies: i32) -> bool {
    let Some(own) = game.to_move() else { return false };
    let is_lost = |game: &mut Game| {
        game.outcome().is_none()
            && !fives(game, own).is_empty()
            && moves(game)
                .into_iter()
                .all(|reply| after(game, reply, |game| wins_by_fours(game, plies - 2)))
    };
    !fives(game, own).is_empty()
        || plies >= 3 && moves(game).into_iter().any(|mv| after(game, mv, is_lost))
}

/// Checks a position, and says which of a block, a fork, a defence and a long chain it had.
fn check(game: &mut Game, board: &mut Board) -> [bool; 4] {
    let (own, other, text) = (board.turn, board.turn.opponent(), game.write_moves().to_string());
    let free = game.cells().enumerate().filter(|(_, stone)| stone.is_none());
    for (cell, _) in free {
        assert_eq!(board.forbids(cell, own), !game.is_legal(Move::at(cell)), "{text}: {cell}");
    }
    let [wins, _] = [own, other].map(|player| {
        let count = board.fives(player).map_or(0, |five| 1 + usize::from(five.is_double));
        assert_eq!(count, fives(game, player).len().min(2), "{text}");
        count > 0
    });
    if wins {
        return [false; 4];
    } else if let Some(threat) = board.fives(other) {
        let (line, blocks) = (threat.line, board.blocks(threat));
        let found: Vec<_> = ones(blocks).map(|bit| Move::at(board.cell(line, bit))).collect();
        let mut holding = moves(game);
        holding.retain(|&mv| {
            after(game, mv, |game| game.outcome().is_some() || fives(game, other).is_empty())
        });
        assert_eq!(found, holding, "{text}");
        return [true, false, false, false];
    }
    let has_fork = board.first_fork(own).is_some();
    assert!(!has_fork || wins_by_fours(game, 3), "{text}");
    assert!(board.may_win_in_two(own) || !wins_by_fours(game, 3), "{text}");
    let mut defences = Vec::new();
    let fork = board.first_fork(other);
    let is_sure =
        fork.is_some_and(|fork| board.defences(fork, |cell| defences.push(Move::at(cell))));
    for mv in moves(game).into_iter().filter(|mv| is_sure && !defences.contains(mv)) {
        board.play(mv.index());
        let fork = board.first_fork(other).unwrap_or_else(|| panic!("{text}: {mv:?}"));
        board.undo();
        let is_lost =
            |game: &mut Game| after(game, Move::at(fork), |game| fives(game, other).len() > 1);
        assert!(after(game, mv, is_lost), "{text}: {mv:?}");
    }
    let (key, chain) = (board.key, board.vcf(&mut 6));
    assert_eq!(board.key, key);
    assert!(chain.is_none_or(|plies| plies > 7 || wins_by_fours(game, plies)), "{text}");
    [false, has_fork, is_sure, chain > Some(3)]
}

#[test]
fn threats_are_as_the_rules_have_them() {
    let all = ["gomoku:", "gomoku:overlines=0,", "renju:", "caro:", "caro:overlines=1,"];
    for (stream, name) in all.into_iter().enumerate() {
        let (mut random, mut seen) = (Random::new(1, stream as u64), [0; 4]);
        for (rows, cols) in [(7, 9), (8, 8), (5, 22), (22, 5)].into_iter().cycle().take(8) {
            let mut game =
                Game::new(format!("{name}rows={rows},cols={cols}").parse().unwrap()).unwrap();
            let mut board = Board::new(&game).unwrap();
            while let Some(own) = game.to_move() {
                let found = check(&mut game, &mut board);
                seen.iter_mut().zip(found).for_each(|(count, is_so)| *count += usize::from(is_so));
                // Games last longer when nobody takes a win, and so have more of everything.
                let (mut moves, wins) = (moves(&game), fives(&game, own));
                moves.retain(|mv| !wins.contains(mv) && *mv != Move::PASS);
                let blocks = fives(&game, own.opponent());
                let block = blocks.iter().find(|block| moves.contains(block));
                let Some(&mv) = block.or(moves.get(random.below(moves.len().max(1)))) else {
                    break;
                };
                game.play(mv).unwrap();
                board.play(mv.index());
            }
        }
        assert!(seen.iter().all(|&count| count >= 3), "{name} {seen:?}");
    }
}

//! The board's threats against the rules themselves, in crowded random games.

use super::board::Board;
use super::vcf::Chain;
use crate::base::{Random, ones};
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

/// Whether the side to move wins with these fours, whatever the replies.
fn wins_by_chain(game: &mut Game, chain: &[usize]) -> bool {
    let Some(own) = game.to_move() else { return false };
    let is_lost = |game: &mut Game| {
        let mut replies = moves(game).into_iter();
        game.outcome().is_none()
            && replies.all(|reply| after(game, reply, |game| wins_by_chain(game, &chain[1..])))
    };
    let first = chain.first().map(|&cell| Move::at(cell)).filter(|&mv| game.is_legal(mv));
    !fives(game, own).is_empty() || first.is_some_and(|mv| after(game, mv, is_lost))
}

/// If the opponent threatens a VCF, checks that it wins after every move that is not found to spoil it.
fn check_defences_to_vcf(game: &mut Game, board: &mut Board) -> bool {
    let (own, mut chain) = (board.turn, Chain::new());
    board.turn = own.opponent();
    board.vcf(&mut 6, |stones| chain.extend(stones.iter().step_by(2).map(|it| it.cell)));
    let zone = board.relevance_zone(&chain);
    board.turn = own;
    for cell in moves(game).into_iter().filter_map(Move::cell).filter(|_| !chain.is_empty()) {
        if !zone.contains(cell) || !board.refutes(cell, &chain) {
            let holds = after(game, Move::at(cell), |game| wins_by_chain(game, &chain));
            assert!(holds, "{}: {cell} and {chain:?}", game.write_moves());
        }
    }
    chain.len() > 1
}

/// Checks a position, and says which it had of a block, a fork, a defence, a long chain, and the threat of one.
fn check(game: &mut Game, board: &mut Board) -> [bool; 5] {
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
        return [false; 5];
    } else if let Some(threat) = board.fives(other) {
        let (line, blocks) = (threat.line, board.blocks(threat));
        let found: Vec<_> = ones(blocks).map(|bit| Move::at(board.cell(line, bit))).collect();
        let mut holding = moves(game);
        holding.retain(|&mv| {
            after(game, mv, |game| game.outcome().is_some() || fives(game, other).is_empty())
        });
        assert_eq!(found, holding, "{text}");
        return [true, false, false, false, false];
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
    let (key, chain) = (board.key, board.vcf(&mut 6, |_| {}));
    assert_eq!(board.key, key);
    assert!(chain.is_none_or(|plies| plies > 7 || wins_by_fours(game, plies)), "{text}");
    [false, has_fork, is_sure, chain > Some(3), check_defences_to_vcf(game, board)]
}

#[test]
fn threats_are_as_the_rules_have_them() {
    let all = ["gomoku:", "gomoku:overlines=0,", "renju:", "caro:", "caro:overlines=1,"];
    for (stream, name) in all.into_iter().enumerate() {
        let (mut random, mut seen) = (Random::new(1, stream as u64), [0; 5]);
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

//! Batches, against games that move one at a time.

mod planes;

use crate::allocation::failing;
use crate::support::*;
use gridrules_core::batch::{Arrays, Batch, Symmetry};
use gridrules_core::{Error, ErrorKind, Game, Move, Outcome, Rules};
use planes::planes;

const UNWRITTEN: u8 = 7;

#[derive(Clone, Debug, Default, PartialEq)]
struct Shown {
    observation: Vec<u8>,
    mask: Vec<u8>,
    player: Vec<i32>,
    rewards: Vec<f32>,
    terminated: Vec<u8>,
    last: Vec<u8>,
}

impl Shown {
    /// Full of what no batch writes.
    fn new(batch: &Batch) -> Self {
        let (rules, games) = (batch.rules(), batch.games().len());
        let planes = vec![UNWRITTEN; games * rules.rows() * rules.cols() * batch.planes()];
        Self {
            observation: planes.clone(),
            mask: vec![7; games * rules.actions()],
            player: vec![7; games],
            rewards: vec![7.0; 2 * games],
            terminated: vec![7; games],
            last: planes,
        }
    }

    fn arrays(&mut self) -> Arrays<'_> {
        Arrays {
            observation: Some(&mut self.observation),
            legal_action_mask: Some(&mut self.mask),
            current_player: Some(&mut self.player),
            rewards: Some(&mut self.rewards),
            terminated: Some(&mut self.terminated),
            final_observation: Some(&mut self.last),
        }
    }
}

fn batch(rules: &str, games: usize) -> Batch {
    Batch::new(rules.parse().unwrap(), games).unwrap()
}

fn playable_rules() -> impl Iterator<Item = &'static str> {
    all_rules().filter(|rules| game(rules).outcome().is_none())
}

fn action(rules: Rules, mv: Move) -> usize {
    let cells = rules.rows() * rules.cols();
    let words = [Move::PASS, Move::SWAP, Move::STAY, Move::MORE].into_iter();
    let words = words.chain((1..=10).map(Move::offer)).skip(usize::from(rules.name() == "connect"));
    match mv.cell() {
        None => cells + words.take_while(|&word| word != mv).count(),
        Some(cell) if rules.name() == "scorefour" => cell % (cells / rules.layers()),
        Some(cell) if rules.gravity() => cell % rules.cols() + cell / cells * rules.cols(),
        Some(cell) => cell,
    }
}

#[test]
fn a_batch_shows_what_its_games_would() {
    let mut passes = 0;
    for rules in playable_rules() {
        let (mut batch, mut games) = (batch(rules, 3), vec![game(rules); 3]);
        let (mut dice, mut ends, mut steps) = (Dice(1), 0, 0);
        while steps < 150 || ends == 0 {
            let moves = games.iter().map(|game| pick(game, dice.below(1 << 20)).unwrap());
            let moves: Vec<_> = moves.collect();
            let actions: Vec<_> =
                moves.iter().map(|&mv| action(batch.rules(), mv) as i32).collect();
            let (mut shown, mut wanted) = (Shown::new(&batch), Shown::default());
            batch.step(&actions, shown.arrays()).unwrap();
            for (game, mv) in games.iter_mut().zip(moves) {
                let mover = game.to_move().unwrap();
                let outcome = game.play(mv).unwrap();
                for bit in planes(game, game.to_move().unwrap_or(mover.opponent())) {
                    let bit = bit.unwrap_or(shown.last[wanted.last.len()]);
                    wanted.last.push(if outcome.is_some() { bit } else { UNWRITTEN });
                }
                wanted.terminated.push(outcome.is_some().into());
                wanted.rewards.extend([X, O].map(|player| match outcome {
                    Some(Outcome::Won(winner)) => {
                        [-1.0, 1.0][usize::from((winner == player) != game.is_swapped())]
                    }
                    _ => 0.0,
                }));
                if outcome.is_some() {
                    game.reset();
                    ends += 1;
                }
                passes += usize::from(mv == Move::PASS);
                wanted
                    .player
                    .push(game.to_move().unwrap().index() as i32 ^ i32::from(game.is_swapped()));
                wanted
                    .observation
                    .extend(planes(game, game.to_move().unwrap()).into_iter().flatten());
                let mut mask = vec![0; game.rules().actions()];
                game.legal_moves().for_each(|mv| mask[action(game.rules(), mv)] = 1);
                wanted.mask.extend(mask);
            }
            assert_eq!(shown, wanted, "{rules}");
            steps += 1;
        }
    }
    assert!(passes > 10, "{passes}");
}

#[test]
fn each_game_has_its_actions_planes_and_symmetries() {
    for (rules, sizes) in [
        ("tictactoe", (9, 2, 8)),
        ("connect4", (7, 2, 2)),
        ("reversi", (65, 2, 8)),
        ("reversi:rows=4,cols=6", (25, 2, 4)),
        ("reversi:walls=a1", (65, 3, 2)),
        ("gomoku", (225, 2, 8)),
        ("gomoku:rows=1,cols=9", (9, 2, 2)),
        ("renju", (226, 3, 8)),
        ("caro", (225, 2, 8)),
        ("connect6", (361, 3, 8)),
        ("pente", (361, 12, 8)),
        ("pente:rows=7,cols=7,tournament=1", (50, 12, 8)),
        ("popout", (14, 3, 2)),
        ("ultimate", (81, 3, 8)),
    ] {
        let game = game(rules);
        assert_eq!(
            (game.rules().actions(), game.planes(), game.rules().symmetries().count()),
            sizes,
            "{rules}"
        );
    }
}

#[test]
fn a_refused_step_names_its_index_and_changes_nothing() {
    let mut undone = played("connect4", "12");
    undone.undo().unwrap();
    let games = [played("connect4", "121212"), undone, played("connect4", "444444")];
    let mut batch = Batch::from_games(&games).unwrap();
    let before: Vec<_> = batch.games().iter().map(snapshot).collect();
    for (actions, kind, position) in [
        (&[0, 0, 3][..], ErrorKind::ColumnFull, Some(2)),
        (&[0, 7, 0], ErrorKind::OffBoard, Some(1)),
        (&[0, 0, -2], ErrorKind::OffBoard, Some(2)),
        (&[0, 0], ErrorKind::BadSize, None),
    ] {
        let mut shown = Shown::new(&batch);
        let error = batch.step(actions, shown.arrays()).unwrap_err();
        assert_eq!((error.kind(), error.position()), (kind, position));
        assert_eq!(shown, Shown::new(&batch));
        assert!(batch.games().iter().map(snapshot).collect::<Vec<_>>() == before);
    }
    let short = Arrays { rewards: Some(&mut [0.0; 5]), ..Arrays::default() };
    let error = batch.step(&[0; 3], short).unwrap_err();
    assert_eq!(error.to_string(), "rewards has 5 items, but must have 6");
}

#[test]
fn a_step_shows_the_games_after_a_refusal_a_copy_and_a_reset() {
    let games = ["1", "23", "444444"].map(|moves| played("connect4", moves));
    let mut batch = Batch::from_games(&games).unwrap();
    let changes: [fn(&mut Batch); 4] = [
        |_| {},
        |batch| _ = batch.step(&[0, 0, 3], Arrays::default()).unwrap_err(),
        |batch| batch.copy_slots(None, &[2], &[0]).unwrap(),
        Batch::reset,
    ];
    for change in changes {
        change(&mut batch);
        let (mut stepped, mut observed) = (Shown::new(&batch), Shown::new(&batch));
        batch.step(&[0, 1, 2], stepped.arrays()).unwrap();
        batch.observe(observed.arrays()).unwrap();
        assert_eq!(stepped, observed);
    }
}

#[test]
fn a_batch_is_refused_games_that_it_could_not_step() {
    let refusal =
        |made: Result<Batch, Error>| made.map(drop).map_err(|it| (it.kind(), it.position()));
    let start = game("connect4");
    for (other, kind) in [
        (game("popout"), ErrorKind::BadRules),
        (played("connect4", "1212121"), ErrorKind::GameOver),
    ] {
        assert_eq!(refusal(Batch::from_games(&[&start, &other])), Err((kind, Some(1))));
    }
    for (rules, games, kind) in [
        ("connect4", 0, ErrorKind::BadSize),
        ("connect4", Batch::MOST_GAMES + 1, ErrorKind::BadSize),
        ("tictactoe:n=4096", 17, ErrorKind::BadSize),
        ("reversi:rows=4,cols=4,walls=a1+b1+c1+d1+a2+d2+a3+d3+a4+b4+c4+d4", 1, ErrorKind::GameOver),
    ] {
        assert_eq!(refusal(Batch::new(rules.parse().unwrap(), games)), Err((kind, None)));
    }
}

fn moves_of(batch: &Batch) -> Vec<String> {
    batch.games().iter().map(|game| game.write_moves().to_string()).collect()
}

#[test]
fn slots_are_all_read_before_any_is_written() {
    let (mut one, mut other) = (batch("connect4", 3), batch("connect4", 2));
    one.step(&[0, 1, 2], Arrays::default()).unwrap();
    one.copy_slots(None, &[0, 1], &[1, 0]).unwrap();
    other.copy_slots(Some(&one), &[0, 2], &[1, 1]).unwrap();
    one.step(&[6; 3], Arrays::default()).unwrap();
    for (from, to) in [([0, 3], [0, 0]), ([0, 2], [0, 2]), ([0, -1], [0, 0])] {
        assert_eq!(other.copy_slots(Some(&one), &from, &to).unwrap_err().position(), Some(1));
    }
    let error = other.copy_slots(Some(&batch("popout", 1)), &[0], &[0]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::BadRules);
    assert_eq!([moves_of(&one), moves_of(&other)].concat(), ["27", "17", "37", "", "3"]);
}

#[test]
fn a_step_that_runs_out_of_memory_changes_nothing() {
    // The second game's history must grow at its next move.
    let rules = "gomoku:rows=30,cols=30,k=30";
    let mut batch = Batch::from_games(&[game(rules), Dice(1).game(rules, 512)]).unwrap();
    let (before, actions) = (moves_of(&batch), batch.random_actions(0).collect::<Vec<_>>());
    let (result, _) = failing(0, || batch.step(&actions, Arrays::default()));
    assert_eq!((result.unwrap_err().kind(), moves_of(&batch)), (ErrorKind::OutOfMemory, before));
}

#[test]
fn random_actions_are_legal_even_and_seeded() {
    for rules in playable_rules() {
        let mut batch = batch(rules, 2);
        for _ in 0..200 {
            let actions: Vec<_> = batch.random_actions(1).collect();
            batch.step(&actions, Arrays::default()).unwrap();
        }
    }
    let mut batch = batch("connect4", 7000);
    let draw = |batch: &Batch, seed| batch.random_actions(seed).collect::<Vec<_>>();
    let first = draw(&batch, 1);
    for col in 0..7 {
        assert!((900..1100).contains(&first.iter().filter(|&&action| action == col).count()));
    }
    batch.step(&[0; 7000], Arrays::default()).unwrap();
    assert_ne!(draw(&batch, 1), first);
    batch.reset();
    assert!(draw(&batch, 1) == first && draw(&batch, 2) != first);
}

/// The start of a game, as a symmetry turns it: Reversi's is not its own image.
fn image_of_start(rules: &str, symmetry: Symmetry) -> Game {
    let mut start = game(rules);
    let mut cells = vec![None; start.cells().len()];
    start.rules().cell_map(symmetry).zip(start.cells()).for_each(|(to, piece)| cells[to] = piece);
    start.set_position(&cells, Some(X)).unwrap();
    start
}

#[test]
fn a_game_and_its_image_stay_in_step_and_share_a_hash() {
    for rules in playable_rules().chain(["reversi:walls=a1+h8"]) {
        let (mut game, mut dice) = (game(rules), Dice(2));
        let symmetries: Vec<_> = game.rules().symmetries().collect();
        let mut images: Vec<_> = symmetries.iter().map(|&it| image_of_start(rules, it)).collect();
        while let Some(mv) = pick(&game, dice.below(1 << 20)).filter(|_| game.history().len() < 100)
        {
            let action = game.action_of(mv).unwrap();
            game.play(mv).unwrap();
            for (image, &symmetry) in images.iter_mut().zip(&symmetries) {
                let mapped = image.move_of(game.rules().action_map(symmetry).nth(action).unwrap());
                assert_eq!(mapped, Ok(symmetry.image(mv)), "{rules}");
                assert_eq!(image.play(symmetry.image(mv)), Ok(game.outcome()), "{rules}");
                assert_eq!(image.legal_moves().count(), game.legal_moves().count(), "{rules}");
                assert_eq!(image.canonical_hash(), game.canonical_hash(), "{rules}");
            }
            assert_eq!(images.iter().map(Game::position_hash).min(), Some(game.canonical_hash()));
        }
    }
}

#[test]
fn a_count_gives_up_once_it_is_stopped() {
    let stop = std::sync::atomic::AtomicBool::new(true);
    for game in all_rules().map(game) {
        assert_eq!(game.perft_until(64, &stop), Ok(None));
        assert_eq!(game.playouts_until(u64::MAX, 0, &stop), Ok(None));
    }
}

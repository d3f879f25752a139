//! Prints the hashes, saves and texts of seeded games on many boards, as a table.
//! `core/tests/suite/answers.rs` checks that later releases give the same.

use fastrand::Rng;
use gridrules_core::{Error, Game, Move, Phase, Player};

/// What this release added, on small boards and usual ones. Earlier tables keep the other shapes.
const SHAPES: &[&str] = &[
    "qubic",
    "qubic:n=3,misere=1",
    "scorefour",
    "scorefour:n=3",
    "keryo",
    "keryo:rows=6,cols=7,wrap=1",
    "connect4:wrap=1",
    "gomoku:rows=7,cols=9,wrap=1",
    "tictactoe:keep=3",
    "gomoku:rows=6,cols=6,k=4,keep=5",
    "connect4:walls=d3+a1",
    "connect6:rows=8,cols=8,k=4,misere=1",
    "renju:rows=7,cols=7,passes=1",
    "gomoku:opening=swap2",
    "caro:rows=9,cols=9,opening=swap2",
    "gomoku:rows=9,cols=9,opening=pro",
    "gomoku:rows=11,cols=11,opening=longpro",
    "renju:rows=9,cols=9,opening=rif",
    "renju:rows=9,cols=9,opening=yamaguchi",
    "renju:rows=9,cols=9,opening=soosyrv8",
    "renju:opening=taraguchi10",
];

/// A larger board is neither played to its end nor written out, which keeps the table small.
const MAX_CELLS: usize = 400;

fn main() -> Result<(), Error> {
    println!(
        "rules\tset-up\tmoves\tundone\tcanonical rules\thash\tposition\tmove list\tsave\tcanonical hash"
    );
    let mut rng = Rng::with_seed(1);
    for rules in SHAPES {
        record_shape(rules, &mut rng)?;
    }
    Ok(())
}

fn record_shape(rules: &str, rng: &mut Rng) -> Result<(), Error> {
    let mut game = Game::new(rules.parse()?)?;
    let cells = game.cells().len();
    record(rules, "", &game)?;
    // Each step of an opening rule.
    while game.phase() != Phase::Play {
        play(&mut game, 1, rng)?;
        record(rules, "", &game)?;
    }
    play(&mut game, (cells / 4).clamp(1, 20), rng)?;
    record(rules, "", &game)?;
    if cells > MAX_CELLS {
        game.undo()?;
        return record(rules, "", &game);
    }

    // A set-up with the wrong side to move, which only the hash and the save can tell. With `keep`,
    // the cells alone are not a position.
    if !rules.contains("keep") {
        let mut puzzle = game.try_clone()?;
        let start = set_up(&mut puzzle, game.to_move().map(Player::opponent))?;
        play(&mut puzzle, 3, rng)?;
        if puzzle.last_move().is_some() {
            puzzle.undo()?;
        }
        record(rules, &start, &puzzle)?;
    }

    play(&mut game, usize::MAX, rng)?;
    record(rules, "", &game)?;
    let mut over = game.try_clone()?;
    let start = set_up(&mut over, None)?;
    record(rules, &start, &over)?;
    for _ in 0..game.history().len().min(3) {
        game.undo()?;
    }
    record(rules, "", &game)?;

    // Just after a pass, and just before it.
    for _ in 0..200 {
        game.reset();
        while game.outcome().is_none() && game.last_move() != Some(Move::PASS) {
            play(&mut game, 1, rng)?;
        }
        if game.last_move() == Some(Move::PASS) {
            record(rules, "", &game)?;
            game.undo()?;
            return record(rules, "", &game);
        }
    }
    Ok(())
}

/// Plays up to `plies` random moves.
fn play(game: &mut Game, plies: usize, rng: &mut Rng) -> Result<(), Error> {
    for _ in 0..plies {
        let Some(mv) = rng.choice(game.legal_moves().collect::<Vec<_>>()) else { break };
        game.play(mv)?;
    }
    Ok(())
}

/// Makes the position the game's start, and gives its cells and then the side as 0, 1 and 2.
fn set_up(game: &mut Game, side: Option<Player>) -> Result<String, Error> {
    let cells: Vec<_> = game.cells().collect();
    game.set_position(&cells, side)?;
    let digit = |owner: &Option<Player>| owner.map_or('0', |player| ['1', '2'][player.index()]);
    Ok(cells.iter().chain([&side]).map(digit).collect())
}

fn record(rules: &str, start: &str, game: &Game) -> Result<(), Error> {
    let is_small = game.cells().len() <= MAX_CELLS;
    let moves = game.history().iter().chain(game.undone());
    let fields = [
        rules.to_string(),
        start.to_string(),
        moves.map(|&mv| i32::from(mv).to_string()).collect::<Vec<_>>().join(" "),
        game.undone().len().to_string(),
        game.rules().to_string(),
        format!("{:016x}", game.position_hash()),
        if is_small { game.write_position().to_string() } else { String::new() },
        game.write_moves().to_string(),
        game.save()?.to_string().replace('\n', "|"),
        format!("{:016x}", game.canonical_hash()),
    ];
    println!("{}", fields.join("\t"));
    Ok(())
}

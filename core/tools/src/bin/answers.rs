//! Prints the hashes, saves and texts of seeded games on many boards, as a table.
//! `core/tests/suite/answers.rs` checks that later releases give the same.

use fastrand::Rng;
use gridrules_core::{Error, Game, Move, Player};

/// What this release added, on small boards and usual ones. Earlier tables keep the other shapes.
const SHAPES: &[&str] = &[
    "tictactoe:misere=1",
    "tictactoe:n=8,misere=1",
    "connect4:misere=1",
    "reversi:misere=1",
    "reversi:rows=6,cols=6,walls=f6+A1",
    "reversi:rows=10,cols=14,walls=b2+n10,misere=1",
    "gomoku:rows=9,cols=9,walls=e5",
    "gomoku:rows=5,cols=6,k=3,walls=a1+f1,misere=1",
    "renju",
    "renju:rows=7,cols=9",
    "caro",
    "caro:rows=2,cols=30,overlines=1",
    "connect6",
    "connect6:rows=7,cols=6",
    "connect6:rows=70,cols=70",
    "pente",
    "pente:rows=6,cols=6",
    "pente:rows=9,cols=9,tournament=1",
    "popout",
    "popout:rows=3,cols=3,k=3",
    "popout:rows=4,cols=20",
    "ultimate",
    // For their canonical hashes.
    "tictactoe",
    "connect4",
    "reversi",
    "gomoku",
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
    play(&mut game, (cells / 4).clamp(1, 20), rng)?;
    record(rules, "", &game)?;
    if cells > MAX_CELLS {
        game.undo()?;
        return record(rules, "", &game);
    }

    // A set-up with the wrong side to move, which only the hash and the save can tell.
    let mut puzzle = game.try_clone()?;
    let start = set_up(&mut puzzle, game.to_move().map(Player::opponent))?;
    play(&mut puzzle, 3, rng)?;
    if puzzle.last_move().is_some() {
        puzzle.undo()?;
    }
    record(rules, &start, &puzzle)?;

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

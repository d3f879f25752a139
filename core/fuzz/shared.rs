//! What the fuzz targets share.

use gridrules_core::records::{Archive, Format};
use gridrules_core::{Error, Game, Tree};

const RULES: &[&str] = &[
    "tictactoe",
    "reversi",
    "reversi:rows=4,cols=4",
    "connect",
    "connect:rows=1,cols=2,k=2",
    "connect:rows=3,cols=12,k=3",
    "gomoku:rows=2,cols=1",
    "gomoku:rows=11,cols=28,k=3,overlines=0",
    "renju:rows=7,cols=7",
    "caro:rows=2,cols=8",
    "connect6:rows=2,cols=7",
    "pente:rows=2,cols=6",
    "pente:rows=7,cols=7,tournament=1",
    "popout:rows=3,cols=3,k=3",
    "popout:rows=2,cols=17",
    "ultimate",
    "tictactoe:misere=1",
    "connect:rows=3,cols=4,k=3,misere=1",
    "reversi:rows=4,cols=4,misere=1,walls=a1+d3",
    "gomoku:rows=3,cols=3,k=3,walls=a3+b2",
    "gomoku:rows=3,cols=1,walls=a3",
    "tictactoe:keep=3",
    "gomoku:rows=3,cols=3,k=4,keep=4,opening=swap2",
    "renju:rows=9,cols=9,opening=taraguchi10",
    "renju:rows=9,cols=9,opening=soosyrv8",
    "keryo:rows=2,cols=6,wrap=1",
    "qubic:n=2",
    "scorefour:n=3",
];

/// Reads `data` into a game that its first byte chooses. A refusal must change nothing, and a
/// success must give a game that is written and read back whole.
pub fn read_into_game(data: &[u8], read: impl Fn(&mut Game, &[u8]) -> Result<(), Error>) {
    let [choice, text @ ..] = data else { return };
    let mut game = Game::new(RULES[usize::from(*choice) % RULES.len()].parse().unwrap()).unwrap();
    let first = game.legal_moves().next().unwrap();
    game.play(first).unwrap();
    game.undo().unwrap();
    let before = game.save().unwrap().to_string();
    match read(&mut game, text) {
        Ok(()) => check_round_trips(&game),
        Err(error) => {
            check_error(&error, text);
            assert_eq!(game.save().unwrap().to_string(), before);
        }
    }
}

/// Opens `data` behind the `front` of a format, under rules that its first byte chooses. Each game must
/// be refused with a cause, or be written and read back whole in every format that holds it.
pub fn read_archive(front: &[u8], data: &[u8]) {
    let [choice, rest @ ..] = data else { return };
    let rules = RULES.get(usize::from(*choice) % (RULES.len() + 1)).map(|it| it.parse().unwrap());
    let file = [front, rest].concat();
    let archive = match Archive::open(&file, rules) {
        Ok(archive) => archive,
        Err(error) => return check_error(&error, &file),
    };
    for (index, game) in archive.games().enumerate() {
        match (archive.tree(index), &game) {
            (Ok(tree), Ok(game)) => {
                assert_eq!(tree.game(tree.last()).unwrap().history(), game.history());
                check_tree(&tree);
            }
            (Ok(tree), Err(_)) => check_tree(&tree),
            (Err(error), _) => check_error(&error, &file),
        }
        match game {
            Ok(game) if game.cells().len() < 2000 => check_records(&game),
            Ok(_) => {}
            Err(error) => check_error(&error, &file),
        }
    }
}

/// A tree reads back whole from each format that holds trees.
pub fn check_tree(tree: &Tree) {
    if tree.game(Tree::ROOT).unwrap().cells().len() >= 2000 {
        return;
    }
    // A key's case is not kept, so the tags and the checksum are left out.
    let whole = |tree: &Tree| {
        let save = tree.save().unwrap().to_string();
        let is_kept = |line: &&str| !line.starts_with("tag ") && !line.starts_with("crc32 ");
        save.lines().filter(is_kept).collect::<Vec<_>>().join("\n")
    };
    let records =
        [Format::Pgn, Format::Sgf].map(|it| Some(tree.write_record(it).ok()?.to_string()));
    for record in records.into_iter().flatten().chain([tree.save().unwrap().to_string()]) {
        let archive = Archive::open(&record, None).unwrap();
        assert_eq!(
            (archive.count(), whole(&archive.tree(0).unwrap())),
            (1, whole(tree)),
            "{record}"
        );
    }
}

fn check_records(game: &Game) {
    let whole = |game: &Game| {
        let tags: Vec<_> =
            game.tags().map(|(key, value)| (key.to_lowercase(), value.to_owned())).collect();
        (game.position_hash(), game.history().to_vec(), game.outcome(), game.reason(), tags)
    };
    let formats = [Format::Ggf, Format::Pgn, Format::Sgf, Format::Psq];
    let records =
        formats.iter().filter_map(|&format| Some(game.write_record(format).ok()?.to_string()));
    for record in records.chain([game.save().unwrap().to_string()]) {
        let archive = Archive::open(&record, None).unwrap();
        assert_eq!(
            (archive.count(), whole(&archive.game(0).unwrap())),
            (1, whole(game)),
            "{record}"
        );
    }
}

/// An error points into its text, and its message fits the C ABI's.
pub fn check_error(error: &Error, text: &[u8]) {
    assert!(error.position().is_none_or(|at| at <= text.len()));
    assert!((1..248).contains(&error.to_string().len()));
}

/// Each way of writing `game` reads back as the same position.
pub fn check_round_trips(game: &Game) {
    let mut copy = Game::load(game.save().unwrap().to_string()).unwrap();
    assert_eq!((copy.history(), copy.undone()), (game.history(), game.undone()));
    assert!(copy.reason() == game.reason() && copy.tags().eq(game.tags()));
    while copy.undo().is_ok() {}
    copy.read_moves(game.write_moves().to_string()).unwrap();
    assert_eq!(copy.position_hash(), game.position_hash());
    for text in [game.write_diagram().to_string(), game.write_position().to_string()] {
        copy.read_position(text, None).unwrap();
        assert_eq!(copy.position_hash(), game.position_hash());
    }
}

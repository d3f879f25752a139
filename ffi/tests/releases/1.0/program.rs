//! A Rust program written against release 1.0, which uses every public name, signature and trait
//! implementation, with the feature `bots` and without. Never edit it.

use gridrules_core::tictactoe::Tally;
use gridrules_core::{
    Error, ErrorKind, Game, Grid, Kind, Layout, Move, Outcome, Player, Rules, Totals, connect,
    reversi,
};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

type Fallible<T = ()> = Result<T, Error>;
type Owner = Option<Player>;
type Played = Fallible<Option<Outcome>>;

const X: Player = Player::First;
const O: Player = X.opponent();

/// The traits that the compiler implements unasked, and that a private field can take away.
trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Auto for T {}

fn object<T: Auto + Debug + 'static>() {}
fn value<T: Auto + Debug + Copy + Eq + 'static>() {}
fn key<T: Auto + Debug + Copy + Eq + Hash + 'static>() {}

fn list<T>(items: impl Iterator<Item = T> + Clone + Auto) -> Vec<T> {
    items.collect()
}

fn counted<T>(items: impl ExactSizeIterator<Item = T> + Clone + Auto) -> Vec<T> {
    assert_eq!(items.len(), items.clone().count());
    items.collect()
}

fn text(text: impl Display + Auto) -> String {
    text.to_string()
}

/// For an answer that does not borrow what gave it.
fn owned<T: 'static>(answer: T) -> T {
    answer
}

fn refusal<T>(result: Fallible<T>) -> Option<ErrorKind> {
    result.err().map(|error| error.kind())
}

/// Arguments that have only the trait that 1.0 asks for.
struct Bytes<'a>(&'a str);
struct Symbol(u8);
struct Moves(&'static [usize]);

impl AsRef<[u8]> for Bytes<'_> {
    fn as_ref(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl From<Symbol> for i32 {
    fn from(symbol: Symbol) -> Self {
        symbol.0.into()
    }
}

impl IntoIterator for Moves {
    type Item = Move;
    type IntoIter = Box<dyn Iterator<Item = Move>>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new(self.0.iter().copied().map(Move::at))
    }
}

fn after(rules: &str, moves: &str) -> Fallible<Game> {
    let mut game = Game::new(rules.parse()?)?;
    game.read_moves(Bytes(moves))?;
    Ok(game)
}

// Signatures. The calls below hold those that are generic, or give an `impl Trait`.
const _: fn(&Error) -> ErrorKind = Error::kind;
const _: fn(&Error) -> Option<usize> = Error::position;
const _: fn(usize) -> Move = Move::at;
const _: fn(Move) -> Option<usize> = Move::cell;
const _: fn(Player) -> Player = Player::opponent;
const _: fn(Player) -> usize = Player::index;
const _: fn(Player) -> Outcome = Outcome::Won;
const _: fn(&str) -> Fallible<Rules> = Rules::from_str;
const _: fn(&Rules) -> Kind = Rules::kind;
const _: [fn(&Rules) -> usize; 3] = [Rules::rows, Rules::cols, Rules::k];
const _: [fn(&Rules) -> bool; 2] = [Rules::gravity, Rules::overlines];
const _: fn(usize) -> Fallible<Tally> = Tally::new;
const _: fn(&mut Tally, usize, usize, Player) -> Fallible<Option<Player>> = Tally::play;
const _: fn(&mut Tally, usize, usize, Player) -> Fallible = Tally::undo;
const _: fn(&mut Tally) = Tally::reset;
const _: fn(&'static [u8], usize, usize, u8) -> Fallible<Grid<'static>> = Grid::new;
const _: fn(&'static [u8], Layout, i32) -> Fallible<Grid<'static>> = Grid::with_layout;
const _: fn(&Grid<'_>, usize, usize, Symbol, usize) -> Fallible<bool> = connect::check_win;
const _: fn(&Grid<'_>, usize, usize, Symbol, Symbol) -> Fallible<bool> =
    reversi::check_move::<Symbol>;
const _: fn(Rules) -> Fallible<Game> = Game::new;
const _: fn(&Game) -> Fallible<Game> = Game::try_clone;
const _: fn(&mut Game, Move) -> Played = Game::play;
const _: fn(&mut Game, Move, Player) -> Played = Game::play_as;
const _: fn(&mut Game, usize, usize, Player) -> Played = Game::place;
const _: fn(&mut Game, usize) -> Played = Game::drop_piece;
const _: fn(&mut Game, Moves) -> Played = Game::play_all;
const _: [fn(&mut Game) -> Fallible; 2] = [Game::undo, Game::redo];
const _: fn(&mut Game) = Game::reset;
const _: fn(&mut Game, &[Owner], Owner) -> Fallible = Game::set_position;
const _: fn(&Game, Move) -> bool = Game::is_legal;
const _: fn(&Game, Move) -> Fallible = Game::check_move;
const _: fn(&Game, usize) -> Fallible<Move> = Game::landing;
const _: fn(&Game) -> Rules = Game::rules;
const _: fn(&Game) -> Option<Player> = Game::to_move;
const _: fn(&Game) -> Option<Outcome> = Game::outcome;
const _: [fn(&Game) -> &[Move]; 2] = [Game::history, Game::undone];
const _: fn(&Game) -> Option<Move> = Game::last_move;
const _: fn(&Game, usize, usize) -> Fallible<Option<Player>> = Game::cell;
const _: [fn(&Game) -> [usize; 2]; 2] = [Game::pieces, Game::score];
const _: fn(&Game) -> u64 = Game::position_hash;
const _: fn(&Game, usize) -> Fallible<u64> = Game::perft;
const _: fn(&Game, u64, u64) -> Fallible<Totals> = Game::playouts;
const _: fn(&Game, Bytes<'static>) -> Fallible<Move> = Game::read_move;
const _: fn(&mut Game, Bytes<'static>) -> Fallible = Game::read_moves;
const _: fn(&mut Game, Bytes<'static>, Option<Player>) -> Fallible = Game::read_position;
const _: fn(Bytes<'static>) -> Fallible<Game> = Game::load;

fn values() {
    key::<Player>();
    key::<Outcome>();
    key::<Move>();
    key::<Kind>();
    const INDEX: usize = O.index();
    const CELL: Option<usize> = Move::at(4).cell();
    assert_eq!((INDEX, CELL, Move::PASS.cell()), (1, Some(4), None));
    assert_eq!((Move::from(4_i32), i32::from(Move::PASS)), (Move::at(4), -2));
    assert!(Move::PASS < Move::at(0) && Move::at(1).cmp(&Move::at(0)).is_gt());
    assert_eq!((size_of::<Move>(), align_of::<Move>()), (4, align_of::<i32>()));
    assert_eq!([X as u8, O as u8], [0, 1]);
    assert_eq!([Kind::TicTacToe, Kind::Reversi, Kind::Connect].map(|kind| kind as u8), [0, 1, 2]);

    // These two enums can be matched with no wildcard.
    let number = |outcome| match outcome {
        Outcome::Won(Player::First) => 1,
        Outcome::Won(Player::Second) => 2,
        Outcome::Draw => 3,
    };
    assert_eq!([Outcome::Won(X), Outcome::Won(O), Outcome::Draw].map(number), [1, 2, 3]);
}

fn errors() {
    use ErrorKind::{
        BadArgument, BadCount, BadGrid, BadOptions, BadPosition, BadRules, BadSave, BadSize,
        BadText, CannotPass, ColumnFull, FlipsNothing, Floating, GameOver, MustPass, NewerSave,
        NoGravity, NoSearch, NoSideToMove, NothingToRedo, NothingToUndo, Occupied, OffBoard,
        OutOfMemory, OutOfTurn, TooLarge,
    };
    key::<ErrorKind>();
    object::<Error>();
    let in_order = [
        BadArgument,
        OutOfMemory,
        BadRules,
        BadSize,
        BadGrid,
        OffBoard,
        Occupied,
        ColumnFull,
        Floating,
        FlipsNothing,
        OutOfTurn,
        GameOver,
        CannotPass,
        MustPass,
        NoGravity,
        NothingToUndo,
        NothingToRedo,
        BadCount,
        BadPosition,
        NoSideToMove,
        TooLarge,
        BadText,
        BadSave,
        NewerSave,
        BadOptions,
        NoSearch,
    ];
    assert!(in_order.into_iter().enumerate().all(|(index, kind)| kind as usize == index));

    fn boxed(error: impl std::error::Error + Clone + Eq + 'static) -> Box<dyn std::error::Error> {
        Box::new(error)
    }
    let error = Rules::from_str("tictactoe:q=3").unwrap_err();
    assert_eq!((error.kind(), error.position()), (BadRules, Some(10)));
    assert!(!boxed(error).to_string().is_empty());
}

fn engines() -> Fallible {
    object::<Tally>();
    let mut tally = Tally::new(2)?;
    assert_eq!((tally.play(0, 0, O)?, tally.play(0, 1, O)?), (None, Some(O)));
    tally.undo(0, 1, O)?;
    assert_eq!(tally.play(1, 0, O)?, Some(O));
    tally.reset();
    assert_eq!(refusal(tally.undo(0, 0, O)), Some(ErrorKind::BadCount));

    fn shortened<'a>(grid: &Grid<'static>) -> Grid<'a> {
        *grid
    }
    object::<Grid<'static>>();
    let discs = shortened(&Grid::new(b".WB.", 1, 4, b'.')?);
    assert!(reversi::check_move(&discs, 0, 0, Symbol(b'B'), Symbol(b'W'))?);
    assert!(!reversi::check_move(&discs, 0, 3, b'B', b'W')?);

    value::<Layout>();
    let [rows, cols, row_stride, col_stride, cell_size] = [1_usize, 3, 6, 2, 2];
    let layout = Layout { rows, cols, row_stride, col_stride, cell_size };
    assert_eq!(Layout::default().cell_size, 0);
    let bytes = [-1_i16, 0, -1].map(i16::to_ne_bytes).concat();
    let line = Grid::with_layout(&bytes, layout, 0)?;
    assert!(connect::check_win(&line, 0, 1, -1, 3)? && !connect::check_win(&line, 0, 1, -1, 4)?);
    Ok(())
}

fn playing() -> Fallible {
    object::<Game>();
    key::<Rules>();
    let mut game = after("connect4", "")?;
    let rules = game.rules();
    assert_eq!((rules.kind(), rules.rows(), rules.cols(), rules.k()), (Kind::Connect, 6, 7, 4));
    assert!(rules.gravity() && rules.overlines());
    assert_eq!(text(rules), "connect:rows=6,cols=7,k=4,gravity=1,overlines=1");

    assert_eq!((game.landing(3)?, game.drop_piece(3)?), (Move::at(38), None));
    assert_eq!(game.play(Move::at(39))?, None);
    assert_eq!(refusal(game.play_as(Move::at(31), O)), Some(ErrorKind::OutOfTurn));
    assert_eq!((game.play_as(Move::at(31), X)?, game.place(4, 4, O)?), (None, None));
    assert!(game.is_legal(Move::at(24)));
    assert_eq!(refusal(game.check_move(Move::at(0))), Some(ErrorKind::Floating));
    assert_eq!(game.play_all(Moves(&[24, 25, 17]))?, Some(Outcome::Won(X)));
    assert_eq!(list::<usize>(game.winning_cells()), [17, 24, 31, 38]);
    game.undo()?;
    for copy in [game.try_clone()?, Clone::clone(&game)] {
        assert_eq!((copy.to_move(), copy.outcome(), copy.pieces()), (Some(X), None, [3, 3]));
        assert_eq!(copy.history(), [38, 39, 31, 32, 24, 25].map(Move::at));
        assert_eq!(copy.undone(), [Move::at(17)]);
        assert_eq!((copy.last_move(), copy.cell(5, 4)?), (Some(Move::at(25)), Some(O)));
    }
    game.redo()?;
    assert_eq!(game.outcome(), Some(Outcome::Won(X)));
    game.reset();
    assert_eq!(refusal(game.undo()), Some(ErrorKind::NothingToUndo));
    Ok(())
}

fn asking() -> Fallible {
    let (game, start) = (after("reversi", "f5d6c3")?, after("othello", "")?);
    assert_eq!(list::<Move>(start.legal_moves()), [19, 26, 37, 44].map(Move::at));
    assert_eq!(counted::<usize>(owned(start.flips(Move::at(19))?)), [27]);
    assert_eq!(counted::<usize>(owned(game.last_flips())), [27]);
    assert_eq!((start.perft(4)?, game.score()), (244, [5, 2]));
    assert_eq!(game.position_hash(), 0x03ea_33cb_4508_4065);
    value::<Totals>();
    assert_eq!(game.playouts(1000, 7)?, Totals { wins: [488_u64, 480], draws: 32_u64 });
    assert_eq!(game.playouts(0, 7)?, Totals::default());
    Ok(())
}

fn texts() -> Fallible {
    let game = after("tictactoe", "b2 a3")?;
    assert_eq!(game.read_move(Bytes("c1"))?, Move::at(8));
    assert_eq!(text(owned(game.write_move(Move::at(8))?)), "c1");
    assert_eq!(text(game.write_moves()), "b2 a3");
    assert_eq!(Game::load(Bytes(&text(game.save()?)))?.history(), game.history());
    let mut other = Game::new(game.rules())?;
    other.read_position(Bytes(&text(game.write_diagram())), None)?;
    assert_eq!(text(other.write_position()), "O../.X./... X");
    other.set_position(&counted::<Owner>(game.cells()), Some(O))?;
    assert_eq!(text(other.write_position()), "O../.X./... O");
    Ok(())
}

#[cfg(feature = "bots")]
mod bots {
    use super::{Fallible, X, after, list, object, owned, refusal, value};
    use gridrules_core::bots::{Bot, Choice, Host, Limits, Task};
    use gridrules_core::{ErrorKind, Game, Move, Outcome};
    use std::marker::PhantomData;
    use std::rc::Rc;
    use std::time::{Duration, Instant};

    /// A host with only the required method, and neither `Send` nor `Sync`.
    struct Frozen(PhantomData<Rc<()>>);
    struct Cancelled;

    impl Host for Frozen {
        fn now(&self) -> Duration {
            Duration::ZERO
        }
    }

    impl Host for Cancelled {
        fn now(&self) -> Duration {
            Duration::ZERO
        }

        fn is_cancelled(&self) -> bool {
            true
        }
    }

    type Search = fn(&mut Bot, &Game, Limits, &Frozen) -> Fallible<Choice>;
    const _: fn(&str) -> Fallible<Bot> = Bot::new;
    const _: fn(&mut Bot) = Bot::reset;
    const _: [Search; 2] = [Bot::choose, Bot::solve];
    const _: fn(&mut Bot, Task, &Game, Limits) -> Fallible = Bot::start;
    const _: fn(&mut Bot, Duration, &Frozen) -> Fallible<bool> = Bot::step;
    const _: fn(&Bot) -> Fallible<Choice> = Bot::result;
    const _: fn(&Bot, Move) -> Fallible<Choice> = Bot::hint;
    const _: fn(Limits, Duration) -> Limits = Limits::time;
    const _: fn(Limits, u64) -> Limits = Limits::nodes;

    pub fn searching() -> Fallible {
        object::<Bot>();
        value::<Choice>();
        value::<Limits>();
        value::<Task>();
        let (won, vast) = (after("tictactoe", "a3 b3 a2 c3")?, after("gomoku", "")?);
        let (frozen, none) = (Frozen(PhantomData), Limits::default());
        let host: &dyn Host = &frozen;
        assert_eq!((host.now(), host.is_cancelled()), (Duration::ZERO, false));

        let mut bot = Bot::new("level=10,seed=1,memory_mb=1,book=0")?;
        let Choice { mv, score, exact, outcome, plies, nodes, .. } =
            bot.solve(&won, none, &frozen)?;
        assert_eq!((mv, score, exact), (Move::at(6), 3_i32, true));
        assert_eq!((outcome, plies), (Some(Outcome::Won(X)), Some(1_usize)));
        let _: u64 = nodes;
        assert_eq!(bot.choose(&won, none, &frozen)?.mv, mv);

        for (number, task) in [Task::Choose, Task::Solve, Task::Hints].into_iter().enumerate() {
            bot.start(task, &won, none)?;
            while !bot.step(Duration::from_millis(1), &frozen)? {}
            assert_eq!((task as usize, bot.result()?.mv), (number, mv));
        }
        assert_eq!(bot.hint(mv)?.plies, Some(1));
        assert_eq!(list::<Move>(owned(bot.line()?)), [mv]);
        bot.reset();
        assert_eq!(refusal(bot.result()), Some(ErrorKind::NoSearch));

        // Only the limit or the host can end these searches.
        let began = Rc::new(Instant::now());
        for choice in [
            bot.solve(&vast, none.time(Duration::from_millis(5)), &|| began.elapsed())?,
            bot.solve(&vast, none.nodes(500), &frozen)?,
            bot.solve(&vast, none, &Cancelled)?,
        ] {
            assert!(vast.is_legal(choice.mv) && !choice.exact);
        }
        Ok(())
    }
}

fn main() -> Fallible {
    values();
    errors();
    engines()?;
    playing()?;
    asking()?;
    texts()?;
    #[cfg(feature = "bots")]
    bots::searching()?;
    println!("1.0's Rust program: passed");
    Ok(())
}

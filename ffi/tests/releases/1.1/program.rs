//! A Rust program written against release 1.1, which uses every name, signature and trait
//! implementation that it added, with each feature and without. Never edit it.

use gridrules_core::{Error, ErrorKind, Game, Move, Outcome, Player, Reason, connect, reversi};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

type Fallible<T = ()> = Result<T, Error>;

const X: Player = Player::First;
const O: Player = Player::Second;

/// The traits that the compiler implements unasked, and that a private field can take away.
trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Auto for T {}

fn object<T: Auto + Debug + 'static>() {}
fn value<T: Auto + Debug + Copy + Eq + 'static>() {}
fn key<T: Auto + Debug + Copy + Eq + Hash + 'static>() {}

fn counted<T>(items: impl ExactSizeIterator<Item = T> + Clone + Auto) -> Vec<T> {
    assert_eq!(items.len(), items.clone().count());
    items.collect()
}

fn text(text: impl Display) -> String {
    text.to_string()
}

/// For an answer that does not borrow what gave it.
fn owned<T: 'static>(answer: T) -> T {
    answer
}

fn after(rules: &str, moves: &str) -> Fallible<Game> {
    let mut game = Game::new(rules.parse()?)?;
    game.read_moves(moves)?;
    Ok(game)
}

fn variants() -> Fallible {
    let mut renju = after("renju", "f8 a1 g8 a3 h9 a5 h10 a7")?;
    assert_eq!(renju.play(Move::at(112)).unwrap_err().kind(), ErrorKind::Forbidden);
    assert_eq!(owned::<&str>(renju.rules().name()), "renju");
    assert_eq!(after("connect6", "j10")?.stones_left(), 2usize);
    let rules = after("reversi:misere=1,walls=b1", "")?.rules();
    assert!(rules.misere() && rules.is_wall(1usize));
    assert_eq!(counted::<usize>(owned(rules.walls())), [1]);

    let ultimate = after("ultimate", "e5")?;
    assert_eq!(counted::<Option<Outcome>>(ultimate.blocks()), [None; 9]);
    let () = renju.try_clone_from(&ultimate)?;
    assert_eq!(renju.block(), Some(4usize));
    Ok(())
}

fn endings() -> Fallible {
    key::<Reason>();
    use Reason::{Agreed, Forfeited, OutOfTime, Resigned, Unstated};
    assert_eq!(
        [Resigned, OutOfTime, Agreed, Forfeited, Unstated].map(|it| it as i32),
        [1, 2, 3, 4, 5]
    );
    let mut game = after("connect4", "4")?;
    let () = game.set_tag("first", "Ann")?;
    let () = game.end(Outcome::Won(X), Resigned)?;
    assert_eq!((game.reason(), game.tag("first")), (Some(Resigned), Some("Ann")));
    assert_eq!(counted::<(&str, &str)>(game.tags()), [("first", "Ann")]);
    let () = game.undo_turn(X)?;
    assert!(game.history().is_empty());
    Ok(())
}

fn positions() -> Fallible {
    key::<reversi::Position>();
    let start = reversi::Position::START;
    assert_eq!(
        (start, start.to_move(), start.outcome()),
        (Default::default(), Some(X), None::<Outcome>)
    );
    assert_eq!((start.pieces(O), start.placements()), (1u64 << 27 | 1 << 36, 0x1020_0408_0000u64));
    let next: reversi::Position = start.play(counted::<Move>(start.legal_moves())[0])?;
    assert_eq!(reversi::Position::try_from(&after("reversi", "d3")?), Ok::<_, Error>(next));
    assert_eq!(Game::try_from(next)?.pieces(), [4, 1]);

    key::<connect::Position>();
    let start = connect::Position::START;
    assert_eq!(
        (start, start.to_move(), start.outcome()),
        (Default::default(), Some(X), None::<Outcome>)
    );
    let next: connect::Position = start.drop_piece(3usize)?;
    assert_eq!(start.play(counted::<Move>(start.legal_moves())[3]), Ok::<_, Error>(next));
    assert_eq!((start.placements(), next.pieces(X)), (0x7Fu64 << 35, 1u64 << 38));
    assert_eq!(connect::Position::try_from(&after("connect4", "4")?), Ok::<_, Error>(next));
    assert_eq!(Game::try_from(next)?.pieces(), [1, 0]);
    Ok(())
}

#[cfg(feature = "records")]
fn records() -> Fallible {
    use gridrules_core::records::{Archive, Format};
    object::<Archive>();
    key::<Format>();
    let (discs, stones) = (after("reversi", "f5 d6")?, after("gomoku", "h8 i9")?);
    for (game, format) in [
        (&discs, Format::Ggf),
        (&discs, Format::Pgn),
        (&stones, Format::Sgf),
        (&stones, Format::Psq),
    ] {
        let archive = Archive::open(text(game.write_record(format)?), Some(game.rules()))?;
        assert_eq!((archive.count(), archive.game(0usize)?.history()), (1usize, game.history()));
        assert!(counted::<Fallible<Game>>(archive.games())[0].is_ok());
    }
    assert!(Archive::open(b"4453", None).is_err());
    Ok(())
}

#[cfg(feature = "batch")]
fn batches() -> Fallible {
    use gridrules_core::batch::{Arrays, Batch, Symmetry};
    object::<Batch>();
    value::<Symmetry>();
    let games = [after("connect4", "121212")?, after("connect4", "767676")?];
    let (rules, mut planes, mut mask) = (games[0].rules(), [0u8; 84], [0u8; 7]);
    assert_eq!((rules.actions(), games[0].planes()), (7usize, 2usize));
    assert_eq!(
        (games[0].action_of(Move::at(38))?, games[0].move_of(3usize)?),
        (3usize, Move::at(38))
    );
    let ((), ()) =
        (games[0].observe(Some(O), &mut planes)?, games[0].legal_action_mask(&mut mask)?);
    assert_eq!((planes[5 * 7 * 2 + 1], mask), (1, [1; 7]));
    let mirror: Symmetry = owned(rules.symmetries()).clone().nth(1).unwrap();
    assert_eq!(counted::<usize>(owned(rules.cell_map(mirror)))[7], 13);
    assert_eq!(counted::<usize>(owned(rules.action_map(mirror)))[0], 6);
    assert_eq!(mirror.image(Move::at(7)), Move::at(13));
    assert_eq!(owned::<u64>(games[0].canonical_hash()), games[1].canonical_hash());

    let (mut batch, mut store) = (Batch::from_games(&games)?, Batch::new(rules, 3usize)?);
    assert!(Batch::from_games(&[&games[0]]).is_ok() && Batch::MOST_GAMES >= 1usize << 22);
    assert_eq!((batch.rules(), batch.planes(), batch.games().len()), (rules, 2usize, 2));
    let () = store.copy_slots(Some(&batch), &[1i32], &[2i32])?;
    assert_eq!(owned::<Game>(store.game(2usize)?.clone()).history(), games[1].history());

    let (mut seen, mut last, mut masks) = ([0u8; 168], [0u8; 168], [0u8; 14]);
    let (mut players, mut rewards, mut ended) = ([0i32; 2], [0f32; 4], [0u8; 2]);
    let arrays = Arrays {
        observation: Some(&mut seen),
        legal_action_mask: Some(&mut masks),
        current_player: Some(&mut players),
        rewards: Some(&mut rewards),
        terminated: Some(&mut ended),
        final_observation: Some(&mut last),
    };
    let () = batch.step(&[0i32, 0], arrays)?;
    assert_eq!((players, rewards, ended), ([0, 1], [1.0, -1.0, 0.0, 0.0], [1, 0]));
    let ((), ()) = (batch.reset(), batch.observe(Arrays::default())?);
    assert_eq!(counted::<i32>(batch.random_actions(1u64)), [0, 1]);
    Ok(())
}

#[cfg(feature = "bots")]
fn advice() -> Fallible {
    use gridrules_core::bots::{Bot, Grade, Helper, Limits, Review, Task};
    use std::time::Duration;
    fn finish(bot: &mut Bot) -> Fallible<&Bot> {
        while !bot.step(Duration::MAX, &|| Duration::ZERO)? {}
        Ok(bot)
    }
    fn sent<T: Send + Debug + 'static>(_: &T) {}
    value::<Review>();
    key::<Grade>();
    assert!(
        [Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder].is_sorted()
    );

    let (mut bot, mut game) = (Bot::new("level=4.5,memory_mb=1")?, after("tictactoe", "a3")?);
    let (among, limits) = ([4, 8].map(Move::at), Limits::default().depth(9usize).outcome_only());
    let () = bot.start_among(Task::Hints, &game, among, limits)?;
    let mut helper: Helper = bot.helper()?;
    let best = finish(&mut bot)?.result()?;
    sent(&helper);
    assert!(helper.step(Duration::MAX, &|| Duration::ZERO)?);
    assert!(best.chance == 5000u32 && best.depth > 0usize);
    assert_eq!(owned::<Vec<Move>>(bot.ranking()?), among);

    game.play(Move::at(1))?;
    let () = bot.start_review(&game, Limits::default())?;
    let Review { player, played, best, before, after: then, grade, .. } =
        finish(&mut bot)?.review(1usize)?;
    assert_eq!((player, played, best), (O, Move::at(1), Move::at(4)));
    assert_eq!((before, then, grade), (5000u32, 0u32, Grade::Blunder));

    let game = after("connect4", "4455")?;
    let () = bot.start_puzzle(&game, 3usize, Limits::default())?;
    assert_eq!(owned::<Vec<Move>>(finish(&mut bot)?.solutions()?).len(), 2);
    assert_eq!(owned::<Vec<Move>>(game.forks(X)?), [37, 40].map(Move::at));
    assert_eq!(owned::<Vec<Move>>(game.winning_moves(X)?), []);
    assert_eq!(
        counted::<usize>(owned(after("reversi:rows=4,cols=4", "a2 a1")?.stable_discs())),
        [0]
    );
    let () = bot.start_opening(&after("connect4", "")?, 2usize)?;
    assert_eq!(finish(&mut bot)?.line()?.count(), 2);
    Ok(())
}

fn main() -> Fallible {
    variants()?;
    endings()?;
    positions()?;
    #[cfg(feature = "records")]
    records()?;
    #[cfg(feature = "batch")]
    batches()?;
    #[cfg(feature = "bots")]
    advice()?;
    println!("1.1's Rust program: passed");
    Ok(())
}

//! Copying one game into another.

use crate::allocation::used;
use crate::support::*;
use gridrules_core::{Game, Outcome, Reason};

/// Checks that two games agree now, along some further moves, and all the way back.
fn check_twins(mut games: [Game; 2], dice: &mut Dice) {
    assert_eq!(snapshot(&games[0]), snapshot(&games[1]));
    let picks: Vec<_> = (0..20).map(|_| dice.below(1 << 20)).collect();
    games.iter_mut().for_each(|game| play_picks(game, &picks));
    loop {
        assert_eq!(snapshot(&games[0]), snapshot(&games[1]));
        if games.each_mut().map(|game| game.undo().is_err()) == [true; 2] {
            break;
        }
    }
    assert_eq!(games[0].save().unwrap().to_string(), games[1].save().unwrap().to_string());
}

#[test]
fn a_game_with_the_same_rules_becomes_a_twin_without_allocating() {
    let mut dice = Dice(1);
    for rules in all_rules() {
        let (mut short, mut long) = (dice.game(rules, 3), dice.game(rules, 40));
        short.undo().unwrap();
        long.undo().unwrap();
        let mut begun_again = long.clone();
        begun_again.reset();
        play_picks(&mut begun_again, &[1]);
        for (mut copy, source) in [(long.clone(), short), (begun_again, long)] {
            assert_eq!(used(|| copy.clone_from(&source)), (0, 0), "{rules}");
            check_twins([copy, source], &mut dice);
        }
    }
}

#[test]
fn rules_tags_endings_and_set_up_positions_are_copied_too() {
    let mut tagged = ended(played("connect4", "44"), Outcome::Won(O), Reason::Resigned);
    tagged.set_tag("Black", "A").unwrap();
    let games = [
        tagged,
        played("connect4", "123"),
        set_up("tictactoe", "XXX/OO./..."),
        set_up("tictactoe", "X../.O./... X"),
        played("tictactoe", "a1"),
        Dice(1).game("popout:rows=3,cols=3", 200),
        game("popout:rows=3,cols=3"),
        Dice(1).game("gomoku:rows=30,cols=30,k=30", 600),
        game("gomoku:rows=30,cols=30,k=30"),
    ];
    for source in &games {
        for mut copy in games.iter().cloned() {
            copy.try_clone_from(source).unwrap();
            assert_eq!(snapshot(&copy), snapshot(source));
            if source.cells().len() < 100 {
                check_twins([copy, source.clone()], &mut Dice(2));
            }
        }
    }
}

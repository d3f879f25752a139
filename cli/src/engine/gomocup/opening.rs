//! The opening steps of both protocols. Each rebuilds the game so far under the library's opening
//! rule, and lets the bot take its turn.

use super::Brain;
use super::board::Board;
use anyhow::{Result, bail, ensure};
use gridrules_core::{Game, Move, Phase};

/// The choices that are implied before a stone, by that stone's index. Who swapped does not matter.
type Implied<'a> = &'a [(usize, Move)];

const SWAP2_MORE: Implied<'_> = &[(3, Move::MORE)];

impl Brain<'_> {
    fn opening(
        &self,
        board: &Board,
        rule: &str,
        stones: &[usize],
        implied: Implied<'_>,
    ) -> Result<Game> {
        let mut game = Game::new(self.rules(board, rule)?)?;
        for index in 0..=stones.len() {
            let choices = implied.iter().filter(|it| it.0 == index).map(|it| it.1);
            game.play_all(choices.chain(stones.get(index).copied().map(Move::at)))?;
        }
        Ok(game)
    }

    /// Swap2 after 0, 3 or 5 stones.
    fn swap2(&self, board: &Board) -> Result<Game> {
        let stones = board.stones();
        ensure!(
            [0, 3, 5].contains(&stones.len()),
            "Swap2 has 0, 3 or 5 stones, not {}",
            stones.len()
        );
        self.opening(board, "swap2", &stones, if stones.len() == 5 { SWAP2_MORE } else { &[] })
    }

    /// Plays the bot's moves until the other person must act, or the opening is over. Time is kept for
    /// a move that may follow.
    fn take_turn(&mut self, game: &mut Game) -> Result<Vec<Move>> {
        let (first, colour) = (game.history().len(), game.to_move());
        while game.phase() != Phase::Play && game.to_move() == colour {
            let parts = if game.phase() == Phase::Offer { game.stones_left() as u32 } else { 2 };
            let mv = self.choose(game, parts)?.mv;
            game.play(mv)?;
            if [Move::SWAP, Move::STAY].contains(&mv) {
                break;
            }
        }
        Ok(game.history()[first..].to_vec())
    }

    /// Gomocup's `SWAP2BOARD`. The answer is stones, or `SWAP` for taking Black.
    pub(super) fn swap2board(&mut self, board: &mut Board, stones: &[String]) -> Result<String> {
        stones.iter().try_for_each(|stone| board.put(stone, board.turn))?;
        let moves = self.take_turn(&mut self.swap2(board)?)?;
        match (&moves[..], stones.len()) {
            ([Move::SWAP], 3) | ([Move::STAY], 5) => Ok("SWAP".into()),
            ([_], _) => self.make_move(board),
            _ => {
                let stones = moves.into_iter().filter(|&mv| mv != Move::MORE);
                Ok(stones.map(|mv| board.play(mv)).collect::<Result<Vec<_>>>()?.join(" "))
            }
        }
    }

    /// Yixin-Board's `yxswap2step1` to `yxswap2step3`, on the stones of the last `yxboard`.
    pub(super) fn swap2_step(&mut self, step: &str, board: &Board) -> Result<String> {
        let mut game = self.swap2(&if step == "1" { board.emptied() } else { board.clone() })?;
        let stones = game.pieces().iter().sum();
        Ok(match (&self.take_turn(&mut game)?[..], stones) {
            ([Move::SWAP], 3) => "MESSAGE SWAP2 SWAP1 YES".into(),
            ([Move::STAY], 3) => "MESSAGE SWAP2 SWAP1 NO".into(),
            // After five stones, yes means that we take Black.
            ([Move::STAY], _) => "MESSAGE SWAP2 SWAP2 YES".into(),
            ([Move::SWAP], _) => "MESSAGE SWAP2 SWAP2 NO".into(),
            (moves, _) => numbered_stones("SWAP2", board, moves, stones + 1),
        })
    }

    /// `yxsoosorvstep1` to `yxsoosorvstep6`. Steps 4 and 5 give the number of offers, and step 6 lists them.
    pub(super) fn soosyrv_step(
        &mut self,
        step: &str,
        offers: &str,
        board: &Board,
        stones: &[usize],
    ) -> Result<String> {
        let offer = || Ok::<_, anyhow::Error>((4, Move::offer(offers.parse()?)));
        let (first_stay, second_stay) = ((3, Move::STAY), (4, Move::STAY));
        let implied = match (step, stones.len()) {
            ("1", 0) | ("2", 3) => vec![],
            ("3", 3) => vec![first_stay],
            ("4", 4) => vec![first_stay, offer()?],
            ("5", 4) => vec![first_stay, offer()?, second_stay],
            ("6", count @ 5..) => vec![first_stay, (4, Move::offer(count - 4)), second_stay],
            (_, count) => bail!("Soosyrv has no step {step:.10} with {count} stones"),
        };
        let mut game = self.opening(board, "soosyrv8", stones, &implied)?;
        let moves = self.take_turn(&mut game)?;
        let swaps = if moves == [Move::SWAP] { "YES" } else { "NO" };
        let lines = |name| {
            points(board, &moves)
                .map(|it| format!("MESSAGE SOOSORV {name} {it}"))
                .collect::<Vec<_>>()
                .join("\n")
        };
        Ok(match step {
            "1" => numbered_stones("SOOSORV", board, &moves, 1),
            "2" => format!("MESSAGE SOOSORV SWAP1 {swaps}"),
            "3" => format!("{} {}", lines("MOVE4"), game.offers()),
            "4" => format!("MESSAGE SOOSORV SWAP2 {swaps}"),
            "5" => format!(
                "MESSAGE SOOSORV MOVE5 REFRESH\n{}\nMESSAGE SOOSORV MOVE5 DONE",
                lines("MOVE5")
            ),
            _ => lines("MOVE5C"),
        })
    }
}

/// The cells among some moves, as the messages of an opening write them.
fn points(board: &Board, moves: &[Move]) -> impl Iterator<Item = String> {
    moves
        .iter()
        .filter_map(|mv| mv.cell())
        .map(|cell| board.point(cell))
        .map(|(x, y)| format!("{x} {y}"))
}

fn numbered_stones(rule: &str, board: &Board, moves: &[Move], first: usize) -> String {
    let lines = points(board, moves)
        .zip(first..)
        .map(|(at, number)| format!("MESSAGE {rule} MOVE{number} {at}"));
    lines.collect::<Vec<_>>().join("\n")
}

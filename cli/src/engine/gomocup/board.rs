//! The manager's board.

use anyhow::{Context, Result, bail, ensure};
use gridrules_core::{Move, Player};
use std::ops::RangeInclusive;

pub(super) const SIDES: RangeInclusive<usize> = 5..=100;

/// A position without a history, because the manager may add and remove stones in any order.
#[derive(Clone)]
pub(super) struct Board {
    pub(super) cols: usize,
    pub(super) cells: Vec<Option<Player>>,
    pub(super) turn: Player,
}

impl Board {
    pub(super) fn new(cols: &str, rows: &str) -> Result<Self> {
        let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));
        let (cols, rows) = side(cols).zip(side(rows)).context("a side must be from 5 to 100")?;
        Ok(Self { cols, cells: vec![None; cols * rows], turn: Player::First })
    }

    pub(super) fn emptied(&self) -> Self {
        Self { cols: self.cols, cells: vec![None; self.cells.len()], turn: Player::First }
    }

    /// Parses `x,y`.
    pub(super) fn cell(&self, text: &str) -> Result<usize> {
        let number = |text: &str| text.trim().parse::<usize>().ok();
        let point = text.split_once(',').and_then(|(x, y)| number(x).zip(number(y)));
        let (x, y) = point.with_context(|| format!("\"{text:.40}\" is not a cell, such as 7,7"))?;
        ensure!(x < self.cols && y < self.cells.len() / self.cols, "{x},{y} is off the board");
        Ok(y * self.cols + x)
    }

    pub(super) fn put(&mut self, text: &str, player: Player) -> Result<()> {
        let cell = self.cell(text)?;
        ensure!(self.cells[cell].is_none(), "{text} is occupied");
        (self.cells[cell], self.turn) = (Some(player), player.opponent());
        Ok(())
    }

    /// A cell's `x` and `y`.
    pub(super) fn point(&self, cell: usize) -> (usize, usize) {
        (cell % self.cols, cell / self.cols)
    }

    /// The stones in an order in which they could have been played.
    pub(super) fn stones(&self) -> Vec<usize> {
        let of =
            |player| (0..self.cells.len()).filter(move |&cell| self.cells[cell] == Some(player));
        let mut white = of(Player::Second);
        of(Player::First).flat_map(|black| [Some(black), white.next()]).flatten().collect()
    }

    /// Plays our move, and returns it as `x,y`.
    pub(super) fn play(&mut self, mv: Move) -> Result<String> {
        // The protocol has no pass, so if every cell is forbidden, Black plays one and loses.
        let cell = mv.cell().or(self.cells.iter().position(Option::is_none));
        let name = cell.map(|cell| self.point(cell)).map(|(x, y)| format!("{x},{y}"));
        let name = name.context("the board is full")?;
        self.put(&name, self.turn).map(|()| name)
    }

    /// The side to move, if the stone counts are those of alternating play.
    pub(super) fn turn_by_counts(&self) -> Option<Player> {
        let count = |player| self.cells.iter().filter(|&&cell| cell == Some(player)).count();
        let lead = count(Player::First).checked_sub(count(Player::Second))?;
        [Player::First, Player::Second].get(lead).copied()
    }

    /// Places the `x,y,who` lines of `BOARD`, with us to move. The stone counts give our colour. If they
    /// are not those of alternating play, the first stone is taken to be Black's.
    pub(super) fn set_up(&mut self, stones: &[String]) -> Result<()> {
        let mut owned = Vec::new();
        for line in stones {
            match line.rsplit_once(',').map(|(cell, who)| (cell, who.trim())) {
                Some((cell, who @ ("1" | "2"))) if cell.contains(',') => {
                    owned.push((cell, who == "1"))
                }
                _ => bail!("\"{line:.40}\" is not x,y,1 or x,y,2"),
            }
        }
        let ours = owned.iter().filter(|stone| stone.1).count();
        let is_black = match (owned.len() - ours).checked_sub(ours) {
            Some(lead @ (0 | 1)) => lead == 0,
            _ => owned[0].1,
        };
        let us = if is_black { Player::First } else { Player::Second };
        for (cell, is_ours) in owned {
            self.put(cell, if is_ours { us } else { us.opponent() })?;
        }
        self.turn = us;
        Ok(())
    }
}

//! `gridrules list`.

use crate::input::Games;
use crate::output::{print_error, printable};
use anyhow::{Result, ensure};
use gridrules_core::{Outcome, Player, Rules};
use std::io::{BufWriter, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct List {
    /// A file of games, in any format that convert reads; - is standard input
    file: PathBuf,
    /// The rules to use if the file does not name them
    #[arg(short, long)]
    rules: Option<Rules>,
}

impl List {
    pub(crate) fn run(&self, out: &mut dyn Write) -> Result<()> {
        let games = Games::open(&self.file, self.rules, None)?;
        let (count, mut damaged, mut out) = (games.indexes.len(), 0, BufWriter::new(out));
        let width = count.to_string().len();
        for index in games.indexes.clone() {
            let number = index + 1;
            let tree = games.archive.tree(index).inspect(|tree| games.report_damage(index, tree));
            let game = match tree.and_then(|tree| tree.game(tree.last())) {
                Ok(game) => game,
                Err(error) => {
                    damaged += 1;
                    writeln!(out, "{number:width$}  damaged")?;
                    out.flush()?;
                    print_error(format_args!("{}: {error}", games.name(index)));
                    continue;
                }
            };
            let [first, second, date] =
                ["first", "second", "date"].map(|key| printable(game.tag(key).unwrap_or("?")));
            let result = match game.outcome() {
                None => "*",
                Some(Outcome::Won(Player::First)) => "1-0",
                Some(Outcome::Won(Player::Second)) => "0-1",
                Some(Outcome::Draw) => "1/2-1/2",
            };
            let moves = game.history().len();
            let unit = if moves == 1 { "move" } else { "moves" };
            writeln!(
                out,
                "{number:width$}  {first:19}  {second:19}  {date:10}  {result:7}  {moves} {unit}"
            )?;
        }
        out.flush()?;
        ensure!(damaged == 0, "{damaged} of {count} games could not be read");
        Ok(())
    }
}

//! The `gridrules` command. It reads arguments, files and protocols, and holds no game logic.

mod annotate;
mod chart;
mod convert;
mod describe;
mod draw;
mod engine;
mod file;
mod hints;
mod input;
mod line;
mod list;
mod losses;
mod output;
mod puzzle;
mod reasons;
mod review;
mod search;
mod solve;
mod workers;

use clap::Parser;
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::ExitCode;

/// Solves, analyses and plays tic-tac-toe, Reversi, Connect Four, Gomoku and their variants
#[derive(Parser)]
#[command(name = "gridrules", version, after_help = EXAMPLES)]
enum Command {
    /// Find the exact score and a best move for a position, or for each position in a file
    Solve(solve::Solve),
    /// Rank the legal moves of a position
    Hints(hints::Hints),
    /// Grade each move of a game, and say what was wrong with the bad ones
    Review(review::Review),
    /// Make a puzzle that has one solution
    Puzzle(puzzle::Puzzle),
    /// Print a position as an SVG picture
    Draw(draw::Draw),
    /// Print each game of a file on one line: its number, players, date, result and length
    List(list::List),
    /// Convert a file of games to another format
    Convert(convert::Convert),
    /// Run as an engine for a GUI or a tournament manager, on standard input and output
    Engine(engine::Engine),
}

const EXAMPLES: &str = "Examples:
  gridrules solve connect4 4453
  gridrules hints reversi f5d6 --time 2s
  gridrules review game.sgf --svg chances.svg
  gridrules puzzle renju --difficulty 3
  gridrules convert WTH_2025.wtb games.pgn";

/// The command line. Piskvork runs a program named `pbrain-…` without arguments, and Yixin-Board one
/// named `engine`, so those names alone select the Gomocup engine.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    if let [program] = &arguments[..]
        && let Some(name) =
            Path::new(program).file_stem().map(|it| it.to_string_lossy().to_lowercase())
        && (name.starts_with("pbrain-") || name == "engine")
    {
        arguments.extend(["engine".into(), "gomocup".into()]);
    }
    arguments
}

fn main() -> ExitCode {
    let out = &mut io::stdout().lock();
    let done = match Command::parse_from(arguments()) {
        Command::Solve(command) => command.run(out),
        Command::Hints(command) => command.run(out),
        Command::Review(command) => command.run(out),
        Command::Puzzle(command) => command.run(out),
        Command::Draw(command) => command.run(out),
        Command::List(command) => command.run(out),
        Command::Convert(command) => command.run(out),
        Command::Engine(command) => command.run(out),
    };
    let is_broken_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match done {
        // The status that a shell reports for a program that Ctrl-C ended.
        Ok(()) if search::is_stopped() => ExitCode::from(130),
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.downcast_ref().is_some_and(is_broken_pipe) => ExitCode::SUCCESS,
        Err(error) => {
            output::print_error(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

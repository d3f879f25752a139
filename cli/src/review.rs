//! `gridrules review`.

use crate::annotate::annotate;
use crate::convert::Target;
use crate::file::OutputFile;
use crate::input::{Input, Source};
use crate::losses::Counts;
use crate::output::progress;
use crate::reasons::word_and_sentence;
use crate::search::{self, Options};
use crate::{chart, describe, workers};
use anyhow::{Context, Result, ensure};
use gridrules_core::bots::{self, Explanation, Grade};
use gridrules_core::{Game, Move, Outcome, Player, Reason, Tree};
use serde_json::{Value, json};
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(crate) struct Review {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    options: Options,
    /// Write an SVG chart of the first player's chance after each move
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Write the game with marks, comments and variations, to a file that ends in .sgf or .pgn
    #[arg(long, value_name = "FILE")]
    annotate: Option<PathBuf>,
    /// Replace those files if they exist
    #[arg(long)]
    force: bool,
}

/// The review of the move at index `ply` in the game's history.
pub(crate) struct Graded {
    pub(crate) ply: usize,
    pub(crate) review: bots::Review,
    pub(crate) lines: Explanation,
}

/// The annotated game that is to be written.
struct Annotated {
    tree: Tree,
    target: Target,
    file: OutputFile,
}

impl Annotated {
    fn save(mut self, game: &Game, moves: &[Graded]) -> Result<()> {
        annotate(&mut self.tree, game, moves)?;
        self.file.write_all(self.target.record(&self.tree)?.as_bytes())?;
        self.file.save(moves.len() == game.history().len())
    }
}

/// A grade's name and its annotation mark.
pub(crate) fn name_and_mark(grade: Grade) -> (&'static str, &'static str) {
    match grade {
        Grade::Best => ("best", ""),
        Grade::Good => ("good", ""),
        Grade::Inaccuracy => ("inaccuracy", "?!"),
        Grade::Mistake => ("mistake", "?"),
        Grade::Blunder => ("blunder", "??"),
    }
}

impl Review {
    pub(crate) fn run(&self, out: &mut dyn Write) -> Result<()> {
        let source = self.input.open()?;
        let tree = match &source {
            Source::File(games) if self.annotate.is_some() => {
                let tree = games.archive.tree(games.indexes.start)?;
                games.report_damage(games.indexes.start, &tree);
                let mut unread = Counts::default();
                unread.add_skipped(&tree);
                unread.report("not kept");
                Some(tree)
            }
            _ => None,
        };
        let game = self.input.game(source)?;
        ensure!(!game.history().is_empty(), "the game has no move to review");
        let svg = self.svg.as_ref().map(|path| OutputFile::create(path, self.force)).transpose()?;
        let annotated =
            self.annotate.as_ref().map(|path| self.annotated(path, tree, &game)).transpose()?;
        search::catch_interrupts()?;
        let moves = self.grade(&game)?;
        // Each output is written even if another fails.
        let saved = svg.map_or(Ok(()), |file| save_chart(&game, &moves, file));
        let saved = saved.and(annotated.map_or(Ok(()), |it| it.save(&game, &moves)));
        let printed = if self.options.json {
            json_of(&game, &moves).and_then(|json| Ok(writeln!(out, "{json}")?))
        } else {
            show(&game, &moves, out)
        };
        saved.and(printed)
    }

    /// Fails before the review if the file cannot be written, or its format cannot hold the game.
    fn annotated(&self, path: &Path, tree: Option<Tree>, game: &Game) -> Result<Annotated> {
        let target =
            Target::from_extension(path).filter(|it| matches!(it, Target::Sgf | Target::Pgn));
        let target = target.context("the file of --annotate must end in .sgf or .pgn")?;
        let tree = tree.map_or_else(|| Tree::new(game), Ok)?;
        target.record(&tree)?;
        Ok(Annotated { tree, target, file: OutputFile::create(path, self.force)? })
    }

    fn grade(&self, game: &Game) -> Result<Vec<Graded>> {
        let progress = progress(Some(game.history().len()))?;
        let parts = workers::map_chunks(&self.options, game.history().len(), |mut bot, plies| {
            let (mut part, mut reached) = (game.try_clone()?, plies.end);
            while part.history().len() > plies.end {
                part.undo()?;
            }
            // A review runs from the last move to the first. Stop it at the start of this thread's chunk.
            bot.start_review(&part, self.options.limits())?;
            search::run(&mut bot, |bot| {
                while reached > plies.start && bot.review(reached - 1).is_ok() {
                    reached -= 1;
                    progress.inc(1);
                }
                progress.tick();
                Ok(reached > plies.start)
            })?;
            let graded = |ply| {
                let lines = bot.explanation(ply).ok()?.clone();
                Some(Graded { ply, review: bot.review(ply).ok()?, lines })
            };
            Ok(Vec::from_iter(plies.filter_map(graded)))
        })?;
        Ok(parts.into_iter().flatten().collect())
    }
}

fn save_chart(game: &Game, moves: &[Graded], mut file: OutputFile) -> Result<()> {
    file.write_all(chart::svg(game, moves)?.as_bytes())?;
    file.save(moves.len() == game.history().len())
}

fn json_of(game: &Game, moves: &[Graded]) -> Result<Value> {
    let one = |Graded { ply, review, lines }: &Graded| {
        let cells = Vec::from_iter(lines.cells.iter().copied().map(Move::at));
        Ok(json!({
            "ply": ply,
            "player": describe::key(review.player),
            "played": describe::mv(game, review.played)?,
            "best": describe::mv(game, review.best)?,
            "before": review.before,
            "after": review.after,
            "grade": name_and_mark(review.grade).0,
            "reason": word_and_sentence(game, review, lines)?.0,
            "count": review.count,
            "refutation": describe::moves(game, &lines.refutation)?,
            "better_line": describe::moves(game, &lines.better_line)?,
            "cells": describe::moves(game, &cells)?,
            "best_plies": review.best_plies,
            "played_plies": review.played_plies,
        }))
    };
    Ok(json!({
        "moves": moves.iter().map(one).collect::<Result<Vec<_>>>()?,
        "opening": game.opening_name()?,
        "complete": moves.len() == game.history().len(),
        "outcome": describe::outcome_json(game.outcome()),
    }))
}

fn ending(game: &Game) -> Option<String> {
    let how = match game.reason() {
        Some(Reason::Resigned) => " by resignation",
        Some(Reason::OutOfTime) => " on time",
        Some(Reason::Agreed) => " by agreement",
        Some(Reason::Forfeited) => " by forfeit",
        _ => "",
    };
    game.outcome().map(|outcome| match outcome {
        Outcome::Won(winner) => format!("{} won{how}", describe::symbol(winner)),
        Outcome::Draw => format!("Drawn{how}"),
    })
}

fn show(game: &Game, moves: &[Graded], out: &mut dyn Write) -> Result<()> {
    write!(out, "{}", game.write_diagram())?;
    ending(game).map_or(Ok(()), |ending| writeln!(out, "{ending}"))?;
    game.opening_name()?.map_or(Ok(()), |name| writeln!(out, "Opening: {name}"))?;
    writeln!(out, "\n     Move    Chance")?;
    for Graded { ply, review, lines } in moves {
        let ((grade, mark), mover) = (name_and_mark(review.grade), describe::symbol(review.player));
        let played = describe::mv(game, review.played)? + mark;
        write!(out, "{:>3}. {mover} {played:<7}{:>5}", ply + 1, describe::percent(review.after))?;
        if !mark.is_empty() {
            let best = describe::mv(game, review.best)?;
            write!(out, "  {grade}: {best} had {}", describe::percent(review.before))?;
            write!(out, ". {}", word_and_sentence(game, review, lines)?.1)?;
        }
        writeln!(out)?;
    }
    writeln!(out)?;
    for player in [Player::First, Player::Second] {
        let counts = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder].map(|grade| {
            moves.iter().filter(|it| (it.review.player, it.review.grade) == (player, grade)).count()
        });
        let ([inaccuracies, mistakes, blunders], name) = (counts, describe::player(game, player));
        writeln!(
            out,
            "{name}: inaccuracies {inaccuracies}, mistakes {mistakes}, blunders {blunders}"
        )?;
    }
    if moves.len() < game.history().len() {
        writeln!(out, "Stopped after {} of {} moves", moves.len(), game.history().len())?;
    }
    Ok(())
}

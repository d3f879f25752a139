//! A whole game, for `game.ts`. A negative row, column or count arrives as a `usize` that is too large
//! for any board, and core's messages show it as it was given.

use crate::values::{Result, of_indexes, of_moves, of_outcome, of_player, to_player, to_side};
use gridrules_core::records::Format;
use gridrules_core::{self as core, Kind, Outcome, Player, Reason, Rules};
use wasm_bindgen::prelude::*;

const WALL: u8 = 3;

fn of_cell(rules: &Rules, cell: usize, piece: Option<Player>) -> u8 {
    if rules.is_wall(cell) { WALL } else { of_player(piece) }
}

#[wasm_bindgen]
pub struct Game(core::Game);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &str) -> Result<Game> {
        Ok(Self(core::Game::new(rules.parse()?)?))
    }

    pub fn load(text: &[u8]) -> Result<Game> {
        Ok(Self(core::Game::load(text)?))
    }

    pub fn copy(&self) -> Result<Game> {
        Ok(Self(self.0.try_clone()?))
    }

    pub fn copy_from(&mut self, source: &Game) -> Result<()> {
        Ok(self.0.try_clone_from(&source.0)?)
    }

    pub fn rules(&self) -> String {
        self.0.rules().to_string()
    }

    pub fn kind(&self) -> u8 {
        match self.0.rules().kind() {
            Kind::TicTacToe => 1,
            Kind::Reversi => 2,
            _ => 3,
        }
    }

    pub fn rows(&self) -> usize {
        self.0.rules().rows()
    }

    pub fn cols(&self) -> usize {
        self.0.rules().cols()
    }

    pub fn k(&self) -> usize {
        self.0.rules().k()
    }

    pub fn gravity(&self) -> bool {
        self.0.rules().gravity()
    }

    pub fn misere(&self) -> bool {
        self.0.rules().misere()
    }

    pub fn actions(&self) -> usize {
        self.0.rules().actions()
    }

    pub fn stones_left(&self) -> usize {
        self.0.stones_left()
    }

    pub fn block(&self) -> Option<usize> {
        self.0.block()
    }

    pub fn to_move(&self) -> u8 {
        of_player(self.0.to_move())
    }

    pub fn outcome(&self) -> u8 {
        of_outcome(self.0.outcome())
    }

    pub fn reason(&self) -> u8 {
        self.0.reason().map_or(0, |reason| reason as u8)
    }

    pub fn ply(&self) -> usize {
        self.0.history().len()
    }

    pub fn undone(&self) -> usize {
        self.0.undone().len()
    }

    pub fn last_move(&self) -> Option<i32> {
        self.0.last_move().map(i32::from)
    }

    pub fn pieces(&self) -> Vec<i32> {
        of_indexes(self.0.pieces())
    }

    pub fn score(&self) -> Vec<i32> {
        of_indexes(self.0.score())
    }

    pub fn play(&mut self, mv: i32) -> Result<u8> {
        Ok(of_outcome(self.0.play(mv.into())?))
    }

    pub fn play_as(&mut self, mv: i32, player: u8) -> Result<u8> {
        Ok(of_outcome(self.0.play_as(mv.into(), to_player(player))?))
    }

    pub fn place(&mut self, row: usize, col: usize, player: u8) -> Result<u8> {
        Ok(of_outcome(self.0.place(row, col, to_player(player))?))
    }

    pub fn drop_piece(&mut self, col: usize) -> Result<u8> {
        Ok(of_outcome(self.0.drop_piece(col)?))
    }

    pub fn play_all(&mut self, moves: &[i32]) -> Result<u8> {
        Ok(of_outcome(self.0.play_all(moves.iter().map(|&mv| mv.into()))?))
    }

    pub fn end(&mut self, outcome: u8, reason: usize) -> Result<()> {
        let reasons = [Reason::Resigned, Reason::OutOfTime, Reason::Agreed, Reason::Forfeited];
        Ok(self.0.end(to_side(outcome).map_or(Outcome::Draw, Outcome::Won), reasons[reason - 1])?)
    }

    pub fn undo(&mut self) -> Result<()> {
        Ok(self.0.undo()?)
    }

    pub fn undo_turn(&mut self, player: u8) -> Result<()> {
        Ok(self.0.undo_turn(to_player(player))?)
    }

    pub fn redo(&mut self) -> Result<()> {
        Ok(self.0.redo()?)
    }

    pub fn reset(&mut self) {
        self.0.reset();
    }

    pub fn set_position(&mut self, cells: &[u8], to_move: u8) -> Result<()> {
        let pieces: Vec<_> = cells.iter().map(|&cell| to_side(cell)).collect();
        Ok(self.0.set_position(&pieces, to_side(to_move))?)
    }

    pub fn set_tag(&mut self, key: &str, value: &str) -> Result<()> {
        Ok(self.0.set_tag(key, value)?)
    }

    pub fn tag(&self, key: &str) -> String {
        self.0.tag(key).unwrap_or_default().into()
    }

    pub fn tag_keys(&self) -> Vec<String> {
        self.0.tags().map(|(key, _)| key.into()).collect()
    }

    pub fn cell(&self, row: usize, col: usize) -> Result<u8> {
        let (rules, piece) = (self.0.rules(), self.0.cell(row, col)?);
        Ok(of_cell(&rules, row * rules.cols() + col, piece))
    }

    pub fn cells(&self) -> Vec<u8> {
        let rules = self.0.rules();
        self.0.cells().enumerate().map(|(cell, piece)| of_cell(&rules, cell, piece)).collect()
    }

    pub fn blocks(&self) -> Vec<u8> {
        self.0.blocks().map(of_outcome).collect()
    }

    pub fn check_move(&self, mv: i32) -> Result<()> {
        Ok(self.0.check_move(mv.into())?)
    }

    pub fn is_legal(&self, mv: i32) -> bool {
        self.0.is_legal(mv.into())
    }

    pub fn legal_moves(&self) -> Vec<i32> {
        of_moves(self.0.legal_moves())
    }

    pub fn landing(&self, col: usize) -> Result<i32> {
        Ok(self.0.landing(col)?.into())
    }

    pub fn flips(&self, mv: i32) -> Result<Vec<i32>> {
        Ok(of_indexes(self.0.flips(mv.into())?))
    }

    pub fn last_flips(&self) -> Vec<i32> {
        of_indexes(self.0.last_flips())
    }

    pub fn winning_cells(&self) -> Vec<i32> {
        of_indexes(self.0.winning_cells())
    }

    pub fn stable_discs(&self) -> Vec<i32> {
        of_indexes(self.0.stable_discs())
    }

    pub fn history(&self) -> Vec<i32> {
        of_moves(self.0.history().iter().copied())
    }

    pub fn winning_moves(&self, player: u8) -> Result<Vec<i32>> {
        Ok(of_moves(self.0.winning_moves(to_player(player))?))
    }

    pub fn forks(&self, player: u8) -> Result<Vec<i32>> {
        Ok(of_moves(self.0.forks(to_player(player))?))
    }

    pub fn position_hash(&self) -> u64 {
        self.0.position_hash()
    }

    pub fn canonical_hash(&self) -> u64 {
        self.0.canonical_hash()
    }

    pub fn perft(&self, depth: usize) -> Result<u64> {
        Ok(self.0.perft(depth)?)
    }

    pub fn playouts(&self, games: u64, seed: u64) -> Result<Vec<f64>> {
        let totals = self.0.playouts(games, seed)?;
        Ok(vec![totals.wins[0] as f64, totals.wins[1] as f64, totals.draws as f64])
    }

    pub fn observation(&self, player: u8) -> Result<Vec<u8>> {
        let mut planes = vec![0; self.0.cells().len() * self.0.planes()];
        self.0.observe(to_side(player), &mut planes)?;
        Ok(planes)
    }

    pub fn legal_action_mask(&self) -> Result<Vec<u8>> {
        let mut mask = vec![0; self.actions()];
        self.0.legal_action_mask(&mut mask)?;
        Ok(mask)
    }

    pub fn action_of(&self, mv: i32) -> Result<usize> {
        Ok(self.0.action_of(mv.into())?)
    }

    pub fn move_of(&self, action: usize) -> Result<i32> {
        Ok(self.0.move_of(action)?.into())
    }

    /// For each symmetry, what the cells become and then what the actions become.
    pub fn symmetries(&self) -> Vec<i32> {
        let rules = self.0.rules();
        of_indexes(rules.symmetries().flat_map(|it| rules.cell_map(it).chain(rules.action_map(it))))
    }

    pub fn read_move(&self, name: &[u8]) -> Result<i32> {
        Ok(self.0.read_move(name)?.into())
    }

    pub fn read_moves(&mut self, text: &[u8]) -> Result<()> {
        Ok(self.0.read_moves(text)?)
    }

    pub fn read_position(&mut self, text: &[u8], to_move: u8) -> Result<()> {
        Ok(self.0.read_position(text, to_side(to_move))?)
    }

    pub fn write_move(&self, mv: i32) -> Result<String> {
        Ok(self.0.write_move(mv.into())?.to_string())
    }

    pub fn write_moves(&self) -> String {
        self.0.write_moves().to_string()
    }

    pub fn write_position(&self) -> String {
        self.0.write_position().to_string()
    }

    pub fn write_diagram(&self) -> String {
        self.0.write_diagram().to_string()
    }

    pub fn write_record(&self, format: usize) -> Result<String> {
        let formats = [Format::Ggf, Format::Pgn, Format::Sgf, Format::Psq];
        Ok(self.0.write_record(formats[format - 1])?.to_string())
    }

    pub fn save(&self) -> Result<String> {
        Ok(self.0.save()?.to_string())
    }
}

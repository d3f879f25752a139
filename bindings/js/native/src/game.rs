//! A whole game, for `game.ts`. A negative row, column or count arrives as a `usize` that is too large
//! for any board, and core's messages show it as it was given.

use crate::values::{Result, of_indexes, of_moves};
use gridrules_constants::{
    of_cell, of_foul, of_kind, of_outcome, of_player, of_reason, to_format, to_outcome, to_player,
    to_reason,
};
use gridrules_core as core;
use wasm_bindgen::prelude::*;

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

    pub fn kind(&self) -> i32 {
        of_kind(self.0.rules().kind())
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

    pub fn layers(&self) -> usize {
        self.0.rules().layers()
    }

    pub fn wrap(&self) -> bool {
        self.0.rules().wrap()
    }

    pub fn phase(&self) -> i32 {
        self.0.phase() as i32
    }

    pub fn swapped(&self) -> bool {
        self.0.is_swapped()
    }

    pub fn offers(&self) -> usize {
        self.0.offers()
    }

    pub fn offered(&self) -> Vec<i32> {
        of_indexes(self.0.offered().iter().copied())
    }

    pub fn forbidden_cells(&self) -> Vec<i32> {
        of_indexes(self.0.forbidden_cells())
    }

    pub fn foul(&self, cell: usize) -> i32 {
        of_foul(self.0.foul(cell))
    }

    pub fn stones_left(&self) -> usize {
        self.0.stones_left()
    }

    pub fn block(&self) -> Option<usize> {
        self.0.block()
    }

    pub fn to_move(&self) -> i32 {
        of_player(self.0.to_move())
    }

    pub fn outcome(&self) -> i32 {
        of_outcome(self.0.outcome())
    }

    pub fn reason(&self) -> i32 {
        of_reason(self.0.reason())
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

    pub fn play(&mut self, mv: i32) -> Result<i32> {
        Ok(of_outcome(self.0.play(mv.into())?))
    }

    pub fn play_as(&mut self, mv: i32, player: i32) -> Result<i32> {
        Ok(of_outcome(self.0.play_as(mv.into(), to_player(player).unwrap())?))
    }

    pub fn place(&mut self, row: usize, col: usize, player: i32) -> Result<i32> {
        Ok(of_outcome(self.0.place(row, col, to_player(player).unwrap())?))
    }

    pub fn drop_piece(&mut self, col: usize) -> Result<i32> {
        Ok(of_outcome(self.0.drop_piece(col)?))
    }

    pub fn pop_piece(&mut self, col: usize) -> Result<i32> {
        Ok(of_outcome(self.0.pop_piece(col)?))
    }

    pub fn play_all(&mut self, moves: &[i32]) -> Result<i32> {
        Ok(of_outcome(self.0.play_all(moves.iter().map(|&mv| mv.into()))?))
    }

    pub fn end(&mut self, outcome: i32, reason: i32) -> Result<()> {
        Ok(self.0.end(to_outcome(outcome).unwrap(), to_reason(reason).unwrap())?)
    }

    pub fn undo(&mut self) -> Result<()> {
        Ok(self.0.undo()?)
    }

    pub fn undo_turn(&mut self, player: i32) -> Result<()> {
        Ok(self.0.undo_turn(to_player(player).unwrap())?)
    }

    pub fn redo(&mut self) -> Result<()> {
        Ok(self.0.redo()?)
    }

    pub fn reset(&mut self) {
        self.0.reset();
    }

    pub fn set_position(&mut self, cells: &[u8], to_move: i32) -> Result<()> {
        let pieces: Vec<_> = cells.iter().map(|&cell| to_player(cell.into())).collect();
        Ok(self.0.set_position(&pieces, to_player(to_move))?)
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

    pub fn cell(&self, row: usize, col: usize) -> Result<i32> {
        let (rules, piece) = (self.0.rules(), self.0.cell(row, col)?);
        Ok(of_cell(&rules, row * rules.cols() + col, piece))
    }

    pub fn cells(&self) -> Vec<u8> {
        let rules = self.0.rules();
        self.0.cells().enumerate().map(|(cell, piece)| of_cell(&rules, cell, piece) as u8).collect()
    }

    pub fn blocks(&self) -> Vec<i32> {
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

    pub fn opening_name(&self) -> Result<Option<String>> {
        Ok(self.0.opening_name()?.map(String::from))
    }

    pub fn history(&self) -> Vec<i32> {
        of_moves(self.0.history().iter().copied())
    }

    pub fn winning_moves(&self, player: i32) -> Result<Vec<i32>> {
        Ok(of_moves(self.0.winning_moves(to_player(player).unwrap())?))
    }

    pub fn forks(&self, player: i32) -> Result<Vec<i32>> {
        Ok(of_moves(self.0.forks(to_player(player).unwrap())?))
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

    pub fn observation(&self, player: i32) -> Result<Vec<u8>> {
        let mut planes = vec![0; self.0.cells().len() * self.0.planes()];
        self.0.observe(to_player(player), &mut planes)?;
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

    pub fn read_position(&mut self, text: &[u8], to_move: i32) -> Result<()> {
        Ok(self.0.read_position(text, to_player(to_move))?)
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

    pub fn write_svg(&self, numbers: bool, marks: &[i32]) -> Result<String> {
        Ok(self.0.write_svg(numbers, marks.iter().map(|&cell| cell as usize))?.to_string())
    }

    pub fn write_record(&self, format: i32) -> Result<String> {
        Ok(self.0.write_record(to_format(format).unwrap())?.to_string())
    }

    pub fn save(&self) -> Result<String> {
        Ok(self.0.save()?.to_string())
    }
}

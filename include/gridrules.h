// gridrules: rules and opponents for tic-tac-toe, Reversi, Connect Four and Gomoku.
// SPDX-License-Identifier: MIT OR Apache-2.0
// Generated from ffi/src by `make generate`; do not edit.
//
// Errors
//   A function that can fail returns a gridrules_status. Its last parameter is a gridrules_error
//   pointer, which receives the details on failure and is untouched on success. It may be NULL.
//   A failed call changes neither its handle nor its outputs, with two exceptions: *count is set if
//   a buffer is too small, and a failed constructor sets *out to NULL.
//   The library never aborts your program. A failed allocation returns GRIDRULES_OUT_OF_MEMORY. A bug
//   in the library returns GRIDRULES_INTERNAL_ERROR, and disables only the handle that was in use.
//
// Pointers
//   Passing NULL returns GRIDRULES_NULL_POINTER, unless the function says that it is allowed. Freeing
//   NULL does nothing. Using a freed or invalid pointer is undefined behaviour. Memory that a call
//   writes (an output, a buffer, a count or the error) must not overlap any of its other arguments.
//
// Lists and strings
//   A function that "lists" or "writes" something takes (buffer, capacity, count). You own the buffer,
//   and capacity is its size in elements. The call sets *count to the length of the result. To get
//   only that length, pass NULL and 0. Moves and cells are listed in ascending order unless the
//   function says otherwise. A list that does not apply to the game is empty.
//   A string result ends in a NUL that *count does not include, so it needs *count + 1 bytes.
//   A string that you pass with a length needs no NUL, and may be up to 256 MiB long.
//
// Structs with a struct_size field
//   Zero the struct and set struct_size before you pass it:
//       gridrules_state state = {.struct_size = sizeof state};
//   Later releases may add fields at the end, in which 0 will mean the default. The library never
//   writes past struct_size, so your compiled program keeps working.
//
// Threads
//   Any number of threads may pass one handle to functions that take it as const. A function that
//   takes it as non-const needs exclusive access. The library starts no threads and has no
//   thread-local state of its own.
//
// Boards and moves
//   Rows and columns count from 0. Row 0 is the top, and pieces fall towards the last row.
//   In every game, a move is a cell's index, row * cols + col, or GRIDRULES_PASS. In PopOut, popping
//   a column is the move rows * cols + col.
//   A "ply" is one move by one player. A "line game" is any game but Reversi.
//
// Bitboards
//   A bitboard is a set of cells in a uint64_t: bit n is cell n. A position is two of them: own for
//   the side to move, and other for the opponent. The gridrules_reversi_ and gridrules_connect4_
//   functions that take bitboards are for your own search. They cannot fail, allocate nothing, and
//   return their answer instead of a status. Any bitboards are safe to pass, but the answer has a
//   meaning only if they share no cell and, in Connect Four, no piece floats or is off the board.
//
// Builds without bots
//   A library built with BOTS=0 lacks the gridrules_bot_, _cancel_, _helper_, _archive_, _tree_ and
//   _batch_ functions, the two _evaluate functions, and gridrules_game_winning_moves, _forks,
//   _candidate_moves, _stable_discs, _opening_name, _write_record and _canonical_hash.

#ifndef GRIDRULES_H
#define GRIDRULES_H

#include <stddef.h>
#include <stdint.h>

// On Windows, define GRIDRULES_DLL to import from the DLL without a thunk.
#if defined(_WIN32) && defined(GRIDRULES_DLL)
#define GRIDRULES_API __declspec(dllimport)
#else
#define GRIDRULES_API
#endif

// No move, such as the last move of a game that has not begun.
#define GRIDRULES_NO_MOVE -1

// A pass: for a player who has no other move, or at will in Renju with passes=1.
#define GRIDRULES_PASS -2

// In an opening, the move that exchanges the colours.
#define GRIDRULES_SWAP -3

// In an opening, the move that keeps the colours.
#define GRIDRULES_STAY -4

// In Swap2, the move that adds two stones and lets the opponent choose.
#define GRIDRULES_MORE -5

// In an opening, the move that declares one fifth move. For N, subtract N - 1.
#define GRIDRULES_OFFER1 -11

// ---- A player, or what a cell holds.
//
// An empty cell, or no player.
#define GRIDRULES_NOBODY 0

// The first player: X, or Black.
#define GRIDRULES_FIRST 1

// The second player: O, or White.
#define GRIDRULES_SECOND 2

// A cell that is not part of the board, under rules that have walls.
#define GRIDRULES_WALL 3

// ---- How a game ended. A win has the same number as the player who won.
//
// The game goes on. In the result of a search, no outcome is proven.
#define GRIDRULES_IN_PLAY 0

// The game is drawn.
#define GRIDRULES_DRAW 3

// ---- Why a game was ended early. It is 0 during play, and after an ending on the board.
//
// The loser resigned.
#define GRIDRULES_RESIGNED 1

// The loser's clock ran out, or in a draw both clocks did.
#define GRIDRULES_OUT_OF_TIME 2

// The players agreed on the result.
#define GRIDRULES_AGREED 3

// The loser broke a rule, or left.
#define GRIDRULES_FORFEITED 4

// Only in a game from an archive: the record gives a result, but no reason.
#define GRIDRULES_UNSTATED 5

// ---- The family of a game. A variant has the kind of the game that it is based on.
//
// A whole row, column or long diagonal wins.
#define GRIDRULES_TICTACTOE 1

// A move flips discs, and the player with more discs wins.
#define GRIDRULES_REVERSI 2

// k in a row wins, as in Connect Four and Gomoku.
#define GRIDRULES_CONNECT 3

// ---- What the player to move must do. Only an opening rule has any phase but the first.
//
// Make an ordinary move.
#define GRIDRULES_PHASE_PLAY 0

// Place a stone of the opening, which may be of the other colour.
#define GRIDRULES_PHASE_PLACE 1

// Choose swap or stay, or a third move if the rule has one here.
#define GRIDRULES_PHASE_CHOOSE 2

// Say how many fifth moves will be offered.
#define GRIDRULES_PHASE_DECLARE 3

// Offer a fifth move, by playing its cell. No stone is placed.
#define GRIDRULES_PHASE_OFFER 4

// Keep one of the offered moves, by playing its cell.
#define GRIDRULES_PHASE_KEEP 5

// ---- Why Renju forbids a cell to Black. It is 0 for any other cell.
//
// A stone there makes six or more in a row.
#define GRIDRULES_FOUL_OVERLINE 1

// A stone there makes two fours.
#define GRIDRULES_FOUL_DOUBLE_FOUR 2

// A stone there makes two true threes.
#define GRIDRULES_FOUL_DOUBLE_THREE 3

// ---- A file format in which a game can be written.
//
// GGF, for Reversi on a square board without walls.
#define GRIDRULES_GGF 1

// PGN, for any game.
#define GRIDRULES_PGN 2

// SGF, for Reversi and the Gomoku family on up to 52 x 52.
#define GRIDRULES_SGF 3

// PSQ, for Gomoku, Renju and Caro from the empty board.
#define GRIDRULES_PSQ 4

// ---- An annotator's opinion of a move in a tree. It is 0 for a move without one.
//
// Written !
#define GRIDRULES_MARK_GOOD 1

// Written ?
#define GRIDRULES_MARK_BAD 2

// Written !!
#define GRIDRULES_MARK_VERY_GOOD 3

// Written ??
#define GRIDRULES_MARK_VERY_BAD 4

// Written !?
#define GRIDRULES_MARK_INTERESTING 5

// Written ?!
#define GRIDRULES_MARK_DUBIOUS 6

// ---- What a search is for.
//
// Choose a move at the bot's level.
#define GRIDRULES_CHOOSE 1

// Find the exact score and a best move.
#define GRIDRULES_SOLVE 2

// Score every move.
#define GRIDRULES_HINTS 3

// ---- How good a move was, mostly by how much it lowered the mover's chance (0 to 10,000).
//
// No better move was found.
#define GRIDRULES_BEST 1

// The chance fell by less than 500.
#define GRIDRULES_GOOD 2

// The chance fell by 500 to 999.
#define GRIDRULES_INACCURACY 3

// The chance fell by 1,000 to 1,999.
#define GRIDRULES_MISTAKE 4

// The chance fell by 2,000 or more.
#define GRIDRULES_BLUNDER 5

// ---- The reason for a review's bad grade. N is the review's count. It is 0 if none was found.
//
// The best move wins within N turns.
#define GRIDRULES_FAULT_MISSED_WIN 1

// The opponent now wins within N turns.
#define GRIDRULES_FAULT_ALLOWED_WIN 2

// The opponent could already win at once, and still can.
#define GRIDRULES_FAULT_MISSED_BLOCK 3

// The opponent wins on top of the move.
#define GRIDRULES_FAULT_PLAYED_UNDER 4

// The reply leaves the opponent two ways to win.
#define GRIDRULES_FAULT_ALLOWED_FORK 5

// The reply captures N stones.
#define GRIDRULES_FAULT_ALLOWED_CAPTURE 6

// The player makes a threat sooner in the better line: with their Nth move.
#define GRIDRULES_FAULT_MISSED_THREAT 7

// The played move is a threat, and the best move is not.
#define GRIDRULES_FAULT_WASTED_THREAT 8

// The opponent makes a threat sooner in the refutation: with their Nth move.
#define GRIDRULES_FAULT_ALLOWED_THREAT 9

// The opponent replies on the cell that was the best move.
#define GRIDRULES_FAULT_GAVE_KEY_CELL 10

// The move loses N discs by perfect play.
#define GRIDRULES_FAULT_LOST_DISCS 11

// The opponent takes a corner in the refutation, but not in the better line.
#define GRIDRULES_FAULT_GAVE_CORNER 12

// The best move is a corner.
#define GRIDRULES_FAULT_MISSED_CORNER 13

// The move is next to an empty corner, and the best move is not.
#define GRIDRULES_FAULT_NEXT_TO_CORNER 14

// The opponent has N more replies than after the best move.
#define GRIDRULES_FAULT_GAVE_MOBILITY 15

// The player has N more discs next to an empty cell than after the best move.
#define GRIDRULES_FAULT_GREW_FRONTIER 16

// After the reply, the player has N fewer moves than in the better line.
#define GRIDRULES_FAULT_LOST_MOBILITY 17

// The best move is in line with N more pieces, in rows where a player can still win.
#define GRIDRULES_FAULT_OUT_OF_LINE 18

// ---- Success, or why a call was refused. Later releases may add more statuses.
//
// Success.
#define GRIDRULES_OK 0

// A required pointer is NULL.
#define GRIDRULES_NULL_POINTER 1

// An argument, such as a player or a depth, is outside what the call accepts.
#define GRIDRULES_BAD_ARGUMENT 2

// Memory could not be allocated.
#define GRIDRULES_OUT_OF_MEMORY 3

// In C, the buffer needs *count elements, and for a text one more for the NUL.
#define GRIDRULES_BUFFER_TOO_SMALL 4

// A bug in the library. The object that met it can only be freed.
#define GRIDRULES_INTERNAL_ERROR 5

// The rules text cannot be read.
#define GRIDRULES_BAD_RULES 6

// A board size or k is outside its limits, or a position does not fit the board.
#define GRIDRULES_BAD_SIZE 7

// The caller's own board does not match its description, or two symbols are the same.
#define GRIDRULES_BAD_GRID 8

// The cell or column does not exist, or is a wall.
#define GRIDRULES_OFF_BOARD 9

// The cell is taken.
#define GRIDRULES_OCCUPIED 10

// The column has no free cell.
#define GRIDRULES_COLUMN_FULL 11

// The cell has a gap under it, in a game with gravity.
#define GRIDRULES_FLOATING 12

// The Reversi move would flip no disc.
#define GRIDRULES_FLIPS_NOTHING 13

// It is the other player's turn.
#define GRIDRULES_OUT_OF_TURN 14

// The game has ended.
#define GRIDRULES_GAME_OVER 15

// The player has another legal move, or the game has no passes.
#define GRIDRULES_CANNOT_PASS 16

// A pass is the only legal move.
#define GRIDRULES_MUST_PASS 17

// Pieces are not dropped in this game.
#define GRIDRULES_NO_GRAVITY 18

// No move has been played.
#define GRIDRULES_NOTHING_TO_UNDO 19

// No move has been undone.
#define GRIDRULES_NOTHING_TO_REDO 20

// A player's count in a line of the tally would go above n or below 0.
#define GRIDRULES_BAD_COUNT 21

// The position is impossible: for example, both players have a winning line.
#define GRIDRULES_BAD_POSITION 22

// The side to move is not given, and the position does not imply it.
#define GRIDRULES_NO_SIDE_TO_MOVE 23

// A text is longer than 256 MiB, or a tree has too many nodes.
#define GRIDRULES_TOO_LARGE 24

// A position or a move list cannot be read, or is ambiguous.
#define GRIDRULES_BAD_TEXT 25

// The text is not a saved game, or was cut or altered.
#define GRIDRULES_BAD_SAVE 26

// The game was saved in a later format than this release knows.
#define GRIDRULES_NEWER_SAVE 27

// A bot's options cannot be read.
#define GRIDRULES_BAD_OPTIONS 28

// The bot has not started this kind of search, or the search has no answer yet.
#define GRIDRULES_NO_SEARCH 29

// This variant or opening rule forbids the move.
#define GRIDRULES_FORBIDDEN 30

// A file of games, held in memory. Any number of threads may read it at once.
typedef struct gridrules_archive gridrules_archive;

// A batch holds many games with the same rules, and plays one move in all of them per call. It is
// meant for reinforcement learning. A game that ends is restarted at once, so every game is always
// in play. A game's index in the batch is called its slot.
//
// A batch takes moves as actions, which are numbered from 0. An action is a column in a game with
// gravity, and a cell in any other. In PopOut, action cols + col pops that column. In Reversi,
// Renju and tournament Pente, the last action is a pass.
typedef struct gridrules_batch gridrules_batch;

// A computer player for any game. It has one current search, and starting another replaces it. Its
// transposition table carries over from one search to the next.
typedef struct gridrules_bot gridrules_bot;

// A cancel token: a flag that stops the searches of every bot that it is attached to. Any thread
// may trigger or reset it at any time. It stays triggered until you reset it, so it also stops a
// search that starts later.
typedef struct gridrules_cancel gridrules_cancel;

// A game under any rules: its position, its history with unlimited undo and redo, and its tags.
typedef struct gridrules_game gridrules_game;

// A helper lets one more of your threads work on a bot's search. Start the search, create one
// helper per extra thread, and call gridrules_helper_step on those threads while you call
// gridrules_bot_step. Read the result from the bot as usual.
//
// A helper is an independent handle. You may step or free it while another thread uses its bot,
// and even after the bot is freed. No thread waits for another, so a helper may start late, pause
// or stop early.
//
// Helpers never change an exact score. Estimates, node counts and the choice among equal moves do
// vary from run to run. The search's limits apply to each thread separately.
typedef struct gridrules_helper gridrules_helper;

// A tally detects the winner of n x n tic-tac-toe in O(1) time per move, using 16n bytes. It
// counts the pieces in each row, column and diagonal, and stores no cells. So it cannot tell if
// you play a cell twice; use a gridrules_game if you need that check.
typedef struct gridrules_tally gridrules_tally;

// A game with variations, comments, marks and clocks. Its nodes are numbers. Node 0 is the root,
// which is the starting position, and every other node is a move. A node's first child continues
// the main line. A number that is not in the tree gives GRIDRULES_BAD_ARGUMENT.
//
// A tree may have up to 16,777,216 nodes, and a node up to 4,096 children. More gives
// GRIDRULES_TOO_LARGE.
typedef struct gridrules_tree gridrules_tree;

// The result of a call: GRIDRULES_OK or an error code. Existing codes never change, but later
// releases may add more.
typedef int32_t gridrules_status;

// Returns `size` bytes at a multiple of `alignment`, or NULL if there is no room. The size is never
// 0, and the alignment is a power of two.
typedef void *(*gridrules_allocate_function)(size_t size, size_t alignment, void *context);

// Frees memory that was allocated with this `size` and `alignment`.
typedef void (*gridrules_free_function)(void *memory, size_t size, size_t alignment, void *context);

// The details of a failed call. This struct will never gain fields.
typedef struct {
  // The status that the call returned.
  int32_t status;
  // Where the error is: a byte offset in a text, or an index in a list. It is UINT32_MAX if
  // neither applies.
  uint32_t position;
  // A NUL-terminated UTF-8 message in English, with the cause and the offending value. It counts
  // rows and columns from 0, unless it quotes a text that you passed. The wording may change
  // between releases.
  char message[248];
} gridrules_error;

// Describes a board in your own memory, with your own symbols, so that the library can read it in
// place. It can describe a char b[8][8], a column-major int b[7][6], or one field in an array of
// structs.
//
// A symbol is the integer that stands for a player or an empty cell. Symbols are truncated or
// sign-extended to cell_size, and must then differ from each other. Only the cells are read, so
// the bytes between them may be uninitialised, or may hold the call's output. This struct will
// never gain fields.
typedef struct {
  // The address of the cell at row 0, column 0. It need not be aligned.
  const void *cells;
  // The number of readable bytes at that address.
  size_t len;
  // The board's height, from 1 to 4,096.
  int32_t rows;
  // The board's width, from 1 to 4,096.
  int32_t cols;
  // Bytes from a cell to the one below it; 0 means cols * col_stride.
  int32_t row_stride;
  // Bytes from a cell to the one on its right; 0 means cell_size.
  int32_t col_stride;
  // The size of a cell's integer in bytes: 1, 2, 4 or 8; 0 means 1.
  int32_t cell_size;
  // The symbol of an empty cell.
  int32_t empty;
} gridrules_grid;

// A summary of a game and its rules, filled in by gridrules_game_state.
typedef struct {
  // Set this to sizeof(gridrules_state).
  uint32_t struct_size;
  // The board's height. A cube's layers are stacked from the top, and this counts the rows of
  // all.
  int32_t rows;
  // The board's width.
  int32_t cols;
  // The player to move, 1 or 2, or 0 if the game is over.
  int32_t to_move;
  // GRIDRULES_IN_PLAY, the winner, or GRIDRULES_DRAW.
  int32_t outcome;
  // The number of moves in the history, including passes.
  int32_t ply;
  // The last move, or GRIDRULES_NO_MOVE if the history is empty.
  int32_t last_move;
  // The number of pieces on the board, for player 1 and player 2.
  int32_t pieces[2];
  // The score of player 1 and player 2. In Reversi it is their discs. Once neither player can
  // move, the empty cells are added to the winner's score, or split in a draw (but not under
  // misere rules). In Pente it is the pairs that they have captured, and in Keryo the stones. In
  // other games it is 0.
  int32_t score[2];
  // The number of moves that can be redone.
  int32_t undone;
  // GRIDRULES_TICTACTOE, GRIDRULES_REVERSI or GRIDRULES_CONNECT.
  int32_t kind;
  // The number of pieces in a row that wins; 0 in Reversi.
  int32_t k;
  // 1 if pieces are dropped in columns, else 0.
  int32_t gravity;
  // 1 under misere rules, where the player who would normally win loses; else 0.
  int32_t misere;
  // The number of moves left in the current turn. It is 1, or 1 or 2 in Connect6, and 0 if the
  // game is over. In an opening it counts the stones left to place or to offer.
  int32_t stones_left;
  // In ultimate tic-tac-toe, the block that the next move must be in, as an index into the list
  // from gridrules_game_blocks. It is -1 if any open block is allowed, and in other games.
  int32_t block;
  // Why the game ended early, such as GRIDRULES_RESIGNED. It is 0 if the game is in play or was
  // decided on the board.
  int32_t reason;
  // The number of tags.
  int32_t tags;
  // The number of layers: n for a cube, and otherwise 1.
  int32_t layers;
  // 1 if lines continue across the edges, else 0.
  int32_t wrap;
  // What the player to move must do, such as GRIDRULES_PHASE_CHOOSE. It is GRIDRULES_PHASE_PLAY
  // except during the steps of an opening rule.
  int32_t phase;
  // 1 if the person who began the game now has White, else 0.
  int32_t swapped;
  // The number of fifth moves that Black offers in this opening, or 0 if that is not known yet
  // or there are none.
  int32_t offers;
  // The cells that are on offer as the fifth move, followed by GRIDRULES_NO_MOVE.
  int32_t offered[10];
} gridrules_state;

// One node of a tree, filled in by gridrules_tree_node.
typedef struct {
  // Set this to sizeof(gridrules_node).
  uint32_t struct_size;
  // The node before this one, or -1 for the root.
  int32_t parent;
  // The move that leads here, or GRIDRULES_NO_MOVE for the root.
  int32_t move;
  // The player who made the move, or GRIDRULES_NOBODY for the root.
  int32_t player;
  // A mark such as GRIDRULES_MARK_GOOD, or 0.
  int32_t mark;
  // The mover's clock after the move in milliseconds, or -1 if it is unknown.
  int32_t left_ms;
  // How long the move took in milliseconds, or -1 if it is unknown.
  int32_t spent_ms;
} gridrules_node;

// Limits for a search, which stops at the first one that it reaches. A field of 0 sets no limit,
// and a NULL pointer sets none at all. Reaching a limit is not an error: the search returns the
// best move found so far.
//
// Level 10 and hints stop after about a second by default. Setting max_ms, max_nodes or max_depth
// replaces that default.
typedef struct {
  // Set this to sizeof(gridrules_limits).
  uint32_t struct_size;
  // The search time in milliseconds. Time between calls to gridrules_bot_step does not count.
  uint32_t max_ms;
  // The number of positions to search, which may be exceeded by a few. Unlike a time limit, this
  // gives the same result on every machine.
  uint64_t max_nodes;
  // The search depth in plies, up to 60. Forced sequences are searched deeper. Setting this also
  // turns the opening book off.
  uint32_t max_depth;
  // If 1, the search stops as soon as it has proven a win, draw or loss. That is often much
  // faster than finding the exact score.
  uint32_t outcome_only;
} gridrules_limits;

// The result of a search: a move, and the value of the position. A proof holds for the move too, but
// below level 10 the move may be worse than an estimate says.
typedef struct {
  // Set this to sizeof(gridrules_choice).
  uint32_t struct_size;
  // A legal move.
  int32_t move;
  // The score for the side to move; higher is better.
  //
  // In Reversi it is the final disc difference, and is an estimate unless exact is 1.
  //
  // In a line game with a proven outcome, it is 0 for a draw, 1 + (cells - m) / 2 for a win, and
  // minus that for a loss, where the winning piece is the m-th on the board. So faster wins
  // score higher. Without a proven outcome, it is an estimate from -99 to 99. The two ranges
  // overlap, so use chance to compare moves.
  int32_t score;
  // 1 if the score is the result of perfect play, else 0.
  int32_t exact;
  // The number of positions searched, including those searched by helpers.
  uint64_t nodes;
  // The proven outcome under perfect play: the winner or GRIDRULES_DRAW. It is GRIDRULES_IN_PLAY
  // if nothing is proven.
  int32_t outcome;
  // In a line game that is proven won or lost, the number of plies until the game ends, counting
  // this move. A win in N moves is 2N - 1 plies. If exact is 0, this is an upper bound. In all
  // other cases it is 0.
  int32_t plies;
  // The expected result for the side to move, from 0 (loss) through 5,000 (even) to 10,000
  // (win). The scale is the same in every game. Only a proven loss or win gets 0 or 10,000, and
  // a proven draw gets 5,000.
  int32_t chance;
  // The depth of the search in plies, or 0 if the move has not been searched yet.
  int32_t depth;
  // 1 if a person would resign here, as the loss is both plain and near. In a hint it is 0.
  int32_t resign;
  // Always 0.
  int32_t reserved;
} gridrules_choice;

// The review of one move of a game, filled in by gridrules_bot_review.
typedef struct {
  // Set this to sizeof(gridrules_review).
  uint32_t struct_size;
  // The player who moved. Under an opening rule, it is the colour that this person has at the end.
  int32_t player;
  // The move that they played.
  int32_t played;
  // The best move found. It equals played if no better move was found.
  int32_t best;
  // The player's chance with the best move, on the scale of gridrules_choice.chance.
  int32_t before;
  // The player's chance with the move that they played.
  int32_t after;
  // The move's grade, from GRIDRULES_BEST to GRIDRULES_BLUNDER.
  int32_t grade;
  // What was wrong with an inaccuracy, a mistake or a blunder, such as GRIDRULES_FAULT_MISSED_WIN. It
  // is 0 for any other move, and if only the evaluation shows it.
  int32_t reason;
  // The number N of that reason, or 0 if it has none.
  int32_t count;
  // The plies to the end of the game with the best move, as in gridrules_choice.plies.
  int32_t best_plies;
  // The same with the move that was played.
  int32_t played_plies;
} gridrules_review;

// A puzzle that a bot has made, filled in by gridrules_bot_made_puzzle.
typedef struct {
  // Set this to sizeof(gridrules_puzzle).
  uint32_t struct_size;
  // In a line game, the only move that wins within plies. In Reversi, the only move that wins.
  int32_t solution;
  // The moves of both sides up to the winning one, so 2N - 1 for a win in N. In Reversi it is 0.
  int32_t plies;
} gridrules_puzzle;

// The dimensions of a batch's arrays, filled in by gridrules_batch_shape.
typedef struct {
  // Set this to sizeof(gridrules_shape).
  uint32_t struct_size;
  // The number of games.
  int32_t games;
  // The board's height.
  int32_t rows;
  // The board's width.
  int32_t cols;
  // The number of values per cell in an observation. Plane 0 marks the pieces of the side to
  // move, and plane 1 the opponent's. Some variants add more; see docs/batches.md.
  int32_t planes;
  // The number of actions.
  int32_t actions;
  // The number of rotations and reflections of the board that leave the rules unchanged.
  // Symmetry 0 is the identity.
  int32_t symmetries;
} gridrules_shape;

// Your arrays, which a batch fills in. Each is in row-major order, and you may leave any of them
// NULL. Booleans are bytes of 0 or 1. If the three sizes do not match the batch's, the call
// returns GRIDRULES_BAD_SIZE.
typedef struct {
  // Set this to sizeof(gridrules_arrays).
  uint32_t struct_size;
  // The number of games.
  int32_t games;
  // The size of one game's observation in bytes: rows * cols * planes.
  int32_t observation_size;
  // The number of actions, which is the size of one game's mask in bytes.
  int32_t actions;
  // [games][rows][cols][planes]: each position, from the view of its side to move.
  uint8_t *observation;
  // [games][actions]: 1 for each legal action.
  uint8_t *legal_action_mask;
  // [games]: 0 if the first player is to move, and 1 if the second is. Under an opening rule,
  // here and in rewards, the first player is the person who began, even after a swap.
  int32_t *current_player;
  // [games][2], indexed by player from 0: 1 for the winner and -1 for the loser of a game that
  // this step ended, and otherwise 0.
  float *rewards;
  // [games]: 1 if this step ended the game. That game has already been restarted, and
  // observation shows the new one.
  uint8_t *terminated;
  // Shaped like observation: the final position of each game that this step ended, from the view
  // of the player who did not move last. Entries for the other games are not written.
  uint8_t *final_observation;
} gridrules_arrays;

// A position of Reversi after one move, filled in by gridrules_reversi_children.
typedef struct {
  // The discs of the new side to move.
  uint64_t own;
  // The discs of the side that has just moved.
  uint64_t other;
  // The moves of the new side to move.
  uint64_t moves;
  // The cell that was played.
  int32_t cell;
  // Always 0.
  int32_t reserved;
} gridrules_reversi_child;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Returns the name of a status, such as "GRIDRULES_OCCUPIED", or "GRIDRULES_UNKNOWN" if there is
// no such status. The string is static; do not free it.
GRIDRULES_API const char *gridrules_status_name(gridrules_status status);

// Returns the version of the library that is loaded, such as "1.0.0". The string is static; do not
// free it.
GRIDRULES_API const char *gridrules_library_version(void);

// Makes the library get all of its memory from `allocate`, and give it back to `release`. Each is
// passed your `context`, and is called on whichever thread called the library. Two NULLs restore
// the system's allocator. Call this while no handle exists, or it is refused, and while no other
// thread is in the library.
GRIDRULES_API
gridrules_status gridrules_set_allocator(gridrules_allocate_function allocate,
                                         gridrules_free_function release,
                                         void *context,
                                         gridrules_error *error);

// Creates an empty tally for an n x n board, with n from 2 to 1,000,000. Free it with
// gridrules_tally_free.
GRIDRULES_API
gridrules_status gridrules_tally_new(int32_t n,
                                     gridrules_tally **out,
                                     gridrules_error *error);

// Frees a tally.
GRIDRULES_API void gridrules_tally_free(gridrules_tally *tally);

// Records a move by player 1 or 2. Sets *winner to that player if the move completes a line, else
// to 0. Players need not alternate, and moves are still accepted after a win.
GRIDRULES_API
gridrules_status gridrules_tally_move(gridrules_tally *tally,
                                      int32_t row,
                                      int32_t col,
                                      int32_t player,
                                      int32_t *winner,
                                      gridrules_error *error);

// Takes back a move, which need not be the last.
GRIDRULES_API
gridrules_status gridrules_tally_undo(gridrules_tally *tally,
                                      int32_t row,
                                      int32_t col,
                                      int32_t player,
                                      gridrules_error *error);

// Clears the tally.
GRIDRULES_API
gridrules_status gridrules_tally_reset(gridrules_tally *tally,
                                       gridrules_error *error);

// Checks whether a Reversi move is legal on your own board. player and opponent are your symbols
// for the two sides, and a cell with any other symbol but empty counts as a wall. Sets *legal to 1
// if the cell is empty and the move would flip at least one disc, else to 0.
GRIDRULES_API
gridrules_status gridrules_reversi_check_move(const gridrules_grid *grid,
                                              int32_t row,
                                              int32_t col,
                                              int32_t player,
                                              int32_t opponent,
                                              int32_t *legal,
                                              gridrules_error *error);

// Checks whether a move wins on your own board, in O(k) time. Sets *wins to 1 if it makes k or
// more in a row, else to 0. player is your symbol for the mover. It can be any value, so this
// works for three or more players.
//
// You may call this before or after you place the piece. If the cell holds another player's
// symbol, the call returns GRIDRULES_OCCUPIED. Gravity is not checked.
GRIDRULES_API
gridrules_status gridrules_connect_check_win(const gridrules_grid *grid,
                                             int32_t row,
                                             int32_t col,
                                             int32_t player,
                                             int32_t k,
                                             int32_t *wins,
                                             gridrules_error *error);

// Creates a game at its starting position. Free it with gridrules_game_free.
//
// rules is a game's name, optionally followed by a colon and settings, such as "connect4" or
// "gomoku:rows=20,cols=20". Case and spaces are ignored. These are the games, with their defaults:
//
//     tictactoe:n=3                                      n from 2 to 4,096
//     reversi:rows=8,cols=8                              even sides from 4 to 26; alias "othello"
//     connect:rows=6,cols=7,k=4,gravity=1,overlines=1    sides and k from 1 to 4,096; alias "connect4"
//     gomoku:rows=15,cols=15,k=5,gravity=0,overlines=1   connect with other defaults
//     renju:rows=15,cols=15                              sides up to 26
//     caro:rows=15,cols=15,overlines=0                   sides up to 4,096
//     connect6:rows=19,cols=19                           sides up to 4,096; a turn is two moves
//     pente:rows=19,cols=19,tournament=0                 sides up to 4,096
//     keryo:rows=19,cols=19,tournament=0                 sides up to 4,096
//     popout:rows=6,cols=7,k=4                           sides and k up to 64
//     qubic:n=4                                          a cube, with n from 2 to 16
//     scorefour:n=4                                      the same with gravity
//     ultimate
//
// With overlines=0, a run longer than k is legal but does not win. If k does not fit on the board,
// every game is a draw. Further keys are misere=1, walls=a1+h8, wrap=1, keep=3, opening=swap2 and
// passes=1. Each works on every game where it has a meaning. docs/games.md has the rules and limits.
//
// A game takes 1 to 3 KB on a standard board but 27 MB on the largest, so do not accept rules from
// untrusted users.
GRIDRULES_API
gridrules_status gridrules_game_new(const char *rules,
                                    gridrules_game **out,
                                    gridrules_error *error);

// Creates an independent copy of a game, including its history, its undone moves and its tags.
// Free it with gridrules_game_free.
GRIDRULES_API
gridrules_status gridrules_game_clone(const gridrules_game *game,
                                      gridrules_game **out,
                                      gridrules_error *error);

// Like gridrules_game_clone, but overwrites an existing game. source may have other rules, and may
// be the same handle as game. Nothing is allocated if the two have the same rules and tags, and
// game has already held a history as long as source's.
GRIDRULES_API
gridrules_status gridrules_game_copy_from(gridrules_game *game,
                                          const gridrules_game *source,
                                          gridrules_error *error);

// Frees a game.
GRIDRULES_API void gridrules_game_free(gridrules_game *game);

// Plays a move for the side to move, and discards any undone moves. Sets *outcome to
// GRIDRULES_IN_PLAY, the winner or GRIDRULES_DRAW. outcome may be NULL, here and in the other
// functions that play moves.
GRIDRULES_API
gridrules_status gridrules_game_play(gridrules_game *game,
                                     int32_t move,
                                     int32_t *outcome,
                                     gridrules_error *error);

// Like gridrules_game_play, but returns GRIDRULES_OUT_OF_TURN unless it is player's turn. A server
// can use this for its clients' moves.
GRIDRULES_API
gridrules_status gridrules_game_play_as(gridrules_game *game,
                                        int32_t move,
                                        int32_t player,
                                        int32_t *outcome,
                                        gridrules_error *error);

// Like gridrules_game_play_as, but takes a row and a column.
GRIDRULES_API
gridrules_status gridrules_game_place(gridrules_game *game,
                                      int32_t row,
                                      int32_t col,
                                      int32_t player,
                                      int32_t *outcome,
                                      gridrules_error *error);

// Drops a piece in a column, in a game with gravity.
GRIDRULES_API
gridrules_status gridrules_game_drop(gridrules_game *game,
                                     int32_t col,
                                     int32_t *outcome,
                                     gridrules_error *error);

// In PopOut, removes the mover's piece from the bottom of a column. In any other game it returns
// GRIDRULES_OFF_BOARD.
GRIDRULES_API
gridrules_status gridrules_game_pop(gridrules_game *game,
                                    int32_t col,
                                    int32_t *outcome,
                                    gridrules_error *error);

// Plays a list of moves, which must include any passes. If a move is illegal, none is played, and
// error->position is that move's index.
GRIDRULES_API
gridrules_status gridrules_game_play_all(gridrules_game *game,
                                         const int32_t *moves,
                                         size_t count,
                                         int32_t *outcome,
                                         gridrules_error *error);

// Ends a game that is still in play. outcome is the winner or GRIDRULES_DRAW. reason is
// GRIDRULES_RESIGNED, GRIDRULES_OUT_OF_TIME, GRIDRULES_AGREED or GRIDRULES_FORFEITED. A
// resignation or a forfeit needs a winner, so with GRIDRULES_DRAW it returns
// GRIDRULES_BAD_ARGUMENT.
//
// Like a move, this discards any undone moves, and gridrules_game_undo takes it back. The
// position, its hash and its score do not change.
GRIDRULES_API
gridrules_status gridrules_game_end(gridrules_game *game,
                                    int32_t outcome,
                                    int32_t reason,
                                    gridrules_error *error);

// Takes back the last move, which may be a pass. If the game was ended early, as by
// gridrules_game_end, it takes back only that ending.
GRIDRULES_API gridrules_status gridrules_game_undo(gridrules_game *game, gridrules_error *error);

// Takes back player's last turn and every move after it, so that they can play that turn again. In
// Connect6 a turn is two moves. A pass does not count as a turn. The moves can be redone.
GRIDRULES_API
gridrules_status gridrules_game_undo_turn(gridrules_game *game,
                                          int32_t player,
                                          gridrules_error *error);

// Replays the most recently undone move.
GRIDRULES_API gridrules_status gridrules_game_redo(gridrules_game *game, gridrules_error *error);

// Makes the game as it was when new: the standard starting position, with no history and no tags.
GRIDRULES_API gridrules_status gridrules_game_reset(gridrules_game *game, gridrules_error *error);

// Replaces the position and clears the history. cells holds rows * cols values in row-major order:
// 0 for empty, or 1 or 2 for a player. A wall's cell may be 0 or GRIDRULES_WALL. The piece counts
// may be unbalanced, and the game may already be over. Floating pieces, or winning lines for both
// players, are errors.
//
// to_move is 1 or 2, or 0 to infer it from the piece counts. In a line game that works if the
// counts are equal or player 1 has one more. In Reversi it works only for the starting position.
//
// Pente starts with no captures, and ultimate tic-tac-toe with a free choice of block. To set
// those, use gridrules_game_read_position. Use it also in the middle of an opening rule, and under
// keep=N. Cells alone cannot describe those positions, so this function refuses them if it can tell.
GRIDRULES_API
gridrules_status gridrules_game_set_position(gridrules_game *game,
                                             const uint8_t *cells,
                                             size_t count,
                                             int32_t to_move,
                                             gridrules_error *error);

// Fills in a gridrules_state.
GRIDRULES_API
gridrules_status gridrules_game_state(const gridrules_game *game,
                                      gridrules_state *state,
                                      gridrules_error *error);

// Sets *player to the contents of a cell: 1, 2, 0 if it is empty, or GRIDRULES_WALL.
GRIDRULES_API
gridrules_status gridrules_game_cell(const gridrules_game *game,
                                     int32_t row,
                                     int32_t col,
                                     int32_t *player,
                                     gridrules_error *error);

// Lists the contents of all rows * cols cells, in row-major order.
GRIDRULES_API
gridrules_status gridrules_game_cells(const gridrules_game *game,
                                      uint8_t *buffer,
                                      size_t capacity,
                                      size_t *count,
                                      gridrules_error *error);

// In ultimate tic-tac-toe, lists the state of the nine 3 x 3 blocks in row-major order:
// GRIDRULES_IN_PLAY for an open block, its winner, or GRIDRULES_DRAW if it is full. In other games
// the list is empty.
GRIDRULES_API
gridrules_status gridrules_game_blocks(const gridrules_game *game,
                                       int32_t *buffer,
                                       size_t capacity,
                                       size_t *count,
                                       gridrules_error *error);

// Returns GRIDRULES_OK if a move is legal, or else the error that playing it would return.
GRIDRULES_API
gridrules_status gridrules_game_check_move(const gridrules_game *game,
                                           int32_t move,
                                           gridrules_error *error);

// Lists the legal moves, of which there are at most rows * cols. The list is empty if the game is
// over. If the player must pass, it holds only GRIDRULES_PASS. A pass and the choices of an
// opening are negative, and come first.
GRIDRULES_API
gridrules_status gridrules_game_legal_moves(const gridrules_game *game,
                                            int32_t *buffer,
                                            size_t capacity,
                                            size_t *count,
                                            gridrules_error *error);

// Sets *move to the cell where a piece dropped in this column would land. If the drop is illegal,
// returns the error that gridrules_game_drop would.
GRIDRULES_API
gridrules_status gridrules_game_landing(const gridrules_game *game,
                                        int32_t col,
                                        int32_t *move,
                                        gridrules_error *error);

// Lists the cells that a move would flip in Reversi, capture in Pente, or empty under keep=N. If
// the move is illegal, returns the error that playing it would.
GRIDRULES_API
gridrules_status gridrules_game_flips(const gridrules_game *game,
                                      int32_t move,
                                      int32_t *buffer,
                                      size_t capacity,
                                      size_t *count,
                                      gridrules_error *error);

// Lists the cells that the last move flipped, captured or emptied.
GRIDRULES_API
gridrules_status gridrules_game_last_flips(const gridrules_game *game,
                                           int32_t *buffer,
                                           size_t capacity,
                                           size_t *count,
                                           gridrules_error *error);

// Lists the cells of every line that decided the game, for highlighting. A run longer than k is
// listed in full. Under misere rules these are the loser's cells.
GRIDRULES_API
gridrules_status gridrules_game_winning_cells(const gridrules_game *game,
                                              int32_t *buffer,
                                              size_t capacity,
                                              size_t *count,
                                              gridrules_error *error);

// In Renju, lists the free cells that are forbidden to Black, whoever is to move. In other games
// the list is empty.
GRIDRULES_API
gridrules_status gridrules_game_forbidden_cells(const gridrules_game *game,
                                                int32_t *buffer,
                                                size_t capacity,
                                                size_t *count,
                                                gridrules_error *error);

// Sets *foul to why a cell is among the forbidden cells, such as GRIDRULES_FOUL_DOUBLE_THREE, or to 0
// if it is not.
GRIDRULES_API
gridrules_status gridrules_game_foul(const gridrules_game *game,
                                     int32_t cell,
                                     int32_t *foul,
                                     gridrules_error *error);

// Lists the moves played, in order, including passes.
GRIDRULES_API
gridrules_status gridrules_game_history(const gridrules_game *game,
                                        int32_t *buffer,
                                        size_t capacity,
                                        size_t *count,
                                        gridrules_error *error);

// Computes a hash of the rules and the position: the cells, the side to move, and any extra state
// that gridrules_game_write_position shows, such as Pente's captures. Neither the order of the
// moves nor a swap of colours affects it. Hashes are the same on every platform and in every
// release, so you may store them.
GRIDRULES_API
gridrules_status gridrules_game_hash(const gridrules_game *game,
                                     uint64_t *hash,
                                     gridrules_error *error);

// Counts the legal move sequences of depth plies, with depth from 0 to 64. A pass counts as a ply.
// A game that ends before that depth counts as 1 in Reversi, and as 0 in line games. The time
// grows exponentially with depth.
GRIDRULES_API
gridrules_status gridrules_game_perft(const gridrules_game *game,
                                      int32_t depth,
                                      uint64_t *leaves,
                                      gridrules_error *error);

// Plays the given number of games from the current position with uniformly random moves. Sets
// totals to player 1's wins, player 2's wins and the draws. A seed gives the same totals on every
// platform, but they may change between releases. If the game is already over, every playout has
// its outcome.
GRIDRULES_API
gridrules_status gridrules_game_playouts(const gridrules_game *game,
                                         uint64_t games,
                                         uint64_t seed,
                                         uint64_t *totals,
                                         gridrules_error *error);

// Sets a tag: a key and a value in UTF-8, such as a name or a date, that saves and records keep.
// An empty value removes the tag. The keys for the players' names are "first" and "second". Keys
// are case-insensitive. A key has 1 to 255 bytes, a value has up to 64 KiB, and a game has up to
// 1,024 tags.
GRIDRULES_API
gridrules_status gridrules_game_set_tag(gridrules_game *game,
                                        const char *key,
                                        const char *value,
                                        gridrules_error *error);

// Writes the value of a tag, or an empty string if the game has no such tag.
GRIDRULES_API
gridrules_status gridrules_game_tag(const gridrules_game *game,
                                    const char *key,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *count,
                                    gridrules_error *error);

// Writes the key of the tag at index, from 0 to gridrules_state.tags - 1. Tags are sorted by key.
GRIDRULES_API
gridrules_status gridrules_game_tag_key(const gridrules_game *game,
                                        int32_t index,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *count,
                                        gridrules_error *error);

// Writes the game's rules in canonical form, which is the same for equal rules, such as
// "connect:rows=6,cols=7,k=4,gravity=1,overlines=1".
GRIDRULES_API
gridrules_status gridrules_game_rules(const gridrules_game *game,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *count,
                                      gridrules_error *error);

// Parses one move without playing it. The notation depends on the game:
//
//     Reversi        "f5", with a1 at the top left, or "pass"
//     With gravity   the column from 1, such as "4"; "p4" pops that column in PopOut
//     Other games    "h8", with a1 at the bottom left
//
// A column gives the cell where a piece would land, and fails as gridrules_game_landing does. Any
// other move is checked to be on the board, but not to be legal.
GRIDRULES_API
gridrules_status gridrules_game_read_move(const gridrules_game *game,
                                          const char *text,
                                          size_t len,
                                          int32_t *move,
                                          gridrules_error *error);

// Parses a list of moves and plays them from the current position. If any move is bad, none is
// played. Moves may be joined ("f5d6"), separated or numbered, and forced passes may be left out.
// Blank text plays nothing; any other text must contain a move. A title above the moves is
// skipped, unless it has something that could be a move. Here and below, the text is UTF-8,
// Windows-1252, or UTF-16 with a byte-order mark.
GRIDRULES_API
gridrules_status gridrules_game_read_moves(gridrules_game *game,
                                           const char *text,
                                           size_t len,
                                           gridrules_error *error);

// Parses a position, replaces the game's position with it, and clears the history. The text may be
// plain rows, a labelled diagram, a single line, a JSON or Python array, or CSV. One set of
// symbols must be used for the whole board:
//
//     Empty      . - _ 0
//     Player 1   X B * R 1
//     Player 2   O W Y 2 -1
//     Wall       #
//
// A variant's extra state, such as "captures=1+0", may come before or after the board. to_move is
// 1 or 2, or 0 to take it from the text. If the text does not give it either, it is inferred as in
// gridrules_game_set_position.
GRIDRULES_API
gridrules_status gridrules_game_read_position(gridrules_game *game,
                                              const char *text,
                                              size_t len,
                                              int32_t to_move,
                                              gridrules_error *error);

// Writes a move in the notation of gridrules_game_read_move. The move need not be legal. In a game
// with gravity, a cell is written as its column.
GRIDRULES_API
gridrules_status gridrules_game_write_move(const gridrules_game *game,
                                           int32_t move,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *count,
                                           gridrules_error *error);

// Writes the history, such as "f5d6c3", "4453" or "h8 i9". A pass is left out unless it is the
// last move.
GRIDRULES_API
gridrules_status gridrules_game_write_moves(const gridrules_game *game,
                                            char *buffer,
                                            size_t capacity,
                                            size_t *count,
                                            gridrules_error *error);

// Writes the position on one line, with the side to move and any extra state, such as "X../.O./...
// X".
GRIDRULES_API
gridrules_status gridrules_game_write_position(const gridrules_game *game,
                                               char *buffer,
                                               size_t capacity,
                                               size_t *count,
                                               gridrules_error *error);

// Writes the position as a labelled diagram, followed by the side to move and any extra state.
GRIDRULES_API
gridrules_status gridrules_game_write_diagram(const gridrules_game *game,
                                              char *buffer,
                                              size_t capacity,
                                              size_t *count,
                                              gridrules_error *error);

// Writes the position as an SVG picture, with the coordinates and a ring on the winning line or
// else the last move. If numbers is not 0, each piece shows the move that placed it. Each of the len
// cells in marks gets a frame. The board may have up to 10,000 cells.
GRIDRULES_API
gridrules_status gridrules_game_write_svg(const gridrules_game *game,
                                          int32_t numbers,
                                          const int32_t *marks,
                                          size_t len,
                                          char *buffer,
                                          size_t capacity,
                                          size_t *count,
                                          gridrules_error *error);

// Writes the whole game as text for gridrules_game_load: its rules, starting position, moves,
// undone moves, ending and tags. Every later release can load it, on any platform.
GRIDRULES_API
gridrules_status gridrules_game_save(const gridrules_game *game,
                                     char *buffer,
                                     size_t capacity,
                                     size_t *count,
                                     gridrules_error *error);

// Creates a game from the text of gridrules_game_save, and checks every move. A truncated or
// edited save is an error, but converted line endings are accepted. Free the game with
// gridrules_game_free.
GRIDRULES_API
gridrules_status gridrules_game_load(const char *text,
                                     size_t len,
                                     gridrules_game **out,
                                     gridrules_error *error);

// Creates an archive from the contents of a file, of up to 256 MiB. The bytes are copied. The
// format is detected from them: GGF, WTHOR, PGN, SGF, PSQ, RenLib, CSV, saves, or a list with
// one game per line. Free the archive with gridrules_archive_free.
//
// rules may be NULL. It gives the rules for games that do not name their own, such as those in a
// list, or Renju in a PSQ file. A game on a board of more than 10,000 cells gives
// GRIDRULES_BAD_SIZE, unless the board of rules is at least as large.
GRIDRULES_API
gridrules_status gridrules_archive_open(const void *bytes,
                                        size_t len,
                                        const char *rules,
                                        gridrules_archive **out,
                                        gridrules_error *error);

// Gives the games of a WTHOR archive their players' or their tournaments' names, as tags. The
// bytes are the contents of WTHOR.JOU or of WTHOR.TRN, and are copied. Call this once for each
// file.
GRIDRULES_API
gridrules_status gridrules_archive_add_names(gridrules_archive *archive,
                                             const void *bytes,
                                             size_t len,
                                             gridrules_error *error);

// Sets *count to the number of games, including damaged ones.
GRIDRULES_API
gridrules_status gridrules_archive_count(const gridrules_archive *archive,
                                         size_t *count,
                                         gridrules_error *error);

// Creates the game at index, from 0, with its starting position, moves, result and tags. Every
// move is checked. For a damaged game, the error gives the line and the cause, and the other games
// can still be read. Variations are skipped; gridrules_archive_tree keeps them. Free the game with
// gridrules_game_free.
GRIDRULES_API
gridrules_status gridrules_archive_game(const gridrules_archive *archive,
                                        size_t index,
                                        gridrules_game **out,
                                        gridrules_error *error);

// Frees an archive. Games created from it stay valid.
GRIDRULES_API void gridrules_archive_free(gridrules_archive *archive);

// Writes a game's starting position, moves, result and tags in a format such as GRIDRULES_PGN.
// gridrules_archive_open can read it back. Returns GRIDRULES_BAD_ARGUMENT if the format cannot
// hold this game. Each record ends in a newline, so you can concatenate records into one file.
GRIDRULES_API
gridrules_status gridrules_game_write_record(const gridrules_game *game,
                                             int32_t format,
                                             char *buffer,
                                             size_t capacity,
                                             size_t *count,
                                             gridrules_error *error);

// Creates a tree whose main line is a game, as gridrules_tree_set_game describes. Free the tree
// with gridrules_tree_free.
GRIDRULES_API
gridrules_status gridrules_tree_new(const gridrules_game *game,
                                    gridrules_tree **out,
                                    gridrules_error *error);

// Creates the tree of the archive's game at index, from 0. A damaged variation is kept up to its
// fault, and gridrules_tree_skipped reports it. Free the tree with gridrules_tree_free.
GRIDRULES_API
gridrules_status gridrules_archive_tree(const gridrules_archive *archive,
                                        size_t index,
                                        gridrules_tree **out,
                                        gridrules_error *error);

// Creates a tree from the text of gridrules_tree_save or gridrules_game_save, and checks every
// move. Free the tree with gridrules_tree_free.
GRIDRULES_API
gridrules_status gridrules_tree_load(const char *text,
                                     size_t len,
                                     gridrules_tree **out,
                                     gridrules_error *error);

// Frees a tree. Games created from it stay valid.
GRIDRULES_API void gridrules_tree_free(gridrules_tree *tree);

// Sets *node to the node of the game's last move. That is the end of the main line, unless the
// line goes on with moves that were never played: analysis after a resignation, say, or undone
// moves.
GRIDRULES_API
gridrules_status gridrules_tree_last(const gridrules_tree *tree,
                                     int32_t *node,
                                     gridrules_error *error);

// Creates the game at a node, with the moves that lead there and the tags. At the last node it
// also has any ending, such as a resignation. Free the game with gridrules_game_free.
GRIDRULES_API
gridrules_status gridrules_tree_game(const gridrules_tree *tree,
                                     int32_t node,
                                     gridrules_game **out,
                                     gridrules_error *error);

// Fills in *out with a node's parent, move, mark and times.
GRIDRULES_API
gridrules_status gridrules_tree_node(const gridrules_tree *tree,
                                     int32_t node,
                                     gridrules_node *out,
                                     gridrules_error *error);

// Lists a node's children, with the main line first.
GRIDRULES_API
gridrules_status gridrules_tree_children(const gridrules_tree *tree,
                                         int32_t node,
                                         int32_t *buffer,
                                         size_t capacity,
                                         size_t *count,
                                         gridrules_error *error);

// Writes a node's comment, or an empty string if it has none.
GRIDRULES_API
gridrules_status gridrules_tree_comment(const gridrules_tree *tree,
                                        int32_t node,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *count,
                                        gridrules_error *error);

// Writes what the tree's record had that the tree does not, in lines such as "12 evaluations".
// Each of the first 20 damaged variations has a line with its cause. The text is empty if nothing
// was lost.
GRIDRULES_API
gridrules_status gridrules_tree_skipped(const gridrules_tree *tree,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *count,
                                        gridrules_error *error);

// Sets *child to the child of parent that plays a move. If there is none, it is added as the last
// child. The move must be legal on the board; an ending does not prevent it.
GRIDRULES_API
gridrules_status gridrules_tree_add(gridrules_tree *tree,
                                    int32_t parent,
                                    int32_t move,
                                    int32_t *child,
                                    gridrules_error *error);

// Makes a node the first child of its parent. If that changes the main line, the ending moves to
// the end of the new one, unless the board decides the game there.
GRIDRULES_API
gridrules_status gridrules_tree_promote(gridrules_tree *tree,
                                        int32_t node,
                                        gridrules_error *error);

// Removes a node, other than the root, and all that follows it. Their numbers are not used again.
GRIDRULES_API
gridrules_status gridrules_tree_remove(gridrules_tree *tree,
                                       int32_t node,
                                       gridrules_error *error);

// Makes a game the main line, and takes its tags and its ending in place of the tree's. Its undone
// moves follow the last node. No node is removed. The game must have the tree's rules and starting
// position.
GRIDRULES_API
gridrules_status gridrules_tree_set_game(gridrules_tree *tree,
                                         const gridrules_game *game,
                                         gridrules_error *error);

// Sets a node's comment, in UTF-8. An empty string removes it. Each line end is stored as "\n".
GRIDRULES_API
gridrules_status gridrules_tree_set_comment(gridrules_tree *tree,
                                            int32_t node,
                                            const char *comment,
                                            gridrules_error *error);

// Gives a move a mark such as GRIDRULES_MARK_GOOD, or with 0 removes its mark.
GRIDRULES_API
gridrules_status gridrules_tree_set_mark(gridrules_tree *tree,
                                         int32_t node,
                                         int32_t mark,
                                         gridrules_error *error);

// Sets the time that the mover had left after a move, and the time spent on it. Each is in
// milliseconds, or is -1 if it is unknown.
GRIDRULES_API
gridrules_status gridrules_tree_set_clock(gridrules_tree *tree,
                                          int32_t node,
                                          int32_t left_ms,
                                          int32_t spent_ms,
                                          gridrules_error *error);

// Writes the whole tree as text for gridrules_tree_load. gridrules_game_load reads the game at the
// last node from it. A text of more than 256 MiB gives GRIDRULES_TOO_LARGE, here and below.
GRIDRULES_API
gridrules_status gridrules_tree_save(const gridrules_tree *tree,
                                     char *buffer,
                                     size_t capacity,
                                     size_t *count,
                                     gridrules_error *error);

// Writes a tree as gridrules_game_write_record writes a game. SGF and PGN hold all of it. GGF and
// PSQ hold only the game and the time spent on each move, and refuse a tree that has more.
GRIDRULES_API
gridrules_status gridrules_tree_write_record(const gridrules_tree *tree,
                                             int32_t format,
                                             char *buffer,
                                             size_t capacity,
                                             size_t *count,
                                             gridrules_error *error);

// Creates a bot. Free it with gridrules_bot_free.
//
// options is NULL, or a comma-separated list such as "level=7,seed=42". The defaults are:
//
//     level=5        Strength, from 1 to 10. Levels 1 to 9 may have a decimal, such as 4.5, and
//                    play the same moves on every machine.
//     rating=N       In place of a level, a rating from 0 to 5,000. In each game the bot plays at
//                    the level whose gridrules_bot_rating is nearest.
//     seed=0         Seeds the random choices. A new or reset bot with the same seed repeats them.
//     memory_mb=16   The size of the transposition tables in MiB, from 1 to 65,536. They are
//                    allocated by this call.
//     book=1         0 turns the opening books of Connect Four and Reversi off.
GRIDRULES_API
gridrules_status gridrules_bot_new(const char *options,
                                   gridrules_bot **out,
                                   gridrules_error *error);

// Frees a bot.
GRIDRULES_API void gridrules_bot_free(gridrules_bot *bot);

// Clears a bot's tables and discards its search, so that it plays as it did when new.
GRIDRULES_API gridrules_status gridrules_bot_reset(gridrules_bot *bot, gridrules_error *error);

// Gets the bot's Elo rating under the game's rules. It is measured against programs, not people, in
// Connect Four, Reversi and Gomoku. Any other game borrows the scale of the one most like it.
GRIDRULES_API
gridrules_status gridrules_bot_rating(const gridrules_bot *bot,
                                      const gridrules_game *game,
                                      int32_t *rating,
                                      gridrules_error *error);

// Attaches a cancel token to a bot, replacing any other. NULL detaches the token.
GRIDRULES_API
gridrules_status gridrules_bot_set_cancel(gridrules_bot *bot,
                                          const gridrules_cancel *cancel,
                                          gridrules_error *error);

// Searches for a move at the bot's level, and blocks until it is done. Without limits, it stops at
// the level's own budget, which is about a second for level 10. If the game is over, this and the
// other searches of a position return GRIDRULES_GAME_OVER.
GRIDRULES_API
gridrules_status gridrules_bot_choose(gridrules_bot *bot,
                                      const gridrules_game *game,
                                      const gridrules_limits *limits,
                                      gridrules_choice *choice,
                                      gridrules_error *error);

// Searches for the exact score and a best move, at full strength whatever the bot's level, and
// blocks until it is done. Without limits, that can take arbitrarily long. If a limit stops it
// first, choice->exact is 0.
GRIDRULES_API
gridrules_status gridrules_bot_solve(gridrules_bot *bot,
                                     const gridrules_game *game,
                                     const gridrules_limits *limits,
                                     gridrules_choice *choice,
                                     gridrules_error *error);

// Starts the same search as gridrules_bot_choose, but returns without running it. Call
// gridrules_bot_step until it is done, and then gridrules_bot_result.
//
// Every gridrules_bot_start function replaces the bot's current search and copies the position, so
// you may change or free the game afterwards. The copy takes time proportional to the board's
// size, which does not count towards the limits.
GRIDRULES_API
gridrules_status gridrules_bot_start(gridrules_bot *bot,
                                     const gridrules_game *game,
                                     const gridrules_limits *limits,
                                     gridrules_error *error);

// Starts the same search as gridrules_bot_solve. Run it with gridrules_bot_step.
GRIDRULES_API
gridrules_status gridrules_bot_start_solve(gridrules_bot *bot,
                                           const gridrules_game *game,
                                           const gridrules_limits *limits,
                                           gridrules_error *error);

// Starts a search that scores every legal move, at full strength whatever the bot's level. Without
// limits, it takes up to a second. Run it with gridrules_bot_step, and read the scores with
// gridrules_bot_hint and gridrules_bot_ranking.
GRIDRULES_API
gridrules_status gridrules_bot_start_hints(gridrules_bot *bot,
                                           const gridrules_game *game,
                                           const gridrules_limits *limits,
                                           gridrules_error *error);

// Starts a search that considers only the given moves, of which there must be at least one. task
// is GRIDRULES_CHOOSE, GRIDRULES_SOLVE or GRIDRULES_HINTS. If a move is illegal, returns the error
// that playing it would, and error->position is its index.
GRIDRULES_API
gridrules_status gridrules_bot_start_among(gridrules_bot *bot,
                                           const gridrules_game *game,
                                           int32_t task,
                                           const int32_t *moves,
                                           size_t len,
                                           const gridrules_limits *limits,
                                           gridrules_error *error);

// Runs the current search on the calling thread for about this many microseconds. Sets *done to 1
// if the search has finished, else to 0. It returns as soon as the search finishes, so pass
// UINT32_MAX to wait for that.
GRIDRULES_API
gridrules_status gridrules_bot_step(gridrules_bot *bot,
                                    uint32_t microseconds,
                                    int32_t *done,
                                    gridrules_error *error);

// Gets the best move that the current search has found so far. The search need not have finished.
GRIDRULES_API
gridrules_status gridrules_bot_result(const gridrules_bot *bot,
                                      gridrules_choice *choice,
                                      gridrules_error *error);

// Gets the value found so far for one legal move. The current search must be for hints. Moves that
// are equivalent by symmetry get the same value.
GRIDRULES_API
gridrules_status gridrules_bot_hint(const gridrules_bot *bot,
                                    int32_t move,
                                    gridrules_choice *choice,
                                    gridrules_error *error);

// Lists the moves from best to worst, starting with the move of gridrules_bot_result. The current
// search must be for hints.
GRIDRULES_API
gridrules_status gridrules_bot_ranking(const gridrules_bot *bot,
                                       int32_t *buffer,
                                       size_t capacity,
                                       size_t *count,
                                       gridrules_error *error);

// Lists the principal variation: the best move, and then the moves that the search expects from
// both sides, up to 128 in all. If the outcome is not proven, the line comes from the
// transposition table and may be short.
//
// If the outcome is proven, every move preserves it and the line runs to the end of the game.
// Finding those moves takes a further search, which is usually quick. It gets the original
// search's limits again, or about 0.1 s if that is more, and it obeys the cancel token. If it is
// stopped, the line ends early. To keep to slices, call gridrules_bot_start_line first.
GRIDRULES_API
gridrules_status gridrules_bot_line(const gridrules_bot *bot,
                                    int32_t *buffer,
                                    size_t capacity,
                                    size_t *count,
                                    gridrules_error *error);

// Ends the latest search, and starts to find its line in slices: call gridrules_bot_step until it
// is done, and gridrules_bot_line then returns at once. The search's other results do not change.
GRIDRULES_API gridrules_status gridrules_bot_start_line(gridrules_bot *bot, gridrules_error *error);

// Starts a review, which grades each move of a game's history, from the last to the first. The
// game may be over. The limits apply to each move. Without limits, the review is the same every
// time and on every machine, and takes a few seconds. Run it with gridrules_bot_step, and read the
// grades with gridrules_bot_review.
GRIDRULES_API
gridrules_status gridrules_bot_start_review(gridrules_bot *bot,
                                            const gridrules_game *game,
                                            const gridrules_limits *limits,
                                            gridrules_error *error);

// Gets the review of the move at index ply in the history. Returns GRIDRULES_NO_SEARCH if the
// review has not reached that move yet.
GRIDRULES_API
gridrules_status gridrules_bot_review(const gridrules_bot *bot,
                                      int32_t ply,
                                      gridrules_review *review,
                                      gridrules_error *error);

// Lists the best play after the reviewed move at index ply, beginning with the reply. This list and
// the next two are empty unless the move is an inaccuracy, a mistake or a blunder.
GRIDRULES_API
gridrules_status gridrules_bot_refutation(const gridrules_bot *bot,
                                          int32_t ply,
                                          int32_t *buffer,
                                          size_t capacity,
                                          size_t *count,
                                          gridrules_error *error);

// Lists the best play in place of that move, beginning with the best move.
GRIDRULES_API
gridrules_status gridrules_bot_better_line(const gridrules_bot *bot,
                                           int32_t ply,
                                           int32_t *buffer,
                                           size_t capacity,
                                           size_t *count,
                                           gridrules_error *error);

// Lists the cells that the reason for that move's grade is about, for a game to highlight.
GRIDRULES_API
gridrules_status gridrules_bot_review_cells(const gridrules_bot *bot,
                                            int32_t ply,
                                            int32_t *buffer,
                                            size_t capacity,
                                            size_t *count,
                                            gridrules_error *error);

// Starts a search for the moves that force a win within plies, from 1 to 60. For a win in N moves,
// pass 2N - 1. Without limits, it runs until every move is decided. Run it with
// gridrules_bot_step.
//
// Then gridrules_bot_solutions lists the winning moves, and gridrules_bot_line shows how the first
// of them wins. The functions that read hints work too. Reversi is won on points, so it returns
// GRIDRULES_BAD_ARGUMENT.
GRIDRULES_API
gridrules_status gridrules_bot_start_puzzle(gridrules_bot *bot,
                                            const gridrules_game *game,
                                            int32_t plies,
                                            const gridrules_limits *limits,
                                            gridrules_error *error);

// Lists every move that solves the current puzzle, best first. Returns GRIDRULES_NO_SEARCH if the
// search has not decided every move.
GRIDRULES_API
gridrules_status gridrules_bot_solutions(const gridrules_bot *bot,
                                         int32_t *buffer,
                                         size_t capacity,
                                         size_t *count,
                                         gridrules_error *error);

// Starts to make a puzzle of a difficulty from 1 to 5, by playing on from the game's position. The
// bot's seed decides the puzzle, and the board may have up to 1,024 cells. Run it with
// gridrules_bot_step. Then gridrules_bot_line lists the moves that lead to the puzzle.
GRIDRULES_API
gridrules_status gridrules_bot_start_making_puzzle(gridrules_bot *bot,
                                                   const gridrules_game *game,
                                                   int32_t difficulty,
                                                   gridrules_error *error);

// Gets the solution of the puzzle that was made. Returns GRIDRULES_NO_SEARCH if none was found.
GRIDRULES_API
gridrules_status gridrules_bot_made_puzzle(const gridrules_bot *bot,
                                           gridrules_puzzle *puzzle,
                                           gridrules_error *error);

// Starts a search for a random balanced start: a sequence of plies moves, from 1 to 128, after
// which neither side is far ahead. Use it to vary the games of a match. The moves continue from
// the game's position and depend on the bot's seed; they are not named openings, and come from no
// list. Run it with gridrules_bot_step, and read the moves with gridrules_bot_line.
GRIDRULES_API
gridrules_status gridrules_bot_start_opening(gridrules_bot *bot,
                                             const gridrules_game *game,
                                             int32_t plies,
                                             gridrules_error *error);

// Writes the name of the last named opening that the game has been in, such as "Tiger", or else an
// empty text. Reversi, Renju and Gomoku have such names, for any move order and orientation.
GRIDRULES_API
gridrules_status gridrules_game_opening_name(const gridrules_game *game,
                                             char *buffer,
                                             size_t capacity,
                                             size_t *count,
                                             gridrules_error *error);

// Lists the moves with which player would win at once if it were their turn. In Reversi the list
// is empty.
GRIDRULES_API
gridrules_status gridrules_game_winning_moves(const gridrules_game *game,
                                              int32_t player,
                                              int32_t *buffer,
                                              size_t capacity,
                                              size_t *count,
                                              gridrules_error *error);

// Lists player's forks, as if it were their turn. A fork is a move after which they have at least
// two winning moves, and at least one of those is new.
GRIDRULES_API
gridrules_status gridrules_game_forks(const gridrules_game *game,
                                      int32_t player,
                                      int32_t *buffer,
                                      size_t capacity,
                                      size_t *count,
                                      gridrules_error *error);

// In Reversi, lists the cells of discs that can never be flipped. A disc is listed if, along each
// of the four lines through it, either the line is full or the disc is next to an edge, a wall or
// a stable disc of its own colour.
GRIDRULES_API
gridrules_status gridrules_game_stable_discs(const gridrules_game *game,
                                             int32_t *buffer,
                                             size_t capacity,
                                             size_t *count,
                                             gridrules_error *error);

// Creates a cancel token that is not triggered. Free it with gridrules_cancel_free.
GRIDRULES_API gridrules_status gridrules_cancel_new(gridrules_cancel **out, gridrules_error *error);

// Frees a token. This is safe while it is attached, because each bot keeps its own reference.
GRIDRULES_API void gridrules_cancel_free(gridrules_cancel *cancel);

// Stops the searches of every bot that has this token, as if they had reached a limit. Each search
// succeeds, with the best move found so far.
GRIDRULES_API
gridrules_status gridrules_cancel_trigger(const gridrules_cancel *cancel,
                                          gridrules_error *error);

// Clears the token, so that new searches can run.
GRIDRULES_API
gridrules_status gridrules_cancel_reset(const gridrules_cancel *cancel,
                                        gridrules_error *error);

// Creates a helper for the bot's current search. It works on that search only, and shares the
// bot's cancel token. Creating it takes about as long as starting the search did. Free it with
// gridrules_helper_free.
//
// Returns GRIDRULES_NO_SEARCH if the bot has no search, or if it is making a review, an opening or a
// puzzle. A search for a move at a level below 10 uses no helpers, so its helper is done at once.
GRIDRULES_API
gridrules_status gridrules_helper_new(gridrules_bot *bot,
                                      gridrules_helper **out,
                                      gridrules_error *error);

// Frees a helper.
GRIDRULES_API void gridrules_helper_free(gridrules_helper *helper);

// Runs the helper on the calling thread for about this many microseconds. It returns early and
// sets *done to 1 if the helper has finished its work or reached a limit, or if the bot's search
// has finished or been replaced or freed. Helpers cannot finish the bot's search, so keep calling
// gridrules_bot_step too.
GRIDRULES_API
gridrules_status gridrules_helper_step(gridrules_helper *helper,
                                       uint32_t microseconds,
                                       int32_t *done,
                                       gridrules_error *error);

// Creates a batch of games at their starting position. rules is as for gridrules_game_new. A batch
// may have up to 4,194,304 games, and up to 2^28 cells in total. Free it with
// gridrules_batch_free.
GRIDRULES_API
gridrules_status gridrules_batch_new(const char *rules,
                                     int32_t games,
                                     gridrules_batch **out,
                                     gridrules_error *error);

// Creates a batch from copies of these games, which must be in play and have the same rules. When
// one ends, it restarts from the standard starting position. Free the batch with
// gridrules_batch_free.
GRIDRULES_API
gridrules_status gridrules_batch_from_games(const gridrules_game *const *games,
                                            size_t len,
                                            gridrules_batch **out,
                                            gridrules_error *error);

// Frees a batch.
GRIDRULES_API void gridrules_batch_free(gridrules_batch *batch);

// Fills in a gridrules_shape.
GRIDRULES_API
gridrules_status gridrules_batch_shape(const gridrules_batch *batch,
                                       gridrules_shape *shape,
                                       gridrules_error *error);

// Plays actions[i] in game i, restarts the games that end, and fills in the arrays. If an action
// is illegal, no game changes, and error->position is that action's index.
GRIDRULES_API
gridrules_status gridrules_batch_step(gridrules_batch *batch,
                                      const int32_t *actions,
                                      size_t len,
                                      const gridrules_arrays *arrays,
                                      gridrules_error *error);

// Fills in the arrays without playing a move. rewards and terminated are set to 0.
GRIDRULES_API
gridrules_status gridrules_batch_observe(const gridrules_batch *batch,
                                         const gridrules_arrays *arrays,
                                         gridrules_error *error);

// Restarts every game from the standard starting position, as in a new batch.
GRIDRULES_API
gridrules_status gridrules_batch_reset(gridrules_batch *batch,
                                       gridrules_error *error);

// For each i, copies the game in slot sources[i] of source into slot targets[i] of batch. The two
// batches may be the same: all games are read before any is written. If a target is repeated, the
// last copy wins. len is at most 4,194,304.
GRIDRULES_API
gridrules_status gridrules_batch_copy_slots(gridrules_batch *batch,
                                            const gridrules_batch *source,
                                            const int32_t *sources,
                                            const int32_t *targets,
                                            size_t len,
                                            gridrules_error *error);

// Creates a copy of the game in a slot, with its history since its last restart. Free it with
// gridrules_game_free.
GRIDRULES_API
gridrules_status gridrules_batch_game(const gridrules_batch *batch,
                                      int32_t slot,
                                      gridrules_game **out,
                                      gridrules_error *error);

// Lists one uniformly random legal action per game. The choice depends on the seed, the positions
// and the number of steps so far, so you can pass the same seed at every step. It is the same on
// every platform.
GRIDRULES_API
gridrules_status gridrules_batch_random_actions(const gridrules_batch *batch,
                                                uint64_t seed,
                                                int32_t *buffer,
                                                size_t capacity,
                                                size_t *count,
                                                gridrules_error *error);

// Lists the cell that each cell maps to under a symmetry, for data augmentation. symmetry is from
// 0 to gridrules_shape.symmetries - 1.
GRIDRULES_API
gridrules_status gridrules_batch_cell_map(const gridrules_batch *batch,
                                          int32_t symmetry,
                                          int32_t *buffer,
                                          size_t capacity,
                                          size_t *count,
                                          gridrules_error *error);

// Lists the action that each action maps to under a symmetry.
GRIDRULES_API
gridrules_status gridrules_batch_action_map(const gridrules_batch *batch,
                                            int32_t symmetry,
                                            int32_t *buffer,
                                            size_t capacity,
                                            size_t *count,
                                            gridrules_error *error);

// Lists the gridrules_game_canonical_hash of each game.
GRIDRULES_API
gridrules_status gridrules_batch_canonical_hashes(const gridrules_batch *batch,
                                                  uint64_t *buffer,
                                                  size_t capacity,
                                                  size_t *count,
                                                  gridrules_error *error);

// Computes a hash that is equal for positions that are rotations or reflections of each other. It
// is the smallest gridrules_game_hash over the symmetries that the rules allow.
GRIDRULES_API
gridrules_status gridrules_game_canonical_hash(const gridrules_game *game,
                                               uint64_t *hash,
                                               gridrules_error *error);

// Sets *own to the bitboard of player's pieces, and *other to the opponent's. It works in any game
// of up to 64 cells, and returns GRIDRULES_BAD_SIZE on a larger board.
GRIDRULES_API
gridrules_status gridrules_game_bitboards(const gridrules_game *game,
                                          int32_t player,
                                          uint64_t *own,
                                          uint64_t *other,
                                          gridrules_error *error);

// Like gridrules_game_set_position: player is to move and has the pieces own, and the opponent has
// other. A bit that is in both bitboards, or off the board, is an error.
GRIDRULES_API
gridrules_status gridrules_game_set_bitboards(gridrules_game *game,
                                              int32_t player,
                                              uint64_t own,
                                              uint64_t other,
                                              gridrules_error *error);

// Returns the cells that the side to move can play in 8 x 8 Reversi. If there are none, that side
// must pass: swap own and other. If neither side has any, the game is over.
GRIDRULES_API uint64_t gridrules_reversi_moves(uint64_t own, uint64_t other);

// Returns the discs that playing cell would flip, or 0 if the move is illegal. After the move, the
// new own is other ^ flips, and the new other is own | flips | (uint64_t)1 << cell.
GRIDRULES_API uint64_t gridrules_reversi_flips(uint64_t own, uint64_t other, int32_t cell);

// Makes every legal move at once, which is faster than making them one by one. Fills children in
// ascending order of cell, and returns how many there are. A pass is not a child.
//
// children must have room for 64, and the entries after the last child may be overwritten too. If
// it is NULL, the call only counts.
GRIDRULES_API
size_t gridrules_reversi_children(uint64_t own,
                                  uint64_t other,
                                  gridrules_reversi_child *children);

// Estimates the final lead of the side to move, in hundredths of a disc, from -6400 to 6400. It is
// the bots' trained evaluation, with no search. If the game is over the lead is exact, and the
// winner gets the empty cells. The estimates may change between releases.
GRIDRULES_API int32_t gridrules_reversi_evaluate(uint64_t own, uint64_t other);

// Rates a position of Connect Four on 6 rows and 7 columns for the side to move, with the bots'
// trained evaluation. Higher is better, and 0 is level. It makes any forced moves first, and
// searches no further. The value is 10000 or -10000 if that shows a win or a loss, and otherwise
// lies between them. The values may change between releases.
GRIDRULES_API int32_t gridrules_connect4_evaluate(uint64_t own, uint64_t other);

// Lists up to most legal moves, the most promising first, for your own search to try. In Gomoku,
// Renju and Caro the bots' network orders them. If a quick look shows that some moves win, only
// the quickest are listed. Moves that it shows to lose are left out, unless all lose; then the
// slowest are listed. The list is empty in Reversi, and once the game is over. It may change
// between releases.
GRIDRULES_API
gridrules_status gridrules_game_candidate_moves(const gridrules_game *game,
                                                int32_t most,
                                                int32_t *buffer,
                                                size_t capacity,
                                                size_t *count,
                                                gridrules_error *error);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

// Returns the cells that the side to move can play in Connect Four on 6 rows and 7 columns: the
// lowest free cell of each column. If there are none, the board is full. It does not check whether
// the game is already won. After playing one bit, the new own is other, and the new other is own |
// bit.
static inline uint64_t gridrules_connect4_moves(uint64_t own, uint64_t other) {
    const uint64_t bottom_row = 0x3F800000000;
    return ((own | other) >> 7 | bottom_row) & ~(own | other);
}

// Returns the cells of a column, or 0 if col is not from 0 to 6. Its one cell that is also among
// the moves is where a piece would land.
static inline uint64_t gridrules_connect4_column(int32_t col) {
    // A product, because a branch would slow a search down.
    const uint64_t first_column = 0x810204081, is_on_board = col >= 0 && col < 7;
    return (is_on_board * first_column) << (col & 63);
}

// Returns 1 if one player's pieces include four in a row, and otherwise 0. After a move, pass
// other.
static inline int gridrules_connect4_has_four(uint64_t pieces) {
    // Shifts by 1, 6, 7 and 8 step along the four directions. A line that is not vertical is marked
    // in its leftmost column. That must be one of the first four, or the line wraps round the edge.
    const uint64_t left = 0x78F1E3C78F;
    uint64_t across = pieces & pieces >> 1, rising = pieces & pieces >> 6;
    uint64_t down = pieces & pieces >> 7, falling = pieces & pieces >> 8;
    uint64_t lines = (across & across >> 2) | (rising & rising >> 12) >> 3;
    return (((lines | (falling & falling >> 16)) & left) | (down & down >> 14)) != 0;
}

// Returns own's threats: the free cells, playable now or not, that would give own four in a row.
// Swap the arguments to get the opponent's.
static inline uint64_t gridrules_connect4_threats(uint64_t own, uint64_t other) {
    const uint64_t board = 0x3FFFFFFFFFF, left = 0x78F1E3C78F, right = 0x3C78F1E3C78;
    const uint64_t starts[3] = {left, right, left};
    const int steps[3] = {1, 6, 8};
    uint64_t found = own >> 7 & own >> 14 & own >> 21;
    for (int i = 0; i < 3; i++) {
        // A line's four cells, each shifted to where the line starts.
        const int step = steps[i];
        uint64_t a = own, b = own >> step, c = own >> 2 * step, d = own >> 3 * step;
        uint64_t first_two = a & b & starts[i], last_two = c & d & starts[i];
        found |= (b & last_two) | (a & last_two) << step;
        found |= (first_two & d) << 2 * step | (first_two & c) << 3 * step;
    }
    return found & board & ~(own | other);
}

#endif  /* GRIDRULES_H */

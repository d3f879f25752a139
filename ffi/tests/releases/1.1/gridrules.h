// gridrules: rules and opponents for tic-tac-toe, Reversi, Connect Four and Gomoku.
// SPDX-License-Identifier: MIT OR Apache-2.0
// Generated from ffi/src by `make generate`; do not edit.
//
// Conventions
//
// Status     A function that can fail returns a gridrules_status, and takes a gridrules_error
//            pointer last. That pointer may be NULL, and is written only on failure.
// Refusal    A refused call changes neither the handle nor its outputs, except that a buffer that
//            is too small still gets its *count, and a failed constructor sets *out to NULL.
// NULL       Any other NULL gives GRIDRULES_NULL_POINTER, unless the function allows it. Freeing
//            NULL does nothing. A freed or forged pointer cannot be detected.
// Lists      You own every buffer: (buffer, capacity, *count), in elements. (NULL, 0) asks for the
//            count and succeeds. A list that does not apply is empty. Moves and cells ascend.
// Text       Text that you get ends in a NUL, which needs room but which *count leaves out. Text
//            that you give with a length needs no NUL, and may have up to 256 MiB.
// Structs    Zero a struct that begins with struct_size, and set that to its sizeof. Later releases
//            add fields at the end, where zero means the default; nothing is written past your size.
// Overlap    What a call writes (an output, a buffer, a count, the error) must not overlap anything
//            else that the same call is given.
// Threads    A const handle may be used from many threads at once, and a mutable one from one at a
//            time. The library starts no thread and has no thread-local of its own.
// Failure    The library never ends its host. Lack of memory is a status. So is a bug of ours, which
//            disables only the handle that met it.
// Board      Rows and columns count from 0, with row 0 at the top; pieces fall towards the last row.
//            A move is the cell row * cols + col in every game, or GRIDRULES_PASS. In PopOut, a pop is
//            the cell under the board, rows * cols + col.
// Bots       A library built with the rules only has no gridrules_bot_, _cancel_, _helper_, _archive_ or
//            _batch_ function, nor gridrules_game_winning_moves, _forks, _stable_discs, _write_record
//            or _canonical_hash.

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

// An empty cell, or no player.
#define GRIDRULES_NOBODY 0

// X, or Black in Reversi. As an outcome, this player won.
#define GRIDRULES_FIRST 1

// O, or White in Reversi. As an outcome, this player won.
#define GRIDRULES_SECOND 2

// A cell that is not part of the board, only under rules that have walls.
#define GRIDRULES_WALL 3

// The outcome of a game that goes on.
#define GRIDRULES_IN_PLAY 0

// The outcome of a game that nobody won.
#define GRIDRULES_DRAW 3

// The reason for an ending: the loser gave up.
#define GRIDRULES_RESIGNED 1

// A clock ran out.
#define GRIDRULES_OUT_OF_TIME 2

// The players settled the result.
#define GRIDRULES_AGREED 3

// The loser broke a rule, or left.
#define GRIDRULES_FORFEITED 4

// Only from an archive: the record stops early, and gives the result but not why.
#define GRIDRULES_UNSTATED 5

// Stands where there is no move.
#define GRIDRULES_NO_MOVE -1

// The only move of a player who has no other, as happens in Reversi.
#define GRIDRULES_PASS -2

// The kind of game in which a whole row, column or long diagonal wins. A variant has the kind of
// the game that it varies, and gridrules_game_rules begins with its name.
#define GRIDRULES_TICTACTOE 1

// The kind of game in which placements flip discs.
#define GRIDRULES_REVERSI 2

// The kind of game in which k in a row wins, Connect Four and Gomoku among them.
#define GRIDRULES_CONNECT 3

// A format to write: GGF, for Reversi on a square board without walls.
#define GRIDRULES_GGF 1

// PGN, for any game.
#define GRIDRULES_PGN 2

// SGF, for Reversi and the Gomoku family on up to 52 x 52.
#define GRIDRULES_SGF 3

// PSQ, for Gomoku, Renju and Caro from the empty board.
#define GRIDRULES_PSQ 4

// For gridrules_bot_start_among: search as gridrules_bot_start does.
#define GRIDRULES_CHOOSE 1

// Search as gridrules_bot_start_solve does.
#define GRIDRULES_SOLVE 2

// Search as gridrules_bot_start_hints does.
#define GRIDRULES_HINTS 3

// The grade of a move than which none was found better.
#define GRIDRULES_BEST 1

// The grade of a move that gave away less than 500 of its player's chance.
#define GRIDRULES_GOOD 2

// Less than 1,000.
#define GRIDRULES_INACCURACY 3

// Less than 2,000.
#define GRIDRULES_MISTAKE 4

// 2,000 or more.
#define GRIDRULES_BLUNDER 5

// A file of games. It never changes, so any number of threads may read it.
typedef struct gridrules_archive gridrules_archive;

// Games of the same rules, all in play, which each make one move at a step.
//
// An action is a column with gravity, and otherwise a cell. PopOut's pops follow its drops. In Reversi,
// Renju and tournament Pente, the last action is a pass.
typedef struct gridrules_batch gridrules_batch;

// A computer player for any game. It keeps its tables from one search to the next.
typedef struct gridrules_bot gridrules_bot;

// A flag that ends the searches of the bots that it is attached to. Any thread may use it at any
// time. Once triggered it stays so until it is reset, so a search that starts late still ends.
typedef struct gridrules_cancel gridrules_cancel;

// A whole game of any kind, with unlimited undo and redo.
typedef struct gridrules_game gridrules_game;

// One more thread's share in a bot's search. Begin the search, make a helper for each thread that you
// can lend, and step each on its thread while you step the bot. The answer is the bot's as ever.
//
// A helper is a handle of its own: it may be stepped or freed whatever is being done to its bot, even
// after that is freed. No thread waits for another, so it may begin late, pause, or leave early.
//
// An exact score is the same with any number of helpers, but estimates, nodes and the choice among
// equal moves vary from run to run. Each thread has the search's limits to itself, and a choice's nodes
// are those of all.
typedef struct gridrules_helper gridrules_helper;

// Finds the winner of n x n tic-tac-toe in O(1) time a move and 16n bytes. That is too little to
// know the cells, so it trusts you not to play one twice; a gridrules_game checks that too.
typedef struct gridrules_tally gridrules_tally;

// GRIDRULES_OK, or why a call was refused. The numbers never change; later releases may add more.
typedef int32_t gridrules_status;

// The details of a refused call. This struct never grows.
typedef struct {
  // What the call returned.
  int32_t status;
  // The byte offset of the fault in a text, or its index in a list; otherwise UINT32_MAX.
  uint32_t position;
  // The cause and the offending value, in English, as UTF-8 that ends in a NUL. It speaks as the call
  // did: of rows and columns from 0, or of a text's own words. Its wording may change.
  char message[248];
} gridrules_error;

// Your own board with your own symbols, read in place. A char b[8][8], a column-major int b[7][6]
// and a field in an array of structs all fit. Symbols are cut or sign-extended to the size of a
// cell, and must differ from each other. Only the cells are read: what lies between them may be
// unset, or be the call's output. This struct never grows.
typedef struct {
  // The cell at row 0, column 0, at any alignment.
  const void *cells;
  // How many bytes are readable from there.
  size_t len;
  // From 1 to 4,096.
  int32_t rows;
  // From 1 to 4,096.
  int32_t cols;
  // Bytes from a cell to the one below it; 0 means cols * col_stride.
  int32_t row_stride;
  // Bytes from a cell to the one on its right; 0 means cell_size.
  int32_t col_stride;
  // Bytes in a cell, which is an integer: 1, 2, 4 or 8; 0 means 1.
  int32_t cell_size;
  // The symbol of a free cell.
  int32_t empty;
} gridrules_grid;

// Where a game stands, and its rules as numbers.
typedef struct {
  // Set this to sizeof(gridrules_state).
  uint32_t struct_size;
  // The board's height.
  int32_t rows;
  // The board's width.
  int32_t cols;
  // 1 or 2, or 0 once the game is over.
  int32_t to_move;
  // GRIDRULES_IN_PLAY, the winner, or GRIDRULES_DRAW.
  int32_t outcome;
  // The moves since the start or the set-up, passes included.
  int32_t ply;
  // GRIDRULES_NO_MOVE if there is none.
  int32_t last_move;
  // Player 1's pieces on the board, then player 2's.
  int32_t pieces[2];
  // In Reversi the discs; when neither can place, unless it is misere, the winner also gets the empty
  // cells, which a draw splits. In Pente the pairs that each has captured. Otherwise 0.
  int32_t score[2];
  // How many moves can be redone.
  int32_t undone;
  // GRIDRULES_TICTACTOE, GRIDRULES_REVERSI or GRIDRULES_CONNECT.
  int32_t kind;
  // How many in a row win; 0 in Reversi.
  int32_t k;
  // 1 if pieces are dropped in columns, else 0.
  int32_t gravity;
  // 1 if the usual winner loses, else 0.
  int32_t misere;
  // The moves left in this turn: 1, in Connect6 perhaps 2, and 0 once the game is over.
  int32_t stones_left;
  // In ultimate tic-tac-toe, the index in gridrules_game_blocks of the block to play in. It is -1
  // if any open one will do, and in other games.
  int32_t block;
  // Why the game was ended, such as GRIDRULES_RESIGNED. It is 0 if the game is in play, or ended on
  // the board.
  int32_t reason;
  // How many tags the game has.
  int32_t tags;
} gridrules_state;

// When a search must stop; 0 is no limit, and a NULL gridrules_limits has none. Reaching a limit is
// success: there is always a legal move to give.
typedef struct {
  // Set this to sizeof(gridrules_limits).
  uint32_t struct_size;
  // Milliseconds of thinking. The time between two steps does not count.
  uint32_t max_ms;
  // Positions searched in all, give or take the last few. This stops at the same point on every
  // machine. Any of the three limits replaces the second that level 10 and hints take without one.
  uint64_t max_nodes;
  // Plies to look ahead, up to 60, with no book. Forced moves go deeper.
  uint32_t max_depth;
  // 1 stops once win, draw or loss is proven, which is often much sooner than the exact score.
  uint32_t outcome_only;
} gridrules_limits;

// A move, and what is known of the position that it was chosen in; for a hint, of that move.
typedef struct {
  // Set this to sizeof(gridrules_choice).
  uint32_t struct_size;
  // A legal move.
  int32_t move;
  // For the side to move; more is better. In Reversi, the final difference in discs, estimated
  // unless exact. In a line game with a proven outcome, 0 for a draw, else +-(1 + (cells - m) / 2),
  // where the winning piece is the m-th on the board; with no proof, an estimate from -99 to 99.
  // Those two overlap, so compare moves by chance.
  int32_t score;
  // 1 if the score is the result of perfect play, else 0.
  int32_t exact;
  // The positions that the search has visited, with its helpers.
  uint64_t nodes;
  // The winner under perfect play or GRIDRULES_DRAW if that is proven, else GRIDRULES_IN_PLAY.
  int32_t outcome;
  // In a line game that is proven won or lost, the moves of both sides up to the winning one, this
  // one included, so that a win in N is 2N - 1. Unless exact, the end may come sooner. Otherwise 0.
  int32_t plies;
  // The mover's expected share of the point, in 10,000ths, on one scale for every game. It is 10,000
  // and 0 only for a proven win and loss, and 5,000 for a proven draw.
  int32_t chance;
  // How many plies it was searched to. It is 0 only if nothing is known of the move yet.
  int32_t depth;
} gridrules_choice;

// What a review makes of one move of a game.
typedef struct {
  // Set this to sizeof(gridrules_review).
  uint32_t struct_size;
  // Who moved.
  int32_t player;
  // What they played.
  int32_t played;
  // The best move, which is that one if none was better.
  int32_t best;
  // Their chance with the best move, as gridrules_choice has it.
  int32_t before;
  // Their chance with the move that they played.
  int32_t after;
  // From GRIDRULES_BEST to GRIDRULES_BLUNDER.
  int32_t grade;
} gridrules_review;

// The sizes of a batch's arrays.
typedef struct {
  // Set this to sizeof(gridrules_shape).
  uint32_t struct_size;
  // How many games it has.
  int32_t games;
  // The board's height.
  int32_t rows;
  // The board's width.
  int32_t cols;
  // The mover's pieces, the opponent's, and any more that a variant needs: see docs/batches.md.
  int32_t planes;
  // How many actions there are.
  int32_t actions;
  // The turns and mirrors of the board under which the rules play alike. Number 0 does nothing.
  int32_t symmetries;
} gridrules_shape;

// Your arrays, for a batch to fill. Each is in row-major order, and is skipped if it is NULL. A truth is
// a byte of 0 or 1. Sizes other than the batch's own are GRIDRULES_BAD_SIZE.
typedef struct {
  // Set this to sizeof(gridrules_arrays).
  uint32_t struct_size;
  // How many games the arrays are for.
  int32_t games;
  // The bytes of one game's observation: rows * cols * planes.
  int32_t observation_size;
  // The bytes of one game's mask.
  int32_t actions;
  // games x rows x cols x planes: each position as its mover sees it.
  uint8_t *observation;
  // games x actions.
  uint8_t *legal_action_mask;
  // For each game, 0 if the first player is to move and 1 if the second is.
  int32_t *current_player;
  // games x 2, by player: 1 for a game that the step won, -1 for one that it lost, and otherwise 0.
  float *rewards;
  // For each game, whether the step ended it. It has then already begun again.
  uint8_t *terminated;
  // Like observation: the last position of each game that ended, seen by the player who did not move
  // last. The other games' parts are not written.
  uint8_t *final_observation;
} gridrules_arrays;

// Success.
#define GRIDRULES_OK 0

// A pointer that must not be NULL is.
#define GRIDRULES_NULL_POINTER 1

// An argument is outside what the call accepts: a player, a depth, a struct_size.
#define GRIDRULES_BAD_ARGUMENT 2

// Memory could not be had.
#define GRIDRULES_OUT_OF_MEMORY 3

// The buffer is too small. It needs *count elements, and for a text one more for the NUL.
#define GRIDRULES_BUFFER_TOO_SMALL 4

// A bug in the library. The handle that met it can only be freed.
#define GRIDRULES_INTERNAL_ERROR 5

// The rules text cannot be read.
#define GRIDRULES_BAD_RULES 6

// A side, n or k is outside its limits, or a position has another size than the board.
#define GRIDRULES_BAD_SIZE 7

// A gridrules_grid does not fit its bytes, or two symbols are the same.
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

// The player has a placement, or the game has no passes.
#define GRIDRULES_CANNOT_PASS 16

// The player has no placement, so a pass is the only legal move.
#define GRIDRULES_MUST_PASS 17

// Pieces are not dropped in this game.
#define GRIDRULES_NO_GRAVITY 18

// No move has been played.
#define GRIDRULES_NOTHING_TO_UNDO 19

// No move has been undone.
#define GRIDRULES_NOTHING_TO_REDO 20

// A line of the tally would count more than n pieces for one player, or fewer than none.
#define GRIDRULES_BAD_COUNT 21

// The position is impossible: both players have a line, say, or a piece stands on a wall.
#define GRIDRULES_BAD_POSITION 22

// The side to move is not given, and the position does not imply it.
#define GRIDRULES_NO_SIDE_TO_MOVE 23

// A text is longer than 256 MiB.
#define GRIDRULES_TOO_LARGE 24

// A position or a move list cannot be read, or can be read in two ways.
#define GRIDRULES_BAD_TEXT 25

// The text is not a saved game, or was cut or altered.
#define GRIDRULES_BAD_SAVE 26

// The game was saved in a later format than this release knows.
#define GRIDRULES_NEWER_SAVE 27

// A bot's options cannot be read.
#define GRIDRULES_BAD_OPTIONS 28

// The bot has not been started on such a search, or that has not found this answer.
#define GRIDRULES_NO_SEARCH 29

// The cell is free, but this variant forbids the move.
#define GRIDRULES_FORBIDDEN 30

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The name of a status, such as "GRIDRULES_OCCUPIED", or "GRIDRULES_UNKNOWN". Do not free it.
GRIDRULES_API const char *gridrules_status_name(gridrules_status status);

// The version of the library that is running, such as "1.0.0". Do not free it.
GRIDRULES_API const char *gridrules_library_version(void);

// Makes an empty tally, for n from 2 to 1,000,000. Free it with gridrules_tally_free.
GRIDRULES_API
gridrules_status gridrules_tally_new(int32_t n,
                                     gridrules_tally **out,
                                     gridrules_error *error);

// Frees a tally.
GRIDRULES_API void gridrules_tally_free(gridrules_tally *tally);

// Counts a piece of player 1 or 2. *winner is that player if this move completes a line, else 0.
// Turns need not alternate, and counting goes on after a win.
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

// Forgets every move.
GRIDRULES_API
gridrules_status gridrules_tally_reset(gridrules_tally *tally,
                                       gridrules_error *error);

// Is this Reversi move legal? *legal is 1 if the cell is free and, in some direction, one or more of
// the opponent's discs and then one of the player's follow it; else 0. Any other symbol is a wall.
GRIDRULES_API
gridrules_status gridrules_reversi_check_move(const gridrules_grid *grid,
                                              int32_t row,
                                              int32_t col,
                                              int32_t player,
                                              int32_t opponent,
                                              int32_t *legal,
                                              gridrules_error *error);

// Does this move win? *wins is 1 if it makes k or more in a row, else 0; the time is O(k). The cell
// may still be free or already hold the player's symbol; any other there is GRIDRULES_OCCUPIED.
// Any symbol can be a player, so three or more players work. Gravity is not checked.
GRIDRULES_API
gridrules_status gridrules_connect_check_win(const gridrules_grid *grid,
                                             int32_t row,
                                             int32_t col,
                                             int32_t player,
                                             int32_t k,
                                             int32_t *wins,
                                             gridrules_error *error);

// Makes a game at its starting position. Free it with gridrules_game_free. The rules are one of
//
//     tictactoe:n=3                                         n from 2 to 4,096
//     reversi:rows=8,cols=8                                 even sides from 4 to 26; or "othello"
//     connect:rows=6,cols=7,k=4,gravity=1,overlines=1       sides and k from 1 to 4,096; or "connect4"
//     gomoku:rows=15,cols=15,k=5,gravity=0,overlines=1      connect with other defaults
//     renju:rows=15,cols=15                                 sides up to 26
//     caro:rows=15,cols=15,overlines=0                      sides up to 4,096, as in the next two
//     connect6:rows=19,cols=19                              each stone is a move, so to_move repeats
//     pente:rows=19,cols=19,tournament=0
//     popout:rows=6,cols=7,k=4                              sides and k up to 64
//     ultimate
//
// The first four also take misere=1. Reversi, and connect without gravity, take walls=a1+h8 on boards
// of up to 26 x 26. docs/games.md states each game's rules.
//
// Any key may be left out, and case and spaces don't matter. With overlines=0, a run longer than k
// is legal and does not win. A k that fits nowhere gives a game of draws. A game takes 1 to 3 KB on the
// usual boards but 27 MB on the largest, so do not let strangers choose the rules.
GRIDRULES_API
gridrules_status gridrules_game_new(const char *rules,
                                    gridrules_game **out,
                                    gridrules_error *error);

// Makes an independent copy of a game, with its history, the moves that can be redone, and its tags.
GRIDRULES_API
gridrules_status gridrules_game_clone(const gridrules_game *game,
                                      gridrules_game **out,
                                      gridrules_error *error);

// Makes an existing game such a copy of source, which may have any rules, or be that game. It allocates
// nothing if the two have the same rules and tags, and game has been as long.
GRIDRULES_API
gridrules_status gridrules_game_copy_from(gridrules_game *game,
                                          const gridrules_game *source,
                                          gridrules_error *error);

// Frees a game.
GRIDRULES_API void gridrules_game_free(gridrules_game *game);

// Plays a move for the side to move, and forgets the moves that could be redone. *outcome is
// GRIDRULES_IN_PLAY, the winner, or GRIDRULES_DRAW; here and below, outcome may be NULL.
GRIDRULES_API
gridrules_status gridrules_game_play(gridrules_game *game,
                                     int32_t move,
                                     int32_t *outcome,
                                     gridrules_error *error);

// Plays a move if it is that player's turn: what a server does with a client's move.
GRIDRULES_API
gridrules_status gridrules_game_play_as(gridrules_game *game,
                                        int32_t move,
                                        int32_t player,
                                        int32_t *outcome,
                                        gridrules_error *error);

// Plays at (row, col) if it is that player's turn.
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

// Plays all of a list of moves, passes included, or none. An error's position is the index of the
// move that was refused.
GRIDRULES_API
gridrules_status gridrules_game_play_all(gridrules_game *game,
                                         const int32_t *moves,
                                         size_t count,
                                         int32_t *outcome,
                                         gridrules_error *error);

// Ends a game in play. outcome is the winner or GRIDRULES_DRAW, and reason is GRIDRULES_RESIGNED,
// _OUT_OF_TIME, _AGREED or _FORFEITED. Like a move, it forgets the moves that could be redone, and undo
// takes it back. The position, its hash and its score stay as they are.
GRIDRULES_API
gridrules_status gridrules_game_end(gridrules_game *game,
                                    int32_t outcome,
                                    int32_t reason,
                                    gridrules_error *error);

// Takes back the ending if there is one, and else the last move. A pass is a move like any other.
GRIDRULES_API gridrules_status gridrules_game_undo(gridrules_game *game, gridrules_error *error);

// Takes back a player's last turn and all that followed it, so that they can choose again. A turn may
// be two stones, and a pass does not count as one. The moves can be redone.
GRIDRULES_API
gridrules_status gridrules_game_undo_turn(gridrules_game *game,
                                          int32_t player,
                                          gridrules_error *error);

// Plays again the move that was undone last.
GRIDRULES_API gridrules_status gridrules_game_redo(gridrules_game *game, gridrules_error *error);

// Goes back to the rules' own starting position, as a new game, forgetting any set-up and the tags.
GRIDRULES_API gridrules_status gridrules_game_reset(gridrules_game *game, gridrules_error *error);

// Replaces the position with rows * cols cells of 0, 1 or 2, and clears the history. It may be
// unbalanced or already over; floating pieces, and lines for both players, are refused.
//
// to_move is 1 or 2, or 0 if the piece counts tell: in a line game, when they are level or player 1
// is one ahead; in Reversi, where passes hide the turn, only at the start.
//
// A wall's cell is 0 or GRIDRULES_WALL. A variant begins with no captures, and any block open to play
// in; gridrules_game_read_position can set those.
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

// Whose piece is at (row, col): 1, 2, 0 for nobody's, or GRIDRULES_WALL.
GRIDRULES_API
gridrules_status gridrules_game_cell(const gridrules_game *game,
                                     int32_t row,
                                     int32_t col,
                                     int32_t *player,
                                     gridrules_error *error);

// All rows * cols cells, row after row from the top.
GRIDRULES_API
gridrules_status gridrules_game_cells(const gridrules_game *game,
                                      uint8_t *buffer,
                                      size_t capacity,
                                      size_t *count,
                                      gridrules_error *error);

// In ultimate tic-tac-toe, who holds each of the nine blocks, row after row from the top:
// GRIDRULES_IN_PLAY if it is open, the winner, or GRIDRULES_DRAW if it is full. Other games have none.
GRIDRULES_API
gridrules_status gridrules_game_blocks(const gridrules_game *game,
                                       int32_t *buffer,
                                       size_t capacity,
                                       size_t *count,
                                       gridrules_error *error);

// Is this move legal? GRIDRULES_OK if it is, else the status that playing it would give.
GRIDRULES_API
gridrules_status gridrules_game_check_move(const gridrules_game *game,
                                           int32_t move,
                                           gridrules_error *error);

// Every legal move: none once the game is over, and only GRIDRULES_PASS for a player with no
// other. There are never more than rows * cols.
GRIDRULES_API
gridrules_status gridrules_game_legal_moves(const gridrules_game *game,
                                            int32_t *buffer,
                                            size_t capacity,
                                            size_t *count,
                                            gridrules_error *error);

// The move that dropping a piece in a column would be, or the status that dropping would give.
GRIDRULES_API
gridrules_status gridrules_game_landing(const gridrules_game *game,
                                        int32_t col,
                                        int32_t *move,
                                        gridrules_error *error);

// The pieces that a move would flip, or in Pente capture. An illegal move gets the status that
// playing it would give.
GRIDRULES_API
gridrules_status gridrules_game_flips(const gridrules_game *game,
                                      int32_t move,
                                      int32_t *buffer,
                                      size_t capacity,
                                      size_t *count,
                                      gridrules_error *error);

// The pieces that the last move flipped or captured.
GRIDRULES_API
gridrules_status gridrules_game_last_flips(const gridrules_game *game,
                                           int32_t *buffer,
                                           size_t capacity,
                                           size_t *count,
                                           gridrules_error *error);

// The cells of every line that won the game, or under misere rules lost it. An overline counts whole.
GRIDRULES_API
gridrules_status gridrules_game_winning_cells(const gridrules_game *game,
                                              int32_t *buffer,
                                              size_t capacity,
                                              size_t *count,
                                              gridrules_error *error);

// The moves since the start or the set-up, in the order played, passes included.
GRIDRULES_API
gridrules_status gridrules_game_history(const gridrules_game *game,
                                        int32_t *buffer,
                                        size_t capacity,
                                        size_t *count,
                                        gridrules_error *error);

// A hash of the rules and the position, however that came about: its cells, its side to move, and
// what else gridrules_game_write_position notes. It is the same on every platform and in every release.
GRIDRULES_API
gridrules_status gridrules_game_hash(const gridrules_game *game,
                                     uint64_t *hash,
                                     gridrules_error *error);

// Counts the move sequences of depth plies, from 0 to 64. A pass is a ply. A game that ends sooner
// counts 1 in Reversi and 0 in the line games. The time grows exponentially with the depth.
GRIDRULES_API
gridrules_status gridrules_game_perft(const gridrules_game *game,
                                      int32_t depth,
                                      uint64_t *leaves,
                                      gridrules_error *error);

// Plays games from here with uniformly random moves, and runs until all are done. totals gets
// player 1's wins, player 2's, and the draws. A seed gives the same totals on every platform. From a
// finished game, all of them end as it did.
GRIDRULES_API
gridrules_status gridrules_game_playouts(const gridrules_game *game,
                                         uint64_t games,
                                         uint64_t seed,
                                         uint64_t totals[3],
                                         gridrules_error *error);

// Sets a tag, which saves and records keep: a name, a date or the like, in UTF-8. An empty value
// removes it. The players are "first" and "second". Keys match in either case. A key has 1 to 255
// bytes and a value up to 64 KiB, and a game has up to 1,024 tags.
GRIDRULES_API
gridrules_status gridrules_game_set_tag(gridrules_game *game,
                                        const char *key,
                                        const char *value,
                                        gridrules_error *error);

// The value of a tag, which is empty if the game has no such tag.
GRIDRULES_API
gridrules_status gridrules_game_tag(const gridrules_game *game,
                                    const char *key,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *count,
                                    gridrules_error *error);

// The key of the tag at an index from 0, which is below the state's tags. They are in order of key.
GRIDRULES_API
gridrules_status gridrules_game_tag_key(const gridrules_game *game,
                                        int32_t index,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *count,
                                        gridrules_error *error);

// The rules in canonical text, with every key: "connect:rows=6,cols=7,k=4,gravity=1,overlines=1".
GRIDRULES_API
gridrules_status gridrules_game_rules(const gridrules_game *game,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *count,
                                      gridrules_error *error);

// Reads one move without playing it: "f5" or "pass" in Reversi, with a1 at the top left; with gravity
// the column from 1, "4", or a pop, "p4"; else "h8", with a1 at the bottom left. A column stands for
// where its piece would land, and is refused as gridrules_game_landing would refuse it. Any other move
// is a pass, a pop or on the board, but may not be legal.
GRIDRULES_API
gridrules_status gridrules_game_read_move(const gridrules_game *game,
                                          const char *text,
                                          size_t len,
                                          int32_t *move,
                                          gridrules_error *error);

// Plays a list of moves from the current position, all or none. They may run together or be
// separated, be numbered, and follow a title; a forced pass may be left out. Text that is not blank
// must hold a move. Here and below, the text is UTF-8, UTF-16 or Windows-1252.
GRIDRULES_API
gridrules_status gridrules_game_read_moves(gridrules_game *game,
                                           const char *text,
                                           size_t len,
                                           gridrules_error *error);

// Replaces the position, and clears the history. The text may hold bare rows, a labelled diagram,
// one line, a JSON or Python array, or a spreadsheet's CSV. Empty is . - _ or 0, player 1 is X B * R
// or 1, and player 2 is O W Y 2 or -1, in one alphabet for the whole board. A wall is #. A variant's
// note, such as "captures=1+0", may stand before or after the board. to_move 0 means as the text says,
// else as for gridrules_game_set_position.
GRIDRULES_API
gridrules_status gridrules_game_read_position(gridrules_game *game,
                                              const char *text,
                                              size_t len,
                                              int32_t to_move,
                                              gridrules_error *error);

// Writes a pass, a pop, or any cell of the board, in the notation of gridrules_game_read_move. With
// gravity, a cell is only its column.
GRIDRULES_API
gridrules_status gridrules_game_write_move(const gridrules_game *game,
                                           int32_t move,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *count,
                                           gridrules_error *error);

// Writes the history: "f5d6c3", "4453" or "h8 i9". A pass is left out unless it is the last move.
GRIDRULES_API
gridrules_status gridrules_game_write_moves(const gridrules_game *game,
                                            char *buffer,
                                            size_t capacity,
                                            size_t *count,
                                            gridrules_error *error);

// Writes the position on one line, with the side to move and any note: "X../.O./... X".
GRIDRULES_API
gridrules_status gridrules_game_write_position(const gridrules_game *game,
                                               char *buffer,
                                               size_t capacity,
                                               size_t *count,
                                               gridrules_error *error);

// Writes the position as a labelled diagram, and then the side to move and any note.
GRIDRULES_API
gridrules_status gridrules_game_write_diagram(const gridrules_game *game,
                                              char *buffer,
                                              size_t capacity,
                                              size_t *count,
                                              gridrules_error *error);

// Writes the whole game for gridrules_game_load: its rules, its starting position, its moves,
// those that can be redone, its ending and its tags. Every later release will open it, on any
// platform.
GRIDRULES_API
gridrules_status gridrules_game_save(const gridrules_game *game,
                                     char *buffer,
                                     size_t capacity,
                                     size_t *count,
                                     gridrules_error *error);

// Makes a game from a save, checking every move. A save that was cut or altered is refused; one
// whose line ends were converted is not. Free the game with gridrules_game_free.
GRIDRULES_API
gridrules_status gridrules_game_load(const char *text,
                                     size_t len,
                                     gridrules_game **out,
                                     gridrules_error *error);

// Opens a copy of a file of up to 256 MiB: GGF, WTHOR, PGN, SGF, PSQ, saves, or a list of one game a
// line. Its first bytes tell which. rules may be NULL; it supplies what the file does not say, such as
// a list's game, or that a PSQ file holds Renju. Free the archive with gridrules_archive_free.
GRIDRULES_API
gridrules_status gridrules_archive_open(const void *bytes,
                                        size_t len,
                                        const char *rules,
                                        gridrules_archive **out,
                                        gridrules_error *error);

// How many games an archive has, the damaged ones included.
GRIDRULES_API
gridrules_status gridrules_archive_count(const gridrules_archive *archive,
                                         size_t *count,
                                         gridrules_error *error);

// Makes the game at an index from 0, with its set-up, moves, result and tags; of a tree, the main line.
// Every move is checked. A damaged game is refused with its line and cause, and the others still open.
// Free the game with gridrules_game_free.
GRIDRULES_API
gridrules_status gridrules_archive_game(const gridrules_archive *archive,
                                        size_t index,
                                        gridrules_game **out,
                                        gridrules_error *error);

// Frees an archive. The games that it gave live on.
GRIDRULES_API void gridrules_archive_free(gridrules_archive *archive);

// Writes a game's set-up, moves, result and tags in a format such as GRIDRULES_PGN, from which an
// archive reads them back. A format that cannot hold the game gives GRIDRULES_BAD_ARGUMENT. Records end
// in a line end, and may be joined into one file.
GRIDRULES_API
gridrules_status gridrules_game_write_record(const gridrules_game *game,
                                             int32_t format,
                                             char *buffer,
                                             size_t capacity,
                                             size_t *count,
                                             gridrules_error *error);

// Makes a bot. Free it with gridrules_bot_free. The options are NULL, or any of
//
//     level=5        1 to 10. Up to 9 they take tenths, as in 4.5, and play alike on every machine
//     seed=0         varies play, and reproduces it from a new or reset bot
//     memory_mb=16   the size of its tables, which are taken now: 1 to 65,536
//     book=1         0 turns the Connect Four opening book off
//
// with commas between them.
GRIDRULES_API
gridrules_status gridrules_bot_new(const char *options,
                                   gridrules_bot **out,
                                   gridrules_error *error);

// Frees a bot.
GRIDRULES_API void gridrules_bot_free(gridrules_bot *bot);

// Empties a bot's tables and ends its search, so that it plays as it did when new.
GRIDRULES_API gridrules_status gridrules_bot_reset(gridrules_bot *bot, gridrules_error *error);

// Attaches a cancel token to a bot in place of any other, or with NULL takes it off.
GRIDRULES_API
gridrules_status gridrules_bot_set_cancel(gridrules_bot *bot,
                                          const gridrules_cancel *cancel,
                                          gridrules_error *error);

// Searches for a move at the bot's level. Without limits it stops at the level's own budget, which
// for level 10 is about a second. Every search of a finished game is GRIDRULES_GAME_OVER.
GRIDRULES_API
gridrules_status gridrules_bot_choose(gridrules_bot *bot,
                                      const gridrules_game *game,
                                      const gridrules_limits *limits,
                                      gridrules_choice *choice,
                                      gridrules_error *error);

// Searches for the exact score and a best move, whatever the bot's level. Without limits it runs until
// it has them; exact is 0 if a limit came first.
GRIDRULES_API
gridrules_status gridrules_bot_solve(gridrules_bot *bot,
                                     const gridrules_game *game,
                                     const gridrules_limits *limits,
                                     gridrules_choice *choice,
                                     gridrules_error *error);

// Begins gridrules_bot_choose in place of any other search, for gridrules_bot_step to carry on. It
// copies the position, in time linear in the board that counts towards no limit.
GRIDRULES_API
gridrules_status gridrules_bot_start(gridrules_bot *bot,
                                     const gridrules_game *game,
                                     const gridrules_limits *limits,
                                     gridrules_error *error);

// Begins gridrules_bot_solve likewise.
GRIDRULES_API
gridrules_status gridrules_bot_start_solve(gridrules_bot *bot,
                                           const gridrules_game *game,
                                           const gridrules_limits *limits,
                                           gridrules_error *error);

// Begins likewise to score every legal move, at full strength whatever the bot's level, for
// gridrules_bot_hint. Without limits it takes up to a second. To wait for it, step by UINT32_MAX.
GRIDRULES_API
gridrules_status gridrules_bot_start_hints(gridrules_bot *bot,
                                           const gridrules_game *game,
                                           const gridrules_limits *limits,
                                           gridrules_error *error);

// Begins one of those three tasks as if these moves, at least one, were the only legal ones. An illegal
// one gets the status that playing it would give, and its index as the position.
GRIDRULES_API
gridrules_status gridrules_bot_start_among(gridrules_bot *bot,
                                           const gridrules_game *game,
                                           int32_t task,
                                           const int32_t *moves,
                                           size_t len,
                                           const gridrules_limits *limits,
                                           gridrules_error *error);

// Thinks for about so many microseconds, on your thread. *done is 1 once the search is over, else 0.
GRIDRULES_API
gridrules_status gridrules_bot_step(gridrules_bot *bot,
                                    uint32_t microseconds,
                                    int32_t *done,
                                    gridrules_error *error);

// The best move of the latest search, so far.
GRIDRULES_API
gridrules_status gridrules_bot_result(const gridrules_bot *bot,
                                      gridrules_choice *choice,
                                      gridrules_error *error);

// What the latest search, begun by gridrules_bot_start_hints, makes of a legal move so far. Moves
// that a symmetry of the position makes equal get equal hints.
GRIDRULES_API
gridrules_status gridrules_bot_hint(const gridrules_bot *bot,
                                    int32_t move,
                                    gridrules_choice *choice,
                                    gridrules_error *error);

// The legal moves of the latest search for hints, best first. The first is gridrules_bot_result's.
GRIDRULES_API
gridrules_status gridrules_bot_ranking(const gridrules_bot *bot,
                                       int32_t *buffer,
                                       size_t capacity,
                                       size_t *count,
                                       gridrules_error *error);

// The play that the latest search expects, in order from its best move: 128 moves at most. If the
// result has an outcome, every move keeps it and the line runs to the end of the game. That takes a
// search of its own, which is usually quick; it gives up, and ends the line there, after twice the work
// of the first and a second or two. Otherwise the line is what the bot's tables remember.
GRIDRULES_API
gridrules_status gridrules_bot_line(const gridrules_bot *bot,
                                    int32_t *buffer,
                                    size_t capacity,
                                    size_t *count,
                                    gridrules_error *error);

// Begins, in place of any other search, to review each move of a game's history, from the last to the
// first, for gridrules_bot_step to carry on. The game may be over. The limits are for each move, which
// without any takes up to 45 ms.
GRIDRULES_API
gridrules_status gridrules_bot_start_review(gridrules_bot *bot,
                                            const gridrules_game *game,
                                            const gridrules_limits *limits,
                                            gridrules_error *error);

// What the latest review makes of the move at this index in the history. Until it has got back to that
// move, this is GRIDRULES_NO_SEARCH.
GRIDRULES_API
gridrules_status gridrules_bot_review(const gridrules_bot *bot,
                                      int32_t ply,
                                      gridrules_review *review,
                                      gridrules_error *error);

// Begins likewise to find out which moves win within so many plies, from 1 to 60: 2N - 1 for a win in N.
// Without limits it runs until it knows. It counts as a search for hints, and gridrules_bot_line gives
// the first solution's play. Reversi, which is won on points, is GRIDRULES_BAD_ARGUMENT.
GRIDRULES_API
gridrules_status gridrules_bot_start_puzzle(gridrules_bot *bot,
                                            const gridrules_game *game,
                                            int32_t plies,
                                            const gridrules_limits *limits,
                                            gridrules_error *error);

// Every move that solves the latest puzzle, best first. Unless the search has decided each move, this
// is GRIDRULES_NO_SEARCH.
GRIDRULES_API
gridrules_status gridrules_bot_solutions(const gridrules_bot *bot,
                                         int32_t *buffer,
                                         size_t capacity,
                                         size_t *count,
                                         gridrules_error *error);

// Begins likewise to make up so many plies from a game's position, from 1 to 128, at random by the bot's
// seed, after which neither side is much ahead. Then gridrules_bot_line gives them.
GRIDRULES_API
gridrules_status gridrules_bot_start_opening(gridrules_bot *bot,
                                             const gridrules_game *game,
                                             int32_t plies,
                                             gridrules_error *error);

// The moves with which a player would win at once if it were their turn, in ascending order. Reversi
// has none.
GRIDRULES_API
gridrules_status gridrules_game_winning_moves(const gridrules_game *game,
                                              int32_t player,
                                              int32_t *buffer,
                                              size_t capacity,
                                              size_t *count,
                                              gridrules_error *error);

// Likewise the moves after which a player would have two winning moves, one of them or both new.
GRIDRULES_API
gridrules_status gridrules_game_forks(const gridrules_game *game,
                                      int32_t player,
                                      int32_t *buffer,
                                      size_t capacity,
                                      size_t *count,
                                      gridrules_error *error);

// In Reversi, the cells of discs that can never be flipped: on each axis the line is full, or there is
// an edge, a wall or another such disc of the same colour beside it.
GRIDRULES_API
gridrules_status gridrules_game_stable_discs(const gridrules_game *game,
                                             int32_t *buffer,
                                             size_t capacity,
                                             size_t *count,
                                             gridrules_error *error);

// Makes a token that is not triggered. Free it with gridrules_cancel_free.
GRIDRULES_API gridrules_status gridrules_cancel_new(gridrules_cancel **out, gridrules_error *error);

// Gives up your hold on a token. It lives on while a bot has it attached.
GRIDRULES_API void gridrules_cancel_free(gridrules_cancel *cancel);

// Ends the searches of the token's bots as a limit would: each succeeds, with its best move so far.
GRIDRULES_API
gridrules_status gridrules_cancel_trigger(const gridrules_cancel *cancel,
                                          gridrules_error *error);

// Lets searches run again.
GRIDRULES_API
gridrules_status gridrules_cancel_reset(const gridrules_cancel *cancel,
                                        gridrules_error *error);

// Makes a helper for the bot's latest search and no other, with the bot's cancel token. That takes as
// long as beginning the search did. Free it with gridrules_helper_free. For a move at a level below 10
// it has nothing to do; without a search, or for a review or an opening, this is GRIDRULES_NO_SEARCH.
GRIDRULES_API
gridrules_status gridrules_helper_new(gridrules_bot *bot,
                                      gridrules_helper **out,
                                      gridrules_error *error);

// Frees a helper.
GRIDRULES_API void gridrules_helper_free(gridrules_helper *helper);

// Thinks for about so many microseconds, on your thread. It returns early, and *done is 1, once it has
// no more to do: the bot's search is over, replaced or freed, or the helper has itself got to the end or
// to a limit. Only gridrules_bot_step ends the search, so keep calling that.
GRIDRULES_API
gridrules_status gridrules_helper_step(gridrules_helper *helper,
                                       uint32_t microseconds,
                                       int32_t *done,
                                       gridrules_error *error);

// Makes so many games at their start: up to 4,194,304, with up to 2^28 cells in all. The rules are those
// of gridrules_game_new. Free it with gridrules_batch_free.
GRIDRULES_API
gridrules_status gridrules_batch_new(const char *rules,
                                     int32_t games,
                                     gridrules_batch **out,
                                     gridrules_error *error);

// Makes a batch from a copy of each of these games, which must be in play and have the same rules. Once
// one ends, it begins again from the rules' own start.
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

// Plays one action in each game, begins again those that end, and fills the arrays. One illegal action
// refuses the whole step, and its index is the error's position.
GRIDRULES_API
gridrules_status gridrules_batch_step(gridrules_batch *batch,
                                      const int32_t *actions,
                                      size_t len,
                                      const gridrules_arrays *arrays,
                                      gridrules_error *error);

// Fills the arrays without a step, so with no reward and no end.
GRIDRULES_API
gridrules_status gridrules_batch_observe(const gridrules_batch *batch,
                                         const gridrules_arrays *arrays,
                                         gridrules_error *error);

// Takes every game back to the rules' own start, as in a new batch.
GRIDRULES_API
gridrules_status gridrules_batch_reset(gridrules_batch *batch,
                                       gridrules_error *error);

// Copies the game in each of the slots `sources` into the matching one of `targets`. The sources are
// those of `source`, which may be the same batch. All are read before any is written, and of two copies
// into one slot the later stays. len is at most 4,194,304.
GRIDRULES_API
gridrules_status gridrules_batch_copy_slots(gridrules_batch *batch,
                                            const gridrules_batch *source,
                                            const int32_t *sources,
                                            const int32_t *targets,
                                            size_t len,
                                            gridrules_error *error);

// Makes a copy of the game in a slot, with its history since it last began.
GRIDRULES_API
gridrules_status gridrules_batch_game(const gridrules_batch *batch,
                                      int32_t slot,
                                      gridrules_game **out,
                                      gridrules_error *error);

// A legal action for each game, each as likely as any other. They depend on the seed, the positions and
// the number of steps so far, so one seed serves a whole run on any platform.
GRIDRULES_API
gridrules_status gridrules_batch_random_actions(const gridrules_batch *batch,
                                                uint64_t seed,
                                                int32_t *buffer,
                                                size_t capacity,
                                                size_t *count,
                                                gridrules_error *error);

// What each cell becomes under a symmetry.
GRIDRULES_API
gridrules_status gridrules_batch_cell_map(const gridrules_batch *batch,
                                          int32_t symmetry,
                                          int32_t *buffer,
                                          size_t capacity,
                                          size_t *count,
                                          gridrules_error *error);

// What each action becomes under a symmetry.
GRIDRULES_API
gridrules_status gridrules_batch_action_map(const gridrules_batch *batch,
                                            int32_t symmetry,
                                            int32_t *buffer,
                                            size_t capacity,
                                            size_t *count,
                                            gridrules_error *error);

// The gridrules_game_canonical_hash of each game.
GRIDRULES_API
gridrules_status gridrules_batch_canonical_hashes(const gridrules_batch *batch,
                                                  uint64_t *buffer,
                                                  size_t capacity,
                                                  size_t *count,
                                                  gridrules_error *error);

// The least gridrules_game_hash of the position's images under the symmetries of its rules, which is
// thus the same for all of them.
GRIDRULES_API
gridrules_status gridrules_game_canonical_hash(const gridrules_game *game,
                                               uint64_t *hash,
                                               gridrules_error *error);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* GRIDRULES_H */

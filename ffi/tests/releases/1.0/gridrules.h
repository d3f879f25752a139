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
// Threads    A const handle may be used from many threads at once, and a mutable one from one at a
//            time. The library starts no thread and has no thread-local of its own.
// Failure    The library never ends its host. Lack of memory is a status. So is a bug of ours, which
//            disables only the handle that met it.
// Board      Rows and columns count from 0, with row 0 at the top; pieces fall towards the last row.
//            A move is the cell row * cols + col in every game, or GRIDRULES_PASS.
// Bots       A library built with the rules only has no gridrules_bot_ or gridrules_cancel_ function.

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

// The outcome of a game that goes on.
#define GRIDRULES_IN_PLAY 0

// The outcome of a game that nobody won.
#define GRIDRULES_DRAW 3

// Stands where there is no move.
#define GRIDRULES_NO_MOVE -1

// The only move of a Reversi player who has no placement.
#define GRIDRULES_PASS -2

// The kind of game in which a whole row, column or long diagonal wins.
#define GRIDRULES_TICTACTOE 1

// The kind of game in which placements flip discs.
#define GRIDRULES_REVERSI 2

// The kind of game in which k in a row wins, Connect Four and Gomoku among them.
#define GRIDRULES_CONNECT 3

// A computer player for any game. It keeps its tables from one search to the next.
typedef struct gridrules_bot gridrules_bot;

// A flag that ends the searches of the bots that it is attached to. Any thread may use it at any
// time. Once triggered it stays so until it is reset, so a search that starts late still ends.
typedef struct gridrules_cancel gridrules_cancel;

// A whole game of any kind, with unlimited undo and redo.
typedef struct gridrules_game gridrules_game;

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
// cell, and must differ from each other. This struct never grows.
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
  // In Reversi the discs; at the end the winner also gets the empty cells, which a draw splits.
  // 0 in the line games.
  int32_t score[2];
  // How many moves can be redone.
  int32_t undone;
  // GRIDRULES_TICTACTOE, GRIDRULES_REVERSI or GRIDRULES_CONNECT.
  int32_t kind;
  // How many in a row win; 0 in Reversi.
  int32_t k;
  // 1 if pieces are dropped in columns, else 0.
  int32_t gravity;
} gridrules_state;

// When a search must stop; 0 is no limit, and a NULL gridrules_limits has none. Reaching a limit is
// success: there is always a legal move to give.
typedef struct {
  // Set this to sizeof(gridrules_limits).
  uint32_t struct_size;
  // Milliseconds of thinking. The time between two steps does not count.
  uint32_t max_ms;
  // Positions searched in all, give or take the last few. This stops at the same point on every
  // machine. Either limit replaces the second that level 10 and hints take without one.
  uint64_t max_nodes;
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
  // Those two overlap, so rank moves by outcome first.
  int32_t score;
  // 1 if the score is the result of perfect play, else 0.
  int32_t exact;
  // The positions that the search has visited.
  uint64_t nodes;
  // The winner under perfect play or GRIDRULES_DRAW if that is proven, else GRIDRULES_IN_PLAY.
  int32_t outcome;
  // In a line game that is proven won or lost, the moves of both sides up to the winning one, this
  // one included, so that a win in N is 2N - 1. Unless exact, the end may come sooner. Otherwise 0.
  int32_t plies;
} gridrules_choice;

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

// The cell or column does not exist.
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

// The position is impossible: both players have a line.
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

// The bot has not been started on such a search.
#define GRIDRULES_NO_SEARCH 29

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
//
// Any key may be left out, and case and spaces don't matter. With overlines=0, a run longer than k
// is legal and does not win. A k that fits nowhere gives a game of draws. A game takes 1 to 3 KB on the
// usual boards but 27 MB on the largest, so do not let strangers choose the rules.
GRIDRULES_API
gridrules_status gridrules_game_new(const char *rules,
                                    gridrules_game **out,
                                    gridrules_error *error);

// Makes an independent copy of a game, with its history and the moves that can be redone.
GRIDRULES_API
gridrules_status gridrules_game_clone(const gridrules_game *game,
                                      gridrules_game **out,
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

// Takes back the last move. A pass is a move like any other.
GRIDRULES_API gridrules_status gridrules_game_undo(gridrules_game *game, gridrules_error *error);

// Plays again the move that was undone last.
GRIDRULES_API gridrules_status gridrules_game_redo(gridrules_game *game, gridrules_error *error);

// Goes back to the rules' own starting position, as a new game, forgetting any set-up.
GRIDRULES_API gridrules_status gridrules_game_reset(gridrules_game *game, gridrules_error *error);

// Replaces the position with rows * cols cells of 0, 1 or 2, and clears the history. It may be
// unbalanced or already over; floating pieces, and lines for both players, are refused.
//
// to_move is 1 or 2, or 0 if the piece counts tell: in a line game, when they are level or player 1
// is one ahead; in Reversi, where passes hide the turn, only at the start.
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

// Whose piece is at (row, col): 1, 2, or 0 for nobody's.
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

// Is this move legal? GRIDRULES_OK if it is, else the status that playing it would give.
GRIDRULES_API
gridrules_status gridrules_game_check_move(const gridrules_game *game,
                                           int32_t move,
                                           gridrules_error *error);

// Every legal move: none once the game is over, and only GRIDRULES_PASS for a Reversi player with no
// placement. There are never more than rows * cols.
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

// The discs that a move would flip. An illegal move gets the status that playing it would give.
GRIDRULES_API
gridrules_status gridrules_game_flips(const gridrules_game *game,
                                      int32_t move,
                                      int32_t *buffer,
                                      size_t capacity,
                                      size_t *count,
                                      gridrules_error *error);

// The discs that the last move flipped.
GRIDRULES_API
gridrules_status gridrules_game_last_flips(const gridrules_game *game,
                                           int32_t *buffer,
                                           size_t capacity,
                                           size_t *count,
                                           gridrules_error *error);

// The cells of every line that won the game. An overline counts whole.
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

// A hash of the rules, the cells and the side to move, however they came about. It is the same on
// every platform and in every release.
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

// The rules in canonical text, with every key: "connect:rows=6,cols=7,k=4,gravity=1,overlines=1".
GRIDRULES_API
gridrules_status gridrules_game_rules(const gridrules_game *game,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *count,
                                      gridrules_error *error);

// Reads one move without playing it: "f5" or "pass" in Reversi, with a1 at the top left; with gravity
// the column from 1, "4"; else "h8", with a1 at the bottom left. A column stands for where its piece
// would land, and is refused as gridrules_game_landing would refuse it. Any other move is a pass or on
// the board, but may not be legal.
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
// one line, a JSON or Python array, or a spreadsheet's CSV. Empty is . - _ or 0, player 1 is X B * or
// 1, and player 2 is O W or 2. to_move 0 means as the text says, else as for
// gridrules_game_set_position.
GRIDRULES_API
gridrules_status gridrules_game_read_position(gridrules_game *game,
                                              const char *text,
                                              size_t len,
                                              int32_t to_move,
                                              gridrules_error *error);

// Writes a pass, or any cell of the board, in the notation of gridrules_game_read_move. With gravity,
// that is only its column.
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

// Writes the position on one line, with the side to move: "X../.O./... X".
GRIDRULES_API
gridrules_status gridrules_game_write_position(const gridrules_game *game,
                                               char *buffer,
                                               size_t capacity,
                                               size_t *count,
                                               gridrules_error *error);

// Writes the position as a labelled diagram, and then the side to move.
GRIDRULES_API
gridrules_status gridrules_game_write_diagram(const gridrules_game *game,
                                              char *buffer,
                                              size_t capacity,
                                              size_t *count,
                                              gridrules_error *error);

// Writes the whole game for gridrules_game_load: its rules, its starting position, its moves and
// those that can be redone. Every later release will open it, on any platform.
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

// Makes a bot. Free it with gridrules_bot_free. The options are NULL, or any of
//
//     level=5        1 to 10. Up to 9 they are defined by work, and play alike on every machine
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

// What the latest search, begun by gridrules_bot_start_hints, makes of a legal move so far: 0
// until the search has reached it.
GRIDRULES_API
gridrules_status gridrules_bot_hint(const gridrules_bot *bot,
                                    int32_t move,
                                    gridrules_choice *choice,
                                    gridrules_error *error);

// The play that the latest search expects, in order from its best move, as far as its tables remember
// it: 128 moves at most.
GRIDRULES_API
gridrules_status gridrules_bot_line(const gridrules_bot *bot,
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

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* GRIDRULES_H */

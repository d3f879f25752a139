// A game against the bot. This is the part to learn from: only match.c calls the library.
#ifndef MATCH_H
#define MATCH_H

#include "gridrules.h"

#include <stdbool.h>

// The pops of PopOut count as one more row of cells.
enum { MOST_CELLS = 26 * 26 };

typedef enum { NO_THREAT, FORK, WIN } threat;

typedef struct {
    // A player's, GRIDRULES_NOBODY or GRIDRULES_WALL.
    uint8_t piece;
    // In Pente, to flip is to capture. The recent pieces are those of the last turn.
    bool is_legal, was_flipped, has_won, would_flip, is_recent;
    char name[8];
    // The chance of playing here, such as "62%" or "win", or "". The best move has rank 0.
    char hint[8];
    int rank;
    // What the first player and the second could do here.
    threat threats[2];
    bool is_stable;
} square;

typedef struct {
    gridrules_game *game;
    gridrules_bot *bot;
    int level;
    // GRIDRULES_NOBODY lets two people play.
    int32_t bot_side;
    enum { IDLE, CHOOSING, HINTING } task;

    // What there is to draw.
    gridrules_state state;
    // The rules' name, such as "pente".
    char name[16];
    bool has_walls, shows_threats;
    // The board's rows, and in PopOut the row of pops under them.
    int rows;
    square squares[MOST_CELLS];
    // Who holds each block of ultimate tic-tac-toe. Other games have none.
    int32_t blocks[9];
    size_t block_count;
    int32_t preview, best_hint;
    // Who made the move that is being animated.
    int32_t mover;
    // From 0, as a move is played, to 1 when its animation is over.
    float progress;
    char notice[256];
} match;

void match_new_game(match *m, const char *rules);
void match_set_bot(match *m, int level, int32_t side);
void match_free(match *m);
// Whether the rules have this name. A variant's kind is that of the game that it varies.
bool match_is(const match *m, const char *name);

// The mouse is over (row, col), which may be off the board.
void match_point(match *m, int row, int col);
void match_click(match *m, int row, int col);
void match_undo(match *m);
void match_redo(match *m);
void match_hint(match *m);
void match_toggle_threats(match *m);
void match_save(match *m, const char *path);
void match_load(match *m, const char *path);

// Call it once a frame.
void match_update(match *m, float seconds);

#endif

// What the timings of the C ABI share. Each prints its seconds and its answer.
#ifndef TIMING_H
#define TIMING_H

#include "gridrules.h"

#include <stdio.h>
#include <stdlib.h>

// How often a short timing is repeated. The least time is reported.
enum { ROUNDS = 15 };

double seconds(void);
// Ends the program unless `holds`: a benchmark that gets a wrong answer measures nothing.
static inline void require(int holds) {
    if (!holds) {
        fprintf(stderr, "a call failed or gave a wrong answer\n");
        exit(1);
    }
}
// A seeded number from 0 to bound - 1.
int32_t below(int32_t bound);
gridrules_game *new_game(const char *rules);
// A game of up to 64 cells after `plies` random moves, or fewer if it ends.
gridrules_game *random_game(const char *rules, int32_t plies);

uint64_t perft_by_moves(gridrules_game *game, int32_t depth);
void time_hash_or_copy(int copies);
void time_children(int depth);
void time_reversi_search(int is_ours);
void time_connect4_search(int is_ours);
void time_single_playouts(int is_ours);
void time_moves(const char *rules);
void serve_solver(const char *rules);
void time_tally(int32_t n);
void time_check(const char *rules, int is_ours);

#endif

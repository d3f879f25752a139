// What the timings of the C ABI share. Each prints its seconds and its answer.
#ifndef TIMING_H
#define TIMING_H

#include "gridrules.h"

// How often a short timing is repeated. The least time is reported.
enum { ROUNDS = 15 };

double seconds(void);
// Ends the program unless `holds`: a benchmark that gets a wrong answer measures nothing.
void require(int holds);
// A seeded number from 0 to bound - 1.
int32_t below(int32_t bound);
gridrules_game *new_game(const char *rules);

void time_moves(const char *rules);
void serve_solver(const char *rules);
void time_tally(int32_t n);
void time_check(const char *rules, int is_ours);

#endif

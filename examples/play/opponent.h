// The computer's side of the game.
#ifndef OPPONENT_H
#define OPPONENT_H

#include "gridrules.h"

typedef struct {
    gridrules_bot *bot;
    // For an opponent that adapts to you, its rating. Otherwise 0.
    int rating;
} opponent;

// Takes a level such as "4.5", or "auto". If that fails, it says why and returns 0.
int opponent_set_level(opponent *it, const char *level);
// Plays a move. If it may, it resigns instead where a person would.
void opponent_play(const opponent *it, gridrules_game *game, int may_resign);
// After a game that it played as `side`, an opponent that adapts gets stronger or weaker.
void opponent_adapt(opponent *it, const gridrules_game *game, int32_t side);

#endif

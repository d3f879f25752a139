// Hints and reviews.
#ifndef ADVICE_H
#define ADVICE_H

#include "gridrules.h"

// Prints the best few moves with their chances, and the expected line of play.
void print_hints(gridrules_bot *bot, const gridrules_game *game);

// Prints each move so far with its chance, its grade, and a better move if there was one.
void print_review(gridrules_bot *bot, const gridrules_game *game);

#endif

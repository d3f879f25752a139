// The computer's moves and hints.
#ifndef OPPONENT_H
#define OPPONENT_H

#include "gridrules.h"

// Lets the bot play one move, and says which.
void play_bot_move(gridrules_bot *bot, gridrules_game *game);

// Prints the best few moves with their scores, and the expected line of play.
void print_hints(gridrules_bot *bot, const gridrules_game *game);

#endif

// The computer's moves.
#ifndef OPPONENT_H
#define OPPONENT_H

#include "gridrules.h"

// Lets the bot play one move, and says which.
void play_bot_move(gridrules_bot *bot, gridrules_game *game);

#endif

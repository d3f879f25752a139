// The games on the menu.
#ifndef GAMES_H
#define GAMES_H

#include "match.h"

typedef struct {
    const char *label;
    // The rules text that starts it, and the name and the gravity that the library then reports.
    const char *rules, *name;
    int32_t gravity;
    // The length of line that the goals speak of, where the rules can change it, and else 0.
    int32_t k;
    // How it is won, and how under misère rules if it has them.
    const char *goal, *misere_goal;
    // Where its walls go, if it can have any.
    const char *walls;
} menu_game;

enum { GAME_COUNT = 10 };
extern const menu_game GAMES[GAME_COUNT];

// The one that is being played, or NULL for a loaded game that is not on the menu.
const menu_game *games_current(const match *m);
// Starts one, as misère and with walls if asked and if it can be.
void games_start(match *m, const menu_game *game, bool misere, bool walls);

#endif

// Holds 10,000 games of mixed kinds at once, referees the moves of clients it cannot trust, and
// ends a game when a player resigns, runs out of time or sends too many bad moves.
#include "gridrules.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GAMES = 10000, KINDS = 5, ROUNDS = 200, STATUSES = 64, TEXT = 16, MAX_FAULTS = 12 };

static gridrules_error error;

// For calls that no client can make fail.
static void must(gridrules_status status) {
    if (status == GRIDRULES_OK) return;
    fprintf(stderr, "%s: %s\n", gridrules_status_name(status), error.message);
    exit(1);
}

static gridrules_state state_of(const gridrules_game *game) {
    gridrules_state state = {.struct_size = sizeof state};
    must(gridrules_game_state(game, &state, &error));
    return state;
}

static int32_t opponent(int32_t player) {
    return player == GRIDRULES_FIRST ? GRIDRULES_SECOND : GRIDRULES_FIRST;
}

// A client is known by its seat, which is the colour that it began with. An opening rule may swap
// the colours. This converts a seat to its colour, and a colour to its seat.
static int32_t after_swaps(const gridrules_game *game, int32_t player) {
    int is_player = player == GRIDRULES_FIRST || player == GRIDRULES_SECOND;
    return is_player && state_of(game).swapped ? opponent(player) : player;
}

// The server: does what a client asks, or leaves the game as it was and says why not. The choices
// of an opening, such as "swap", are moves like any other.
static gridrules_status referee(gridrules_game *game, int32_t seat, const char *text, size_t len) {
    int32_t player = after_swaps(game, seat);
    int is_seated = player == GRIDRULES_FIRST || player == GRIDRULES_SECOND;
    if (is_seated && len == 6 && memcmp(text, "resign", 6) == 0)
        return gridrules_game_end(game, opponent(player), GRIDRULES_RESIGNED, NULL);
    int32_t move;
    gridrules_status status = gridrules_game_read_move(game, text, len, &move, NULL);
    return status == GRIDRULES_OK ? gridrules_game_play_as(game, move, player, NULL, NULL) : status;
}

static uint32_t random_below(size_t n) {
    static uint64_t seed = 1;
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)((seed >> 33) % n);
}

// A simulated client: fills in a seat and a text, and returns the length of the text.
static size_t client(const gridrules_game *game, int32_t *seat, char text[TEXT]) {
    gridrules_state state = state_of(game);
    *seat = random_below(8) ? after_swaps(game, state.to_move) : (int32_t)random_below(4);
    size_t len = 0, count = 0;
    int32_t moves[9 * 9], move; // The largest board below.
    if (!random_below(400)) return strlen(strcpy(text, "resign"));
    switch (random_below(8)) {
    case 0: // Any bytes.
        for (count = random_below(TEXT); len < count; len++) text[len] = (char)random_below(256);
        return len;
    case 1: // A pass, or a move that is off the board.
        return strlen(strcpy(text, random_below(2) ? "pass" : state.gravity ? "9" : "z26"));
    case 2: // Any cell.
        move = (int32_t)random_below((size_t)(state.rows * state.cols));
        break;
    default: // A legal move, if there is one.
        must(gridrules_game_legal_moves(game, moves, sizeof moves / sizeof *moves, &count, &error));
        move = count ? moves[random_below(count)] : 0;
    }
    must(gridrules_game_write_move(game, move, text, TEXT, &len, &error));
    return len;
}

int main(void) {
    static const char *const rules[KINDS] = {"tictactoe", "connect4", "reversi",
                                             "gomoku:n=9,opening=swap2",
                                             "renju:n=9,opening=taraguchi10"};
    static gridrules_game *games[GAMES];
    static int faults[GAMES][3]; // By game, then by seat.
    long answers[STATUSES] = {0};
    int endings[KINDS][4] = {{0}}; // By rules, then by outcome.
    int reasons[GRIDRULES_FORFEITED + 1] = {0};
    for (int i = 0; i < GAMES; i++) must(gridrules_game_new(rules[i % KINDS], &games[i], &error));

    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < GAMES; i++) {
            // Most clients stay until their game ends. A few leave early, and lose on time.
            int32_t to_move = state_of(games[i]).to_move;
            if (!to_move && random_below(100)) continue;
            if (to_move && !random_below(500)) {
                must(
                    gridrules_game_end(games[i], opponent(to_move), GRIDRULES_OUT_OF_TIME, &error));
                continue;
            }
            char text[TEXT];
            int32_t seat;
            size_t len = client(games[i], &seat, text);
            gridrules_status status = referee(games[i], seat, text, len);
            answers[status < STATUSES ? status : STATUSES - 1]++; // Later releases may add more.
            if (status == GRIDRULES_BAD_TEXT && to_move && after_swaps(games[i], seat) == to_move &&
                ++faults[i][seat] == MAX_FAULTS)
                must(gridrules_game_end(games[i], opponent(to_move), GRIDRULES_FORFEITED, &error));
        }

    printf("%-26s %7ld\n", "Accepted", answers[GRIDRULES_OK]);
    for (gridrules_status status = 1; status < STATUSES; status++)
        if (answers[status]) printf("%-26s %7ld\n", gridrules_status_name(status), answers[status]);

    for (int i = 0; i < GAMES; i++) {
        endings[i % KINDS][state_of(games[i]).outcome]++;
        reasons[state_of(games[i]).reason]++;
        gridrules_game_free(games[i]);
    }
    for (int i = 0; i < KINDS; i++)
        printf("%s: %d won by X, %d by O, %d drawn, %d unfinished\n", rules[i],
               endings[i][GRIDRULES_FIRST], endings[i][GRIDRULES_SECOND],
               endings[i][GRIDRULES_DRAW], endings[i][GRIDRULES_IN_PLAY]);
    printf("Of those, %d by resignation, %d on time and %d by forfeit\n",
           reasons[GRIDRULES_RESIGNED], reasons[GRIDRULES_OUT_OF_TIME],
           reasons[GRIDRULES_FORFEITED]);
    return 0;
}

// A terminal game of tic-tac-toe, Connect Four, Reversi, Gomoku and their variants. It holds no
// rules of its own.
#include "../file.h"
#include "advice.h"
#include "gridrules.h"
#include "opponent.h"
#include "query.h"
#include "screen.h"

#include <string.h>

static const char usage[] =
    "usage: play [RULES] [--position FILE] [--moves LIST] [--load FILE]\n"
    "            [--computer x|o|both|none] [--level 1..10|auto]\n"
    "Up to 9, a level may have tenths: 4.5. With auto, the computer adapts to your results.\n"
    "RULES is tictactoe, connect4, reversi, gomoku, renju, caro, connect6, pente, keryo, popout,\n"
    "ultimate, qubic or scorefour, perhaps with keys: connect:cols=9,k=5,wrap=1 tictactoe:keep=3\n"
    "reversi:walls=a1+h8,misere=1 gomoku:opening=swap2 renju:opening=taraguchi10\n";

static const char help[] =
    "Type a move (b2, or a column number where pieces fall), several moves, or one of\n"
    "  undo, redo, hint, moves (the game so far), review (a grade for each move),\n"
    "  level 1..10 (such as 4.5), level auto, computer x|o|both|none,\n"
    "  new [RULES], save FILE, load FILE, position FILE, help, quit\n"
    "On the board, + is a legal move, ! a forbidden one, # a wall, (X) the last move,\n"
    "(.) a piece that it removed, x a piece that vanishes next, * an offered move,\n"
    "and [X] the line that ended the game.\n";

static gridrules_game *game;
static opponent rival;
// The sides that the computer begins a game with: GRIDRULES_FIRST and GRIDRULES_SECOND as bits.
static int computer = GRIDRULES_SECOND;
static gridrules_error error;

// Says what was wrong, if anything was.
static int succeeded(gridrules_status status) {
    if (status != GRIDRULES_OK) printf("%s\n", error.message);
    return status == GRIDRULES_OK;
}

static int switch_to(gridrules_game *next) {
    gridrules_game_free(game);
    game = next;
    return 1;
}

static int new_game(const char *rules) {
    gridrules_game *next = NULL;
    if (game && !*rules) return succeeded(gridrules_game_reset(game, &error));
    return succeeded(gridrules_game_new(rules, &next, &error)) && switch_to(next);
}

static int set_level(const char *level) {
    return opponent_set_level(&rival, level);
}

static int set_computer(const char *sides) {
    const char *names[] = {"none", "x", "o", "both"};
    for (int bits = 0; bits < 4; bits++)
        if (!strcmp(sides, names[bits])) {
            computer = bits;
            return 1;
        }
    printf("The computer plays x, o, both or none.\n");
    return 0;
}

// The colours that the computer holds now. An opening rule may have swapped them.
static int computers_colours(void) {
    const int is_one_side = computer == GRIDRULES_FIRST || computer == GRIDRULES_SECOND;
    return is_one_side && state_of(game).swapped ? GRIDRULES_FIRST + GRIDRULES_SECOND - computer
                                                 : computer;
}

static int is_computers_turn(void) {
    return state_of(game).to_move & computers_colours();
}

// Undoes or redoes a move, and on past the computer's moves so that it does not play again at once.
// Where a turn is two stones, that is one stone of yours at a time.
static int travel(gridrules_status (*step)(gridrules_game *, gridrules_error *)) {
    if (!succeeded(step(game, &error))) return 0;
    while (is_computers_turn() && step(game, NULL) == GRIDRULES_OK) continue;
    return 1;
}

// Lets the computer take its turns, and shows the board.
static void carry_on(void) {
    const int plays_you = computer == GRIDRULES_FIRST || computer == GRIDRULES_SECOND;
    while (is_computers_turn()) opponent_play(&rival, game, plays_you);
    draw(game);
    if (plays_you) opponent_adapt(&rival, game, computers_colours());
}

static int load(const char *path) {
    gridrules_game *next = NULL;
    size_t len = 0;
    char *text = read_file(path, &len);
    int ok = text && succeeded(gridrules_game_load(text, len, &next, &error)) && switch_to(next);
    free(text);
    return ok;
}

static int read_position(const char *path) {
    size_t len = 0;
    char *text = read_file(path, &len);
    int ok = text && succeeded(gridrules_game_read_position(game, text, len, 0, &error));
    free(text);
    return ok;
}

static int read_moves(const char *list) {
    if (succeeded(gridrules_game_read_moves(game, list, strlen(list), &error))) return 1;
    print_legal_moves(game);
    return 0;
}

static void print_moves(void) {
    char *text = text_of(game, gridrules_game_write_moves);
    printf("%s\n", text);
    free(text);
}

static void save(const char *path) {
    char *text = text_of(game, gridrules_game_save);
    if (!*path)
        printf("Type save and a file name.\n");
    else if (replace_file(path, text))
        printf("Saved to %s.\n", path);
    else
        perror(path);
    free(text);
}

// What follows `command` at the start of `line`, or NULL if it is not there.
static const char *after(const char *line, const char *command) {
    size_t len = strlen(command);
    if (strncmp(line, command, len) != 0 || (line[len] && line[len] != ' ')) return NULL;
    return line + len + strspn(line + len, " ");
}

// Acts on a line of input, and says whether the board changed.
static int obey(const char *line) {
    const char *rest = NULL;
    if (after(line, "undo")) return travel(gridrules_game_undo);
    if (after(line, "redo")) return travel(gridrules_game_redo);
    if ((rest = after(line, "computer"))) return set_computer(rest);
    if ((rest = after(line, "new"))) return new_game(rest);
    if ((rest = after(line, "load"))) return load(rest);
    if ((rest = after(line, "position"))) return read_position(rest);
    if ((rest = after(line, "save"))) {
        save(rest);
    } else if ((rest = after(line, "level"))) {
        if (set_level(rest)) printf("The computer now plays at level %s.\n", rest);
    } else if (after(line, "hint")) {
        print_hints(rival.bot, game);
    } else if (after(line, "review")) {
        print_review(rival.bot, game);
    } else if (after(line, "moves")) {
        print_moves();
    } else if (after(line, "help") || !*line) {
        printf("%s", help);
        print_legal_moves(game);
    } else {
        return read_moves(line);
    }
    return 0;
}

// Reads a line without its end or surrounding spaces. Returns NULL when the input ends.
static const char *prompt(char *line, int size) {
    for (;;) {
        printf("> ");
        fflush(stdout);
        if (!fgets(line, size, stdin)) return NULL;
        if (strchr(line, '\n') || feof(stdin)) break;
        while (fgets(line, size, stdin) && !strchr(line, '\n')) continue;
        printf("That line is too long.\n");
    }
    size_t len = strlen(line);
    while (len > 0 && strchr(" \t\r\n", line[len - 1])) line[--len] = '\0';
    return line + strspn(line, " \t");
}

static int read_arguments(int argc, char **argv) {
    int at = 1;
    if (!new_game(argc > 1 && argv[1][0] != '-' ? argv[at++] : "connect4") || !set_level("4"))
        return 0;
    for (; at < argc; at += 2) {
        int (*apply)(const char *) = !strcmp(argv[at], "--position")   ? read_position
                                     : !strcmp(argv[at], "--moves")    ? read_moves
                                     : !strcmp(argv[at], "--level")    ? set_level
                                     : !strcmp(argv[at], "--computer") ? set_computer
                                     : !strcmp(argv[at], "--load")     ? load
                                                                       : NULL;
        if (!apply || at + 1 == argc) printf("%s", usage);
        if (!apply || at + 1 == argc || !apply(argv[at + 1])) return 0;
    }
    return 1;
}

int main(int argc, char **argv) {
    char buffer[4096];
    int ok = read_arguments(argc, argv);
    if (ok) {
        if (computer != (GRIDRULES_FIRST | GRIDRULES_SECOND)) printf("%s", help);
        carry_on();
        for (const char *line; (line = prompt(buffer, sizeof buffer)) && !after(line, "quit");)
            if (obey(line)) carry_on();
    }
    gridrules_bot_free(rival.bot);
    gridrules_game_free(game);
    return ok ? 0 : 2;
}

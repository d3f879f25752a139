// Times the shared library as a C program meets it. benches/race runs this.
#define _POSIX_C_SOURCE 200809L
#include "timing.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

int32_t below(int32_t bound) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (int32_t)((state >> 33) % (uint64_t)bound);
}

gridrules_game *new_game(const char *rules) {
    gridrules_game *game = NULL;
    require(gridrules_game_new(rules, &game, NULL) == GRIDRULES_OK);
    return game;
}

static void time_empty_call(void) {
    enum { CALLS = 2000000 };
    double best = 1e9;
    for (int round = 0; round < ROUNDS; round++) {
        double start = seconds();
        for (int call = 0; call < CALLS; call++) gridrules_library_version();
        double time = seconds() - start;
        if (time < best) best = time;
    }
    printf("%g 0\n", best / CALLS);
}

static void time_perft(int32_t depth, char **openings, int is_bulk) {
    gridrules_game *game = new_game("reversi");
    uint64_t total = 0, leaves = 0;
    double start = seconds();
    for (; *openings; openings++, total += leaves) {
        require(!gridrules_game_reset(game, NULL) &&
                !gridrules_game_read_moves(game, *openings, strlen(*openings), NULL));
        if (is_bulk) {
            require(!gridrules_game_perft(game, depth, &leaves, NULL));
        } else {
            leaves = perft_by_moves(game, depth);
        }
    }
    printf("%g %" PRIu64 "\n", seconds() - start, total);
    gridrules_game_free(game);
}

typedef struct {
    gridrules_game *game;
    uint64_t games, totals[3];
} job;

static void *play_out(void *argument) {
    job *work = argument;
    require(!gridrules_game_playouts(work->game, work->games, 1, work->totals, NULL));
    return NULL;
}

// The seconds a game when one or two threads each play `games` on a handle of their own.
static void time_playouts(const char *rules, uint64_t games, int threads) {
    job jobs[2] = {{new_game(rules), games, {0}}, {new_game(rules), games, {0}}};
    pthread_t other;
    double start = seconds();
    if (threads == 2) require(!pthread_create(&other, NULL, play_out, &jobs[1]));
    play_out(&jobs[0]);
    if (threads == 2) require(!pthread_join(other, NULL) && jobs[0].totals[0] == jobs[1].totals[0]);
    printf("%g %" PRIu64 "\n", (seconds() - start) / (double)games / threads, jobs[0].totals[0]);
    gridrules_game_free(jobs[0].game);
    gridrules_game_free(jobs[1].game);
}

int main(int argc, char **argv) {
    const char *what = argc > 1 ? argv[1] : "";
    if (!strcmp(what, "empty")) {
        time_empty_call();
    } else if ((!strcmp(what, "perft") || !strcmp(what, "walk")) && argc > 3) {
        time_perft(atoi(argv[2]), argv + 3, !strcmp(what, "perft"));
    } else if (!strcmp(what, "children") && argc > 2) {
        time_children(atoi(argv[2]));
    } else if (!strcmp(what, "reversi") && argc == 3) {
        time_reversi_search(!strcmp(argv[2], "ours"));
    } else if (!strcmp(what, "connect4") && argc == 3) {
        time_connect4_search(!strcmp(argv[2], "ours"));
    } else if (!strcmp(what, "playout") && argc == 3) {
        time_single_playouts(!strcmp(argv[2], "ours"));
    } else if (!strcmp(what, "hash") || !strcmp(what, "copy")) {
        time_hash_or_copy(!strcmp(what, "copy"));
    } else if (!strcmp(what, "playouts") && argc == 5) {
        time_playouts(argv[2], strtoull(argv[3], NULL, 10), atoi(argv[4]));
    } else if (!strcmp(what, "move") && argc == 3) {
        time_moves(argv[2]);
    } else if (!strcmp(what, "solve") && argc == 3) {
        serve_solver(argv[2]);
    } else if (!strcmp(what, "tally") && argc == 3) {
        time_tally(atoi(argv[2]));
    } else if ((!strcmp(what, "check") || !strcmp(what, "loop")) && argc == 3) {
        time_check(argv[2], !strcmp(what, "check"));
    } else {
        fprintf(stderr,
                "usage: timing empty | hash | copy | perft DEPTH OPENING... | walk DEPTH OPENING..."
                " | playouts RULES GAMES THREADS | move RULES | tally N | check RULES | loop RULES "
                "| solve RULES | children DEPTH | reversi ours|plain | connect4 ours|plain | "
                "playout ours|plain\n");
        return 2;
    }
    return 0;
}

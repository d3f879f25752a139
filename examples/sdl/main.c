// Every game against the bot or a friend, with the mouse: `make game`, or `build/game SAVE-FILE`.
#include "board.h"
#include "layout.h"
#include "paint.h"
#include "panel.h"

#include <stdio.h>

enum { WIDTH = 980, HEIGHT = 704 };
static const double FRAME = 1.0 / 60;

static double now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

// Takes in events up to the next click. Returns false when the window is closed.
static bool read_input(SDL_Point *mouse, bool *clicked) {
    SDL_Event event;
    for (*clicked = false; !*clicked && SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) return false;
        if (event.type == SDL_MOUSEMOTION) *mouse = (SDL_Point){event.motion.x, event.motion.y};
        *clicked = event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT;
        if (*clicked) *mouse = (SDL_Point){event.button.x, event.button.y};
    }
    return true;
}

static void show_title(SDL_Window *window, const match *m) {
    char title[400], detail[PANEL_DETAIL];
    panel_detail(m, detail);
    SDL_snprintf(title, sizeof title, "gridrules, %d played. %s. %s%s%s", m->state.ply,
                 panel_status(m), detail, detail[0] ? ". " : "", m->notice);
    if (SDL_strcmp(title, SDL_GetWindowTitle(window))) SDL_SetWindowTitle(window, title);
}

static void run(match *m, SDL_Window *window, SDL_Renderer *renderer, const char *save_path) {
    SDL_Point mouse = {-1, -1};
    bool clicked;
    int row, col, frames = 0;
    double began = now(), due = began, elapsed = 0, thought = 0, longest = 0;
    while (read_input(&mouse, &clicked)) {
        layout_locate(m, mouse.x, mouse.y, &row, &col);
        if (clicked) match_click(m, row, col);
        match_update(m, (float)elapsed);
        match_point(m, row, col);

        SDL_SetRenderDrawColor(renderer, 0x10, 0x15, 0x1F, 0xFF);
        SDL_RenderClear(renderer);
        panel_run(m, mouse, clicked, save_path);
        board_draw(m);
        SDL_RenderPresent(renderer);
        show_title(window, m);

        // Where there is no vertical sync to wait for, this keeps the pace.
        const double ended = now();
        due = SDL_max(due + FRAME, ended);
        SDL_Delay((Uint32)(1000 * (due - ended)));
        elapsed = now() - began;
        began += elapsed;
        if (m->task == IDLE) continue;
        frames++;
        thought += elapsed;
        longest = SDL_max(longest, elapsed);
    }
    if (frames)
        printf("While the bot thought: %d frames, at %.1f a second; the longest took %.1f ms\n",
               frames, frames / thought, 1000 * longest);
}

int main(int argc, char **argv) {
    static match m;
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    const bool has_window =
        SDL_Init(SDL_INIT_VIDEO) == 0 &&
        SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI,
                                    &window, &renderer) == 0;
    match_new_game(&m, "reversi");
    if (m.game) match_set_bot(&m, 4, GRIDRULES_SECOND);
    const bool is_ready = has_window && m.bot;
    if (is_ready) {
        char path[4000], *folder = argc > 1 ? NULL : SDL_GetPrefPath("", "gridrules");
        SDL_snprintf(path, sizeof path, "%s%s", folder ? folder : "",
                     argc > 1 ? argv[1] : "game.txt");
        SDL_free(folder);
        SDL_RenderSetLogicalSize(renderer, WIDTH, HEIGHT);
        paint_on(renderer);
        run(&m, window, renderer, path);
    } else {
        fprintf(stderr, "%s\n", has_window ? m.notice : SDL_GetError());
    }
    match_free(&m);
    SDL_Quit();
    return !is_ready;
}

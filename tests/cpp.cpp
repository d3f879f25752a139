// The C++ header, built with exceptions and without.
#include "gridrules.hpp"

#include <algorithm>
#include <cstdio>

using namespace gridrules;
using namespace std::chrono_literals;
using List = std::vector<Move>;

static int passed, failed;

#define CHECK(...) \
    ((__VA_ARGS__) ? ++passed : (std::printf("line %d: %s\n", __LINE__, #__VA_ARGS__), ++failed))

static void engines() {
    Tally tally = *Tally::make(2);
    CHECK(*tally.move(0, 0, Player::second) == Player::nobody);
    CHECK(*tally.move(1, 1, Player::second) == Player::second);
    CHECK(tally.undo(1, 1, Player::second) && tally.reset());
    CHECK(tally.undo(0, 0, Player::second).status() == Status::bad_count);

    const char discs[1][4] = {{'.', 'W', 'B', '.'}};
    const Grid reversi(discs, '.');
    CHECK(*reversi.reversi_check_move(0, 0, 'B', 'W') &&
          !*reversi.reversi_check_move(0, 3, 'B', 'W'));
    enum class Piece : short { red = -1, none, yellow };
    const std::vector<Piece> row{Piece::red, Piece::none, Piece::red, Piece::yellow};
    const std::uint64_t wide[1][2] = {{0x80000000, 0}};
    CHECK(Grid(wide, std::uint64_t{0}).connect_check_win(0, 1, wide[0][0], 2).status() ==
          Status::bad_grid);
    const Grid line(row.data(), 1, 4, Piece::none);
    CHECK(*line.connect_check_win(0, 1, Piece::red, 3) &&
          !*line.connect_check_win(0, 1, Piece::red));
    CHECK(line.connect_check_win(0, 3, Piece::red).status() == Status::occupied);
}

static void games() {
    Game game = *Game::make("reversi");
    List seen;
    for (Move move : game.legal_moves()) seen.push_back(move);
    CHECK(seen == List{19, 26, 37, 44} && *game.flips(19) == List{27} && *game.perft(3) == 56);
    CHECK(game.play_as(19, Player::second).status() == Status::out_of_turn);
    CHECK(game.place(2, 3, Player::first) && *game.last_flips() == List{27});
    CHECK(*game.cell(3, 3) == Player::first && game.check_move(18) && !game.check_move(pass));
    const auto cells = game.cells();
    CHECK(std::count(cells.begin(), cells.end(), Player::first) == 4);

    Game copy = *Game::load(*game.save());
    CHECK(*copy.hash() == *game.clone()->hash() && copy.undo() && copy.state()->undone == 1);
    CHECK(copy.redo() && copy.reset() && copy.set_position(*cells, Player::second));
    CHECK(*copy.write_position() == *game.write_position() && copy.history()->empty());
    CHECK(copy.read_position(*game.write_diagram()) && *copy.rules() == "reversi:rows=8,cols=8");

    game = *Game::make("connect4");
    CHECK(game.read_moves({}) && game.read_moves("1212") && game.play_all({21, 22}));
    CHECK(*game.landing(0) == 14 && *game.read_move("1") == 14 && *game.write_move(14) == "1");
    CHECK(*game.drop(0) == Outcome::first_won && *game.winning_cells() == List{14, 21, 28, 35});
    CHECK(*game.write_moves() == "1212121" && game.playouts(5)->first_won == 5);
    const State state = *game.state();
    CHECK(state.rows == 6 && state.cols == 7 && state.kind == Kind::connect && state.gravity);
    CHECK(state.k == 4 && state.ply == 7 && state.last_move == 14 && state.pieces[1] == 3);
}

static void errors() {
    CHECK(*Game::make("tictactoe")->read_move("junk") == no_move);
    const auto game = Game::make("tictactoe:m=3");
    CHECK(!game && game.error().position() == 10u && game.status() == Status::bad_rules);
    CHECK(std::string(game.error().what()) == "unknown key \"m\"; the keys are n");
    CHECK(game->state().status() == Status::null_pointer && game->legal_moves()->empty());
    CHECK(!Game::make(std::string_view("reversi\0:rows=6", 15)));
    CHECK(std::string(name(Status::no_search)) == "GRIDRULES_NO_SEARCH" && version()[0] == '1');
#ifdef __cpp_exceptions
    Status thrown = Status::ok;
    try {
        auto made = Game::make("tictactoe");
        made.value().play(9).value();
    } catch (const Error &error) {
        thrown = error.status();
    }
    CHECK(thrown == Status::off_board);
#endif
}

static void messages_last_as_long_as_their_result() {
    Game game = *Game::make("tictactoe");
    const auto played = game.play(9);
    auto undone = game.undo(), reset = game.reset();
    const char *why = played.error().what(), *why_not = undone.error().what();
    const Error &kept = game.redo().error();
    CHECK(why == played.error().what() && why_not == undone.error().what());
    CHECK(std::string(why).find('9') != std::string::npos);
    CHECK(kept.status() == Status::nothing_to_redo);
    static_assert(std::is_same_v<decltype(game.play(9).error()), Error>);
    CHECK(!*reset.error().what() && !reset.error().position() && reset.status() == Status::ok);
}

template <class Duration> static void longest_time_is_enough() {
    const Game game = *Game::make("gomoku");
    Bot bot = *Bot::make("memory_mb=1");
    Limits limits{(Duration::max)(), 20000};
    CHECK(*limits.time > 24h * 365 && bot.start_solve(game, limits));
    CHECK(*bot.step((Duration::max)()) && bot.result()->nodes >= 20000);
    limits.time = (Duration::min)();
    CHECK(*limits.time <= 0s && bot.solve(game, limits));
    limits.time = std::optional((Duration::max)());
    CHECK(*limits.time > 24h * 365 && limits.time.emplace((Duration::max)()) > 24h * 365);
}

static void time_is_an_optional() {
    using Time = std::optional<std::chrono::nanoseconds>;
    constexpr Limits none, brief{100ms};
    Limits limits{Time(), std::nullopt};
    CHECK(limits.time == none.time && limits.time == Time() && Time() == limits.time);
    CHECK(none.time < brief.time && brief.time == 100ms && none.time == std::nullopt);
    Time &time = limits.time;
    time = brief.time;
    CHECK(std::min(*limits.time, 5ns) == 5ns && limits.time->count() == 100000000);
    const Time copied = limits.time, made(brief.time);
    CHECK(copied == made && limits.time.value() == 100ms && none.time.value_or(1s) == 1s);
    limits.time = {};
    CHECK(!time && limits.time.emplace(7) == 7ns && !(limits.time = std::nullopt));
}

static void bots() {
    Game game = *Game::make("tictactoe");
    Bot bot = *Bot::make("memory_mb=1");
    CHECK(game.read_moves("a3 b3 a2 c3") && bot.choose(game, {100ms})->move == 6);
    const Choice solved = *bot.solve(game);
    CHECK(solved.exact && solved.outcome == Outcome::first_won && solved.plies == 1);
    CHECK(bot.start(game) && bot.start_solve(game) && bot.start_hints(game));
    CHECK(*bot.step(10s) && bot.result()->move == 6 && bot.hint(6)->score == 3);
    CHECK(*bot.line() == List{6} && bot.reset() && bot.step(1ms).status() == Status::no_search);
    const Game endless = *Game::make("gomoku");
    CHECK(bot.start_solve(endless) && !*bot.step(-50us));
    CHECK(bot.solve(endless, {-3ms}) && bot.solve(endless, {{}, 0}));

    const Cancel cancel = *Cancel::make();
    CHECK(bot.set_cancel(cancel) && cancel.trigger() && !bot.solve(*Game::make("gomoku"))->exact);
    CHECK(cancel.reset() && bot.solve(*Game::make("gomoku"), {{}, 500})->nodes >= 500);
}

int main() {
    engines();
    games();
    errors();
    messages_last_as_long_as_their_result();
    longest_time_is_enough<std::chrono::seconds>();
    longest_time_is_enough<std::chrono::hours>();
    longest_time_is_enough<std::chrono::nanoseconds>();
    longest_time_is_enough<std::chrono::duration<std::uint64_t, std::milli>>();
    longest_time_is_enough<std::chrono::duration<double>>();
    time_is_an_optional();
    bots();
    std::printf("C++: %d passed, %d failed\n", passed, failed);
    return failed != 0;
}

// A C++ program written against release 1.0, which uses every public name. Never edit it.
#include "gridrules.hpp"

#include <cstdio>
#include <cstdlib>

using namespace gridrules;
using namespace std::chrono_literals;
using List = std::vector<Move>;

static int passed, failed;

#define CHECK(...) \
    ((__VA_ARGS__) \
         ? ++passed \
         : (std::printf("%s:%d: failed: %s\n", __FILE__, __LINE__, #__VA_ARGS__), ++failed))

// The answer of a call that must succeed, and whose type must be exactly Result<T>.
template <class T, class Given> static T answer(Given result) {
    static_assert(std::is_same_v<Given, Result<T>>);
    CHECK(result.ok());
    return *std::move(result);
}

// Whether a value has exactly this type, and equals this.
template <class T, class Given> static bool is(const Given &value, const T &expected) {
    static_assert(std::is_same_v<Given, T>);
    return value == expected;
}

template <class T, class Given> static bool gives(Given result, const T &expected) {
    return answer<T>(std::move(result)) == expected;
}

template <class Given> static bool done(const Given &result) {
    static_assert(std::is_same_v<Given, Result<>> && std::is_same_v<Given, Result<void>>);
    return result.ok();
}

static Game after(std::string_view rules, std::string_view moves) {
    Game game = answer<Game>(Game::make(rules));
    CHECK(done(game.read_moves(moves)));
    return game;
}

template <class Enum, class Number> constexpr bool numbered(Enum value, Number number) {
    return std::is_same_v<std::underlying_type_t<Enum>, Number> && Number(value) == number;
}

static_assert(std::is_same_v<Move, std::int32_t> && no_move == -1 && pass == -2);
static_assert(std::is_same_v<Moves, Result<List>>);
static_assert(numbered(Player::nobody, std::uint8_t{0}) && int(Player::first) == 1 &&
              int(Player::second) == 2);
static_assert(numbered(Outcome::in_play, std::uint8_t{0}) && int(Outcome::first_won) == 1 &&
              int(Outcome::second_won) == 2 && int(Outcome::draw) == 3);
static_assert(numbered(Kind::tictactoe, std::uint8_t{1}) && int(Kind::reversi) == 2 &&
              int(Kind::connect) == 3);

static void statuses() {
    const std::pair<Status, std::string_view> in_order[] = {
        {Status::ok, "GRIDRULES_OK"},
        {Status::null_pointer, "GRIDRULES_NULL_POINTER"},
        {Status::bad_argument, "GRIDRULES_BAD_ARGUMENT"},
        {Status::out_of_memory, "GRIDRULES_OUT_OF_MEMORY"},
        {Status::buffer_too_small, "GRIDRULES_BUFFER_TOO_SMALL"},
        {Status::internal_error, "GRIDRULES_INTERNAL_ERROR"},
        {Status::bad_rules, "GRIDRULES_BAD_RULES"},
        {Status::bad_size, "GRIDRULES_BAD_SIZE"},
        {Status::bad_grid, "GRIDRULES_BAD_GRID"},
        {Status::off_board, "GRIDRULES_OFF_BOARD"},
        {Status::occupied, "GRIDRULES_OCCUPIED"},
        {Status::column_full, "GRIDRULES_COLUMN_FULL"},
        {Status::floating, "GRIDRULES_FLOATING"},
        {Status::flips_nothing, "GRIDRULES_FLIPS_NOTHING"},
        {Status::out_of_turn, "GRIDRULES_OUT_OF_TURN"},
        {Status::game_over, "GRIDRULES_GAME_OVER"},
        {Status::cannot_pass, "GRIDRULES_CANNOT_PASS"},
        {Status::must_pass, "GRIDRULES_MUST_PASS"},
        {Status::no_gravity, "GRIDRULES_NO_GRAVITY"},
        {Status::nothing_to_undo, "GRIDRULES_NOTHING_TO_UNDO"},
        {Status::nothing_to_redo, "GRIDRULES_NOTHING_TO_REDO"},
        {Status::bad_count, "GRIDRULES_BAD_COUNT"},
        {Status::bad_position, "GRIDRULES_BAD_POSITION"},
        {Status::no_side_to_move, "GRIDRULES_NO_SIDE_TO_MOVE"},
        {Status::too_large, "GRIDRULES_TOO_LARGE"},
        {Status::bad_text, "GRIDRULES_BAD_TEXT"},
        {Status::bad_save, "GRIDRULES_BAD_SAVE"},
        {Status::newer_save, "GRIDRULES_NEWER_SAVE"},
        {Status::bad_options, "GRIDRULES_BAD_OPTIONS"},
        {Status::no_search, "GRIDRULES_NO_SEARCH"},
    };
    std::int32_t number = 0;
    for (const auto &[status, text] : in_order)
        CHECK(numbered(status, number++) && name(status) == text);
    CHECK(std::atoi(version()) >= 1);
    static_assert(noexcept(version()) &&noexcept(name(Status::ok)));
}

static void results() {
    const gridrules_error raw{GRIDRULES_OCCUPIED, 7, "ours"};
    const Error error(raw);
    const std::exception &base = error;
    CHECK(is(error.status(), Status::occupied) && base.what() == std::string_view("ours"));
    CHECK(is(error.position(), std::optional<std::size_t>(7)));

    const Result<> fine, refused(raw);
    CHECK(fine && fine.ok() && is(fine.status(), Status::ok));
    CHECK(!refused && !refused.ok() && refused.status() == Status::occupied);
    const Error kept = refused.error(), none = fine.error();
    CHECK(kept.what() == std::string_view("ours") && none.status() == Status::ok &&
          !none.position());
    static_assert(noexcept(fine.ok()) &&noexcept(fine.status()) &&noexcept(fine.error()));

    Moves list(fine, {1, 2});
    list->push_back(3);
    (*list)[0] = 4;
    const Moves &fixed = list;
    CHECK(fixed && fixed->size() == 3 && (*fixed)[0] == 4 && fixed.status() == Status::ok);
    CHECK(List(fixed.begin(), fixed.end()) == List{4, 2, 3});
    const Result<Move> lost(refused, 5);
    CHECK(!lost && *lost == no_move && lost.error().position() == 7u &&
          Moves(refused, {1})->empty());

#ifdef __cpp_exceptions
    fine.value();
    list.value().pop_back();
    CHECK(fixed.value() == List{4, 2} && std::move(list).value() == List{4, 2});
    const auto thrown = [](const auto &result) {
        try {
            result.value();
        } catch (const Error &caught) {
            return caught.status();
        }
        return Status::ok;
    };
    CHECK(thrown(refused) == Status::occupied && thrown(lost) == Status::occupied);
#endif
}

template <class Owner, class Raw> static void owns(Raw *raw) {
    static_assert(std::is_nothrow_move_constructible_v<Owner> &&
                  std::is_nothrow_move_assignable_v<Owner>);
    Owner first(raw), second;
    CHECK(raw && is(first.get(), raw) && !second.get());
    second = std::move(first);
    CHECK(is<const Raw *>(std::as_const(second).get(), raw) &&
          first.reset().status() == Status::null_pointer);
}

static void handles() {
    gridrules_game *game = nullptr;
    gridrules_tally *tally = nullptr;
    gridrules_bot *bot = nullptr;
    gridrules_cancel *cancel = nullptr;
    CHECK(!gridrules_game_new("reversi", &game, nullptr) &&
          !gridrules_tally_new(3, &tally, nullptr));
    CHECK(!gridrules_bot_new(nullptr, &bot, nullptr) && !gridrules_cancel_new(&cancel, nullptr));
    owns<Game>(game);
    owns<Tally>(tally);
    owns<Bot>(bot);
    owns<Cancel>(cancel);
}

static void engines() {
    Tally tally = answer<Tally>(Tally::make(2));
    CHECK(gives(tally.move(0, 0, Player::second), Player::nobody));
    CHECK(gives(tally.move(0, 1, Player::second), Player::second));
    CHECK(done(tally.undo(0, 1, Player::second)) && done(tally.reset()));
    CHECK(tally.undo(0, 0, Player::second).status() == Status::bad_count);

    const char discs[1][4] = {{'.', 'W', 'B', '.'}};
    const Grid reversi(discs, '.');
    CHECK(gives(reversi.reversi_check_move(0, 0, 'B', 'W'), true));
    CHECK(gives(reversi.reversi_check_move(0, 3, 'B', 'W'), false));
    enum class Piece : short { red = -1, none };
    const Piece row[] = {Piece::red, Piece::none, Piece::red, Piece::none, Piece::red};
    const Grid<Piece> line(row, 1, 5, Piece::none);
    CHECK(gives(line.connect_check_win(0, 1, Piece::red, 3), true));
    CHECK(gives(line.connect_check_win(0, 1, Piece::red), false));
}

static void playing() {
    Game game = after("connect4", "");
    CHECK(gives<Move>(game.landing(3), 38) && gives(game.drop(3), Outcome::in_play));
    CHECK(gives(game.play(39), Outcome::in_play));
    CHECK(game.play_as(31, Player::second).status() == Status::out_of_turn);
    CHECK(gives(game.play_as(31, Player::first), Outcome::in_play));
    CHECK(gives(game.place(4, 4, Player::second), Outcome::in_play));
    CHECK(done(game.check_move(24)) && game.check_move(0).status() == Status::floating);
    CHECK(game.play_all({24, 24}).error().position() == 1u);
    CHECK(gives(game.play_all({24, 25, 17}), Outcome::first_won));
    CHECK(gives(game.winning_cells(), List{17, 24, 31, 38}) && done(game.undo()));

    const Game copy = answer<Game>(std::as_const(game).clone());
    const State state = answer<State>(copy.state());
    CHECK(is(state.rows, 6) && is(state.cols, 7) && is(state.k, 4) && is(state.gravity, true));
    CHECK(is(state.kind, Kind::connect) && is(state.to_move, Player::first));
    CHECK(is(state.outcome, Outcome::in_play) && is(state.ply, 6) && is(state.undone, 1));
    CHECK(is<Move>(state.last_move, 25) && is(state.pieces, std::array{3, 3}) &&
          is(state.score, std::array{0, 0}));
    CHECK(gives(copy.history(), List{38, 39, 31, 32, 24, 25}) &&
          gives(copy.cell(5, 4), Player::second));
    CHECK(done(game.redo()) && game.state()->outcome == Outcome::first_won);
    CHECK(done(game.reset()) && game.undo().status() == Status::nothing_to_undo);
}

static void asking() {
    const Game game = after("reversi", "f5d6c3"), start = after("othello", "");
    CHECK(gives(start.legal_moves(), List{19, 26, 37, 44}) && gives(start.flips(19), List{27}));
    CHECK(gives(game.last_flips(), List{27}) && gives<std::uint64_t>(start.perft(4), 244));
    CHECK(gives<std::uint64_t>(game.hash(), 0x03ea33cb45084065));
    const Totals totals = answer<Totals>(game.playouts(1000, 7));
    CHECK(is<std::uint64_t>(totals.first_won, 488) && is<std::uint64_t>(totals.second_won, 480) &&
          is<std::uint64_t>(totals.draws, 32));
    CHECK(game.playouts(1000)->first_won == game.playouts(1000, 0)->first_won);
    CHECK(gives(after("reversi", "d3c3b3b2f5a3a1c1").legal_moves(), List{pass}));
}

static void texts() {
    Game game = after("tictactoe", "b2 a3");
    const Game &fixed = game;
    CHECK(gives<std::string>(fixed.rules(), "tictactoe:n=3") &&
          gives<Move>(fixed.read_move("c1"), 8));
    CHECK(gives<std::string>(fixed.write_move(8), "c1") &&
          gives<std::string>(fixed.write_moves(), "b2 a3"));
    CHECK(gives(answer<Game>(Game::load(answer<std::string>(fixed.save()))).history(), List{4, 0}));
    const std::string diagram = answer<std::string>(fixed.write_diagram());
    const auto cells = answer<std::vector<Player>>(fixed.cells());
    CHECK(cells.size() == 9 && cells[0] == Player::second && cells[4] == Player::first);
    const auto stands = [&](std::string text) {
        return gives(fixed.write_position(), text) && game.reset();
    };
    CHECK(game.reset() && done(game.read_position(diagram)) && stands("O../.X./... X"));
    CHECK(game.read_position("O../.X./...", Player::second) && stands("O../.X./... O"));
    CHECK(done(game.set_position(cells)) && stands("O../.X./... X"));
    CHECK(game.set_position(cells, Player::second) && stands("O../.X./... O"));
}

static void bots() {
    const Game won = after("tictactoe", "a3 b3 a2 c3"), vast = after("gomoku", "");
    const Choice blank;
    CHECK(blank.move == no_move && !blank.exact && blank.outcome == Outcome::in_play);
    Bot bot = answer<Bot>(Bot::make("level=10,seed=1,memory_mb=1,book=0"));
    const Bot &fixed = bot;
    const Choice best = answer<Choice>(bot.solve(won));
    CHECK(is<Move>(best.move, 6) && is(best.score, 3) && is(best.exact, true));
    CHECK(is(best.outcome, Outcome::first_won) && is(best.plies, 1));
    static_assert(std::is_same_v<decltype(best.nodes), std::uint64_t>);
    CHECK(answer<Choice>(answer<Bot>(Bot::make()).choose(won)).move == 6);

    const auto finds = [&](const Result<> &started) {
        for (Result<bool> step = bot.step(1ms); step.ok() && !*step;) step = bot.step(1ms);
        return started && gives(bot.step(1ms), true) && answer<Choice>(fixed.result()).move == 6;
    };
    CHECK(finds(bot.start(won)) && finds(bot.start_solve(won)) && finds(bot.start_hints(won)));
    Limits ample;
    ample.time = std::chrono::nanoseconds(1h);
    ample.nodes = std::uint64_t{1} << 40;
    CHECK(finds(bot.start(won, ample)) && finds(bot.start_solve(won, ample)) &&
          finds(bot.start_hints(won, ample)));
    CHECK(answer<Choice>(fixed.hint(6)).plies == 1 && gives(fixed.line(), List{6}));
    CHECK(done(bot.reset()) && bot.result().status() == Status::no_search);

    // Only the limit or the token can end these searches.
    const auto stops = [&](Result<Choice> choice) {
        return choice && !choice->exact && vast.check_move(choice->move);
    };
    CHECK(stops(bot.solve(vast, {5ms})) && stops(bot.solve(vast, {{}, 500})) &&
          stops(bot.choose(vast, {5ms, 500})));
    const Cancel cancel = answer<Cancel>(Cancel::make());
    CHECK(done(bot.set_cancel(cancel)) && done(cancel.trigger()) && stops(bot.solve(vast)));
    CHECK(done(cancel.reset()) && bot.solve(after("tictactoe", ""))->exact);
    CHECK(cancel.trigger() && bot.set_cancel({}) && bot.solve(after("tictactoe", "a1"))->exact);
}

int main() {
    statuses();
    results();
    handles();
    engines();
    playing();
    asking();
    texts();
    bots();
    std::printf("1.0's C++ program: %d passed, %d failed\n", passed, failed);
    return failed != 0;
}

// A C++ program written against release 1.1, which uses every name that it added. Never edit it.
#include "gridrules.hpp"

#include <cstdio>

namespace gr = gridrules;
using namespace std::chrono_literals;
using List = std::vector<gr::Move>;
using Bytes = std::vector<std::uint8_t>;

static int passed, failed;

#define CHECK(...) \
    ((__VA_ARGS__) \
         ? ++passed \
         : (std::printf("%s:%d: failed: %s\n", __FILE__, __LINE__, #__VA_ARGS__), ++failed))

// The answer of a call that must succeed, and whose type must be exactly Result<T>.
template <class T, class Given> static T answer(Given result) {
    static_assert(std::is_same_v<Given, gr::Result<T>>);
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

// Whether these members have the numbers from `first` on.
template <class... Enum> constexpr bool numbered(int first, Enum... members) {
    return ((int(members) == first++) && ...);
}

static_assert(numbered(30, gr::Status::forbidden) && numbered(3, gr::Player::wall));
static_assert(numbered(0, gr::Reason::none, gr::Reason::resigned, gr::Reason::out_of_time,
                       gr::Reason::agreed, gr::Reason::forfeited, gr::Reason::unstated));
static_assert(numbered(1, gr::Format::ggf, gr::Format::pgn, gr::Format::sgf, gr::Format::psq));
static_assert(numbered(1, gr::Task::choose, gr::Task::solve, gr::Task::hints));
static_assert(numbered(1, gr::Grade::best, gr::Grade::good, gr::Grade::inaccuracy,
                       gr::Grade::mistake, gr::Grade::blunder));

static gr::Game after(std::string_view rules, std::string_view moves) {
    gr::Game game = answer<gr::Game>(gr::Game::make(rules));
    CHECK(game.read_moves(moves));
    return game;
}

static void finish(gr::Bot &bot, const gr::Result<> &begun) {
    CHECK(begun);
    while (!failed && !answer<bool>(bot.step(1ms))) continue;
}

static void variants() {
    gr::Game game = after("ultimate", "e5"), popout = after("popout", "4 4");
    const gr::State state = answer<gr::State>(game.state());
    CHECK(is(state.block, std::optional<int>(4)) && is(state.stones_left, 1) &&
          is(state.misere, false));
    CHECK(gives(game.blocks(), std::vector<gr::Outcome>(9, gr::Outcome::in_play)));
    CHECK(gives(popout.pop(3), gr::Outcome::in_play) &&
          popout.pop(7).status() == gr::Status::off_board);
    CHECK(game.copy_from(popout) && game.state()->gravity);
}

static void records() {
    gr::Game game = after("renju", "h8 i9");
    CHECK(game.set_tag("first", "Ann") && game.end(gr::Outcome::first_won, gr::Reason::resigned));
    const std::string record = answer<std::string>(game.write_record(gr::Format::sgf));
    const gr::Archive archive = answer<gr::Archive>(gr::Archive::open(record));
    CHECK(gives(archive.count(), std::size_t{1}) && gr::Archive::open("4453", "connect4"));
    gr::Game read = answer<gr::Game>(archive.game(0));
    CHECK(is(read.state()->reason, gr::Reason::resigned) &&
          gives(read.tag("first"), std::string("Ann")));
    CHECK(gives(read.tags(), std::vector<std::pair<std::string, std::string>>{{"first", "Ann"}}));
    CHECK(read.undo_turn(gr::Player::second) && read.state()->ply == 1);
}

static void advice() {
    gr::Bot bot = answer<gr::Bot>(gr::Bot::make("memory_mb=1"));
    gr::Game game = after("tictactoe", "a3");
    gr::Limits limits;
    limits.time = std::chrono::hours::max();
    limits.depth = 9;
    limits.outcome_only = true;
    CHECK(bot.start_among(game, gr::Task::hints, {4, 8}, limits));
    gr::Helper helper = answer<gr::Helper>(bot.helper());
    const gr::Choice best = answer<gr::Choice>(bot.finish());
    CHECK(gives(helper.step(1ms), true) && bot.finish<std::thread>(1));
    CHECK(is(best.chance, 5000) && best.depth > 0 && gives(bot.ranking(), List{4, 8}));

    CHECK(game.play(1));
    finish(bot, bot.start_review(game, {}));
    const gr::Review review = answer<gr::Review>(bot.review(1));
    CHECK(is(review.player, gr::Player::second) && is(review.played, 1) && is(review.best, 4));
    CHECK(is(review.before, 5000) && is(review.after, 0) && is(review.grade, gr::Grade::blunder));

    game = after("connect4", "4455");
    finish(bot, bot.start_puzzle(game, 3, {}));
    CHECK(answer<List>(bot.solutions()).size() == 2);
    CHECK(gives(game.forks(gr::Player::first), List{37, 40}));
    CHECK(gives(game.winning_moves(gr::Player::first), List{}));
    CHECK(gives(after("reversi:rows=4,cols=4", "a2 a1").stable_discs(), List{0}));
    finish(bot, bot.start_opening(after("connect4", ""), 2));
    CHECK(bot.line()->size() == 2);
}

static void batches() {
    using Numbers = gr::Batch::Numbers;
    std::vector<gr::Game> games;
    for (const char *moves : {"121212", "767676"}) games.push_back(after("connect4", moves));
    gr::Batch batch = answer<gr::Batch>(gr::Batch::from_games(games));
    gr::Batch store = answer<gr::Batch>(gr::Batch::make("connect4", 3));
    const gr::Shape shape = answer<gr::Shape>(batch.shape());
    CHECK(is(shape.games, 2) && is(shape.rows, 6) && is(shape.cols, 7) && is(shape.planes, 2));
    CHECK(is(shape.actions, 7) && is(shape.symmetries, 2));
    CHECK(answer<Numbers>(batch.cell_map(1))[7] == 13 &&
          answer<Numbers>(batch.action_map(1))[0] == 6);
    CHECK(gives(batch.canonical_hashes(),
                std::vector(2, answer<std::uint64_t>(games[0].canonical_hash()))));
    CHECK(store.copy_slots(batch, {1}, {2}) &&
          *answer<gr::Game>(store.game(2)).write_moves() == "767676");

    gr::Arrays arrays;
    CHECK(batch.step({0, 0}, arrays) && is(arrays.terminated, Bytes{1, 0}));
    CHECK(is(arrays.rewards, std::vector<float>{1, -1, 0, 0}) &&
          is(arrays.current_player, Numbers{0, 1}));
    CHECK(is(arrays.legal_action_mask, Bytes(14, 1)) && arrays.final_observation[5 * 7 * 2 + 1]);
    CHECK(batch.reset() && batch.observe(arrays) &&
          is(arrays.observation, Bytes(2 * 6 * 7 * 2, 0)));
    CHECK(batch.step(answer<Numbers>(batch.random_actions(1)), arrays));
}

int main() {
    variants();
    records();
    advice();
    batches();
    std::printf("1.1's C++ program: %d passed, %d failed\n", passed, failed);
    return failed != 0;
}

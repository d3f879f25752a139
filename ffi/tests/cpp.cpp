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

// A failed result holds zero, false or nothing, so its answer alone would not tell.
template <class T> static bool is(const Result<T> &result, const T &answer) {
    return result.ok() && *result == answer;
}

static Game after(std::string_view rules, std::string_view moves) {
    Game game = *Game::make(rules);
    CHECK(game.read_moves(moves));
    return game;
}

static void engines() {
    Tally tally = *Tally::make(2);
    CHECK(is(tally.move(0, 0, Player::second), Player::nobody));
    CHECK(*tally.move(1, 1, Player::second) == Player::second);
    CHECK(tally.undo(1, 1, Player::second) && tally.reset());
    CHECK(tally.undo(0, 0, Player::second).status() == Status::bad_count);

    const char discs[1][4] = {{'.', 'W', 'B', '.'}};
    const Grid reversi(discs, '.');
    CHECK(*reversi.reversi_check_move(0, 0, 'B', 'W') &&
          is(reversi.reversi_check_move(0, 3, 'B', 'W'), false));
    enum class Piece : short { red = -1, none, yellow };
    const std::vector<Piece> row{Piece::red, Piece::none, Piece::red, Piece::yellow};
    const std::uint64_t wide[1][2] = {{0x80000000, 0}};
    CHECK(Grid(wide, std::uint64_t{0}).connect_check_win(0, 1, wide[0][0], 2).status() ==
          Status::bad_grid);
    const Grid line(row.data(), 1, 4, Piece::none);
    CHECK(*line.connect_check_win(0, 1, Piece::red, 3) &&
          is(line.connect_check_win(0, 1, Piece::red), false));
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
    CHECK(copy.copy_from(game) && copy.state()->undone == 0 && copy.undo());
    CHECK(copy.redo() && copy.reset() && copy.set_position(*cells, Player::second));
    CHECK(*copy.write_position() == *game.write_position() && is(copy.history(), List{}));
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

static void variants() {
    Game game = after("renju", "f8 a1 g8 a3 h9 a5 h10 a7");
    CHECK(game.play(112).status() == Status::forbidden && is(game.blocks(), {}));
    CHECK(game.state()->stones_left == 1 && !game.state()->block && !game.state()->misere);
    CHECK(after("connect6", "j10").state()->stones_left == 2);
    CHECK(after("tictactoe:misere=1", "").state()->misere);
    game = after("pente", "a19 b19 a18 c19 d19");
    CHECK(*game.last_flips() == List{1, 2} && game.state()->score[0] == 1);

    CHECK(after("qubic:wrap=1", "").state()->layers == 4);
    game = after("renju:opening=rif", "h8 h9 j10 swap i9 a15");
    CHECK(*game.offered() == std::vector<Move>{0} && game.state()->offers == 2);
    game = after("gomoku:opening=swap2", "h8 i9 l7");
    CHECK(game.state()->phase == Phase::choose && is(game.play(opening::swap), Outcome::in_play));
    CHECK(game.state()->swapped);
    game = after("renju", "f8 a1 g8 a3 h9 a5 h10");
    CHECK(is(game.forbidden_cells(), {112}) && is(game.foul(112), Foul::double_three));

    game = after("popout", "44");
    CHECK(game.pop(0).status() == Status::forbidden && game.pop(7).status() == Status::off_board);
    CHECK(std::string(game.pop(-1).error().what()).find("column -1 is off the board") == 0);
    CHECK(is(game.pop(3), Outcome::in_play) && *game.cell(5, 3) == Player::second);
    CHECK(*game.history() == List{38, 31, 45} && Game().pop(0).status() == Status::null_pointer);

    game = after("ultimate", "e5 d6");
    CHECK(game.state()->block == 0 && game.read_moves("b8 e6 e8 f6 h8") && !game.state()->block);
    std::vector<Outcome> blocks(9, Outcome::in_play);
    blocks[4] = Outcome::second_won;
    CHECK(*game.blocks() == blocks && Game().blocks().status() == Status::null_pointer);

    game = after("reversi:walls=a1", "");
    CHECK(*game.cell(0, 0) == Player::wall && game.cells()->at(0) == Player::wall);
    CHECK(game.set_position(*game.cells()) && game.play(0).status() == Status::off_board);
    CHECK(game.play_as(19, Player::wall).status() == Status::bad_argument);
}

static void errors() {
    CHECK(*Game::make("tictactoe")->read_move("junk") == no_move);
    const auto game = Game::make("tictactoe:m=3");
    CHECK(!game && game.error().position() == 10u && game.status() == Status::bad_rules);
    CHECK(std::string(game.error().what()).find("unknown key \"m\"") == 0);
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

template <class Time> static void longest_time_is_enough() {
    const Game game = *Game::make("gomoku");
    Bot bot = *Bot::make("memory_mb=1");
    Limits limits{(Time::max)(), 20000};
    CHECK(*limits.time > 24h * 365 && bot.start_solve(game, limits));
    CHECK(*bot.step((Time::max)()) && bot.result()->nodes >= 20000);
    limits.time = (Time::min)();
    CHECK(*limits.time <= 0s && bot.solve(game, limits));
    limits.time = std::optional((Time::max)());
    CHECK(*limits.time > 24h * 365 && limits.time.emplace((Time::max)()) > 24h * 365);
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
    CHECK(bot.start_solve(endless) && is(bot.step(-50us), false));
    CHECK(bot.solve(endless, {-3ms}) && bot.solve(endless, {{}, 0}));

    Bot shared = *Bot::make("book=0");
    Game four = *Game::make("connect4");
    CHECK(shared.finish(2).status() == Status::no_search && !shared.helper());
    CHECK(four.read_moves("44444533332") && shared.start_solve(four));
    CHECK(shared.finish(0).status() == Status::bad_argument);
    Helper helper = *shared.helper();
    const auto together = shared.finish(4);
    CHECK(together && together->exact && together->score == 3);
    CHECK(*helper.step(std::chrono::hours(1)));

    const Cancel cancel = *Cancel::make();
    CHECK(bot.set_cancel(cancel) && cancel.trigger());
    const auto cancelled = bot.solve(endless);
    CHECK(cancelled && !cancelled->exact && endless.check_move(cancelled->move));
    CHECK(cancel.reset() && bot.solve(*Game::make("gomoku"), {{}, 500})->nodes >= 500);
}

static bool finishes(Bot &bot, const Result<> &started) {
    return started && is(bot.step(1h), true);
}

static void advice() {
    const Game game = after("tictactoe", "a3 b3 a2 c3"), open = after("reversi", "d3");
    Bot bot = *Bot::make("level=4.5,memory_mb=1");
    CHECK(finishes(bot, bot.start_hints(game)) && bot.ranking()->size() == 5);
    CHECK(bot.ranking()->at(0) == 6 && bot.hint(6)->chance == 10000 && bot.hint(6)->depth > 0);
    CHECK(finishes(bot, bot.start_among(game, Task::hints, {7, 8})) && bot.ranking()->size() == 2);
    CHECK(finishes(bot, bot.start_among(game, Task::solve, {8})) && bot.result()->exact);
    CHECK(finishes(bot, bot.start_among(game, Task::choose, {7})) && bot.result()->move == 7);
    CHECK(bot.start_among(game, Task::hints, {7, 0}).error().position() == 1u);
    CHECK(bot.start_among(game, Task::hints, {}).status() == Status::bad_argument);

    CHECK(bot.solve(open, {{}, {}, 3})->depth == 3 && bot.solve(open, {{}, {}, -1})->depth == 1);
    CHECK(bot.solve(open, {{}, {}, 61}).status() == Status::bad_argument);
    const Game small = after("reversi:rows=4,cols=4", "");
    const Choice rough = *bot.solve(small, {{}, {}, {}, true});
    CHECK(rough.outcome == Outcome::second_won && rough.chance == 0 && !rough.exact);
}

static void tutoring() {
    Bot bot = *Bot::make("memory_mb=1");
    CHECK(finishes(bot, bot.start_review(after("tictactoe", "a3 b3"), {{}, 100000})));
    const Review slip = *bot.review(1);
    CHECK(slip.player == Player::second && slip.played == 1 && slip.best == 4);
    CHECK(slip.before == 5000 && slip.after == 0 && slip.grade == Grade::blunder);
    CHECK(bot.review(0)->grade == Grade::best && bot.review(2).status() == Status::bad_argument);
    CHECK(bot.review(2)->best == no_move);

    Game game = after("gomoku", "h8 a1 i8 a3 j8 a5");
    CHECK(finishes(bot, bot.start_puzzle(game, 3)) && bot.solutions()->size() == 2);
    CHECK(*game.forks(Player::first) == List{111, 115} && is(game.forks(Player::second), {}));
    CHECK(game.play(111) && *game.winning_moves(Player::first) == List{110, 115} && game.undo());
    CHECK(game.winning_moves(Player::nobody).status() == Status::bad_argument);
    CHECK(finishes(bot, bot.start_line()));
    CHECK(*game.play_all(*bot.line()) == Outcome::first_won && game.state()->ply == 9);

    game = after("reversi", "");
    CHECK(finishes(bot, bot.start_opening(game, 4)) && game.play_all(*bot.line()));
    CHECK(game.state()->ply == 4 && Bot().line().status() == Status::null_pointer);
    CHECK(*after("reversi", "d3 c3 b3 b2 f5 a3 a1").stable_discs() == List{0});
}

static void structs_bind_every_member() {
    Limits limits{5ms, 500};
    auto &[time, max_nodes, max_depth, outcome_only] = limits;
    max_depth = 7;
    CHECK(time == 5ms && max_nodes == 500u && limits.depth == 7 && !outcome_only);
    const auto [move, score, exact, nodes, outcome, plies, chance, depth, resign] =
        *Bot::make("memory_mb=1")->solve(after("tictactoe", "a3 b3 a2 c3"));
    CHECK(move == 6 && score == 3 && exact && nodes < 1000 && outcome == Outcome::first_won);
    CHECK(plies == 1 && chance == 10000 && depth > 0 && !resign);
}

static void records() {
    Game game = after("connect6", "j10 a1 a2 k10");
    CHECK(game.undo_turn(Player::second) && game.state()->ply == 1);
    CHECK(game.end(Outcome::first_won, Reason::out_of_time) && game.set_tag("first", "A]"));
    CHECK(game.end(Outcome::draw, Reason::agreed).status() == Status::game_over);
    CHECK(game.set_tag("first", std::string_view("a\0b", 3)).status() == Status::bad_text);
    CHECK(game.write_record(Format::ggf).status() == Status::bad_argument);

    const Archive archive = *Archive::open(*game.write_record(Format::sgf) + "(;GM[4];B[zz])");
    const Game copy = *archive.game(0);
    CHECK(*archive.count() == 2 && archive.game(1).status() == Status::off_board);
    CHECK(copy.state()->reason == Reason::out_of_time && *copy.tag("first") == "A]");
    CHECK(copy.tags()->size() == 1 && copy.tags()->front().first == "first" &&
          copy.tags()->front().second == *copy.tag("first") && is(copy.tag("x"), {}));
    CHECK(*Archive::open("4453 -2", "connect4")->game(0)->tag("score") == "-2");
    CHECK(Archive::open("4453 -2").status() == Status::bad_text && !Game().tags());
}

static void trees() {
    Archive archive = *Archive::open("(;GM[4]RE[B+R];B[hh]LB[aa:x];W[ig])");
    Tree tree = *archive.tree(0);
    const int last = *tree.last(), first = *tree.node(last)->parent, other = *tree.add(first, 128);
    CHECK(tree.set_comment(other, "Or") && tree.set_mark(other, Mark::good) &&
          tree.set_clock(other, 1500, std::nullopt));
    const TreeNode node = *tree.node(other);
    CHECK(node.move == 128 && node.player == Player::second && node.comment == "Or");
    CHECK(node.mark == Mark::good && node.left_ms == 1500 && !node.spent_ms);
    CHECK(tree.children(first)->back() == other &&
          *tree.skipped() == std::vector<std::string>{"1 LB value"});
    CHECK(tree.game(last)->state()->reason == Reason::resigned && !tree.node(0)->parent);
    CHECK(*Tree::load(*tree.save())->save() == *tree.save());
    CHECK(tree.promote(other) && tree.remove(last) &&
          tree.node(last).status() == Status::bad_argument);
    CHECK(tree.write_record(Format::pgn)->find("i7! {[%clk 0:00:01.5] Or} 1-0") !=
          std::string::npos);
    CHECK(tree.set_game(after("gomoku", "a1")) && tree.children(0)->size() == 2);
    CHECK(*Tree::make(after("connect4", "44"))->last() == 2 && !archive.add_names("names"));
}

static void batches() {
    std::vector<Game> games;
    for (const char *moves : {"121212", "767676"}) games.push_back(after("connect4", moves));
    Batch batch = std::move(*Batch::from_games(games)),
          store = std::move(*Batch::make("connect4", 3));
    const std::uint64_t hash = *games[0].canonical_hash();
    CHECK(*batch.canonical_hashes() == std::vector<std::uint64_t>(2, hash));
    CHECK(batch.shape()->symmetries == 2 && (*batch.cell_map(1))[7] == 13 &&
          (*batch.action_map(1))[0] == 6);
    CHECK(store.copy_slots(batch, {1}, {2}) && *store.game(2)->write_moves() == "767676");
    CHECK(store.copy_slots(batch, {0, 1}, {2}).status() == Status::bad_size);

    Arrays arrays;
    const std::vector<float> &rewards = arrays.rewards;
    CHECK(batch.step({0, 7}, arrays).status() == Status::off_board);
    CHECK(batch.step({0, 0}, arrays) && rewards[0] == 1 && rewards[1] == -1 && rewards[2] == 0);
    CHECK(batch.reset() && batch.observe(arrays) && rewards[0] == 0);
    CHECK(arrays.observation.size() == 2 * 6 * 7 * 2 && arrays.legal_action_mask.size() == 2 * 7);
    CHECK(batch.step(*batch.random_actions(1), arrays) && batch.game(1)->state()->ply == 1);
}

int main() {
    engines();
    games();
    variants();
    errors();
    messages_last_as_long_as_their_result();
    longest_time_is_enough<std::chrono::seconds>();
    longest_time_is_enough<std::chrono::hours>();
    longest_time_is_enough<std::chrono::nanoseconds>();
    longest_time_is_enough<std::chrono::duration<std::uint64_t, std::milli>>();
    longest_time_is_enough<std::chrono::duration<double>>();
    bots();
    advice();
    tutoring();
    batches();
    records();
    trees();
    structs_bind_every_member();
    std::printf("C++: %d passed, %d failed\n", passed, failed);
    return failed != 0;
}

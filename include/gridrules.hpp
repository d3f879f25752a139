// gridrules for C++17: a header-only wrapper of gridrules.h, whose comments are the reference.
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// A call that can fail returns a Result, so none of this needs exceptions or RTTI. An empty or
// moved-from handle is safe to use: every call on it gives Status::null_pointer. This stays one
// file, so that a project can copy the two headers and no more.
#ifndef GRIDRULES_HPP
#define GRIDRULES_HPP

#include "gridrules.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <type_traits>
#include <utility>
#include <vector>

namespace gridrules {

// The cell row * cols + col, or pass. A pop in PopOut is rows * cols + col.
using Move = std::int32_t;

// Generated from ffi/constants/constants.toml by `make generate`; do not edit.

// No move, such as the last move of a game that has not begun.
inline constexpr Move no_move = -1;
// A pass: for a player who has no other move, or at will in Renju with passes=1.
inline constexpr Move pass = -2;

namespace opening {
// In an opening, the move that exchanges the colours.
inline constexpr Move swap = -3;
// In an opening, the move that keeps the colours.
inline constexpr Move stay = -4;
// In Swap2, the move that adds two stones and lets the opponent choose.
inline constexpr Move more = -5;
// In an opening, the move that declares one fifth move. For N, subtract N - 1.
inline constexpr Move offer1 = -11;
} // namespace opening

// A player, or what a cell holds.
enum class Player : std::uint8_t {
    nobody = 0,
    first = 1,
    second = 2,
    wall = 3,
};

// How a game ended. A win has the same number as the player who won.
enum class Outcome : std::uint8_t {
    in_play = 0,
    first_won = 1,
    second_won = 2,
    draw = 3,
};

// Why a game was ended early. It is 0 during play, and after an ending on the board.
enum class Reason : std::uint8_t {
    none = 0,
    resigned = 1,
    out_of_time = 2,
    agreed = 3,
    forfeited = 4,
    unstated = 5,
};

// The family of a game. A variant has the kind of the game that it is based on.
enum class Kind : std::uint8_t {
    tictactoe = 1,
    reversi = 2,
    connect = 3,
};

// What the player to move must do. Only an opening rule has any phase but the first.
enum class Phase : std::uint8_t {
    play = 0,
    place = 1,
    choose = 2,
    declare = 3,
    offer = 4,
    keep = 5,
};

// Why Renju forbids a cell to Black. It is 0 for any other cell.
enum class Foul : std::uint8_t {
    none = 0,
    overline = 1,
    double_four = 2,
    double_three = 3,
};

// A file format in which a game can be written.
enum class Format : std::uint8_t {
    ggf = 1,
    pgn = 2,
    sgf = 3,
    psq = 4,
};

// An annotator's opinion of a move in a tree. It is 0 for a move without one.
enum class Mark : std::uint8_t {
    none = 0,
    good = 1,
    bad = 2,
    very_good = 3,
    very_bad = 4,
    interesting = 5,
    dubious = 6,
};

// What a search is for.
enum class Task : std::uint8_t {
    choose = 1,
    solve = 2,
    hints = 3,
};

// How good a move was, mostly by how much it lowered the mover's chance (0 to 10,000).
enum class Grade : std::uint8_t {
    best = 1,
    good = 2,
    inaccuracy = 3,
    mistake = 4,
    blunder = 5,
};

// The reason for a review's bad grade. N is the review's count. It is 0 if none was found.
enum class Fault : std::uint8_t {
    none = 0,
    missed_win = 1,
    allowed_win = 2,
    missed_block = 3,
    played_under = 4,
    allowed_fork = 5,
    allowed_capture = 6,
    missed_threat = 7,
    wasted_threat = 8,
    allowed_threat = 9,
    gave_key_cell = 10,
    lost_discs = 11,
    gave_corner = 12,
    missed_corner = 13,
    next_to_corner = 14,
    gave_mobility = 15,
    grew_frontier = 16,
    lost_mobility = 17,
    out_of_line = 18,
};

// Success, or why a call was refused. Later releases may add more statuses.
enum class Status : std::int32_t {
    ok = 0,
    null_pointer = 1,
    bad_argument = 2,
    out_of_memory = 3,
    buffer_too_small = 4,
    internal_error = 5,
    bad_rules = 6,
    bad_size = 7,
    bad_grid = 8,
    off_board = 9,
    occupied = 10,
    column_full = 11,
    floating = 12,
    flips_nothing = 13,
    out_of_turn = 14,
    game_over = 15,
    cannot_pass = 16,
    must_pass = 17,
    no_gravity = 18,
    nothing_to_undo = 19,
    nothing_to_redo = 20,
    bad_count = 21,
    bad_position = 22,
    no_side_to_move = 23,
    too_large = 24,
    bad_text = 25,
    bad_save = 26,
    newer_save = 27,
    bad_options = 28,
    no_search = 29,
    forbidden = 30,
};

// End of the generated part.

inline const char *version() noexcept {
    return gridrules_library_version();
}

inline const char *name(Status status) noexcept {
    return gridrules_status_name(static_cast<gridrules_status>(status));
}

template <class T = void> class Result;

// Why a call was refused.
class Error : public std::exception {
public:
    explicit Error(const gridrules_error &error) noexcept : error_(error) {}

    Status status() const noexcept { return static_cast<Status>(error_.status); }
    const char *what() const noexcept override { return error_.message; }

    // The byte offset of the error in a text, or its index in a list.
    std::optional<std::size_t> position() const noexcept {
        if (error_.position == UINT32_MAX) return std::nullopt;
        return error_.position;
    }

private:
    friend class Result<void>;

    // No error. Every call that succeeds makes one, so it does not clear the whole message.
    Error() noexcept {
        error_.status = GRIDRULES_OK;
        error_.position = UINT32_MAX;
        error_.message[0] = '\0';
    }

    gridrules_error error_;
};

// True if the call succeeded.
template <> class [[nodiscard]] Result<void> {
public:
    Result() noexcept {}
    explicit Result(const gridrules_error &error) noexcept : error_(error), ok_(false) {}

    bool ok() const noexcept { return ok_; }
    explicit operator bool() const noexcept { return ok(); }
    Status status() const noexcept { return error_.status(); }
    // The error and its what() last as long as the result. A temporary result returns a copy.
    const Error &error() const &noexcept { return error_; }
    Error error() const &&noexcept { return error_; }

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    // Throws the Error, if there is one.
    void value() const {
        if (!ok_) throw error_;
    }
#endif

private:
    Error error_;
    bool ok_ = true;
};

// True if the call succeeded, and then *result is its answer. After a failure, *result is an empty
// T, or no_move.
template <class T> class [[nodiscard]] Result : private Result<void> {
public:
    Result(const Result<void> &result, T value)
        : Result<void>(result), value_(result ? std::move(value) : empty()) {}
    template <class U>
    Result(const Result<U> &other, T value)
        : Result(static_cast<const Result<void> &>(other), std::move(value)) {}

    explicit operator bool() const noexcept {
        static_assert(!std::is_same_v<T, bool>,
                      "write result.ok() for success, or *result for the answer");
        return ok();
    }
    using Result<void>::ok;
    using Result<void>::status;
    using Result<void>::error;

    T &operator*() &noexcept { return value_; }
    const T &operator*() const &noexcept { return value_; }
    T operator*() &&noexcept { return std::move(value_); }
    T *operator->() noexcept { return &value_; }
    const T *operator->() const noexcept { return &value_; }

    // A result that holds a list can be iterated: for (Move move : game.legal_moves()).
    template <class List = T> typename List::const_iterator begin() const { return value_.begin(); }
    template <class List = T> typename List::const_iterator end() const { return value_.end(); }

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    // The answer, or it throws the Error.
    T &value() & {
        return Result<void>::value(), value_;
    }
    const T &value() const & {
        return Result<void>::value(), value_;
    }
    T value() && {
        return Result<void>::value(), std::move(value_);
    }
#endif

private:
    template <class U> friend class Result;

    static T empty() {
        if constexpr (std::is_same_v<T, Move>)
            return no_move;
        else
            return T{};
    }

    T value_;
};

using Moves = Result<std::vector<Move>>;

struct State {
    int rows, cols;
    Player to_move;
    Outcome outcome;
    int ply;
    Move last_move;
    std::array<int, 2> pieces, score;
    int undone;
    Kind kind;
    int k;
    bool gravity;
    bool misere;
    int stones_left;
    // In ultimate tic-tac-toe, the index in Game::blocks to play in, if the choice is not free.
    std::optional<int> block;
    Reason reason;
    // A cube's layers are stacked from the top, and `rows` counts the rows of all.
    int layers;
    bool wrap;
    Phase phase;
    // Whether the person who began the game now has White.
    bool swapped;
    // How many fifth moves Black offers. Game::offered lists those so far.
    int offers;
};

// What a tree holds at one node. The root has only a comment.
struct TreeNode {
    std::optional<int> parent;
    Move move = no_move;
    Player player = Player::nobody;
    std::string comment;
    Mark mark = Mark::none;
    // The mover's clock after the move, and how long the move took.
    std::optional<int> left_ms, spent_ms;
};

struct Totals {
    std::uint64_t first_won, second_won, draws;
};

// Any std::chrono::duration converts to this without overflow, even hours::max().
using Duration = std::chrono::duration<double, std::nano>;

// A search stops at the first limit that it reaches. A limit of zero or less gives the shortest
// possible search.
struct Limits {
    std::optional<Duration> time{};
    std::optional<std::uint64_t> nodes{};
    // Plies to look ahead, up to 60.
    std::optional<int> depth{};
    // Stop once win, draw or loss is proven.
    bool outcome_only = false;
};

struct Choice {
    Move move = no_move;
    int score = 0;
    bool exact = false;
    std::uint64_t nodes = 0;
    // Outcome::in_play if nothing is proven.
    Outcome outcome = Outcome::in_play;
    int plies = 0;
    // The mover's expected share of the point, in 10,000ths. Compare moves by this, not by score.
    int chance = 0;
    // 0 if nothing is known of the move yet.
    int depth = 0;
    // Whether a person would resign here.
    bool resign = false;
};

struct Review {
    Player player = Player::nobody;
    Move played = no_move, best = no_move;
    // The player's chance with the best move, and with the one that was played.
    int before = 0, after = 0;
    Grade grade{};
    // What was wrong with the move, and that reason's number N.
    Fault reason{};
    int count = 0;
    // The plies to the end of the game with each move, or 0 if that is not proven.
    int best_plies = 0, played_plies = 0;
};

struct Puzzle {
    // The only move that wins within the plies. In Reversi they are 0, and it is the only win.
    Move solution = no_move;
    int plies = 0;
};

namespace detail {

// Calls a C function, which is given everything but its last argument, the error.
template <class Function, class... Arguments>
Result<> call(Function function, Arguments... arguments) noexcept {
    gridrules_error error;
    return function(arguments..., &error) == GRIDRULES_OK ? Result<>() : Result<>(error);
}

// An error that the wrapper itself detects. Its message has two numbers.
template <class Number>
Result<> refusal(Status status, const char *format, Number first, Number second) noexcept {
    gridrules_error error{static_cast<gridrules_status>(status), UINT32_MAX, ""};
    std::snprintf(error.message, sizeof error.message, format, first, second);
    return Result<>(error);
}

// Calls a function whose last output is a Raw, and makes a T of that.
template <class T, class Raw = std::int32_t, class Function, class... Arguments>
Result<T> get(Function function, Arguments... arguments) {
    Raw raw{};
    const Result<> result = call(function, arguments..., &raw);
    return {result, static_cast<T>(raw)};
}

// Calls a function that fills a buffer of Raw: once for the count, and once for the contents.
template <class List, class Raw = typename List::value_type, class Function, class... Arguments>
Result<List> list(Function function, Arguments... arguments) {
    std::size_t count = 0;
    Result<> result = call(function, arguments..., nullptr, std::size_t{0}, &count);
    List items(count + 1, typename List::value_type{});
    if (result)
        result =
            call(function, arguments..., reinterpret_cast<Raw *>(items.data()), count + 1, &count);
    items.resize(count);
    return {result, std::move(items)};
}

inline std::int32_t raw(Player player) noexcept {
    return static_cast<std::int32_t>(player);
}

// An empty view may have no data, which C would take for a mistake.
inline const char *raw(std::string_view text) noexcept {
    return text.empty() ? "" : text.data();
}

// A NUL would cut the text short, so it becomes a byte that the library refuses.
inline std::string terminated(std::string_view view) {
    std::string text(view);
    for (char &c : text) c = c == '\0' ? '\xFF' : c;
    return text;
}

// A time in whole units. It is at least 1, since to C a limit of 0 means no limit.
template <class Unit> std::uint32_t ticks(Duration time) noexcept {
    const double count = time / Unit(1);
    return count >= 1 ? static_cast<std::uint32_t>(std::min<double>(count, UINT32_MAX)) : 1;
}

// Threads that step helpers until this goes out of scope.
template <class Thread> class HelperThreads {
public:
    template <class Helper> void add(Helper helper) {
        threads_.emplace_back([this, helper = std::move(helper)]() mutable {
            while (!is_over_) {
                const Result<bool> done = helper.step(std::chrono::milliseconds(1));
                if (!done.ok() || *done) break;
            }
        });
    }

    ~HelperThreads() {
        is_over_ = true;
        for (Thread &thread : threads_) thread.join();
    }

private:
    std::atomic<bool> is_over_{false};
    std::vector<Thread> threads_;
};

// Owns a C handle. It moves, and does not copy.
template <class Raw> class Handle {
public:
    Handle() = default;
    // Takes over a handle from the C API.
    explicit Handle(Raw *handle) noexcept : handle_(handle) {}

    // The handle for the C API, which stays this object's.
    Raw *get() noexcept { return handle_.get(); }
    const Raw *get() const noexcept { return handle_.get(); }

private:
    struct Free {
        void operator()(gridrules_game *game) const noexcept { gridrules_game_free(game); }
        void operator()(gridrules_archive *file) const noexcept { gridrules_archive_free(file); }
        void operator()(gridrules_tree *tree) const noexcept { gridrules_tree_free(tree); }
        void operator()(gridrules_batch *batch) const noexcept { gridrules_batch_free(batch); }
        void operator()(gridrules_tally *tally) const noexcept { gridrules_tally_free(tally); }
        void operator()(gridrules_bot *bot) const noexcept { gridrules_bot_free(bot); }
        void operator()(gridrules_cancel *cancel) const noexcept { gridrules_cancel_free(cancel); }
        void operator()(gridrules_helper *helper) const noexcept { gridrules_helper_free(helper); }
    };
    std::unique_ptr<Raw, Free> handle_;
};

} // namespace detail

class Tally : public detail::Handle<gridrules_tally> {
public:
    using Handle::Handle;

    static Result<Tally> make(int n) {
        return detail::get<Tally, gridrules_tally *>(gridrules_tally_new, n);
    }

    // Gives the player back if the move completes a line.
    Result<Player> move(int row, int col, Player player) {
        return detail::get<Player>(gridrules_tally_move, get(), row, col, detail::raw(player));
    }
    Result<> undo(int row, int col, Player player) {
        return detail::call(gridrules_tally_undo, get(), row, col, detail::raw(player));
    }
    Result<> reset() { return detail::call(gridrules_tally_reset, get()); }
};

// A view of your own board, whose cells are integers or enums, for the two checks.
template <class Cell> class Grid {
    static_assert(std::is_integral_v<Cell> || std::is_enum_v<Cell>,
                  "a cell is an integer or an enum");

public:
    // rows * cols cells, row after row from the top.
    Grid(const Cell *cells, int rows, int cols, Cell empty) noexcept
        : grid_{cells,
                sizeof(Cell) * static_cast<std::size_t>(rows) * static_cast<std::size_t>(cols),
                rows,
                cols,
                0,
                0,
                sizeof(Cell),
                symbol(empty)},
          empty_fits_(fits(empty)) {}

    template <int Rows, int Cols>
    Grid(const Cell (&board)[Rows][Cols], Cell empty) noexcept
        : Grid(&board[0][0], Rows, Cols, empty) {}

    Result<bool> reversi_check_move(int row, int col, Cell player, Cell opponent) const {
        if (!empty_fits_ || !fits(player) || !fits(opponent)) return too_wide();
        return detail::get<bool>(gridrules_reversi_check_move, &grid_, row, col, symbol(player),
                                 symbol(opponent));
    }
    Result<bool> connect_check_win(int row, int col, Cell player, int k = 4) const {
        if (!empty_fits_ || !fits(player)) return too_wide();
        return detail::get<bool>(gridrules_connect_check_win, &grid_, row, col, symbol(player), k);
    }

private:
    static std::int32_t symbol(Cell cell) noexcept { return static_cast<std::int32_t>(cell); }
    static bool fits(Cell cell) noexcept {
        return sizeof(Cell) <= 4 || static_cast<std::int64_t>(cell) == symbol(cell);
    }
    static Result<bool> too_wide() noexcept {
        const gridrules_error error{GRIDRULES_BAD_GRID, UINT32_MAX,
                                    "a symbol does not fit 32 signed bits"};
        return {Result<>(error), false};
    }

    gridrules_grid grid_;
    bool empty_fits_;
};

class Game : public detail::Handle<gridrules_game> {
public:
    using Handle::Handle;

    static Result<Game> make(std::string_view rules) {
        return detail::get<Game, gridrules_game *>(gridrules_game_new,
                                                   detail::terminated(rules).c_str());
    }
    static Result<Game> load(std::string_view save) {
        return detail::get<Game, gridrules_game *>(gridrules_game_load, detail::raw(save),
                                                   save.size());
    }
    Result<Game> clone() const {
        return detail::get<Game, gridrules_game *>(gridrules_game_clone, get());
    }
    Result<> copy_from(const Game &source) {
        return detail::call(gridrules_game_copy_from, get(), source.get());
    }

    Result<Outcome> play(Move move) {
        return detail::get<Outcome>(gridrules_game_play, get(), move);
    }
    Result<Outcome> play_as(Move move, Player player) {
        return detail::get<Outcome>(gridrules_game_play_as, get(), move, detail::raw(player));
    }
    Result<Outcome> place(int row, int col, Player player) {
        return detail::get<Outcome>(gridrules_game_place, get(), row, col, detail::raw(player));
    }
    Result<Outcome> drop(int col) { return detail::get<Outcome>(gridrules_game_drop, get(), col); }
    // In PopOut, pulls out the bottom disc of a column.
    Result<Outcome> pop(int col) { return detail::get<Outcome>(gridrules_game_pop, get(), col); }
    Result<Outcome> play_all(const std::vector<Move> &moves) {
        return detail::get<Outcome>(gridrules_game_play_all, get(), moves.data(), moves.size());
    }
    Result<> end(Outcome outcome, Reason reason) {
        return detail::call(gridrules_game_end, get(), static_cast<std::int32_t>(outcome),
                            static_cast<std::int32_t>(reason));
    }
    Result<> undo_turn(Player player) {
        return detail::call(gridrules_game_undo_turn, get(), detail::raw(player));
    }
    Result<> undo() { return detail::call(gridrules_game_undo, get()); }
    Result<> redo() { return detail::call(gridrules_game_redo, get()); }
    Result<> reset() { return detail::call(gridrules_game_reset, get()); }
    Result<> set_position(const std::vector<Player> &cells, Player to_move = Player::nobody) {
        const auto *numbers = reinterpret_cast<const std::uint8_t *>(cells.data());
        return detail::call(gridrules_game_set_position, get(), numbers, cells.size(),
                            detail::raw(to_move));
    }

    Result<State> state() const {
        gridrules_state s{};
        s.struct_size = sizeof s;
        const Result<> result = detail::call(gridrules_game_state, get(), &s);
        return {result, State{s.rows,
                              s.cols,
                              static_cast<Player>(s.to_move),
                              static_cast<Outcome>(s.outcome),
                              s.ply,
                              s.last_move,
                              {s.pieces[0], s.pieces[1]},
                              {s.score[0], s.score[1]},
                              s.undone,
                              static_cast<Kind>(s.kind),
                              s.k,
                              s.gravity != 0,
                              s.misere != 0,
                              s.stones_left,
                              s.block < 0 ? std::nullopt : std::optional<int>(s.block),
                              static_cast<Reason>(s.reason),
                              s.layers,
                              s.wrap != 0,
                              static_cast<Phase>(s.phase),
                              s.swapped != 0,
                              s.offers}};
    }
    // The cells that are on offer as the fifth move, in the order of their offering.
    Moves offered() const {
        gridrules_state s{};
        s.struct_size = sizeof s;
        const Result<> result = detail::call(gridrules_game_state, get(), &s);
        const auto end = std::find(std::begin(s.offered), std::end(s.offered), no_move);
        return {result, std::vector<Move>(s.offered, end)};
    }
    Result<Player> cell(int row, int col) const {
        return detail::get<Player>(gridrules_game_cell, get(), row, col);
    }
    Result<std::vector<Player>> cells() const {
        return detail::list<std::vector<Player>, std::uint8_t>(gridrules_game_cells, get());
    }
    // In ultimate tic-tac-toe, how each of the nine small games stands. Other games have none.
    Result<std::vector<Outcome>> blocks() const {
        std::int32_t numbers[9];
        std::size_t count = 0;
        const Result<> result =
            detail::call(gridrules_game_blocks, get(), numbers, std::size(numbers), &count);
        std::vector<Outcome> outcomes;
        for (std::size_t i = 0; result && i < count; i++)
            outcomes.push_back(static_cast<Outcome>(numbers[i]));
        return {result, std::move(outcomes)};
    }
    // True if the move is legal, and otherwise it says why not.
    Result<> check_move(Move move) const {
        return detail::call(gridrules_game_check_move, get(), move);
    }
    Result<Move> landing(int col) const {
        return detail::get<Move>(gridrules_game_landing, get(), col);
    }
    Moves legal_moves() const {
        return detail::list<std::vector<Move>>(gridrules_game_legal_moves, get());
    }
    Moves flips(Move move) const {
        return detail::list<std::vector<Move>>(gridrules_game_flips, get(), move);
    }
    Moves last_flips() const {
        return detail::list<std::vector<Move>>(gridrules_game_last_flips, get());
    }
    // In Renju, the free cells that are forbidden to Black, and why one is.
    Moves forbidden_cells() const {
        return detail::list<std::vector<Move>>(gridrules_game_forbidden_cells, get());
    }
    Result<Foul> foul(Move cell) const {
        return detail::get<Foul>(gridrules_game_foul, get(), cell);
    }
    Moves winning_cells() const {
        return detail::list<std::vector<Move>>(gridrules_game_winning_cells, get());
    }
    Moves winning_moves(Player player) const {
        return detail::list<std::vector<Move>>(gridrules_game_winning_moves, get(),
                                               detail::raw(player));
    }
    Moves forks(Player player) const {
        return detail::list<std::vector<Move>>(gridrules_game_forks, get(), detail::raw(player));
    }
    Moves stable_discs() const {
        return detail::list<std::vector<Move>>(gridrules_game_stable_discs, get());
    }
    // Empty if the game has not been in a named opening.
    Result<std::string> opening_name() const {
        return detail::list<std::string>(gridrules_game_opening_name, get());
    }
    Moves history() const { return detail::list<std::vector<Move>>(gridrules_game_history, get()); }
    Result<std::uint64_t> hash() const {
        return detail::get<std::uint64_t, std::uint64_t>(gridrules_game_hash, get());
    }
    Result<std::uint64_t> canonical_hash() const {
        return detail::get<std::uint64_t, std::uint64_t>(gridrules_game_canonical_hash, get());
    }
    Result<std::uint64_t> perft(int depth) const {
        return detail::get<std::uint64_t, std::uint64_t>(gridrules_game_perft, get(), depth);
    }
    Result<Totals> playouts(std::uint64_t games, std::uint64_t seed = 0) const {
        std::uint64_t totals[3] = {};
        const Result<> result = detail::call(gridrules_game_playouts, get(), games, seed, totals);
        return {result, Totals{totals[0], totals[1], totals[2]}};
    }

    Result<Move> read_move(std::string_view text) const {
        return detail::get<Move>(gridrules_game_read_move, get(), detail::raw(text), text.size());
    }
    Result<> read_moves(std::string_view text) {
        return detail::call(gridrules_game_read_moves, get(), detail::raw(text), text.size());
    }
    Result<> read_position(std::string_view text, Player to_move = Player::nobody) {
        return detail::call(gridrules_game_read_position, get(), detail::raw(text), text.size(),
                            detail::raw(to_move));
    }
    Result<std::string> rules() const {
        return detail::list<std::string>(gridrules_game_rules, get());
    }
    Result<std::string> write_move(Move move) const {
        return detail::list<std::string>(gridrules_game_write_move, get(), move);
    }
    Result<std::string> write_moves() const {
        return detail::list<std::string>(gridrules_game_write_moves, get());
    }
    Result<std::string> write_position() const {
        return detail::list<std::string>(gridrules_game_write_position, get());
    }
    Result<std::string> write_diagram() const {
        return detail::list<std::string>(gridrules_game_write_diagram, get());
    }
    // With numbers, each piece shows the move that placed it. Each marked cell gets a frame.
    Result<std::string> write_svg(bool numbers = false, const std::vector<Move> &marks = {}) const {
        return detail::list<std::string>(gridrules_game_write_svg, get(), std::int32_t{numbers},
                                         marks.data(), marks.size());
    }
    Result<std::string> save() const {
        return detail::list<std::string>(gridrules_game_save, get());
    }
    Result<std::string> write_record(Format format) const {
        return detail::list<std::string>(gridrules_game_write_record, get(),
                                         static_cast<std::int32_t>(format));
    }

    // An empty value removes the tag.
    Result<> set_tag(std::string_view key, std::string_view value) {
        return detail::call(gridrules_game_set_tag, get(), detail::terminated(key).c_str(),
                            detail::terminated(value).c_str());
    }
    Result<std::string> tag(std::string_view key) const {
        return detail::list<std::string>(gridrules_game_tag, get(),
                                         detail::terminated(key).c_str());
    }
    // Each key and its value, in the order of the keys.
    Result<std::vector<std::pair<std::string, std::string>>> tags() const {
        gridrules_state s{};
        s.struct_size = sizeof s;
        const Result<> result = detail::call(gridrules_game_state, get(), &s);
        std::vector<std::pair<std::string, std::string>> pairs;
        for (std::int32_t i = 0; i < s.tags; i++) {
            const std::string key = *detail::list<std::string>(gridrules_game_tag_key, get(), i);
            pairs.emplace_back(key, *tag(key));
        }
        return {result, std::move(pairs)};
    }
};

// A game with variations, comments, marks and clocks. A node is a number, and 0 is the root.
class Tree : public detail::Handle<gridrules_tree> {
public:
    using Handle::Handle;

    static Result<Tree> make(const Game &game) {
        return detail::get<Tree, gridrules_tree *>(gridrules_tree_new, game.get());
    }
    static Result<Tree> load(std::string_view save) {
        return detail::get<Tree, gridrules_tree *>(gridrules_tree_load, detail::raw(save),
                                                   save.size());
    }

    Result<int> last() const { return detail::get<int>(gridrules_tree_last, get()); }
    Result<Game> game(int node) const {
        return detail::get<Game, gridrules_game *>(gridrules_tree_game, get(), node);
    }
    Result<TreeNode> node(int node) const {
        gridrules_node raw{};
        raw.struct_size = sizeof raw;
        const Result<> result = detail::call(gridrules_tree_node, get(), node, &raw);
        const auto known = [](int value) {
            return value < 0 ? std::nullopt : std::optional(value);
        };
        return {result,
                {known(raw.parent), raw.move, static_cast<Player>(raw.player),
                 *detail::list<std::string>(gridrules_tree_comment, get(), node),
                 static_cast<Mark>(raw.mark), known(raw.left_ms), known(raw.spent_ms)}};
    }
    Result<std::vector<std::int32_t>> children(int node) const {
        return detail::list<std::vector<std::int32_t>>(gridrules_tree_children, get(), node);
    }
    // What the tree's record had that the tree does not, such as "12 evaluations".
    Result<std::vector<std::string>> skipped() const {
        const auto text = detail::list<std::string>(gridrules_tree_skipped, get());
        std::vector<std::string> lines;
        for (std::size_t at = 0; at < text->size(); at += lines.back().size() + 1)
            lines.push_back(text->substr(at, text->find('\n', at) - at));
        return {text, std::move(lines)};
    }

    Result<int> add(int parent, Move move) {
        return detail::get<int>(gridrules_tree_add, get(), parent, move);
    }
    Result<> promote(int node) { return detail::call(gridrules_tree_promote, get(), node); }
    Result<> remove(int node) { return detail::call(gridrules_tree_remove, get(), node); }
    Result<> set_game(const Game &game) {
        return detail::call(gridrules_tree_set_game, get(), game.get());
    }
    Result<> set_comment(int node, std::string_view comment) {
        return detail::call(gridrules_tree_set_comment, get(), node,
                            detail::terminated(comment).c_str());
    }
    Result<> set_mark(int node, Mark mark) {
        return detail::call(gridrules_tree_set_mark, get(), node, static_cast<std::int32_t>(mark));
    }
    Result<> set_clock(int node, std::optional<int> left_ms, std::optional<int> spent_ms) {
        return detail::call(gridrules_tree_set_clock, get(), node, left_ms.value_or(-1),
                            spent_ms.value_or(-1));
    }

    Result<std::string> save() const {
        return detail::list<std::string>(gridrules_tree_save, get());
    }
    Result<std::string> write_record(Format format) const {
        return detail::list<std::string>(gridrules_tree_write_record, get(),
                                         static_cast<std::int32_t>(format));
    }
};

// A file of games. Any thread may use one at any time.
class Archive : public detail::Handle<gridrules_archive> {
public:
    using Handle::Handle;

    // It copies the bytes. The rules, unless they are empty, supply what the file does not say.
    static Result<Archive> open(std::string_view bytes, std::string_view rules = {}) {
        const std::string text = detail::terminated(rules);
        return detail::get<Archive, gridrules_archive *>(gridrules_archive_open, detail::raw(bytes),
                                                         bytes.size(),
                                                         rules.empty() ? nullptr : text.c_str());
    }

    Result<std::size_t> count() const {
        return detail::get<std::size_t, std::size_t>(gridrules_archive_count, get());
    }
    Result<Game> game(std::size_t index) const {
        return detail::get<Game, gridrules_game *>(gridrules_archive_game, get(), index);
    }
    Result<Tree> tree(std::size_t index) const {
        return detail::get<Tree, gridrules_tree *>(gridrules_archive_tree, get(), index);
    }
    Result<> add_names(std::string_view bytes) {
        return detail::call(gridrules_archive_add_names, get(), detail::raw(bytes), bytes.size());
    }
};

// A token that cancels searches. Any thread may use one at any time.
class Cancel : public detail::Handle<gridrules_cancel> {
public:
    using Handle::Handle;

    static Result<Cancel> make() {
        return detail::get<Cancel, gridrules_cancel *>(gridrules_cancel_new);
    }

    Result<> trigger() const { return detail::call(gridrules_cancel_trigger, get()); }
    Result<> reset() const { return detail::call(gridrules_cancel_reset, get()); }
};

// Lets one more thread work on a bot's search. It may start late, pause, or stop early.
class Helper : public detail::Handle<gridrules_helper> {
public:
    using Handle::Handle;

    // *result is whether it has no more to do.
    Result<bool> step(Duration slice) {
        return detail::get<bool>(gridrules_helper_step, get(),
                                 detail::ticks<std::chrono::microseconds>(slice));
    }
};

class Bot : public detail::Handle<gridrules_bot> {
public:
    using Handle::Handle;

    static Result<Bot> make(std::string_view options = {}) {
        return detail::get<Bot, gridrules_bot *>(gridrules_bot_new,
                                                 detail::terminated(options).c_str());
    }

    Result<> reset() { return detail::call(gridrules_bot_reset, get()); }
    // An empty Cancel removes the bot's token.
    Result<> set_cancel(const Cancel &cancel) {
        return detail::call(gridrules_bot_set_cancel, get(), cancel.get());
    }

    Result<Choice> choose(const Game &game, const Limits &limits = {}) {
        const gridrules_limits given = raw(limits);
        return choice(gridrules_bot_choose, get(), game.get(), &given);
    }
    Result<Choice> solve(const Game &game, const Limits &limits = {}) {
        const gridrules_limits given = raw(limits);
        return choice(gridrules_bot_solve, get(), game.get(), &given);
    }

    Result<> start(const Game &game, const Limits &limits = {}) {
        return begin(gridrules_bot_start, game, limits);
    }
    Result<> start_solve(const Game &game, const Limits &limits = {}) {
        return begin(gridrules_bot_start_solve, game, limits);
    }
    Result<> start_hints(const Game &game, const Limits &limits = {}) {
        return begin(gridrules_bot_start_hints, game, limits);
    }
    Result<> start_among(const Game &game, Task task, const std::vector<Move> &moves,
                         const Limits &limits = {}) {
        return begin(gridrules_bot_start_among, game, limits, static_cast<std::int32_t>(task),
                     moves.data(), moves.size());
    }
    // Its Elo rating in this game, as measured against programs.
    Result<int> rating(const Game &game) const {
        return detail::get<int>(gridrules_bot_rating, get(), game.get());
    }
    // The limits are for each move.
    Result<> start_review(const Game &game, const Limits &limits = {}) {
        return begin(gridrules_bot_start_review, game, limits);
    }
    // A win in N moves is 2N - 1 plies.
    Result<> start_puzzle(const Game &game, int plies, const Limits &limits = {}) {
        return begin(gridrules_bot_start_puzzle, game, limits, plies);
    }
    // The difficulty is from 1 to 5. Once it is done, line() has the moves that lead to the puzzle.
    Result<> start_making_puzzle(const Game &game, int difficulty) {
        return detail::call(gridrules_bot_start_making_puzzle, get(), game.get(), difficulty);
    }
    // Finds a random balanced start of this many plies. Once it is done, line() has the moves.
    Result<> start_opening(const Game &game, int plies) {
        return detail::call(gridrules_bot_start_opening, get(), game.get(), plies);
    }
    // Ends the latest search, and starts to find its line() in slices.
    Result<> start_line() { return detail::call(gridrules_bot_start_line, get()); }
    // The slice is any std::chrono::duration. *result is whether the search is done.
    Result<bool> step(Duration slice) {
        return detail::get<bool>(gridrules_bot_step, get(),
                                 detail::ticks<std::chrono::microseconds>(slice));
    }
    // Lets a thread of your own help with the latest search.
    Result<Helper> helper() {
        return detail::get<Helper, gridrules_helper *>(gridrules_helper_new, get());
    }
    // Runs the latest search of a position to its end on 1 to 1,024 threads, counting the calling
    // thread. If a Thread cannot start, its exception reaches the caller.
    template <class Thread = std::thread> Result<Choice> finish(int threads = 1) {
        constexpr int max_threads = 1024;
        if (threads < 1 || threads > max_threads) {
            const char *format = "threads is %d, but must be from 1 to %d";
            return {detail::refusal(Status::bad_argument, format, threads, max_threads), {}};
        }
        if (Result<Choice> begun = result(); !begun) return begun;
        detail::HelperThreads<Thread> helpers;
        for (int i = 1; i < threads; i++) {
            gridrules_helper *made = nullptr;
            const Result<> joined = detail::call(gridrules_helper_new, get(), &made);
            if (!joined) return {joined, {}};
            helpers.add(Helper(made));
        }
        for (std::int32_t done = 0; !done;) {
            const Result<> stepped = detail::call(gridrules_bot_step, get(), UINT32_MAX, &done);
            if (!stepped) return {stepped, {}};
        }
        return result();
    }
    Result<Choice> result() const { return choice(gridrules_bot_result, get()); }
    Result<Choice> hint(Move move) const { return choice(gridrules_bot_hint, get(), move); }
    Moves line() const {
        // A proven line takes a search, which asking for its length first would repeat.
        std::vector<Move> moves(128);
        std::size_t count = 0;
        const Result<> result =
            detail::call(gridrules_bot_line, get(), moves.data(), moves.size(), &count);
        moves.resize(count);
        return {result, std::move(moves)};
    }
    Moves ranking() const { return detail::list<std::vector<Move>>(gridrules_bot_ranking, get()); }
    Moves solutions() const {
        return detail::list<std::vector<Move>>(gridrules_bot_solutions, get());
    }
    Result<Review> review(int ply) const {
        gridrules_review r{};
        r.struct_size = sizeof r;
        const Result<> result = detail::call(gridrules_bot_review, get(), ply, &r);
        return {result, Review{static_cast<Player>(r.player), r.played, r.best, r.before, r.after,
                               static_cast<Grade>(r.grade), static_cast<Fault>(r.reason), r.count,
                               r.best_plies, r.played_plies}};
    }
    Moves refutation(int ply) const {
        return detail::list<std::vector<Move>>(gridrules_bot_refutation, get(), ply);
    }
    Moves better_line(int ply) const {
        return detail::list<std::vector<Move>>(gridrules_bot_better_line, get(), ply);
    }
    Moves review_cells(int ply) const {
        return detail::list<std::vector<Move>>(gridrules_bot_review_cells, get(), ply);
    }
    Result<Puzzle> made_puzzle() const {
        gridrules_puzzle p{};
        p.struct_size = sizeof p;
        const Result<> result = detail::call(gridrules_bot_made_puzzle, get(), &p);
        return {result, Puzzle{p.solution, p.plies}};
    }

private:
    static gridrules_limits raw(const Limits &limits) noexcept {
        gridrules_limits given{};
        given.struct_size = sizeof given;
        if (limits.time) given.max_ms = detail::ticks<std::chrono::milliseconds>(*limits.time);
        if (limits.nodes) given.max_nodes = *limits.nodes ? *limits.nodes : 1;
        if (limits.depth)
            given.max_depth = static_cast<std::uint32_t>((std::max)(*limits.depth, 1));
        given.outcome_only = limits.outcome_only;
        return given;
    }

    template <class Function, class... Arguments>
    Result<> begin(Function function, const Game &game, const Limits &limits,
                   Arguments... arguments) {
        const gridrules_limits given = raw(limits);
        return detail::call(function, get(), game.get(), arguments..., &given);
    }

    template <class Function, class... Arguments>
    static Result<Choice> choice(Function function, Arguments... arguments) {
        gridrules_choice c{};
        c.struct_size = sizeof c;
        const Result<> result = detail::call(function, arguments..., &c);
        return {result,
                Choice{c.move, c.score, c.exact != 0, c.nodes, static_cast<Outcome>(c.outcome),
                       c.plies, c.chance, c.depth, c.resign != 0}};
    }
};

struct Shape {
    int games = 0, rows = 0, cols = 0, planes = 0, actions = 0, symmetries = 0;
};

// The outputs of a batch, as in gridrules_arrays. The batch resizes the vectors, so reuse one
// Arrays for all its steps.
struct Arrays {
    std::vector<std::uint8_t> observation, legal_action_mask;
    std::vector<std::int32_t> current_player;
    std::vector<float> rewards;
    std::vector<std::uint8_t> terminated, final_observation;
};

// Many games that step in one call.
class Batch : public detail::Handle<gridrules_batch> {
public:
    using Handle::Handle;
    using Numbers = std::vector<std::int32_t>;

    static Result<Batch> make(std::string_view rules, int games) {
        return detail::get<Batch, gridrules_batch *>(gridrules_batch_new,
                                                     detail::terminated(rules).c_str(), games);
    }
    static Result<Batch> from_games(const std::vector<Game> &games) {
        std::vector<const gridrules_game *> handles;
        for (const Game &game : games) handles.push_back(game.get());
        return detail::get<Batch, gridrules_batch *>(gridrules_batch_from_games, handles.data(),
                                                     handles.size());
    }

    Result<Shape> shape() const {
        gridrules_shape s{};
        s.struct_size = sizeof s;
        const Result<> result = detail::call(gridrules_batch_shape, get(), &s);
        return {result, Shape{s.games, s.rows, s.cols, s.planes, s.actions, s.symmetries}};
    }
    Result<> step(const Numbers &actions, Arrays &arrays) {
        const gridrules_arrays room = sized(arrays);
        return detail::call(gridrules_batch_step, get(), actions.data(), actions.size(), &room);
    }
    Result<> observe(Arrays &arrays) const {
        const gridrules_arrays room = sized(arrays);
        return detail::call(gridrules_batch_observe, get(), &room);
    }
    Result<> reset() { return detail::call(gridrules_batch_reset, get()); }
    // The source may be this batch.
    Result<> copy_slots(const Batch &source, const Numbers &sources, const Numbers &targets) {
        if (sources.size() != targets.size())
            return detail::refusal(Status::bad_size, "targets has %zu items, but must have %zu",
                                   targets.size(), sources.size());
        return detail::call(gridrules_batch_copy_slots, get(), source.get(), sources.data(),
                            targets.data(), targets.size());
    }
    Result<Game> game(int slot) const {
        return detail::get<Game, gridrules_game *>(gridrules_batch_game, get(), slot);
    }
    Result<Numbers> random_actions(std::uint64_t seed) const {
        return detail::list<Numbers>(gridrules_batch_random_actions, get(), seed);
    }
    Result<Numbers> cell_map(int symmetry) const {
        return detail::list<Numbers>(gridrules_batch_cell_map, get(), symmetry);
    }
    Result<Numbers> action_map(int symmetry) const {
        return detail::list<Numbers>(gridrules_batch_action_map, get(), symmetry);
    }
    Result<std::vector<std::uint64_t>> canonical_hashes() const {
        return detail::list<std::vector<std::uint64_t>>(gridrules_batch_canonical_hashes, get());
    }

private:
    gridrules_arrays sized(Arrays &arrays) const {
        const Shape s = *shape();
        const auto room = [&s](auto &array, int each) {
            array.resize(static_cast<std::size_t>(s.games) * static_cast<std::size_t>(each));
            return array.data();
        };
        gridrules_arrays raw{};
        raw.struct_size = sizeof raw;
        raw.games = s.games;
        raw.observation_size = s.rows * s.cols * s.planes;
        raw.actions = s.actions;
        raw.observation = room(arrays.observation, raw.observation_size);
        raw.legal_action_mask = room(arrays.legal_action_mask, s.actions);
        raw.current_player = room(arrays.current_player, 1);
        raw.rewards = room(arrays.rewards, 2);
        raw.terminated = room(arrays.terminated, 1);
        raw.final_observation = room(arrays.final_observation, raw.observation_size);
        return raw;
    }
};

} // namespace gridrules

#endif

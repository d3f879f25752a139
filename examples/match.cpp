// Two bots play Reversi, in C++17 without exceptions.
#include "gridrules.hpp"

#include <iostream>

using namespace gridrules;

static int fail(const Error &error) {
    std::cerr << error.what() << '\n';
    return 1;
}

int main(int argc, char **argv) {
    auto game = Game::make(argc > 1 ? argv[1] : "reversi");
    if (!game) return fail(game.error());
    auto strong = Bot::make("level=7"), weak = Bot::make("level=3");
    if (!strong || !weak) return fail(strong ? weak.error() : strong.error());

    for (Player turn; (turn = game->state()->to_move) != Player::nobody;) {
        auto choice = (turn == Player::first ? strong : weak)->choose(*game);
        if (!choice) return fail(choice.error());
        if (auto played = game->play(choice->move); !played) return fail(played.error());
    }

    for (Move move : game->history()) std::cout << *game->write_move(move) << ' ';
    const Outcome outcome = game->state()->outcome;
    std::cout << '\n'
              << *game->write_diagram()
              << (outcome == Outcome::draw        ? "Nobody"
                  : outcome == Outcome::first_won ? "X"
                                                  : "O")
              << " wins\n";
}

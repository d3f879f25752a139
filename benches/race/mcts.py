"""OpenSpiel's MCTS as a `lines:` player of the match runner: `python mcts.py GAME MILLISECONDS`."""

import sys

import pyspiel

PASS, THEIR_PASS, COLS = -2, 64, 7


def main() -> None:
    name, seconds = sys.argv[1], int(sys.argv[2]) / 1000
    game = pyspiel.load_game(name)
    evaluator = pyspiel.RandomRolloutEvaluator(1, 1)
    bot = pyspiel.MCTSBot(
        game, evaluator, 2.0, 10**9, 1000, True, 1, False, max_wall_clock_time=seconds
    )
    drops = name == "connect_four"
    for line in sys.stdin:
        moves = [int(move) for move in line.split()]
        state = game.new_initial_state()
        for move in moves:
            action = move % COLS if drops else THEIR_PASS if move == PASS else move
            state.apply_action_with_legality_check(action)
        action = bot.step(state)
        if drops:
            height = sum(move % COLS == action for move in moves)
            action += (5 - height) * COLS
        print(PASS if name == "othello" and action == THEIR_PASS else action, flush=True)


main()

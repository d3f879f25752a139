"""Trains a small Connect Four policy by self-play on a batch, until it beats the bot of level 2.

It is Q-learning with one hidden layer, in NumPy alone. The policy plays without any search.
"""

import argparse
import sys
import time

import numpy as np
from numpy.typing import NDArray

from gridrules import Batch, Bot, Game

GAMES, HIDDEN = 512, 256
RATE, DISCOUNT, EXPLORATION = 0.003, 0.9, 0.15
STEPS_A_ROUND, TEST_GAMES = 1000, 400
# Far enough above an even score that luck cannot explain it.
GOAL = 0.75

Bools = NDArray[np.bool_]
Floats = NDArray[np.float32]
Actions = NDArray[np.intp]


class Network:
    """From a position to each column's value for the mover."""

    def __init__(self, dice: np.random.Generator) -> None:
        self.weights = [
            dice.normal(0, 0.1, (6 * 7 * 2, HIDDEN)).astype(np.float32),
            np.zeros(HIDDEN, np.float32),
            np.zeros((HIDDEN, 7), np.float32),
        ]
        self.means = [np.zeros_like(weights) for weights in self.weights]
        self.squares = [np.zeros_like(weights) for weights in self.weights]

    def forward(self, observation: Bools) -> tuple[Floats, Floats, Floats]:
        inputs = observation.reshape(len(observation), -1).astype(np.float32)
        hidden = np.maximum(inputs @ self.weights[0] + self.weights[1], 0)
        return inputs, hidden, hidden @ self.weights[2]

    def values(self, observation: Bools, legal: Bools) -> Floats:
        return np.where(legal, self.forward(observation)[2], -np.inf)

    def learn(self, observation: Bools, actions: Actions, targets: Floats) -> None:
        """One step of Adam on the squared error of the actions' values."""
        inputs, hidden, values = self.forward(observation)
        taken = np.arange(len(actions)), actions
        errors = np.zeros_like(values)
        errors[taken] = values[taken] - targets
        back = errors @ self.weights[2].T * (hidden > 0)
        for layer, gradient in enumerate([inputs.T @ back, back.sum(axis=0), hidden.T @ errors]):
            self.means[layer] += 0.1 * (gradient - self.means[layer])
            self.squares[layer] += 0.01 * (gradient**2 - self.squares[layer])
            self.weights[layer] -= RATE * self.means[layer] / np.sqrt(self.squares[layer] + 1e-8)


def train(network: Network, batch: Batch, dice: np.random.Generator, seed: int) -> None:
    values = network.values(batch.observation, batch.legal_action_mask)
    for _ in range(STEPS_A_ROUND):
        observation, mover = batch.observation, batch.current_player
        explores = dice.random(GAMES) < EXPLORATION
        actions = np.where(explores, batch.random_actions(seed), values.argmax(axis=1))
        batch.step(actions)
        values = network.values(batch.observation, batch.legal_action_mask)
        # What is good for the next mover is bad for this one.
        later = -DISCOUNT * values.max(axis=1).clip(-1, 1)
        targets = np.where(batch.terminated, batch.rewards[np.arange(GAMES), mover], later)
        network.learn(observation, actions, targets)


def score(network: Network, bot: Bot) -> float:
    """The policy's share of the points, as first and second player in turn."""
    points = 0.0
    for number in range(TEST_GAMES):
        game, player = Game("connect4"), 1 + number % 2
        while not game.outcome:
            if game.to_move == player:
                values = network.values(game.observation()[None], game.legal_action_mask())
                game.play(game.move_of(int(values.argmax())))
            else:
                game.play(bot.choose(game).move)
        points += {player: 1, 3 - player: 0}.get(game.outcome, 0.5)
    return points / TEST_GAMES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rounds", type=int, default=40, help="how many to try before giving up")
    args = parser.parse_args()

    dice = np.random.default_rng(args.seed)
    network, batch, bot = Network(dice), Batch("connect4", GAMES), Bot(2, seed=args.seed)
    for done in range(1, args.rounds + 1):
        train(network, batch, dice, args.seed)
        share, moves = score(network, bot), done * STEPS_A_ROUND * GAMES
        print(f"{moves:,} moves, {time.process_time():.0f} s of CPU: {share:.0%} against level 2")
        if share >= GOAL:
            print("The policy beats level 2")
            return
    sys.exit("The policy does not beat level 2 yet")


if __name__ == "__main__":
    main()

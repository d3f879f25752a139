"""Trains a small Connect Four policy by self-play on a batch, until it beats the bot of level 2.

It is REINFORCE in NumPy alone, with one hidden layer that the columns share.
The policy plays without any search.
"""

import argparse
import sys
import time

import numpy as np
from numpy.typing import NDArray

from gridrules import Batch, Bot, Game

GAMES, STEPS, UPDATES_A_ROUND, TEST_GAMES = 128, 24, 50, 400
HIDDEN, RATE, DISCOUNT = 32, 0.01, 0.9
# Far enough above an even score that luck cannot explain it.
GOAL = 0.75

Bools = NDArray[np.bool_]
Floats = NDArray[np.floating]
Actions = NDArray[np.intp]

# [lines, cells]: the 69 ways to make four in a row.
LINES = np.array(
    [
        np.isin(range(42), [(row + down * step) * 7 + col + right * step for step in range(4)])
        for row, col in np.ndindex(6, 7)
        for down, right in [(0, 1), (1, 0), (1, 1), (1, -1)]
        if row + 3 * down < 6 and 0 <= col + 3 * right < 7
    ],
    np.float32,
)


def features(observation: Bools) -> Floats:
    """[games, columns, 16]: a fixed convolution of the planes.

    For the cell where a disc would land, and the one above it, it counts the lines there that have
    0, 1, 2 or 3 of one side's discs and none of the other's.
    """
    games = len(observation)
    discs = observation.reshape(games, 42, 2).transpose(0, 2, 1).reshape(-1, 42) @ LINES.T
    discs = discs.reshape(games, 2, 1, -1)
    kinds = (discs == np.arange(4, dtype=np.float32)[:, None]) & (discs[:, ::-1] == 0)
    counts = (kinds.reshape(games * 8, -1) @ LINES).reshape(games, 8, 6, 7)
    landing = 5 - observation.sum(axis=(1, 3))[:, None, None]
    rows = landing - np.arange(2)[:, None]
    found: Floats = np.take_along_axis(counts, rows, axis=2) * (rows >= 0)
    return np.log1p(found).reshape(games, 16, 7).transpose(0, 2, 1)


class Policy:
    """From each column's features to its logit."""

    def __init__(self, dice: np.random.Generator) -> None:
        self.weights = [dice.normal(0, 0.3, (16, HIDDEN)), np.zeros(HIDDEN)]
        self.squares = [np.ones_like(weights) for weights in self.weights]

    def forward(self, inputs: Floats, legal: Bools) -> tuple[Floats, Floats]:
        """The hidden layer, and each column's probability."""
        hidden = np.maximum(inputs @ self.weights[0], 0)
        logits = np.where(legal, hidden @ self.weights[1], -np.inf)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return hidden, odds / odds.sum(axis=1, keepdims=True)

    def learn(self, inputs: Floats, legal: Bools, actions: Actions, returns: Floats) -> None:
        """One step of RMSProp, which makes each action likelier by its return."""
        hidden, chances = self.forward(inputs, legal)
        pulls = (np.eye(7)[actions] - chances) * returns[:, None]
        back = pulls[..., None] * self.weights[1] * (hidden > 0)
        gradients = np.tensordot(inputs, back, ([0, 1], [0, 1])), np.tensordot(pulls, hidden)
        for layer, gradient in enumerate(gradients):
            self.squares[layer] += 0.1 * (gradient**2 - self.squares[layer])
            self.weights[layer] += RATE * gradient / np.sqrt(self.squares[layer] + 1e-8)


def train(policy: Policy, batch: Batch, dice: np.random.Generator) -> None:
    """Plays `STEPS` moves in every game, and learns from them."""
    steps, rewards, ends = [], [], []
    for _ in range(STEPS):
        inputs, legal = features(batch.observation), batch.legal_action_mask
        chances, mover = policy.forward(inputs, legal)[1], batch.current_player
        actions = (chances / dice.exponential(size=chances.shape)).argmax(axis=1)
        batch.step(actions)
        steps.append((inputs, legal, actions))
        rewards.append(batch.rewards[np.arange(GAMES), mover])
        ends.append(batch.terminated)
    for step in reversed(range(STEPS - 1)):
        # What is good for the next mover is bad for this one.
        rewards[step] = np.where(ends[step], rewards[step], -DISCOUNT * rewards[step + 1])
    inputs, legal, actions = map(np.concatenate, zip(*steps, strict=True))
    policy.learn(inputs, legal, actions, np.concatenate(rewards))


def score(policy: Policy, bot: Bot) -> float:
    """The policy's share of the points, as first and second player in turn."""
    points = 0.0
    for number in range(TEST_GAMES):
        game, player = Game("connect4"), 1 + number % 2
        while not game.outcome:
            if game.to_move == player:
                inputs, legal = features(game.observation()[None]), game.legal_action_mask()
                game.play(game.move_of(int(policy.forward(inputs, legal)[1].argmax())))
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
    policy, batch, bot = Policy(dice), Batch("connect4", GAMES), Bot(2, seed=args.seed)
    for done in range(1, args.rounds + 1):
        for _ in range(UPDATES_A_ROUND):
            train(policy, batch, dice)
        share, moves = score(policy, bot), done * UPDATES_A_ROUND * STEPS * GAMES
        print(f"{moves:,} moves, {time.process_time():.0f} s of CPU: {share:.0%} against level 2")
        if share >= GOAL:
            print("The policy beats level 2")
            return
    sys.exit("The policy does not beat level 2 yet")


if __name__ == "__main__":
    main()

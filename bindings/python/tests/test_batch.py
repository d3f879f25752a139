import copy
import pickle

import numpy as np
import pandas as pd
import pytest

from gridrules import PASS, BadInput, Batch, Game, IllegalMove, Player, Status

NAMES = [
    "observation",
    "legal_action_mask",
    "current_player",
    "rewards",
    "terminated",
    "final_observation",
]
RULES = ["tictactoe", "connect4", "reversi", "gomoku", "renju", "connect6", "pente", "popout"]
RULES += ["ultimate", "reversi:rows=6,cols=6,misere=1,walls=a1"]


def shown(batch):
    return [getattr(batch, name).tolist() for name in NAMES]


def moves(batch):
    return [batch.game(slot).write_moves() for slot in range(len(batch))]


def test_the_arrays_of_a_new_batch():
    batch = Batch("connect4", 3)
    assert [(getattr(batch, name).shape, getattr(batch, name).dtype) for name in NAMES] == [
        ((3, 6, 7, 2), bool),
        ((3, 7), bool),
        ((3,), np.int32),
        ((3, 2), np.float32),
        ((3,), bool),
        ((3, 6, 7, 2), bool),
    ]
    assert [getattr(batch, name).sum() for name in NAMES] == [0, 21, 0, 0, 0, 0]


@pytest.mark.parametrize("rules", RULES)
def test_a_batch_keeps_step_with_single_games(rules):
    batch, games, ends = Batch(rules, 3), [Game(rules) for _ in range(3)], 0
    while ends < 4:
        actions = batch.random_actions(1)
        batch.step(actions)
        for slot, game in enumerate(games):
            outcome = game.play(game.move_of(actions[slot]))
            assert batch.rewards[slot].tolist() == {1: [1, -1], 2: [-1, 1]}.get(outcome, [0, 0])
            assert batch.terminated[slot] == bool(outcome)
            assert (batch.final_observation[slot] == game.observation()).all()
            if outcome:
                game.reset()
                ends += 1
            cells, mover = np.array(game.cells()), game.to_move
            assert (
                batch.observation[slot, ..., :2] == (cells[..., None] == [mover, 3 - mover])
            ).all()
            assert batch.current_player[slot] == mover - 1
            legal = sorted(map(game.action_of, game.legal_moves()))
            assert np.flatnonzero(batch.legal_action_mask[slot]).tolist() == legal


def test_a_pass_is_the_last_action():
    game = Game("reversi")
    game.read_moves("d3c3b3b2f5a3a1c1")
    batch = Batch.from_games([game])
    assert np.flatnonzero(batch.legal_action_mask).tolist() == [64] == [game.action_of(PASS)]
    batch.step([64])
    assert (batch.game(0).last_move, game.ply) == (PASS, 8)
    assert game.observation(Player.SECOND)[..., 0].sum() == game.pieces[1]


def test_arrays_that_are_kept_never_change():
    batch = Batch("connect4", 2)
    kept = batch.observation
    for _ in range(3):
        batch.step([0, 1])
    assert not kept.any() and batch.observation.sum() == 6


@pytest.mark.parametrize(
    "actions",
    [
        (2, 5),
        np.array([2, 5], np.uint8),
        np.array([2, 5], ">i8"),
        np.array([5, 0, 2])[::-2],
        np.ma.array([2, 5]),
        pd.Series([2, 5], index=[1, 0]),
    ],
)
def test_any_integers_are_actions(actions):
    batch = Batch("connect4", 2)
    batch.step(actions)
    assert moves(batch) == ["3", "6"]


@pytest.mark.parametrize(
    ("actions", "kind", "message", "position"),
    [
        ([1, 0], IllegalMove, "at index 1: column 0 is full", 1),
        ([1, 7], IllegalMove, "action 7 does not exist", 1),
        ([PASS, 1], IllegalMove, "action -2", 0),
        ([1, 2**32 + 1], BadInput, "4294967297", 1),
        ([1], BadInput, "has 1 items, but must have 2", None),
        (1, BadInput, "one dimension", None),
        (pd.DataFrame([[1, 1], [1, 1]]), BadInput, "one dimension", None),
        (np.ma.array([1, 1], mask=[0, 1]), BadInput, "masked", None),
        ([1.0, 1.5], TypeError, "integers", None),
        ([True, True], TypeError, "integers", None),
    ],
)
def test_a_refused_step_changes_nothing(actions, kind, message, position):
    batch = Batch("connect:rows=2", 2)
    batch.step([3, 0])
    batch.step([3, 0])
    before = shown(batch)
    with pytest.raises(kind, match=message) as caught:
        batch.step(actions)
    assert getattr(caught.value, "position", None) == position
    assert (shown(batch), moves(batch)) == (before, ["44", "11"])


def test_bad_batches_are_refused():
    for games in (0, -1, 2**22 + 1, 2**70):
        with pytest.raises(BadInput):
            Batch("connect4", games)
    with pytest.raises(BadInput) as caught:
        Batch.from_games([Game("connect4"), Game("popout")])
    assert (caught.value.status, caught.value.position) == (Status.BAD_RULES, 1)
    with pytest.raises(TypeError):
        Batch.from_games(["connect4"])


def test_slots_are_copied_within_a_batch_and_from_another():
    work, store = Batch("connect4", 2), Batch("connect4", 3)
    work.step([0, 1])
    store.copy_slots([0, 1], [2, 0], source=work)
    work.copy_slots([0, 1], [1, 0])
    work.copy_slots([], [])
    assert (moves(work), moves(store)) == (["2", "1"], ["2", "", "1"])
    assert store.current_player.tolist() == [1, 0, 1]
    with pytest.raises(BadInput, match="no slot -1"):
        store.copy_slots([0], [-1])
    store.reset()
    assert shown(store) == shown(Batch("connect4", 3))


@pytest.mark.parametrize("rules", ["connect4", "popout", "tictactoe:n=5", "ultimate"])
def test_symmetries_map_observations_and_masks_alike(rules):
    count = len(Game(rules).symmetries().cells)
    batch = Batch(rules, count)
    cells, actions = batch.symmetries()
    for _ in range(30):
        batch.step(actions[:, batch.random_actions()[0]])
        planes = batch.observation.reshape(count, cells.shape[1], -1)
        for slot in range(count):
            assert (planes[slot, cells[slot]] == planes[0]).all()
            assert (
                batch.legal_action_mask[slot, actions[slot]] == batch.legal_action_mask[0]
            ).all()
        assert set(batch.canonical_hashes().tolist()) == {batch.game(0).canonical_hash()}


@pytest.mark.parametrize(
    "twin_of", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_goes_on_as_the_original_would(twin_of):
    batch = Batch("popout", 4)
    while not batch.terminated.any():
        batch.step(batch.random_actions())
    twin = twin_of(batch)
    for _ in range(20):
        assert shown(twin) == shown(batch)
        for each in (batch, twin):
            each.step(each.random_actions())

"""Which games are recorded, and that cardstep and the engine agree on them."""

import copy
import gc
import pickle
import random
import re

import numpy as np
import pytest
import rlcard
from rlcard.utils import tournament

from cardstep_recorder import record
from engines import ENGINES, Doudizhu, Uno, assert_agree, seat_random_agents, uno

each_engine = pytest.mark.parametrize("kind", ENGINES)


@each_engine
def test_verdicts_are_the_engines_results(kind, games):
    engine = kind()
    record(engine.env, games)
    results = [engine.play() for _ in range(100)]
    assert_agree(games.verdicts(), results)


@pytest.mark.parametrize("seats", [3, 4, 10])
def test_uno_with_more_seats(seats, games):
    engine = Uno(seats)
    record(engine.env, games)
    results = [engine.play() for _ in range(100)]
    assert_agree(games.verdicts(), results)
    for opening in [r"W \w+", ".S", ".R", r".\+2"]:
        assert re.search(f"^top: {opening}$", games.text(), re.MULTILINE)


def test_uno_reshuffles_for_a_draw_and_for_a_penalty(games):
    engine = Uno(10, seed=1)
    record(engine.env, games)
    results = [engine.play() for _ in range(60)]
    assert_agree(games.verdicts(), results)
    for line_before in [r"draw \S+", r"draw \S+ \S+", r"draw( \S+){4}", ".*# auto"]:
        assert re.search(rf"^\d+: {line_before}\npile: ", games.text(), re.MULTILINE)


@each_engine
def test_recording_changes_neither_games_nor_random_numbers(kind, games):
    def played(is_recorded):
        random.seed(1)
        np.random.seed(1)
        engine = kind()
        if is_recorded:
            record(engine.env, games)
        return [(engine.play(), engine.history()) for _ in range(10)], engine.random_state()

    assert played(is_recorded=True) == played(is_recorded=False)
    assert games.outcomes() == ["won"] * 10


@pytest.mark.parametrize("kind", [Uno, Doudizhu])
@pytest.mark.parametrize("is_training", [False, True])
def test_run_returns_what_it_would_unrecorded(kind, is_training, games):
    def played(is_recorded):
        random.seed(1)
        np.random.seed(1)
        engine = kind()
        if is_recorded:
            record(engine.env, games)
        trajectories, payoffs = seat_random_agents(engine.env).run(is_training=is_training)
        return trajectories, payoffs, engine.random_state()

    np.testing.assert_equal(played(is_recorded=True), played(is_recorded=False))
    assert games.outcomes() == ["won"]


def test_tournament(games):
    env = seat_random_agents(uno())
    record(env, games)
    mean_payoffs = tournament(env, 50)
    payoffs = [1 if game["winner"] == 1 else -1 for game in games.verdicts()]
    assert (len(payoffs), sum(payoffs) / 50) == (50, mean_payoffs[0])


@each_engine
def test_an_abandoned_game_is_unfinished_and_an_unplayed_deal_is_dropped(kind, games):
    engine = kind()
    record(engine.env, games)
    engine.deal()
    engine.deal()
    engine.step()
    engine.play()
    engine.deal()
    engine.step()
    del engine
    gc.collect()
    assert games.outcomes() == ["unfinished", "won", "unfinished"]


@each_engine
def test_recording_starts_with_the_next_deal(kind, games):
    engine = kind()
    engine.deal()
    record(engine.env, games)
    engine.finish()
    result = engine.play()
    assert_agree(games.verdicts(), [result])


@pytest.mark.parametrize("kind", [Uno, Doudizhu])
def test_steps_taken_back_leave_no_trace(kind, games):
    engine = kind(allow_step_back=True)
    record(engine.env, games)
    results = []
    for _ in range(3):
        engine.deal()
        assert engine.env.step_back() is False
        engine.finish()
        for _ in range(6):
            engine.env.step_back()
        results.append(engine.finish())
    engine.deal()
    assert_agree(games.verdicts(), results)


def test_run_writes_its_game_at_once_where_steps_can_be_taken_back(games):
    env = seat_random_agents(uno(allow_step_back=True))
    record(env, games)
    env.run()
    assert games.outcomes() == ["won"]


@each_engine
@pytest.mark.parametrize(
    "clone", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))], ids=["deepcopy", "pickle"]
)
def test_a_copy_plays_apart_and_records_from_its_next_deal(kind, clone, games):
    engine = kind()
    record(engine.env, games)
    engine.deal()
    engine.step()
    history = engine.history()
    twin = clone(engine)
    twin.finish()
    assert engine.history() == history
    results = [engine.finish(), twin.play()]
    assert_agree(games.verdicts(), results)


@pytest.mark.parametrize("env", [rlcard.make("blackjack"), object()])
def test_other_environments_are_refused(env, games):
    with pytest.raises(TypeError, match=r"cannot record (blackjack|object)"):
        record(env, games)

import pickle
import re

import pytest
from rlcard.agents import RandomAgent

from cardstep_recorder import record
from engines import ENGINES, POSITIONS, Doudizhu, DouZeroEvaluation, DouZeroTraining, Uno, uno


class Informing:
    """Takes its first legal action and tells what it was built with."""

    use_raw = True

    def __init__(self, info=None):
        self.info = info

    def step(self, state):
        return state["raw_legal_actions"][0]

    def eval_step(self, state):
        return self.step(state), self.info


VALUES = {"values": {"draw": -1, "r-5": 0.12345, "b-wild": 2, "g-skip": 0.5}}
NOTE = "  # values: W blue=2, GS=0.5, R5=0.123"


def notes(games):
    return set(re.findall("  # .*", games.text())) - {"  # auto"}


@pytest.mark.parametrize("kind", ENGINES)
def test_names_go_to_seats_in_the_order_of_play(kind, games):
    engine = kind()
    names = ["first", "second", "third"][: engine.seats]
    record(engine.env, games, players=names)
    engine.play()
    assert games.verdicts()[0]["players"] == names


def test_any_name_survives(games):
    names = [
        "a, b",
        "#1 # two",
        "game: uno",
        "2",
        "pile",
        "斗地主 🂡",
        "\uff21\uff0c",
        'a\\"b',
        "a\tb",
    ]
    names.append("a\u2028\u202e\x85b")
    engine = Uno(len(names))
    record(engine.env, games, players=names)
    engine.play()
    assert games.verdicts()[0]["players"] == names


def test_what_a_line_cannot_hold_is_escaped(games):
    engine = Uno()
    record(engine.env, games, players=["a\r\ngame: uno", "\0\x1b\udcff"])
    engine.play()
    [game] = games.verdicts()
    assert game["players"] == [r"a\r\ngame: uno", r"\x00\x1b\udcff"]


@pytest.mark.parametrize("players", [[], ["a"], ["a", "b", "c"], "ab"])
def test_a_name_is_needed_for_each_seat(players, games):
    with pytest.raises(ValueError, match="a list of 2 names"):
        record(uno(), games, players)


def test_default_names_in_rlcard(games):
    env, shared, named = uno(5), Informing(), Informing()
    named.name = "v2"
    record(env, games)
    env.set_agents([shared, RandomAgent(61), shared, RandomAgent(61), named])
    env.run()
    names = ["Informing", "RandomAgent 2", "Informing", "RandomAgent 4", "v2"]
    assert games.verdicts()[0]["players"] == names


@pytest.mark.parametrize(
    ("kind", "names"),
    [(DouZeroTraining, POSITIONS), (DouZeroEvaluation, ["Random 1", "Random 2", "Random 3"])],
)
def test_default_names_in_douzero(kind, names, games):
    engine = kind()
    record(engine.env, games)
    engine.play()
    assert games.verdicts()[0]["players"] == names


def test_a_second_call_renames_and_records_once(games):
    engine = Uno()
    for names in [["a", "b"], ["b", "a"]]:
        record(engine.env, games, names)
        engine.play()
    assert [game["players"] for game in games.verdicts()] == [["a", "b"], ["b", "a"]]


@pytest.mark.parametrize("agents_come_first", [True, False])
def test_top_values_are_the_notes_of_that_seat(agents_come_first, games):
    env = uno()
    calls = [lambda: env.set_agents([Informing(VALUES), Informing()]), lambda: record(env, games)]
    for call in calls if agents_come_first else reversed(calls):
        call()
    env.run()
    noted = [line for line in games.moves() if line.endswith(NOTE)]
    assert len(noted) == sum(seat == 0 for seat, _ in env.action_recorder)
    assert {line[0] for line in noted} == {"1"}
    assert games.cardstep("--export").count(NOTE.strip()) == len(noted)


def test_a_hand_written_loop_gets_notes_only_where_it_asked_the_agent(games):
    engine, agent = Doudizhu(), Informing({"probs": {"pass": 0.25, "33": 0.75}})
    record(engine.env, games)
    state, _ = engine.env.reset()
    engine.env.set_agents([agent] * 3)
    engine.env.step(agent.eval_step(state)[0], True)
    engine.finish()
    assert games.moves()[0].endswith("  # probs: 33=0.75, pass=0.25")
    assert games.text().count("#") == 1


def test_values_from_another_environment_are_no_note(games):
    env, other, agent = uno(), uno(), Informing(VALUES)
    env.set_agents([agent, agent])
    record(env, games)
    state, _ = env.reset()
    agent.eval_step(other.reset()[0])
    env.step(agent.step(state), True)
    env.reset()
    assert games.outcomes() == ["unfinished"]
    assert notes(games) == set()


@pytest.mark.parametrize("info", [None, [], {}, {"values": [1]}, {"values": {"draw": "high"}}])
def test_info_of_another_shape_is_no_note(info, games):
    env = uno()
    env.set_agents([Informing(info)] * 2)
    record(env, games)
    env.run()
    assert games.outcomes() == ["won"]
    assert notes(games) == set()


def test_auto_marks_exactly_the_plays_that_no_agent_chose(games):
    engine = Uno(4)
    record(engine.env, games)
    chosen = 0
    for _ in range(20):
        engine.play()
        chosen += sum(action != "draw" for _, action in engine.history())
    plays = re.findall(r"^\d: [RGBYW].*", games.text(), re.MULTILINE)
    automatic = re.findall(r"^(\d): draw (\S+)\n\1: \2( \w+)?  # auto$", games.text(), re.MULTILINE)
    assert len(plays) - chosen == len(automatic) == games.text().count("# auto") > 0


def test_a_proxy_agent_still_follows_its_delegate(games):
    class Proxy:
        delegate = Informing("first")

        def __getattr__(self, name):
            return getattr(self.delegate, name)

    env, proxy = uno(), Proxy()
    env.set_agents([proxy, proxy])
    record(env, games)
    proxy.delegate = Informing("second")
    assert proxy.eval_step(env.reset()[0])[1] == "second"


def test_a_copy_of_the_environment_gets_notes_from_its_own_agents(games):
    env = uno()
    env.set_agents([Informing(), Informing()])
    record(env, games)
    twin = pickle.loads(pickle.dumps(env))
    twin.agents[0].info = VALUES
    twin.run()
    assert notes(games) == {NOTE}


def test_a_saved_agent_does_not_need_the_recorder(games):
    env, agent = uno(), Informing(VALUES)
    env.set_agents([agent, agent])
    record(env, games)
    env.run()
    saved = pickle.dumps(agent)
    assert b"cardstep" not in saved
    loaded = pickle.loads(saved)
    loaded.info = "its own"
    assert loaded.eval_step({"raw_legal_actions": ["draw"]}) == ("draw", "its own")

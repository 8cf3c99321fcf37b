"""The file that games are appended to."""

import multiprocessing
from collections import Counter

import pytest

from cardstep_recorder import record
from engines import Uno, assert_agree, uno


def test_a_file_without_a_final_newline_keeps_its_games(games):
    engine = Uno()
    record(engine.env, games)
    results = [engine.play()]
    games.path.write_text(games.text().rstrip())
    results.append(engine.play())
    assert_agree(games.verdicts(), results)


def play_as(name, engine, games):
    record(engine.env, games, [name] * engine.seats)
    for _ in range(40):
        engine.play()


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_processes_append_whole_games_and_leave_the_parents_game_to_it(method, games):
    engine = Uno(10)
    record(engine.env, games, ["parent"] * 10)
    engine.deal()
    engine.step()
    process = multiprocessing.get_context(method).Process
    workers = [process(target=play_as, args=(name, engine, games.path)) for name in "abc"]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    engine.finish()
    assert set(games.outcomes()) == {"won"}
    played = Counter(game["players"][0] for game in games.verdicts())
    assert played == {"a": 40, "b": 40, "c": 40, "parent": 1}


def test_a_relative_path_outlasts_a_change_of_folder(games, monkeypatch, tmp_path_factory):
    engine = Uno()
    monkeypatch.chdir(games.path.parent)
    record(engine.env, games.path.name)
    monkeypatch.chdir(tmp_path_factory.mktemp("elsewhere"))
    engine.play()
    assert games.outcomes() == ["won"]


def test_a_bad_path_is_refused_at_once(tmp_path):
    with pytest.raises(FileNotFoundError):
        record(uno(), tmp_path / "missing" / "games.txt")


def test_a_failed_write_warns_and_play_goes_on(games):
    engine = Uno()
    record(engine.env, games)
    games.path.unlink()
    games.path.mkdir()
    with pytest.warns(UserWarning, match="cannot record a game in"):
        engine.play()
    games.path.rmdir()
    engine.play()
    assert games.outcomes() == ["won"]

"""Whole scripts, run as a user runs them: with the recorder beside them."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import cardstep_recorder

MANUAL = (Path(__file__).parents[2] / "docs" / "recorders.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"^```python\n(.*?)^```", MANUAL, re.MULTILINE | re.DOTALL)


def run_beside(games, script, *flags):
    shutil.copy(cardstep_recorder.__file__, games.path.parent)
    command = [sys.executable, *flags, "-c", script]
    return subprocess.run(command, cwd=games.path.parent, capture_output=True, text=True)


@pytest.mark.parametrize("number", range(3))
def test_the_manuals_examples(number, games):
    assert len(EXAMPLES) == 3
    assert EXAMPLES[number].count("# added") == 2
    seeds = "import random, numpy; random.seed(0); numpy.random.seed(0)\n"
    done = run_beside(games, seeds + EXAMPLES[number])
    assert done.returncode == 0, done.stderr
    assert set(games.outcomes()) == {"won"}


def test_a_game_still_open_at_exit_is_written(games):
    script = """
import rlcard
from cardstep_recorder import record
env = rlcard.make("uno")
record(env, "games.txt")
state, _ = env.reset()
env.step(state["raw_legal_actions"][0], True)
raise SystemExit(3)
"""
    assert run_beside(games, script).returncode == 3
    assert games.outcomes() == ["unfinished"]


def test_the_recorder_needs_only_the_standard_library(games):
    done = run_beside(games, "import cardstep_recorder", "-S")
    assert (done.returncode, done.stderr) == (0, "")

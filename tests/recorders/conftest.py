import json
import os
import random
import subprocess

import numpy as np
import pytest


class GamesFile(os.PathLike):
    """A file to record into, and what cardstep makes of it."""

    def __init__(self, path):
        self.path = path

    def __fspath__(self):
        return str(self.path)

    def text(self):
        return self.path.read_text(encoding="utf-8")

    def moves(self):
        """The lines below the last game's `moves:`."""
        return self.text().rpartition("\nmoves:\n")[2].splitlines()

    def cardstep(self, *flags):
        command = [os.environ["CARDSTEP"], *flags, self.path]
        done = subprocess.run(command, capture_output=True, encoding="utf-8")
        assert done.returncode in (0, 1), done.stderr
        return done.stdout

    def verdicts(self):
        return [json.loads(line) for line in self.cardstep("--json").split("\n") if line]

    def outcomes(self):
        """Each game's fault code, or else its status."""
        return [game.get("fault", {}).get("code", game["status"]) for game in self.verdicts()]


def pytest_configure():
    if not os.path.isfile(os.environ.get("CARDSTEP", "")):
        raise pytest.UsageError("set CARDSTEP to the absolute path of a cardstep binary")


@pytest.fixture
def games(tmp_path):
    return GamesFile(tmp_path / "games.txt")


@pytest.fixture(autouse=True)
def _seeded():
    random.seed(0)
    np.random.seed(0)

"""Dou Dizhu records judged per second on one core, beside OpenSpiel's checked replay.

    pip install open-spiel
    python benches/versus_open_spiel.py target/release/cardstep

cardstep reads, judges and prints. OpenSpiel is handed its action numbers ready-made.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable

import pyspiel

RANKS = "3456789TJQKA2"
GAMES, REPEATS, ROUNDS = 2000, 50, 7
FIRST_DEAL_ACTION = 51
GAME = pyspiel.load_game("dou_dizhu")


def actions_by_name() -> dict[str, int]:
    """OpenSpiel's actions under the names that a record has for them, sorted."""
    state = GAME.new_initial_state()
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    names = {}
    for action in range(GAME.num_distinct_actions()):
        name = state.action_to_string(0, action).replace("(BWJ)", "B").replace("(CJ)", "R")
        name = name.lower() if name.startswith(("Pass", "Bid")) else name.replace("-", "")
        names["".join(sorted(name))] = action
    return names


def translate(record: str, names: dict[str, int]) -> list[int] | None:
    """A record as OpenSpiel's actions; None if it has a play that OpenSpiel lacks or refuses."""
    lines = [line.split(": ") for line in record.splitlines() if ": " in line]
    hands = [cards for key, cards in lines if key.startswith("hand")]
    unused = {rank: list(range(index, 52, 13)) for index, rank in enumerate(RANKS)}
    unused |= {"B": [52], "R": [53]}
    deal = [
        FIRST_DEAL_ACTION + unused[rank].pop()
        for ranks in zip(*hands, strict=True)
        for rank in ranks
    ]
    moves = [move for key, move in lines if key.isdigit()]
    raises = [index for index, move in enumerate(moves) if move.startswith("bid")]
    if raises and "bid 3" not in moves:
        # OpenSpiel's bidding goes round until two seats in a row have passed.
        moves[3:3] = ["pass"] * raises[-1]
    actions = [0, *deal, *(names.get("".join(sorted(move)), -1) for move in moves)]
    state = GAME.new_initial_state()
    for action in actions:
        if action not in state.legal_actions():
            return None
        state.apply_action(action)
    return actions


def replay(games: list[list[int]]) -> None:
    for actions in games:
        state = GAME.new_initial_state()
        for action in actions:
            state.apply_action_with_legality_check(action)
        if not state.is_terminal():
            sys.exit("OpenSpiel did not finish a game")


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main(binary: str) -> None:
    generate = [binary, "--generate", "doudizhu", "--count", str(GAMES)]
    records = subprocess.check_output(generate, text=True).split("\n\n")[:-1]
    names = actions_by_name()
    games = {record: actions for record in records if (actions := translate(record, names))}
    with tempfile.NamedTemporaryFile("w") as file:
        file.write("\n\n".join(list(games) * REPEATS))
        file.flush()
        judge = [binary, "--judge", "--jobs", "1", file.name]
        rounds = [
            (
                seconds(lambda: subprocess.check_call(judge, stdout=subprocess.DEVNULL)) / REPEATS,
                seconds(lambda: replay(list(games.values()))),
            )
            for _ in range(ROUNDS)
        ]
    ours, theirs = (len(games) / min(times) for times in zip(*rounds, strict=True))
    print(f"{len(games)} games: cardstep {ours:,.0f}/s, OpenSpiel {theirs:,.0f}/s")
    print(f"{ours / theirs:.1f} times as fast")


if __name__ == "__main__":
    main(sys.argv[1])

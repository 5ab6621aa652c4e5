"""Cold starts and memory of the player's functions, from their built artifacts.

A cold start is the CPU from the process's launch to its first answer, less that of the same request once warm. So it
counts whatever is put off until the first request: clients, the paytable, the wallet's secret. The baseline has the
same pinned packages with their bytecode, and without the trimming of botocore's data that the layer gets.
"""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from tempfile import TemporaryDirectory

from bolillero_cli.bench.budget import Budget
from bolillero_cli.bench.casino import STAKE, Casino, request
from bolillero_cli.bench.runtime import STOCK, Sandbox, build, sandbox
from bolillero_cli.local.direct_calls import Event
from bolillero_cli.local.template import Function
from bolillero_math.game import Document
from bolillero_math.registry import TITLES

MAX_RATIO = 1.25
MAX_MB = 100
STARTS = 3
WARM_REQUESTS = 300
"""Enough for the collector to have run, and so for memory to have levelled off."""
BASELINE = "bare_function"

Request = Callable[[], tuple[Function, Event]]


def cold_budgets(casino: Casino) -> Iterator[Budget]:
    """The process's environment must point at the casino's emulator."""
    requests = _requests(casino)
    with TemporaryDirectory(prefix="bolillero-bench-") as scratch:
        built = Path(scratch)
        build(built, {function.name: function for function, _ in (each() for each in requests.values())}.values())
        (built / BASELINE).mkdir()
        shutil.copy(Path(__file__).with_name(f"{BASELINE}.py"), built / BASELINE)
        for name, next_request in requests.items():
            pairs = sorted((_starts(built, next_request) for _ in range(STARTS)), key=lambda ms: ms[0] / ms[1])
            figure, baseline = pairs[STARTS // 2]
            yield Budget(f"Cold start, {name}", figure, baseline, "ms", MAX_RATIO)
        yield Budget("Memory, after bets on every game", _memory(built, casino), MAX_MB, "MB")


def _starts(built: Path, next_request: Request) -> tuple[float, float]:
    """The function's and the baseline's. They start together on one core, so that what slows one slows both."""
    function, event = next_request()
    bare_handler = f"{BASELINE}.lambda_handler"
    with (
        _running(built, function) as running,
        sandbox(built, built / BASELINE, bare_handler, os.environ, [STOCK]) as bare,
    ):
        bare.invoke({})
        running.invoke(event)
        first_ms = running.cpu_ms
        running.invoke(next_request()[1])
        return first_ms - (running.cpu_ms - first_ms), bare.cpu_ms


def _memory(built: Path, casino: Casino) -> float:
    """Of the function that takes bets, which loads the most: it deals series and calls wallets."""
    bets = [request("POST", "/v1/rounds", casino.seat(game, "memory"), {"stake": STAKE}) for game in TITLES]
    token = casino.seat("royal", "memory")
    with _running(built, bets[0][0]) as running:
        for _, event in bets:
            running.invoke(event)
        for _ in range(WARM_REQUESTS):
            running.invoke(request("POST", "/v1/rounds", token, {"stake": STAKE})[1])
        return running.peak_mb


def _running(built: Path, function: Function) -> AbstractContextManager[Sandbox]:
    return sandbox(built, built / function.name, function.handler, {**os.environ, **function.environment})


def _requests(casino: Casino) -> dict[str, Request]:
    """Each gives a request that has not been made before."""
    players = (f"cold-{number}" for number in range(10**6))

    def bet(game: str) -> tuple[Function, Event]:
        return request("POST", "/v1/rounds", casino.seat(game, next(players)), {"stake": STAKE})

    def move(game: str, route: str, body: Document) -> tuple[Function, Event]:
        token = casino.seat(game, next(players))
        while (round_ := casino.ask("POST", "/v1/rounds", token, {"stake": STAKE}))["status"] != "open" or (
            "type" in body and round_["actions"][-1]["type"] != body["type"]
        ):
            token = casino.seat(game, next(players))
        return request("POST", f"/v1/rounds/{round_['round_id']}/{route}", token, {"expected": 0, **body})

    return {
        "a Pick 4 bet": lambda: bet("pick4"),
        "a Bingo bet": lambda: bet("bingo"),
        "a slot's bet": lambda: bet("libros-y-toros"),
        "a pick": lambda: move("pick4", "select", {"index": 0}),
        "a slot's collect": lambda: move("feria", "actions", {"type": "collect"}),
        "reading a session": lambda: request("GET", "/v1/session", casino.seat("pick4", next(players)), None),
    }

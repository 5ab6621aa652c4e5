"""Requests, reports and a scheduler pass, with some rounds stored and with ten times as many over the same days.

The time is the handlers' CPU, without that of the stand-in for DynamoDB. DynamoDB's work shows in the units read.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from statistics import median
from time import process_time

from bolillero_cli.bench.budget import Budget
from bolillero_cli.bench.casino import STAKE
from bolillero_cli.bench.in_memory import MemoryCasino
from bolillero_core.clock import DAY_MS, MINUTE_MS, to_datetime
from bolillero_core.sessions.token import Token

MAX_RATIO = 1.2
STORED = 1500
DAYS = 3
OPEN_ROUNDS = 20
REPEATS = 21
PLAYERS = 5
ROUNDS_PER_BATCH = 5


def store_rounds(casino: MemoryCasino, rounds: int, duration_ms: int) -> None:
    """Closed and folded. They are Royal's, which take one request each."""
    tokens: list[Token] = []
    for number in range(rounds):
        if number % max(rounds // (1 + 4 * duration_ms // DAY_MS), 1) == 0:  # A session lasts half a day.
            tokens = [Token.parse(casino.seat("royal", f"stored-{each}")) for each in range(PLAYERS)]
        casino.services.engine.start(tokens[number % PLAYERS], f"stored-{number}", STAKE)
        casino.clock.sleep_ms(duration_ms // rounds)
        if number % ROUNDS_PER_BATCH == 0 or number == rounds - 1:
            casino.services.rollup.fold(casino.stream())


def growth_budgets(stored: int = STORED) -> Iterator[Budget]:
    casinos = MemoryCasino(), MemoryCasino()
    for casino, rounds in zip(casinos, (10 * stored, stored), strict=True):
        store_rounds(casino, rounds, DAYS * DAY_MS)
    more, fewer = map(_operations, casinos)
    for name in more:
        runs = [
            [_cost(casino, each[name]) for casino, each in zip(casinos, (more, fewer), strict=True)]
            for _ in range(REPEATS)
        ]
        for measure, unit in enumerate(("ms", "units read")):
            figure, baseline = (median(run[side][measure] for run in runs) for side in (0, 1))
            yield Budget(f"Ten times the rounds: {name}", figure, baseline, unit, MAX_RATIO)


def _cost(casino: MemoryCasino, operation: Callable[[], object]) -> tuple[float, float]:
    casino.table.take_usage()
    started = process_time()
    operation()
    elapsed_s, usage = process_time() - started, casino.table.take_usage()
    return 1000 * (elapsed_s - usage.table_s), usage.reads.total()


def _operations(casino: MemoryCasino) -> dict[str, Callable[[], object]]:
    for number in range(OPEN_ROUNDS):
        next(casino.play(casino.seat("pick4", f"absent-{number}")))
    casino.clock.sleep_ms(2 * MINUTE_MS)
    token, key, ask = casino.seat("royal", "stored-0"), casino.api_key, casino.ask
    last_days = (casino.clock.now_ms() // DAY_MS - back for back in (2, 0))
    period = {end: to_datetime(day * DAY_MS).isoformat() for end, day in zip(("from", "to"), last_days, strict=True)}
    # In one thread, so that the table's CPU can be told from the pass's own.
    scheduler = replace(casino.services.scheduler, run_tasks=lambda tasks: [task() for task in tasks].clear())
    return {
        "a bet": lambda: list(casino.play(token)),
        "a player's history": lambda: ask("GET", "/v1/rounds", token),
        "an operator's rounds": lambda: ask("GET", "/v1/operator/rounds", key),
        "its movements": lambda: ask("GET", "/v1/operator/movements", key, limit="100"),
        "its summary": lambda: ask("GET", "/v1/operator/summary", key, None, **period),
        "its statement": lambda: ask("GET", "/v1/operator/statement", key, None, **period),
        "a scheduler pass": lambda: scheduler.run(MINUTE_MS),
    }

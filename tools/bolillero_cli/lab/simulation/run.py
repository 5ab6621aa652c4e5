"""Shares rounds out among processes. Each batch has its own stream of the seed, so their number changes no figure."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from json import dumps, loads

from bolillero_cli.lab.simulation.dice import SeededDice
from bolillero_cli.lab.simulation.rounds import Simulator
from bolillero_cli.lab.simulation.tally import Tally
from bolillero_math.slots.loading import load_machine
from bolillero_math.slots.machine import Machine

BATCH = 1 << 20
BATCHES_WORTH_A_PROCESS = 8
"""Starting one takes about as long as playing these."""


def simulate(
    machine: Machine, rounds: int, seed: int, workers: int = 1, on_progress: Callable[[int], object] = int
) -> Tally:
    """`on_progress` is given the rounds played so far."""
    total = Tally(len(machine.lines))
    play = partial(_play, dumps(machine.definition.canonical()), rounds, seed)
    for tally in _each(play, range(-(-rounds // BATCH)), workers):
        total.add(tally)
        on_progress(total.rounds)
    return total


def _each(play: Callable[[int], Tally], batches: range, workers: int) -> Iterator[Tally]:
    workers = min(workers, len(batches) // BATCHES_WORTH_A_PROCESS)
    if workers < 2:
        yield from map(play, batches)
        return
    # Ctrl-C is the parent's to handle: leaving the block ends the workers.
    with multiprocessing.get_context("spawn").Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(play, batches)


def _play(definition: str, rounds: int, seed: int, batch: int) -> Tally:
    simulator = _simulator(definition)
    played = simulator.play(SeededDice(seed, batch), min(BATCH, rounds - batch * BATCH))
    return Tally.of(simulator.machine, played)


@lru_cache(maxsize=1)
def _simulator(definition: str) -> Simulator:
    return Simulator(load_machine(loads(definition)))

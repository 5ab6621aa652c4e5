"""From the measured access pattern to what AWS would charge, and to the load on each limit. All of it is modelled."""

from collections import Counter
from collections.abc import Iterator, Mapping
from math import ceil

from bolillero_cli.bench.access import Pattern
from bolillero_cli.bench.contention import READ_MS, WALLET_MS, WRITE_MS
from bolillero_cli.bench.warm import Cpu
from bolillero_cli.local.template import read_template
from bolillero_math.registry import TITLES

# US dollars for a million, on demand in us-east-1.
WRITE_UNIT, READ_UNIT, GATEWAY_CALL, LAMBDA_CALL, GB_SECOND = 0.625, 0.125, 3.50, 0.20, 13.33
VCPU_MB = 1769
"""Lambda gives a whole core at this memory, and less in proportion."""
PARTITION_READS, PARTITION_WRITES = 3000, 1000
BUSY, OPERATORS = 1000, 10
"""Rounds a second on one paytable, and how many operators have such a paytable."""
PER_PLAYER = ("ROUND", "PLAYER", "SESSION", "by_seat")
"""These partitions are one player's, and carry no more as others join."""

Rows = Iterator[list[str]]


def lambda_ms(pattern: Pattern, cpu: Cpu) -> float:
    """For all the requests of one round."""
    # Every change of a round is one write, and the other calls are reads.
    waits = pattern.stream_records * WRITE_MS + (pattern.play.calls - pattern.stream_records) * READ_MS
    working = pattern.requests * 1000 * cpu.real_s / cpu.requests / _core_share()
    return (waits + pattern.wallet_calls * WALLET_MS + working) / pattern.rounds


def rollup_ms(pattern: Pattern) -> float:
    """For the stream records of one round."""
    return (1000 * pattern.rollup_cpu_s / _core_share() + pattern.rollup.calls * WRITE_MS) / pattern.rounds


def _core_share() -> float:
    return min(read_template().functions[0].memory_mb / VCPU_MB, 1)


def cost_rows(patterns: Mapping[str, Pattern], cpus: Mapping[str, Cpu]) -> Rows:
    yield [
        "Game",
        "Requests",
        "Write units",
        "Read units",
        "Gateway",
        "Lambda",
        "DynamoDB",
        "In all",
        "Folded alone",
        "GB kept",
    ]
    gigabytes = read_template().functions[0].memory_mb / 1024
    for game, each in patterns.items():
        requests, reads = each.requests / each.rounds, each.play.reads.total() / each.rounds
        seconds = (lambda_ms(each, cpus[game]) + rollup_ms(each)) / 1000
        costs = [
            requests * GATEWAY_CALL,
            requests * LAMBDA_CALL + seconds * gigabytes * GB_SECOND,
            each.write_units() * WRITE_UNIT + reads * READ_UNIT,
        ]
        alone = sum(costs) + (each.write_units(alone=True) - each.write_units()) * WRITE_UNIT
        counts = (f"{count:.1f}" for count in (requests, each.write_units(), reads))
        dollars = (f"${cost:.2f}" for cost in (*costs, sum(costs), alone))
        yield [TITLES[game].label, *counts, *dollars, f"{each.stored_bytes / each.rounds / 1000:.1f}"]


def partition_rows(pattern: Pattern) -> Rows:
    """A kind's load is taken as even over the partitions that it was seen on, which a hash chooses."""
    yield ["Partitions", "How many", "Units a second on each", "Of the limit", "Full at, rounds a second"]
    loads = []
    for verb, units, limit in (
        ("read", pattern.play.reads, PARTITION_READS),
        ("written", pattern.play.writes + pattern.rollup.writes, PARTITION_WRITES),
    ):
        kinds = Counter(partition.partition("#")[0] for partition in units)
        for kind in kinds.keys() - set(PER_PLAYER):
            total = sum(n for partition, n in units.items() if partition.partition("#")[0] == kind)
            loads.append((total / kinds[kind] / pattern.rounds * BUSY / limit, f"`{kind}` {verb}", kinds[kind], limit))
    for share, name, count, limit in sorted(loads, reverse=True):
        yield [name, str(count), f"{share * limit:,.0f}", f"{share:.0%}", f"{round(BUSY / share, -2):,.0f}"]


def demand_rows(pattern: Pattern, cpu: Cpu) -> Rows:
    yield ["Each second", f"{BUSY:,} rounds", f"{BUSY * OPERATORS:,} rounds"]
    for name, per_round in {
        "Gateway requests": pattern.requests / pattern.rounds,
        "Lambda concurrency": lambda_ms(pattern, cpu) / 1000,
        "Write units": pattern.write_units(),
        "Read units": pattern.play.reads.total() / pattern.rounds,
        "Stream records": pattern.stream_records / pattern.rounds,
        "Seconds of the rollup's work": rollup_ms(pattern) / 1000,
        "Wallet calls": pattern.wallet_calls / pattern.rounds,
    }.items():
        yield [name, *(f"{ceil(per_round * rate):,}" for rate in (BUSY, BUSY * OPERATORS))]

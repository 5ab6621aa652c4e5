"""Compares what the player saw with what the server committed to, and with what the wallet booked."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from bolillero_cli.play.player import PlayedRound
from bolillero_math.game import Document, InvalidReceipt
from bolillero_math.registry import verify_round

Booking = tuple[str, int]
"""What it was for (stake, purchase, credit or rollback), and what it did to the balance."""


def board_differences(played: PlayedRound) -> Iterator[str]:
    receipt = played.receipt
    try:
        verify_round(receipt)
    except InvalidReceipt as fault:
        yield f"Round {receipt['round_id']} does not verify: {fault}"
    if receipt["commitment"] != played.commitment:
        yield f"Round {receipt['round_id']} closed under another commitment than it started with."
    if receipt["cost"] != played.cost:
        yield f"Round {receipt['round_id']} says it cost {receipt['cost']}, but the player agreed to {played.cost}."


def ledger_differences(rounds: Sequence[PlayedRound], entries: Sequence[Document]) -> Iterator[str]:
    """`entries` are all that the wallet booked while the rounds were played."""
    booked = bookings(entries)
    for played in rounds:
        round_id = played.receipt["round_id"]
        found, due = booked.pop(round_id, []), _due(played)
        if found != due:
            yield f"Round {round_id} should have booked {_listed(due)}, but the wallet has {_listed(found)}."
    for round_id, found in booked.items():
        yield f"The wallet has {_listed(found)} for round {round_id}, which was not played."


def balance_differences(rounds: Sequence[PlayedRound], opening: int, closing: int) -> Iterator[str]:
    due = opening + sum(played.receipt["payout"] - played.cost for played in rounds)
    if closing != due:
        yield f"The balance should be {due}, but the wallet has {closing}."


def _due(played: PlayedRound) -> list[Booking]:
    payout = played.receipt["payout"]
    debits = [("stake", -played.stake), *(("purchase", -price) for price in played.purchases)]
    return [*debits, ("credit", payout)] if payout else debits


def bookings(entries: Sequence[Document]) -> dict[str, list[Booking]]:
    """By round. A debit that was refused, or returned in full, moved no money and is left out."""
    returned = {(entry["debit_reference"], entry["change"]) for entry in entries if entry["type"] == "rollback"}
    undone = {
        entry["reference"]
        for entry in entries
        if entry["type"] == "debit" and (entry["reference"], -entry["change"]) in returned
    }
    booked: dict[str, list[Booking]] = defaultdict(list)
    for entry in entries:
        if entry["change"] and (entry["debit_reference"] or entry["reference"]) not in undone:
            booked[entry["round_id"]].append((entry["kind"] or entry["type"], entry["change"]))
    return booked


def _listed(bookings: Sequence[Booking]) -> str:
    return ", ".join(f"{purpose} {change:+}" for purpose, change in bookings) or "nothing"

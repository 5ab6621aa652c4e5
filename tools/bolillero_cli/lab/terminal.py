"""What the lab's reports share in a terminal."""

from rich import box
from rich.console import Console
from rich.table import Table

from bolillero_math.slots.machine import Machine


def headed_console(machine: Machine) -> Console:
    """It has named the slot, and prints a designer's text as text."""
    console, rules = Console(markup=False, highlight=False, emoji=False), machine.definition
    console.print(", ".join(name for name in (rules.title or rules.game or "Slot", rules.model) if name), style="bold")
    console.print(f"rules_hash {machine.rules_hash}", soft_wrap=True)
    return console


def figure_table(first: str, *figures: str) -> Table:
    table = Table(first, box=box.SIMPLE_HEAD, pad_edge=False, padding=(0, 0, 0, 1))
    for heading in figures:
        table.add_column(heading, justify="right", overflow="fold")
    return table

"""Tables as Markdown, so that the docs can hold what a command prints as it is."""

from collections.abc import Sequence


def row(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |"


def table(rows: Sequence[Sequence[str]]) -> str:
    """The first row is the header, and every column but the first is of figures."""
    return "\n".join([row(rows[0]), f"|---|{'--:|' * (len(rows[0]) - 1)}", *map(row, rows[1:])])

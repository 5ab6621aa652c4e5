"""`bolillero slot rtp`."""

import json
from typing import Annotated

import typer

from bolillero_cli.commands.slot_file import SlotFile, read_slot, refuse


def rtp(
    file: SlotFile,
    as_json: Annotated[bool, typer.Option("--json", help="Print every figure as a fraction, in JSON.")] = False,
) -> None:
    """The exact return, split by symbol and feature, with trigger odds. Exits 1 if there is no exact form."""
    from bolillero_cli.lab.exact_report import exact_figures, print_figures
    from bolillero_math.slots.exact.analysis import analyse
    from bolillero_math.slots.exact.reach import NoExactForm

    _, machine = read_slot(file)
    try:
        analysis = analyse(machine)
    except NoExactForm as error:
        refuse(f"{error}. `bolillero slot simulate` can estimate the return.")
    if as_json:
        typer.echo(json.dumps(exact_figures(machine, analysis), indent=2))
    else:
        print_figures(machine, analysis)

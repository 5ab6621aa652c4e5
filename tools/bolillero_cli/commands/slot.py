"""`bolillero slot`."""

import typer

from bolillero_cli.commands.slot_rtp import rtp

app = typer.Typer(help="Study and shape a slot's definition.", no_args_is_help=True)
app.command()(rtp)

"""The definition that a lab command is given."""

from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from bolillero_cli.json_file import UnreadableJson, read_object

if TYPE_CHECKING:
    from bolillero_math.slots.machine import Machine

SlotFile = Annotated[typer.FileBinaryRead, typer.Argument(help="A slot's JSON definition, or - for stdin.")]


def read_slot(file: typer.FileBinaryRead) -> tuple[dict[str, Any], "Machine"]:
    """The document as it was written, notes included, and its machine."""
    # Imported here so that the other commands start without pydantic.
    from bolillero_math.game import InvalidPaytable
    from bolillero_math.slots.loading import load_machine

    try:
        document = read_object(file)
        return document, load_machine(document)
    except (UnreadableJson, InvalidPaytable) as error:
        refuse(str(error))


def refuse(reason: str) -> NoReturn:
    typer.echo(f"Error: {reason}", err=True)
    raise typer.Exit(1)

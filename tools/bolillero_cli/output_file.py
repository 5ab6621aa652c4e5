"""Writing the file that a command was asked for."""

from pathlib import Path
from typing import Annotated

import typer

Force = Annotated[bool, typer.Option("--force", help="Replace the output file if it exists.")]


def require_free(output: Path, force: bool) -> None:
    """For a command that would otherwise find out only after long work."""
    if not output.parent.is_dir():
        _give_up(output, f"there is no folder {output.parent}")
    if output.exists() and not force:
        _give_up(output, "it exists, and --force was not given")


def write_output(output: Path, content: bytes, force: bool) -> None:
    require_free(output, force)
    try:
        with output.open("wb" if force else "xb") as file:
            file.write(content)
    except OSError as error:
        _give_up(output, error.strerror)
    typer.echo(f"Wrote {output}.")


def _give_up(output: Path, cause: str | None) -> None:
    typer.echo(f"Could not write {output}: {cause}.", err=True)
    raise typer.Exit(1)

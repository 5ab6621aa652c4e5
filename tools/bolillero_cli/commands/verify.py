"""`bolillero verify`."""

from typing import Annotated

import typer

from bolillero_cli.json_file import UnreadableJson, read_object


def verify(
    file: Annotated[typer.FileBinaryRead, typer.Argument(help="A closed round as the API returns it, or - for stdin.")],
    paytable: Annotated[
        typer.FileBinaryRead | None, typer.Option(help="A slot's definition, if the round's is not a shipped model.")
    ] = None,
) -> None:
    """Check a closed round offline: its commitment, its moves and its payout. Exits 1 if it does not hold."""
    # Imported here so that the other commands start without pydantic.
    from bolillero_math.game import InvalidReceipt
    from bolillero_math.registry import verify_round

    try:
        receipt = read_object(file) | ({"paytable": read_object(paytable)} if paytable else {})
        verify_round(receipt)
    except (UnreadableJson, InvalidReceipt) as error:
        typer.echo(f"Not verified: {error}", err=True)
        raise typer.Exit(1) from None
    typer.echo(f"Verified under {receipt['rules']}: cost {receipt['cost']}, payout {receipt['payout']} (minor units).")
    typer.echo(f"The board matches the commitment {receipt['commitment']}.")
    typer.echo("That should be the commitment shown when the round started.")

"""A PAR sheet as one HTML file, which needs no network and runs no script."""

from base64 import b64encode
from fractions import Fraction

from jinja2 import Environment, PackageLoader, StrictUndefined

from bolillero_cli.par.plots import draw
from bolillero_cli.par.sheet import Cell, Figure, Sheet


def as_html(sheet: Sheet) -> bytes:
    templates = Environment(loader=PackageLoader("bolillero_cli", "par"), autoescape=True, undefined=StrictUndefined)
    templates.filters |= {"text": _text, "image": lambda plot: b64encode(draw(plot, "svg")).decode()}
    return templates.get_template("sheet.html").render(sheet=sheet).encode()


def _text(cell: Cell) -> str:
    if not isinstance(cell, Figure):
        return f"{cell:,}" if isinstance(cell, int) else cell or ""
    scaled = Fraction(cell.value) * (100 if cell.is_percent else 1)
    whole, part = divmod(round(scaled * 10**cell.places), 10**cell.places)
    return f"{whole:,}.{part:0{cell.places}}{'%' * cell.is_percent}"

"""A PAR sheet as a workbook, with a worksheet for each section. Figures are numbers, and text is never a formula."""

import io
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.drawing.image import Image
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from bolillero_cli.par.plots import draw
from bolillero_cli.par.sheet import Cell, Figure, Sheet

HEADER_ROW = 5
WIDEST = 44
MAX_TEXT = 32_767


def as_xlsx(sheet: Sheet) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    for section in sheet.sections:
        page = book.create_sheet(section.heading)
        _write(page, 1, [f"PAR sheet: {sheet.title}"], bold=True)
        _write(page, 2, [f"Rules {sheet.rules}. rules_hash {sheet.rules_hash}. No test lab has certified it."])
        _write(page, 3, [section.note])
        for number, row in enumerate([section.columns, *section.rows], HEADER_ROW):
            _write(page, number, row, bold=number == HEADER_ROW)
        for number, column in enumerate(zip(section.columns, *section.rows, strict=True), 1):
            longest = max(len(cell) if isinstance(cell, str) else 12 for cell in column)
            page.column_dimensions[get_column_letter(number)].width = min(longest + 2, WIDEST)
        page.freeze_panes = f"A{HEADER_ROW + 1}"
        if section.plot:
            corner = f"{get_column_letter(len(section.columns) + 2)}{HEADER_ROW + 1}"
            page.add_image(Image(io.BytesIO(draw(section.plot, "png"))), corner)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def _write(page: Worksheet, number: int, row: Sequence[Cell], *, bold: bool = False) -> None:
    for column, value in enumerate(row, 1):
        if isinstance(value, str) and len(value) > MAX_TEXT:
            value = "Too long for a cell: see the HTML sheet"
        cell = page.cell(number, column, float(value.value) if isinstance(value, Figure) else value)
        cell.font = Font(bold=bold)
        if isinstance(value, str):
            cell.data_type = "s"
        elif isinstance(value, Figure):
            cell.number_format = f"#,##0.{'0' * value.places}{'%' * value.is_percent}"
        else:
            cell.number_format = "#,##0"

import json

import pytest

from bolillero_cli.lab.definition_text import format_definition

DOCUMENT = {
    "title": "Caña y limón",
    "strips": [["cherry", "lemon, sliced", "bell"] * 30, ["bell", "cherry", "bell"]],
    "lines": [[0, 0], [1, 1]],
    "line_pays": {"cherry": [0, 5], "bell": [1, 20]},
    "features": [{"name": "wheel", "trigger": {"bell": 3}, "strips": [["cherry"] * 80]}],
}


@pytest.mark.parametrize(
    "document",
    [DOCUMENT, {}, {"rules": [[], {}, None, True, 0.5, 'a "b"\n', "long " * 60]}, {"source": "half a pair \ud83d"}],
)
def test_the_text_reads_back_as_the_same_document_in_the_same_order(document):
    assert json.dumps(json.loads(format_definition(document).encode().decode())) == json.dumps(document)


def test_each_pay_row_and_line_stands_alone():
    rows = [row.strip(" ,") for row in format_definition(DOCUMENT).splitlines()]

    assert {'"cherry": [0, 5]', '"bell": [1, 20]', "[0, 0]", "[1, 1]", '"title": "Caña y limón"'} <= set(rows)


def test_strips_fill_the_width_and_stay_within_it():
    assert 110 < max(map(len, format_definition(DOCUMENT).splitlines())) <= 120

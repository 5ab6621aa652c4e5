import subprocess
import sys
from base64 import b64encode

import pytest

from bolillero_cli.local.template import project_root, read_template
from bolillero_core.paytables.sheets.files import MAX_FILE_BYTES
from tests.math.royal.test_game import shipped
from tests.world import B2B, STAKE

PICK4, ROYAL, BINGO = (f"/operators/casino/paytables/{game}/PYG/{STAKE}" for game in ("pick4", "royal", "bingo"))


def upload(content, filename="planilla.csv"):
    return {"filename": filename, "content_base64": b64encode(content.encode()).decode()}


@pytest.mark.parametrize(("file_format", "language"), [("csv", "es"), ("xlsx", "en")])
def test_an_export_imports_as_its_preview_and_saves_nothing(world, file_format, language):
    file = world.admin("GET", f"{ROYAL}/export", query={"format": file_format, "language": language}).json
    world.admin("PUT", ROYAL, {"version": 1, "paytable": shipped("royal-classic") | {"draw": "independent"}})
    current = world.admin("GET", ROYAL).json

    imported = world.admin("POST", f"{ROYAL}/import", file)

    assert file["filename"] == f"casino-royal-PYG-1000-v1.{file_format}"
    assert imported.json == world.admin("POST", f"{ROYAL}/preview", {"paytable": shipped("royal")}).json
    assert world.admin("GET", ROYAL).json == current


def test_prize_rows_are_completed_from_the_current_version(world):
    balanced = world.admin("POST", f"{PICK4}/preview", {"profile": "balanced"})["paytable"]
    world.admin("PUT", PICK4, {"version": 1, "paytable": balanced})

    table = world.admin("POST", f"{PICK4}/import", upload("Premio;Cantidad;Pozo\n0;99.999\n50×;1;Mini"))["paytable"]

    assert (table["profile"], table["jackpots"]) == ("balanced", {"mini": balanced["jackpots"]["mini"]})
    assert table["prizes"] == [
        {"multiplier": "0", "balls": 99_999},
        {"multiplier": "50", "balls": 1, "jackpot": "mini"},
    ]


@pytest.mark.parametrize(
    ("body", "code", "detail"),
    [
        (upload("Premio;Bolillas\n0;90\n2;diez"), "INVALID_PAYTABLE", "B3: 'diez'"),
        (upload("Juego;Pick 4\nPremio;Bolillas\n0;90"), "INVALID_PAYTABLE", "B1: 'Pick 4' is another game"),
        (upload("x" * (45 * 1024 + 1)), "INVALID_PAYTABLE", "larger than 45 KB"),
        (upload("", "planilla.ods"), "INVALID_PAYTABLE", ".csv or .xlsx"),
        ({"filename": "a.csv", "content_base64": "ñ"}, "INVALID_REQUEST", "content_base64"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(world, body, code, detail):
    refused = world.admin("POST", f"{ROYAL}/import", body)
    assert (refused.status, refused["code"]) == (422, code)
    assert detail in refused["detail"]


def test_b2b_exports_only_its_own_and_imports_nothing(world):
    file = world.admin("GET", f"{ROYAL}/export", claims=B2B)
    assert file.status == 200
    assert world.admin("GET", f"{ROYAL}/export".replace("casino", "rival"), claims=B2B).status == 403
    assert world.admin("POST", f"{ROYAL}/import", file.json, claims=B2B).status == 403


def test_the_largest_file_fits_in_a_request(world):
    largest = upload("Premio;Bolillas\n0;50\n1;50\n".ljust(MAX_FILE_BYTES), f"{'ñ' * 251}.csv")
    assert world.admin("POST", f"{ROYAL}/import", largest)["metrics"]["base_rtp"] == "1/2"


@pytest.mark.parametrize("query", [{"format": "pdf"}, {"language": "pt"}])
def test_an_unknown_format_or_language_is_refused(world, query):
    refused = world.admin("GET", f"{ROYAL}/export", query=query)
    assert (refused.status, refused["code"]) == (422, "INVALID_REQUEST")


def test_a_game_with_no_drum_is_refused_both_ways(world):
    for refused in (world.admin("GET", f"{BINGO}/export"), world.admin("POST", f"{BINGO}/import", upload("a"))):
        assert (refused.status, refused["code"]) == (422, "INVALID_PAYTABLE")
        assert "has no rows of balls" in refused["detail"]


def test_only_the_back_office_loads_the_spreadsheet_libraries():
    modules = {function.handler.rpartition(".")[0] for function in read_template().functions}
    code = f"""
import sys, {", ".join(modules - {"functions.back_office.app"})}
assert not {{"openpyxl", "charset_normalizer"}} & sys.modules.keys()
import functions.back_office.app
assert "openpyxl" in sys.modules
"""
    ran = subprocess.run([sys.executable, "-c", code], cwd=project_root(), capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr

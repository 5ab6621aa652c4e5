"""Follows "Write your own" in docs/slots.md, from the file to a round for real money."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from typer.testing import CliRunner

from bolillero_cli.main import app
from bolillero_cli.par import compiling
from bolillero_cli.seeded import SeededEntropy

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs/slots.md").read_text()


def test_the_guides_slot_is_tuned_gets_its_par_sheet_and_is_played_for_money(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(compiling, "SystemEntropy", lambda: SeededEntropy(1))
    Path("huerta.json").write_text(re.search(r"```json\n(.*?)```", GUIDE, re.DOTALL)[1])

    for command in re.search(r"```sh\n(.*?)```", GUIDE, re.DOTALL)[1].splitlines():
        result = CliRunner().invoke(app, shlex.split(command)[1:])
        assert result.exit_code == 0, result.output
    layer = shutil.copytree(ROOT / "layers/math", tmp_path / "math")
    shutil.copy("huerta.json", layer / "bolillero_math/defaults")
    bolillero = Path(sys.executable).with_name("bolillero")
    played = subprocess.run(
        [bolillero, "play", "--game", "huerta", "--players", "1", "--rounds", "10", "--json"],
        env=os.environ | {"PYTHONPATH": str(layer)},
        capture_output=True,
        timeout=120,
    )

    assert played.returncode == 0, played.stderr
    [sitting] = json.loads(played.stdout)["sittings"]
    assert (sitting["verified"], sitting["compared"], sitting["differences"]) == (10, "ledger", [])
    assert re.search(r"Return</td>\s*<td[^>]*>9[45]\.\d+%", Path("huerta-par.html").read_text())

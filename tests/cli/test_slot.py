"""`bolillero slot`, as a designer runs it."""

import json
from fractions import Fraction

import pytest
from typer.testing import CliRunner

from bolillero_cli.main import app
from bolillero_math.slots.exact.analysis import analyse
from bolillero_math.slots.loading import load_machine
from bolillero_math.slots.shipped import models
from tests.math.slots.machines import TINY, spins

LIBROS = next(models("libros-y-toros"))
INEXACT = TINY | {"features": [spins(retrigger=True, max_spins=9, wilds={"sticky": True})]}


@pytest.fixture
def slot(tmp_path):
    def run(command, definition, *options):
        run.file.write_text(json.dumps(definition))
        return CliRunner().invoke(app, ["slot", command, str(run.file), *map(str, options)])

    run.file = tmp_path / "slot.json"
    return run


def test_rtp_splits_the_exact_return_by_source_and_symbol(slot):
    figures = json.loads(slot("rtp", LIBROS, "--json").stdout)

    rtp = Fraction(figures["rtp"])
    assert rtp == analyse(load_machine(LIBROS)).rtp
    assert list(figures["by_source"]) == ["base", "books", "bulls"]
    assert sum(map(Fraction, figures["by_source"].values())) == sum(map(Fraction, figures["by_symbol"].values())) == rtp
    assert f"Return {figures['rtp_percent']}%" in slot("rtp", LIBROS).stdout


def test_a_slot_with_no_exact_form_is_not_guessed_and_can_be_simulated(slot):
    refused, tuned = slot("rtp", INEXACT), slot("tune", INEXACT, "--target", 95)
    figures = json.loads(slot("simulate", INEXACT, "--rounds", 1000, "--json").stdout)

    assert (refused.exit_code, refused.stdout, tuned.exit_code) == (1, "", 1)
    assert "no exact form" in refused.stderr
    assert "no exact form" in tuned.stderr
    assert (figures["rounds"], figures["rtp"] > 0, figures["standard_error"] > 0) == (1000, True, True)


@pytest.mark.parametrize("command", [["rtp"], ["simulate", "--rounds", 1], ["tune", "--target", 95]])
def test_a_bad_definition_is_refused_by_its_key(slot, command):
    result = slot(command[0], TINY | {"wild": "joker"}, *command[1:])

    assert (result.exit_code, result.stderr) == (1, "Error: wild: joker is not listed under symbols\n")


def test_a_recorded_simulation_counts_until_a_rule_changes(slot):
    result = slot("simulate", TINY | {"source": "kept"}, "--rounds", 5000, "--seed", 1, "--record")
    recorded = json.loads(slot.file.read_text())

    assert "5,000 rounds with seed 1" in result.stdout
    assert (recorded["source"], load_machine(recorded).measured.rounds) == ("kept", 5000)
    assert load_machine(recorded | {"wild_multiplier": 2}).measured is None


def test_tune_meets_the_target_and_leaves_the_trigger_odds_alone(slot, tmp_path):
    output = tmp_path / "tuned.json"

    result = slot("tune", LIBROS, "--target", "94,5 %", "--lines", 5, "--tolerance", "0.02", "-o", output)

    tuned = json.loads(output.read_text())
    before, after = (analyse(load_machine(each)) for each in (LIBROS, tuned))
    assert result.exit_code == 0
    assert abs(after.rtp - Fraction("0.945")) <= Fraction("0.0002")
    assert [each.chance for each in after.features] == [each.chance for each in before.features]
    assert (tuned["model"], len(tuned["lines"]), "measured" in tuned) == ("5 lines, 94.50%", 5, False)
    assert "it exists" in slot("tune", LIBROS, "--target", 94, "-o", output).stderr


@pytest.mark.parametrize(("target", "cause"), [("0.96", "is a percentage"), ("15", "the nearest return found is")])
def test_tune_writes_nothing_when_the_target_is_mistyped_or_out_of_reach(slot, tmp_path, target, cause):
    result = slot("tune", TINY, "--target", target, "-o", tmp_path / "tuned.json")

    assert (result.exit_code, cause in result.stderr, (tmp_path / "tuned.json").exists()) == (1, True, False)

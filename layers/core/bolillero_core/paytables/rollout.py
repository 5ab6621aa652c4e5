"""Rolls a template out to the paytables that nobody has customised."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from bolillero_core.clock import Clock
from bolillero_core.operators.operator import Operator
from bolillero_core.paytables.contract import PaytableId, shipped_hashes
from bolillero_core.paytables.editing import Editor, paytables_of, refusing_bad_paytables
from bolillero_core.problems import Code, Problem
from bolillero_core.storage.paytables import current_contract, from_template_lookup, paytable_lookup
from bolillero_core.storage.table import Reading, Table
from bolillero_math.drum import Drum, Regeneration
from bolillero_math.game import Document, Game
from bolillero_math.registry import TITLES, load_game

TEMPLATE_BALLS = 100_000


class Verdict(StrEnum):
    UPDATED = "updated"
    WOULD_UPDATE = "would_update"
    UNCHANGED = "unchanged"
    CUSTOMISED = "customised"
    REFUSED = "refused"
    DEFERRED = "deferred"


@dataclass(frozen=True)
class Rolled:
    paytable: PaytableId
    verdict: Verdict
    detail: str | None = None


@dataclass(frozen=True)
class Rollout:
    """Each paytable is saved and audited on its own, so running it again finishes whatever is left."""

    table: Table
    clock: Clock
    actor: str
    apply: bool
    stop_ms: int

    def run(self, template: Document, operators: Sequence[Operator]) -> Iterator[Rolled]:
        with refusing_bad_paytables():
            game = load_game(template)
        if TITLES[template["game"]].is_slot:
            raise Problem(Code.INVALID_PAYTABLE, "A slot is not rolled out: choose its model for each operator.")
        if game.drum is not None and not _has_template_shape(game.drum):
            detail = f"A template is a series of {TEMPLATE_BALLS:,} balls, with AUTO_BOLILLAS at 100."
            raise Problem(Code.INVALID_PAYTABLE, detail)
        for operator in operators:
            paytables = paytables_of(operator, template["game"])
            reading = self.table.read([paytable_lookup(paytable) for paytable in paytables])
            yield from (self._roll(Editor(self.table, self.clock, operator, each), game, reading) for each in paytables)

    def _roll(self, editor: Editor, template: Game[Any], reading: Reading) -> Rolled:
        current = current_contract(reading, editor.id)
        if current.game.rules_hash == template.rules_hash:
            return Rolled(editor.id, Verdict.UNCHANGED)
        is_shipped = current.game.rules_hash in shipped_hashes(editor.id.game)
        if not (is_shipped or reading.get(from_template_lookup(editor.id))):
            return Rolled(editor.id, Verdict.CUSTOMISED)
        if self.clock.now_ms() >= self.stop_ms:
            return Rolled(editor.id, Verdict.DEFERRED)
        try:
            if self.apply:
                editor.save(current.version, template.paytable, self.actor, from_template=True)
            else:
                editor.admit(template.paytable)
        except Problem as problem:
            return Rolled(editor.id, Verdict.REFUSED, problem.detail)
        return Rolled(editor.id, Verdict.UPDATED if self.apply else Verdict.WOULD_UPDATE)


def _has_template_shape(drum: Drum) -> bool:
    return (drum.size, drum.policy, drum.percent) == (TEMPLATE_BALLS, Regeneration.AUTO_BOLILLAS, 100)

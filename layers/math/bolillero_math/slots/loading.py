"""From a JSON definition to a machine, or to a message that names the key at fault."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import lcm

from bolillero_math.game import Document, InvalidPaytable
from bolillero_math.schema import parse, shown
from bolillero_math.slots import definition as keys
from bolillero_math.slots.bonuses import Pick, Trail, Wheel
from bolillero_math.slots.definition import MAX_SPINS, MAX_STOPS, NOTES, Definition
from bolillero_math.slots.lines import LinePays
from bolillero_math.slots.machine import BASE, RESPIN, Feature, FreeSpins, Machine
from bolillero_math.slots.reels import Reels, Trigger
from bolillero_math.slots.wilds import Wilds, stacked

MAX_COUNTED_SYMBOLS = 4
MAX_LADDER_MULTIPLE = 10**12


def load_machine(document: Document) -> Machine:
    """Raises InvalidPaytable."""
    rules = parse(Definition, {key: value for key, value in document.items() if key not in NOTES}, InvalidPaytable)
    _check_symbols(rules)
    _check_lines(rules)
    _check_gamble(rules)
    if rules.wilds.sticky or rules.wilds.walk:
        raise InvalidPaytable("wilds: only those of free spins may stick or walk, since no wild outlives its round")
    reels = _reels(rules, "strips", rules.strips, rules.wilds)
    pays = {symbol: tuple(rules.line_pays[symbol]) for symbol in rules.symbols if any(rules.line_pays.get(symbol, ()))}
    scatters = ({rules.scatter: rules.scatter_pays or []} if rules.scatter else {}) | rules.extra_scatters
    return Machine(
        definition=rules,
        reels=reels,
        wilds=_wilds(rules, "wilds", rules.wilds),
        lines=tuple(map(tuple, rules.lines)),
        line_pays=LinePays(pays, rules.wild, rules.wild_multiplier),
        scatter_pays={symbol: tuple(scatters[symbol]) for symbol in rules.symbols if symbol in scatters},
        features=_features(rules, reels),
    )


def _require_known(rules: Definition, key: str, symbols: Iterable[str | None]) -> None:
    for symbol in symbols:
        if symbol is not None and symbol not in rules.symbols:
            raise InvalidPaytable(f"{key}: {shown(symbol)} is not listed under symbols")


def _check_symbols(rules: Definition) -> None:
    symbol, times = Counter(rules.symbols).most_common(1)[0]
    if times > 1:
        raise InvalidPaytable(f"symbols: {shown(symbol)} is listed twice")
    _require_known(rules, "wild", [rules.wild])
    _require_known(rules, "line_pays", rules.line_pays)
    roles: dict[str, Iterable[str | None]] = {
        "scatter": [rules.scatter],
        "extra_scatters": rules.extra_scatters,
        "bonus": rules.bonus,
    }
    for key, symbols in roles.items():
        _require_known(rules, key, symbols)
        for each in symbols:
            if each is not None and each != rules.wild and any(rules.line_pays.get(each, ())):
                raise InvalidPaytable(f"line_pays, {shown(each)}: is under {key}, and so cannot pay on a line")
    if rules.scatter in rules.extra_scatters:
        raise InvalidPaytable(f"extra_scatters: {shown(rules.scatter)} is the scatter, whose pays are scatter_pays")
    for key in ("scatter_multipliers", "respin", "free_spins"):
        if getattr(rules, key) and rules.scatter is None:
            raise InvalidPaytable(f"{key}: needs a scatter")
    if any(rules.scatter_pays or ()) and rules.scatter is None:
        raise InvalidPaytable("scatter_pays: needs a scatter")


def _check_lines(rules: Definition) -> None:
    reels = len(rules.strips)
    for number, line in enumerate(rules.lines, 1):
        if len(line) != reels or not all(0 <= row < rules.rows for row in line):
            raise InvalidPaytable(
                f"lines, row {number}: must give a row from 0 to {rules.rows - 1} for each of the {reels} reels"
            )
        if line in rules.lines[: number - 1]:
            raise InvalidPaytable(f"lines, row {number}: repeats row {rules.lines.index(line) + 1}")
    for symbol, pays in rules.line_pays.items():
        if len(pays) != reels:
            raise InvalidPaytable(f"line_pays, {shown(symbol)}: must give {reels} pays, for 1 to {reels} in a row")


def _check_gamble(rules: Definition) -> None:
    ladder = rules.gamble.ladder if rules.gamble else []
    if any(lower >= higher for lower, higher in pairwise(ladder)):
        raise InvalidPaytable("gamble, ladder: each rung must be above the one before")
    if lcm(*ladder) > MAX_LADDER_MULTIPLE:
        raise InvalidPaytable(f"gamble, ladder: the rungs need a common multiple of at most {MAX_LADDER_MULTIPLE:,}")


def _reels(rules: Definition, key: str, strips: Sequence[Sequence[str]], wilds: keys.WildRules) -> Reels:
    if len(strips) != len(rules.strips):
        raise InvalidPaytable(f"{key}: must have {len(rules.strips)} reels, as the base game has")
    reels = Reels(tuple(stacked(strip, rules.wild, wilds.stack) for strip in strips), rules.rows)
    for number, strip in enumerate(reels.strips, 1):
        _require_known(rules, f"{key}, reel {number}", strip)
        if not rules.rows <= len(strip) <= MAX_STOPS:
            raise InvalidPaytable(f"{key}, reel {number}: must have {rules.rows} to {MAX_STOPS:,} stops, once stacked")
    return reels


def _wilds(rules: Definition, key: str, wilds: keys.WildRules) -> Wilds:
    if rules.wild is None and wilds.model_dump(exclude_defaults=True):
        raise InvalidPaytable(f"{key}: needs a wild")
    if wilds.sticky and wilds.walk:
        raise InvalidPaytable(f"{key}: may stick or walk, but not both")
    if wilds.walk:
        return Wilds(rules.wild, wilds.expand, stay=len(rules.strips) - 1, step=1 if wilds.walk == "right" else -1)
    return Wilds(rules.wild, wilds.expand, stay=MAX_SPINS if wilds.sticky is True else int(wilds.sticky))


def _written(rules: Definition) -> Iterator[tuple[str, keys.AnyFeatureRules]]:
    if rules.free_spins and rules.scatter:
        spins = dict(rules.free_spins)
        trigger = {rules.scatter: spins.pop("trigger_scatters")}
        yield "free_spins", keys.FreeSpinsRules(type="free_spins", name="free_spins", trigger=[trigger], **spins)
    for feature in rules.features:
        yield f"features, {feature.name}", feature


def _features(rules: Definition, base: Reels) -> tuple[Feature, ...]:
    features: dict[str, Feature] = {}
    counted = {rules.scatter} - {None}
    for key, written in _written(rules):
        if written.name in (*features, BASE, RESPIN):
            raise InvalidPaytable(f"{key}: another part of the game has that name")
        trigger = Trigger(tuple(written.trigger))
        _require_known(rules, f"{key}, trigger", trigger.needs)
        counted.update(trigger.needs)
        if len(counted) > MAX_COUNTED_SYMBOLS:
            raise InvalidPaytable(f"{key}, trigger: the scatter and all triggers may use {MAX_COUNTED_SYMBOLS} symbols")
        if not trigger.chance(base.weights):
            raise InvalidPaytable(f"{key}: the strips can never show its trigger")
        features[written.name] = _feature(rules, key, written, trigger, base)
    return tuple(features.values())


def _feature(rules: Definition, key: str, written: keys.AnyFeatureRules, trigger: Trigger, base: Reels) -> Feature:
    match written:
        case keys.PickRules():
            if written.picks >= len(written.prizes):
                raise InvalidPaytable(f"{key}, picks: must be fewer than the {len(written.prizes)} boxes")
            return Pick(written.name, trigger, written.minimum, tuple(written.prizes), written.picks)
        case keys.WheelRules():
            return Wheel(written.name, trigger, written.minimum, tuple(written.prizes))
        case keys.BoardRules():
            return Trail(written.name, trigger, written.minimum, tuple(written.prizes), written.rolls)
    return _free_spins(rules, key, written, trigger, base)


def _free_spins(rules: Definition, key: str, written: keys.FreeSpinsRules, trigger: Trigger, base: Reels) -> FreeSpins:
    # A stack of the feature's own replaces the paid spin's, and does not multiply it.
    shared = rules.strips if written.wilds.stack > 1 else base.strips
    reels = _reels(rules, f"{key}, strips", written.strips or shared, written.wilds)
    if written.max_spins is not None and written.max_spins < written.spins:
        raise InvalidPaytable(f"{key}, max_spins: must be at least the {written.spins} spins first given")
    if (
        written.retrigger
        and written.max_spins is None
        and (earned := written.spins * trigger.chance(reels.weights)) >= 1
    ):
        raise InvalidPaytable(
            f"{key}, retrigger: the feature would never end, as each spin earns {float(earned):.3g} more on average; "
            "set max_spins, or make the trigger rarer"
        )
    for symbol in written.expanding_symbol:
        if not any(rules.line_pays.get(symbol, ())):
            raise InvalidPaytable(f"{key}, expanding_symbol: {shown(symbol)} has no line_pays")
    return FreeSpins(
        name=written.name,
        trigger=trigger,
        spins=written.spins,
        multiplier=written.multiplier,
        retrigger=written.retrigger,
        max_spins=written.max_spins,
        reels=reels,
        wilds=_wilds(rules, f"{key}, wilds", written.wilds),
        # In the order of `symbols`: the order of an object's keys is no part of the rules.
        specials={each: written.expanding_symbol[each] for each in rules.symbols if each in written.expanding_symbol},
    )

"""The auditor's own reading of a slot: what a definition, a board's draws and the moves make of a round."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from bolillero_cli.simulator.auditor.evidence import Item

MAX_GAMBLES = 12
Grid = list[list[str]]


class _Over(Exception):
    """The maximum win has been reached."""


class _Waiting(Exception):
    """A bonus game needs a move that has not been made."""


class SlotReplay:
    """Raises ValueError on a move that the rules do not allow."""

    def __init__(self, rules: Item, secret: str, stake: int, moves: Sequence[Sequence[Any]]) -> None:
        _, draws, gambles, _ = secret.split("|")
        self._rules, self._stake, self._moves = rules, stake, list(moves)
        self._draws = iter(map(int, draws.split(",")))
        self._line_bet, self._rows = stake // len(rules["lines"]), rules.get("rows", 3)
        self.win, self.screens, self.offers = 0, list[Grid](), dict[str, Any]()
        try:
            self._round()
        except _Waiting:
            return
        except _Over:
            pass
        self._gambles([int(draw) for draw in gambles.split(",") if draw])

    def _round(self) -> None:
        rules, scatter = self._rules, self._rules.get("scatter")
        strips = self._strips(rules["strips"], rules.get("wilds", {}))
        screen = [self._window(strip) for strip in strips]
        respin = rules.get("respin", {})
        again = respin and _counts(screen)[scatter] == respin["scatters"] and not self._triggered(screen)
        self._show(screen, rules.get("wilds", {}), set(), 1)
        for _ in range(respin.get("spins", 1) if again else 0):
            screen = [held if scatter in held else self._window(s) for held, s in zip(screen, strips, strict=True)]
            self._show(screen, rules.get("wilds", {}), set(), 1)
        self._scatters(screen, 1)
        for feature in self._triggered(screen):
            if feature["type"] == "free_spins":
                self._free_spins(feature, strips)
            else:
                self._add(max(self._bonus(feature), feature.get("minimum", 0)) * self._stake)

    def _triggered(self, screen: Grid) -> list[Item]:
        features = self._rules.get("features", [])
        if short := self._rules.get("free_spins"):
            trigger = [{self._rules["scatter"]: short["trigger_scatters"]}]
            features = [{**short, "type": "free_spins", "trigger": trigger}, *features]
        return [feature for feature in features if _fires(feature, screen)]

    def _strips(self, strips: Grid, wilds: Item) -> Grid:
        tall = {self._rules.get("wild"): wilds.get("stack", 1)}
        return [[symbol for symbol in strip for _ in range(tall.get(symbol, 1))] for strip in strips]

    def _window(self, strip: list[str]) -> list[str]:
        return (strip * 2)[next(self._draws) :][: self._rows]

    def _show(self, screen: Grid, wilds: Item, carried: set[tuple[int, int]], times: int) -> set[tuple[int, int]]:
        """Pays the lines, and gives the cells that the screen's own wilds cover."""
        self.screens.append(screen)
        wild, boosts = self._rules.get("wild"), [1, *self._rules.get("scatter_multipliers", [])]
        own = {
            (reel, row)
            for reel, window in enumerate(screen)
            for row, symbol in enumerate(window)
            if symbol == wild or (wilds.get("expand") and wild in window)
        }
        lines = (
            [wild if cell in own | carried else screen[cell[0]][cell[1]] for cell in enumerate(line)]
            for line in self._rules["lines"]
        )
        boost = boosts[min(_counts(screen)[self._rules.get("scatter")], len(boosts) - 1)]
        self._add(sum(max(self._readings(line), default=0) for line in lines) * self._line_bet * boost * times)
        return own

    def _readings(self, line: list[Any]) -> Iterator[int]:
        wild = self._rules.get("wild")
        for symbol, pays in self._rules["line_pays"].items():
            run = line[: [each in (symbol, wild) for each in [*line, ""]].index(False)]
            if symbol in run:
                stands_in = symbol != wild and wild in run
                yield pays[len(run) - 1] * (self._rules.get("wild_multiplier", 1) if stands_in else 1)

    def _scatters(self, screen: Grid, times: int) -> None:
        tables = {self._rules.get("scatter"): self._rules.get("scatter_pays", [])}
        for symbol, pays in (tables | self._rules.get("extra_scatters", {})).items():
            self._add([0, *pays][min(_counts(screen)[symbol], len(pays))] * self._stake * times)

    def _free_spins(self, feature: Item, base: Grid) -> None:
        wilds, times = feature.get("wilds", {}), feature.get("multiplier", 1)
        shared = self._rules["strips"] if wilds.get("stack", 1) > 1 else base
        strips, weights = self._strips(feature.get("strips", shared), wilds), feature.get("expanding_symbol", {})
        drum = [symbol for symbol in self._rules["symbols"] for _ in range(weights.get(symbol, 0))]
        special = drum[next(self._draws)] if drum else None
        step = {"left": -1, "right": 1}.get(wilds.get("walk"), 0)
        lasts = 500 if step or wilds.get("sticky") is True else wilds.get("sticky", 0)
        landed: list[set[tuple[int, int]]] = []
        awarded = feature["spins"]
        while len(landed) < awarded:
            screen = [self._window(strip) for strip in strips]
            ages = range(1, min(lasts, len(landed)) + 1)
            carried = {(reel + age * step, row) for age in ages for reel, row in landed[-age]}
            landed.append(self._show(screen, wilds, carried, times))
            self._scatters(screen, times)
            if filled := sum(special in window for window in screen):
                self._add(self._rules["line_pays"][special][filled - 1] * self._stake * times)
            if feature.get("retrigger") and _fires(feature, screen):
                awarded = min(awarded + feature["spins"], feature.get("max_spins", awarded + feature["spins"]))

    def _bonus(self, feature: Item) -> int:
        prizes = list(feature["prizes"])
        if feature["type"] == "wheel":
            self._take({"wheel": None})
            return int(prizes[next(self._draws)])
        if feature["type"] == "board":
            square = won = 0
            for _ in range(feature["rolls"]):
                self._take({"roll": None})
                square = (square + 1 + next(self._draws)) % len(prizes)
                won += prizes[square]
            return won
        for box in range(len(prizes)):
            other = box + next(self._draws)
            prizes[box], prizes[other] = prizes[other], prizes[box]
        closed, opened = list(range(len(prizes))), []
        for _ in range(feature["picks"]):
            _, box = self._take({"pick": list(closed)})
            closed.remove(box)
            opened.append(prizes[box])
        return int(sum(prize for prize in opened if prize != "wild") * 2 ** opened.count("wild"))

    def _gambles(self, draws: list[int]) -> None:
        gamble = self._rules.get("gamble", {"limit": 0})
        limit = min(gamble["limit"], self._rules.get("max_win", gamble["limit"])) * self._stake
        for draw in draws[:MAX_GAMBLES]:
            rungs = [rung * self._stake for rung in gamble.get("ladder", []) if self.win < rung * self._stake <= limit]
            offers: dict[str, Any] = {"double": ["red", "black"]} if 2 * self.win <= limit else {}
            offers |= {"ladder": None} if rungs else {}
            if not self.win or not offers:
                break
            try:
                kind, guess = self._take(offers | {"collect": None})
            except _Waiting:
                return
            if kind == "collect":
                break
            if kind == "double":
                self.win *= 2 * (guess == ("red", "black")[draw % 2])
            else:
                self.win = rungs[0] * (draw % (rungs[0] // self._line_bet) * self._line_bet < self.win)
        if self._moves:
            raise ValueError(f"{self._moves[0]} came after the end")

    def _take(self, offers: dict[str, Any]) -> Sequence[Any]:
        if not self._moves:
            self.offers = offers
            raise _Waiting
        kind, option = move = self._moves.pop(0)
        if kind not in offers or option not in (offers[kind] or [None]):
            raise ValueError(f"{move} was not on offer")
        return move

    def _add(self, amount: int) -> None:
        self.win += amount
        if "max_win" in self._rules and self.win >= self._rules["max_win"] * self._stake:
            self.win = self._rules["max_win"] * self._stake
            raise _Over


def _counts(screen: Grid) -> Counter[str | None]:
    return Counter(symbol for window in screen for symbol in window)


def _fires(feature: Item, screen: Grid) -> bool:
    return any(Counter(way) <= _counts(screen) for way in feature["trigger"])

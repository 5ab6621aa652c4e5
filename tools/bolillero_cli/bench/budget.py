"""One line of the benchmark's report."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Budget:
    name: str
    figure: float
    baseline: float
    """What the figure is held against: something measured in the same run, or else the limit itself."""
    unit: str
    at_most: float | None = 1
    at_least: float | None = None
    """Both are of the ratio. With neither, the line only informs."""

    @property
    def ratio(self) -> float:
        return self.figure / self.baseline

    @property
    def missed(self) -> bool:
        return self.ratio < (self.at_least or 0) or (self.at_most is not None and self.ratio > self.at_most)

    def cells(self) -> list[str]:
        bound = f"≥ {self.at_least:g}" if self.at_least else f"≤ {self.at_most:g}" if self.at_most else ""
        amounts = (
            f"{amount:,.{0 if amount >= 100 else 2}f} {self.unit}".strip() for amount in (self.figure, self.baseline)
        )
        return [self.name, *amounts, f"{self.ratio:.2f}", bound, "MISSED" if self.missed else "holds" if bound else ""]

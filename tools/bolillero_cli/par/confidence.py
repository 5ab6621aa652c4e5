"""How far real play may stray from the return."""

from math import sqrt

from bolillero_cli.par.sheet import Funnel, Section, share

Z_95 = 1.96


def confidence(rtp: float, volatility: float, caveat: str = "") -> Section:
    margins = [(10**power, Z_95 * volatility / sqrt(10**power)) for power in range(4, 9)]
    return Section(
        "Confidence",
        "Where the observed return falls 95 times in 100, by the normal approximation, with no purchase or gamble. "
        f"Rare large prizes make it rough at the smaller counts. {caveat}".strip(),
        ("Rounds", "From", "To"),
        [(rounds, share(max(rtp - margin, 0.0), 2), share(rtp + margin, 2)) for rounds, margin in margins],
        Funnel(rtp, volatility),
    )

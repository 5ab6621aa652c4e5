"""Currencies and their default stakes. Every amount is an integer of ISO 4217 minor units."""

MAX_AMOUNT = 2**53 - 1
"""The largest integer that a browser reads from JSON exactly."""

_STAKES = {
    "PYG": (1_000, 2_000, 5_000, 10_000, 20_000, 50_000, 100_000),
    "ARS": (10_000, 20_000, 50_000, 100_000, 200_000, 500_000, 1_000_000),
    "BRL": (50, 100, 200, 500, 1_000, 2_000, 5_000),
    "CLP": (100, 200, 500, 1_000, 2_000, 5_000, 10_000),
    "MXN": (200, 500, 1_000, 2_000, 5_000, 10_000, 20_000),
    "PEN": (50, 100, 200, 500, 1_000, 2_000, 5_000),
}
_DOLLAR_STAKES = (10, 20, 50, 100, 200, 500, 1_000)
_DOLLAR_SLOT_STAKES = (5, 10, 20, 50, 100, 200, 400, 600)


def default_stakes(currency: str) -> tuple[int, ...]:
    """A currency with no ladder of its own gets that of the dollar and the euro, in its own minor units."""
    return _STAKES.get(currency, _DOLLAR_STAKES)


def default_slot_stakes(currency: str) -> tuple[int, ...]:
    """From 0.05 to 6 euros, at the rate between the currency's lowest usual stake and the euro's."""
    rate = default_stakes(currency)[0] // _DOLLAR_STAKES[0]
    return tuple(stake * rate for stake in _DOLLAR_SLOT_STAKES)


def minor_digits(currency: str) -> int:
    """Raises ValueError unless ISO 4217 lists the code with a minor unit."""
    # Importing the list parses its XML, which only the functions that configure an operator should pay for.
    from iso4217 import Currency

    try:
        digits: int | None = Currency(currency).exponent
    except ValueError:
        digits = None
    if digits is None:
        raise ValueError(f"{currency} is not an ISO 4217 currency with a minor unit")
    return digits

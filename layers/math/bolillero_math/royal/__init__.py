"""Royal: one bet draws one ball, and is paid what the ball says."""

from bolillero_math.game import Title, deferred

TITLE = Title("royal", "Royal", deferred(f"{__name__}.game:Royal"), deferred(f"{__name__}.receipt:verify"))

"""Pick 4: find three coins among nine boxes, in four picks, to win the announced prize."""

from bolillero_math.game import Title, deferred

TITLE = Title("pick4", "Pick 4", deferred(f"{__name__}.game:Pick4"), deferred(f"{__name__}.receipt:verify"))

"""A slot's exact return. Reels are independent, so it is worked out line by line, and no screen is enumerated."""

from bolillero_math.slots.exact.analysis import Analysis, FeatureFigures, Part, analyse
from bolillero_math.slots.exact.reach import NoExactForm, require_exact

__all__ = ["Analysis", "FeatureFigures", "NoExactForm", "Part", "analyse", "require_exact"]

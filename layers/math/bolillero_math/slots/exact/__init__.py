"""A slot's exact return. Reels are independent, so it is worked out line by line, and no screen is enumerated."""

"""The `round_action` function."""

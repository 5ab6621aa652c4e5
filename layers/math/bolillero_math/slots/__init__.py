"""Slots. Each is a JSON definition that combines the mechanics of this folder, and has no code of its own."""

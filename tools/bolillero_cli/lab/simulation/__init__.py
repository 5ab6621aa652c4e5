"""Whole rounds of a slot, many at a time, in NumPy. From the same draws it pays what the served game pays."""

from bolillero_cli.lab.simulation.run import simulate
from bolillero_cli.lab.simulation.tally import Tally

__all__ = ["Tally", "simulate"]

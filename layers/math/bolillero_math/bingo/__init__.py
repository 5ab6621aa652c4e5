"""Bingo: up to four cards, thirty balls of sixty, and extra balls for sale."""

from bolillero_math.bingo.game import Bingo
from bolillero_math.bingo.receipt import verify
from bolillero_math.game import Title

TITLE = Title(name="bingo", label="Bingo", load=Bingo, verify=verify)

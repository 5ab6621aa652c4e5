"""A player at Bingo's page, on balls that the test chooses."""

import uuid

from tests.bingo_boards import CARDS
from tests.browser.at_table import button, rewrite_board, sit_down

PHONE = {"width": 360, "height": 640}
MAX_BETS = 60


def sit_at_bingo(new_page, stack, draw=None, **options):
    """Opens the page in turbo. With a `draw`, it finds that round open."""
    visit = sit_down(new_page, stack, game="bingo", **{"viewport": PHONE, "balance": 500_000, **options})
    if draw:
        bet_on(visit, draw)
    visit.open()
    button(visit.page, "Turbo").click()
    return visit


def bet_on(visit, draw):
    """`draw` must leave a move to make. A round that closes at its bet is past rewriting, so this bets again."""
    bet = {"stake": 1000, "setup": {"cards": CARDS}}
    started = (visit.player("POST", "/rounds", bet, **{"Idempotency-Key": uuid.uuid4().hex}) for _ in range(MAX_BETS))
    return rewrite_board(visit, next(round_ for round_ in started if round_["status"] == "open"), draw.encode())


def buy(page):
    return page.get_by_role("button", name="Extra ball")


def collect(page):
    return page.get_by_role("button", name="Collect ₲")


def numbers(page, only=""):
    """On the cards in play, row by row. `only` narrows the selector."""
    return [int(text) for text in page.locator(f".bn-card:not([data-state=off]) div > *{only}").all_text_contents()]


def marked(page, mark):
    return numbers(page, f"[data-mark={mark}]")


def rack(page):
    return page.locator(".bn-rack [data-ten]")


def latest(visit):
    return visit.player("GET", "/session")["round"]


def booked_last(visit):
    """The wallet's entries for the latest round."""
    round_id = latest(visit)["round_id"]
    return [(entry.type, entry.change) for entry in visit.statement().entries if entry.round_id == round_id]

"""A player at Bingo's page, on balls that the test chooses."""

from tests.bingo_boards import CARDS
from tests.browser.at_table import PHONE, button, open_round_on, sit_down


def sit_at_bingo(new_page, stack, draw=None, **options):
    """Opens the page in turbo. With a `draw`, it finds that round open."""
    visit = sit_down(new_page, stack, game="bingo", **{"viewport": PHONE, "balance": 500_000, **options})
    if draw:
        bet_on(visit, draw)
    visit.open()
    button(visit.page, "Turbo").click()
    return visit


def bet_on(visit, draw):
    return open_round_on(visit, draw.encode(), setup={"cards": CARDS})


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

"""Bingo's rounds on the player's page."""

import pytest
from playwright.sync_api import expect

from tests.bingo_boards import NEAR, WILD, draw
from tests.browser.at_bingo import buy, collect, marked, numbers, rack, sit_at_bingo
from tests.browser.at_table import booked_last, button, latest, posts, reload

SMALLEST_NUMBER_PX = 16
CHEAP = draw([3, 6, 7, 8, 9, 13], then=(60, 59, 58, 57, 56, 55))
"""Nothing is won, with 10 to go for a cross. No extra ball hits."""


def price(visit):
    return next(action["price"] for action in latest(visit)["actions"] if action["type"] == "extra_ball")


def choose_cards(page, count):
    page.get_by_role("group", name="Cards").get_by_role("button", name=str(count)).click()


def test_pins_outlast_a_deal_and_a_reload_and_the_cards_shown_are_played(new_page, stack, serious_violations):
    visit = sit_at_bingo(new_page, stack)
    page, cells = visit.page, visit.page.locator(".bn-card button")
    first = numbers(page)
    assert sorted(first) == list(range(1, 61))
    assert cells.last.evaluate("cell => parseFloat(getComputedStyle(cell).fontSize)") >= SMALLEST_NUMBER_PX
    expect(cells.last).to_be_in_viewport(ratio=1)

    cells.first.click()
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    button(page, "New numbers").click()
    choose_cards(page, 3)
    dealt = numbers(page)
    assert (dealt[0], dealt[5]) == (first[0], first[5])
    assert dealt != first[:45]
    assert serious_violations(page) == []

    reload(page)
    expect(page.locator(".stake b")).to_have_text("₲3,000")
    assert (numbers(page), numbers(page, "[aria-pressed=true]")) == (dealt, [first[0], first[5]])
    button(page, "Play").click()
    expect(rack(page)).to_have_count(30)
    scene = latest(visit)["scene"]
    assert scene["cards"] == [dealt[:15], dealt[15:30], dealt[30:]]
    assert rack(page).all_text_contents() == [str(ball) for ball in scene["balls"]]
    assert booked_last(visit)[0] == ("debit", -3000)


def test_taps_in_a_row_buy_one_ball_at_the_price_shown(new_page, stack, serious_violations):
    visit = sit_at_bingo(new_page, stack, NEAR)
    page, quoted = visit.page, price(visit)
    assert [marked(page, mark) for mark in ("won", "out", "near")] == [[1, 2, 3, 4, 5], [6, 7, 8, 9], [10, 13]]
    expect(buy(page)).to_have_text(f"Extra ball ₲{quoted:,}")
    expect(buy(page)).to_be_enabled()
    assert serious_violations(page) == []

    sent = posts(page)
    # From inside the page, so that a busy machine cannot stretch the gaps into deliberate presses.
    buy(page).evaluate("""async (key) => {
      for (let after = 0; after < 12; after += /left: 9/.test(key.closest(".bn-foot").textContent)) {
        key.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
        key.click();
        await new Promise((resolve) => setTimeout(resolve, 80));
      }
    }""")
    assert len(sent) == 1

    collect(page).click()
    expect(button(page, "Result verified")).to_be_visible()
    assert booked_last(visit) == [("debit", -2000), ("debit", -quoted), ("credit", 3000)]
    expect(page.locator(".bn")).to_have_attribute("data-phase", "closed")


def test_a_reload_restores_the_offer_the_wildcard_the_double_and_the_result(new_page, stack, serious_violations):
    visit = sit_at_bingo(new_page, stack, WILD)
    page, quoted = visit.page, price(visit)
    chooser, double = (page.get_by_role("group", name=name) for name in ("Wildcard", "Double or nothing"))
    expect(rack(page)).to_have_count(30)
    buy(page).click()
    expect(chooser).to_be_visible()

    reload(page)
    expect(chooser.locator(".bn-left button")).to_have_count(30)
    expect(chooser.get_by_role("button").first).to_have_text("10 +₲117,000")
    chooser.get_by_role("button", name="13", exact=True).click()
    expect(collect(page)).to_have_text("Collect ₲75,000")
    button(page, "Double").click()
    button(page, "Red").click()
    expect(collect(page)).to_have_text("Collect ₲150,000")

    reload(page)
    expect(double).to_contain_text("You risk ₲150,000")
    expect(buy(page)).to_be_hidden()
    assert serious_violations(page) == []
    button(page, "Red").click()
    expect(button(page, "Result verified")).to_be_visible()

    # A new tab remembers nothing, and the round's stake of 2,000 is also a stake for one card.
    other = new_page()
    other.goto(visit.session["launch_url"])
    expect(other.locator(".bn-message")).to_have_text("The double was lost")
    expect(other.locator(".stake b")).to_have_text("₲2,000")
    assert (numbers(other), rack(other).all_text_contents()[30:]) == (list(range(1, 31)), ["13"])
    assert [entry for entry in booked_last(visit) if entry[1]] == [("debit", -2000), ("debit", -quoted)]


@pytest.mark.parametrize("cap", [0, 2])
def test_auto_buys_only_within_the_cap_that_the_player_set(new_page, stack, cap):
    visit = sit_at_bingo(new_page, stack, CHEAP)
    page, sent = visit.page, posts(visit.page)
    page.route("**/v1/rounds", lambda route: route.abort())
    button(page, "AUTO").click()
    if cap:
        page.get_by_label(f"Up to {cap}×").check()
    page.get_by_role("dialog").get_by_role("button", name="Start").click()
    expect(page.get_by_role("alert"), "the next bet, which is cut off").to_contain_text("No answer came")

    round_ = latest(visit)
    spent = round_["cost"] - round_["stake"]
    assert (round_["status"], bool(spent)) == ("closed", bool(cap))
    assert spent <= cap * round_["stake"]
    moves = [request.post_data_json["type"] for request in sent if request.url.endswith("/actions")]
    assert moves == ["extra_ball"] * len(round_["scene"]["extras"]) + ["collect"]

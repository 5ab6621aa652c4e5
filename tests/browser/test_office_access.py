"""Signing in to the back office and out of it, and what each role is shown."""

import pytest
from playwright.sync_api import expect

from tests.browser.cognito import CLIENT_ID, Cognito
from tests.browser.office import open_office


@pytest.fixture
def page(new_page):
    return new_page(locale="en-GB")


@pytest.fixture
def cognito(page, stack):
    return Cognito(page, stack)


def sign_in(page):
    page.get_by_role("button", name="Sign in").click()
    page.get_by_role("link", name="Continue").click()


def stored(page):
    return page.evaluate("[...Object.values(sessionStorage), ...Object.values(localStorage)]")


def test_pkce_signs_in_to_the_view_asked_for_and_signing_out_ends_both_sessions(page, cognito, serious_violations):
    page.goto(f"{cognito.office}#/audit?operator=sample")
    expect(page.get_by_role("button", name="Sign in")).to_be_focused()
    assert serious_violations(page) == []

    sign_in(page)

    expect(page.get_by_role("heading", name="Audit log")).to_be_visible()
    [asked], [redeemed] = cognito.asked, cognito.redeemed
    fixed = {"client_id": CLIENT_ID, "response_type": "code", "scope": "openid", "code_challenge_method": "S256"}
    assert asked.items() > fixed.items()
    assert redeemed["code_verifier"] not in asked.values()
    assert page.url == f"{cognito.office}#/audit?operator=sample"
    assert set(stored(page)) == {cognito.id_token, "sample"}

    page.get_by_role("button", name="Sign out").click()
    page.get_by_role("link", name="Continue").click()

    expect(page.get_by_role("button", name="Sign in")).to_be_visible()
    assert (cognito.logouts, stored(page)) == ([{"client_id": CLIENT_ID, "logout_uri": cognito.office}], [])


def test_a_code_is_never_redeemed_without_the_state_that_this_tab_sent(page, cognito):
    page.goto(cognito.office)
    page.get_by_role("button", name="Sign in").click()
    answer = page.get_by_role("link", name="Continue").get_attribute("href")

    # The second is the true answer, but the first has used up the attempt.
    for url in (answer + "x", answer):
        page.goto(url)
        expect(page.get_by_role("alert")).to_contain_text("did not start in this tab")

    assert (cognito.redeemed, stored(page), page.url) == ([], [], cognito.office)


def test_a_code_issued_for_another_challenge_is_refused(page, cognito):
    page.goto(cognito.office)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("link", name="Continue")).to_be_visible()
    cognito.codes = dict.fromkeys(cognito.codes, "another")

    page.get_by_role("link", name="Continue").click()

    expect(page.get_by_role("alert")).to_contain_text("refused")
    assert stored(page) == []


def test_a_refused_token_leads_back_to_sign_in_and_then_to_the_same_view(page, stack, cognito):
    cognito.id_token = "expired"
    page.goto(f"{cognito.office}#/operators")
    sign_in(page)
    expect(page.get_by_text("Your session has ended")).to_be_visible()

    cognito.id_token = stack.ready.superadmin_token
    sign_in(page)

    expect(page.get_by_role("heading", name="Operators", exact=True)).to_be_visible()
    first, second = cognito.asked
    assert first["state"] != second["state"]
    assert first["code_challenge"] != second["code_challenge"]


def test_a_deployed_page_ignores_a_token_in_a_link(page, stack, cognito):
    page.goto(f"{cognito.office}#token={stack.ready.superadmin_token}")

    expect(page.get_by_role("button", name="Sign in")).to_be_visible()
    assert (page.url, stored(page)) == (cognito.office, [])


def test_a_local_link_signs_in_and_leaves_the_address_even_in_an_open_tab(page, stack):
    office = f"{stack.ready.url}/office"

    for token, actor in ((stack.ready.superadmin_token, "superadmin@"), (stack.ready.b2b_token, "b2b@")):
        page.goto(f"{office}#token={token}")
        expect(page.get_by_role("banner")).to_contain_text(actor)
        assert page.url == office

    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_text("bolillero dev")).to_be_visible()
    assert stored(page) == []


def test_a_b2b_user_is_offered_nothing_that_the_server_would_refuse(new_page, stack):
    page = open_office(new_page, stack, token=stack.ready.b2b_token)
    refused = []
    page.on("response", lambda response: response.status == 403 and refused.append(response.url))
    menu = page.get_by_role("navigation").get_by_role("link")
    expect(menu).to_have_text(["Reports", "Rounds", "Paytables", "Slots"])

    for closed in ("series", "operators", "payments", "audit"):
        menu.get_by_text("Rounds").click()
        expect(page.get_by_role("heading", level=1)).to_have_text("Rounds")
        page.goto(f"{stack.ready.url}/office#/{closed}?operator=sample-hub88")
        expect(page.get_by_role("heading", level=1)).to_have_text("Reports")

    assert refused == []

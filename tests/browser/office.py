"""Opening the back office as a member of staff."""

from playwright.sync_api import expect


def open_office(new_page, stack, address="reports", *, token=None, locale="en-GB"):
    """Signed in as SUPERADMIN unless given another token. `address` is such as "rounds?operator=sample"."""
    page = new_page(locale=locale, viewport={"width": 1440, "height": 900})
    page.goto(f"{stack.ready.url}/office#token={token or stack.ready.superadmin_token}")
    expect(page.get_by_role("navigation")).to_be_visible()
    page.goto(f"{stack.ready.url}/office#/{address}")
    return page


def row(page, table, text):
    return page.get_by_role("table", name=table, exact=True).get_by_role("row").filter(has_text=text)

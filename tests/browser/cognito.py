"""A stand-in for Cognito's sign-in domain, made of Playwright routes. It holds a page to RFC 7636."""

import base64
import hashlib
import html
import re
import secrets
from urllib.parse import parse_qsl, urlencode, urlsplit

from bolillero_cli.local.direct_calls import CONTEXT
from functions.web.app import lambda_handler

CLIENT_ID = "office-client"


class Cognito:
    def __init__(self, page, stack):
        # The stack's own port under its other name: another origin to the browser, and nothing beyond the stack.
        self.url = stack.ready.url.replace("127.0.0.1", "localhost")
        self.origin, self.office = stack.ready.url, f"{stack.ready.url}/office"
        self.id_token = stack.ready.superadmin_token
        self.codes, self.asked, self.redeemed, self.logouts = {}, [], [], []
        page.route(re.compile(rf"^{re.escape(self.office)}(\?|$)"), self._office)
        page.route(f"{self.url}/oauth2/authorize?*", self._authorize)
        page.route(f"{self.url}/oauth2/token", self._token)
        page.route(f"{self.url}/logout?*", self._logout)

    def _office(self, route):
        """The real page and policy, as a deployed stage has them served."""
        stage = {"STAFF_SIGN_IN_URL": self.url, "STAFF_CLIENT_ID": CLIENT_ID}
        event = {"httpMethod": "GET", "path": "/office", "requestContext": {"stage": "live"}, "stageVariables": stage}
        answer = lambda_handler(event, CONTEXT)
        headers = {name: values[0] for name, values in answer["multiValueHeaders"].items()}
        route.fulfill(response=route.fetch(), body=answer["body"], headers=headers)

    def _authorize(self, route):
        asked, code = dict(parse_qsl(urlsplit(route.request.url).query)), secrets.token_hex(8)
        self.asked.append(asked)
        self.codes[code] = asked["code_challenge"]
        _link(route, f"{asked['redirect_uri']}?{urlencode({'code': code, 'state': asked['state']})}")

    def _token(self, route):
        sent = dict(parse_qsl(route.request.post_data))
        self.redeemed.append(sent)
        digest = hashlib.sha256(sent["code_verifier"].encode()).digest()
        valid = (
            self.codes.pop(sent["code"], None) == base64.urlsafe_b64encode(digest).decode().rstrip("=")
            and re.fullmatch(r"[\w.~-]{43,128}", sent["code_verifier"])
            and (sent["grant_type"], sent["client_id"]) == ("authorization_code", CLIENT_ID)
            and sent["redirect_uri"] == self.office
            and route.request.headers["content-type"].startswith("application/x-www-form-urlencoded")
        )
        tokens = {"id_token": self.id_token, "access_token": "access", "refresh_token": "refresh"}
        status, body = (200, tokens) if valid else (400, {"error": "invalid_grant"})
        route.fulfill(status=status, json=body, headers={"Access-Control-Allow-Origin": self.origin})

    def _logout(self, route):
        self.logouts.append(dict(parse_qsl(urlsplit(route.request.url).query)))
        _link(route, self.logouts[-1]["logout_uri"])


def _link(route, url):
    """In place of a redirect, whose target Playwright would not route."""
    route.fulfill(content_type="text/html", body=f'<a href="{html.escape(url)}">Continue</a>')

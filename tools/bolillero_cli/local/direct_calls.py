"""Events for a caller that invokes a handler itself, with no gateway between."""

import re
import uuid
from collections.abc import Mapping
from functools import cache
from types import SimpleNamespace
from typing import Any

from bolillero_cli.local.template import Function, Route, read_template

CONTEXT = SimpleNamespace(get_remaining_time_in_millis=lambda: 600_000)

Event = dict[str, Any]


def routed_event(
    method: str,
    path: str,
    headers: Mapping[str, str],
    query: Mapping[str, str],
    body: str | None,
    claims: Mapping[str, str] | None = None,
) -> tuple[Function, Event]:
    """The function that the template routes a request to, and its event."""
    return next(route.function for route, pattern in _routes() if route.method == method and pattern.fullmatch(path)), {
        "httpMethod": method,
        "path": path,
        "headers": dict(headers),
        "multiValueHeaders": {name: [value] for name, value in headers.items()},
        "queryStringParameters": dict(query) or None,
        "multiValueQueryStringParameters": {name: [value] for name, value in query.items()} or None,
        "requestContext": {
            "domainName": "rgs.example",
            "stage": "live",
            "requestId": str(uuid.uuid4()),
            "authorizer": claims and {"claims": claims},
        },
        "body": body,
        "isBase64Encoded": False,
    }


@cache
def _routes() -> list[tuple[Route, re.Pattern[str]]]:
    return [
        (route, re.compile(re.sub(r"\{\w+}", "[^/]+", route.path.replace("{proxy+}", ".+"))))
        for route in read_template().routes
    ]

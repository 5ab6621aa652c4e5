"""HTML pages, under a content security policy that allows nothing inline and nothing from elsewhere."""

import html
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from string import Template

from aws_lambda_powertools.event_handler import Response

from functions.web.assets import modules, version

TEMPLATES = Path(__file__).parent / "templates"


def page(
    name: str,
    path: str,
    config: Mapping[str, object],
    *,
    template: str = "page",
    frame_ancestors: Sequence[str] = (),
    connect: Sequence[str] = (),
    scripts: Sequence[str] = (),
) -> Response[str]:
    """The page of `static/<name>/`, served at `path`. Its links are relative, as a stage may come before that path.

    The template gets `$assets`, and `$config` for an attribute: JSON, with `root` added for the API's address.
    `$preloads` has the browser ask at once for every module that `scripts` need, and not one level after another.
    """
    root = "../" * (path.count("/") - 1) or "./"
    assets = f"{root}static/{version()}"
    text = Template((TEMPLATES / f"{template}.html").read_text(encoding="utf-8")).substitute(
        name=name,
        assets=assets,
        config=html.escape(json.dumps({**config, "root": root})),
        preloads="".join(f'<link rel="modulepreload" href="{assets}/{each}">' for each in modules(*scripts)),
    )
    policy = {
        "default-src": ["'none'"],
        "script-src": ["'self'"],
        "style-src": ["'self'"],
        "img-src": ["'self'"],
        "connect-src": ["'self'", *connect],
        "frame-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'none'"],
        "frame-ancestors": frame_ancestors or ["'none'"],
        "require-trusted-types-for": ["'script'"],
    }
    headers = {
        "Content-Security-Policy": "; ".join(" ".join((directive, *sources)) for directive, sources in policy.items()),
        "Referrer-Policy": "no-referrer",
    }
    return Response(200, "text/html; charset=utf-8", text, headers)

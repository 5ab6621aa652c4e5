"""What, in a new OpenAPI document, would break a program written against an older one.

A request may only come to accept more, and an answer may only come to promise more. Requests are strict, so a field
that one loses is refused. A program is expected to pass over fields, and values of an enum, that an answer gains.
"""

import re

LOWER, UPPER = (
    ("minimum", "exclusiveMinimum", "minLength", "minItems"),
    ("maximum", "exclusiveMaximum", "maxLength", "maxItems"),
)
CHOICE = re.compile(r"\^\(([\w|-]+)\)\$")


def breaking_changes(old, new):
    compare = _Comparison(old, new)
    for path, item in old["paths"].items():
        for method, was in item.items():
            where, now = f"{method.upper()} {path}", new["paths"].get(path, {}).get(method)
            yield from compare.operations(where, was, now) if now else [f"{where}: is gone"]


class _Comparison:
    def __init__(self, old, new):
        self._schemas = old["components"]["schemas"], new["components"]["schemas"]

    def operations(self, where, was, now):
        if any(each not in now["security"] for each in was["security"]):
            yield f"{where}: takes another credential"
        yield from self.schemas(f"{where} request", _request(was), _request(now), sent=True)
        for status, answer in was["responses"].items():
            for kind, content in answer.get("content", {}).items():
                if kept := now["responses"].get(status, {}).get("content", {}).get(kind):
                    yield from self.schemas(f"{where} {status}", content["schema"], kept["schema"], sent=False)
                elif status.startswith("2"):
                    yield f"{where}: no longer answers {status} with {kind}"
        if not {status for status in now["responses"] if status.startswith("2")} <= was["responses"].keys():
            yield f"{where}: has a new status for success"

    def schemas(self, where, was, now, sent):
        """Each alternative on the narrow side must fit one on the wide side."""
        before, after = self._alternatives(was, 0), self._alternatives(now, 1)
        for one in before if sent else after:
            pairs = [(one, other) if sent else (other, one) for other in (after if sent else before)]
            yield from min((list(self._plain(where, *pair, sent)) for pair in pairs), key=_gravity)

    def _alternatives(self, schema, side):
        if "$ref" in schema:
            return self._alternatives(self._schemas[side][schema["$ref"].rpartition("/")[2]], side)
        options = schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf")
        return [each for option in options for each in self._alternatives(option, side)] if options else [schema]

    def _plain(self, where, was, now, sent):
        narrow, wide = (was, now) if sent else (now, was)
        if any(key in wide and wide[key] != narrow.get(key) for key in ("type", "format", "multipleOf")):
            yield f"{where}: changes type"
            return
        if any(key in wide and narrow.get(key, float("-inf")) < wide[key] for key in LOWER) or any(
            key in wide and narrow.get(key, float("inf")) > wide[key] for key in UPPER
        ):
            yield f"{where}: changes a limit"
        if sent and (values := _values(now)) is not None and not (_values(was) or {None}) <= values:
            yield f"{where}: takes fewer values"
        if not sent and not (_values(was) or set()) <= (_values(now) or _values(was) or set()):
            yield f"{where}: loses a value"
        if sent and "default" in was and was["default"] != now.get("default"):
            yield f"{where}: changes its default"
        for name in sorted(set(wide.get("required", ())) - set(narrow.get("required", ()))):
            yield f"{where}.{name}: " + ("is now required" if sent else "may now be missing")
        for name, field in was.get("properties", {}).items():
            kept = now.get("properties", {}).get(name)
            yield from (
                [f"{where}.{name}: is gone"] if kept is None else self.schemas(f"{where}.{name}", field, kept, sent)
            )
        for key in ("items", "additionalProperties"):
            if isinstance(was.get(key), dict) and isinstance(now.get(key), dict):
                yield from self.schemas(f"{where}[]", was[key], now[key], sent)


def _request(operation):
    """Its parameters and its body, as the fields of one object."""
    fields = {each["name"]: (each["schema"], each.get("required")) for each in operation.get("parameters", ())}
    body = operation.get("requestBody", {})
    if body:
        fields["body"] = body["content"]["application/json"]["schema"], body.get("required")
    properties = {name: schema for name, (schema, _) in fields.items()}
    return {"properties": properties, "required": [name for name, (_, required) in fields.items() if required]}


def _values(schema):
    """A pattern that is not a plain choice of words stands for itself."""
    if "pattern" in schema:
        choice = CHOICE.fullmatch(schema["pattern"])
        return set(choice[1].split("|")) if choice else {schema["pattern"]}
    return set(schema["enum"]) if "enum" in schema else {schema["const"]} if "const" in schema else None


def _gravity(faults):
    return any(fault.endswith("changes type") for fault in faults[:1]) and len(faults) == 1, len(faults)

"""Writes a bundle as JSON, one entry to a line, so that it is quick to write and easy to compare."""

from rulewright.base.memo import Memo
from rulewright.model.bundle.as_json import json_text, sections
from rulewright.model.bundle.whole import Bundle


def bundle_text(bundle: Bundle, memo: Memo) -> str:
    long = {
        "kinds": {name: memo.call(json_text, kind) for name, kind in bundle.kinds.items()},
        "entries": {id: memo.call(json_text, entry) for id, entry in bundle.entries.items()},
        "left_out": {id: json_text(reason) for id, reason in bundle.left_out.items()},
    }
    top = {key: _lines(long[key], "  ") if key in long else json_text(part) for key, part in sections(bundle).items()}
    return _lines(top, "") + "\n"


def _lines(members: dict[str, str], indent: str) -> str:
    lines = ",\n".join([f"{indent}  {json_text(key)}: {text}" for key, text in members.items()])
    return f"{{\n{lines}\n{indent}}}" if lines else "{}"

"""Writes a bundle as JSON, one entry to a line, so that it is quick to write and easy to compare."""

import json
from collections.abc import Mapping
from typing import Any

_compact = json.JSONEncoder(ensure_ascii=False).encode


def bundle_text(bundle: Mapping[str, Any], written: dict[int, str]) -> str:
    """`written` keeps the text of each entry for the next bundle that holds the same one."""

    def line(key: str, item: Any, is_entry: bool) -> str:
        if is_entry and id(item) in written:
            return written[id(item)]
        text = f"    {_compact(key)}: {_compact(item)}"
        return written.setdefault(id(item), text) if is_entry else text

    def section(key: str, value: Any) -> str:
        if key not in ("kinds", "entries", "left_out") or not value:
            return _compact(value)
        return "{\n" + ",\n".join(line(name, item, key == "entries") for name, item in value.items()) + "\n  }"

    return "{\n" + ",\n".join(f'  "{key}": {section(key, value)}' for key, value in bundle.items()) + "\n}\n"

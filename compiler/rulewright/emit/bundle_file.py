"""Writes a bundle as JSON, one entry to a line, so that it is quick to write and easy to compare."""

from rulewright.base.memo import Memo
from rulewright.model.bundle.as_json import json_text, sections
from rulewright.model.bundle.whole import Bundle


def bundle_file(bundle: Bundle, memo: Memo) -> bytes:
    long = {
        "kinds": [memo.call(_line, name, kind, memo) for name, kind in bundle.kinds.items()],
        "entries": [memo.call(_line, id, entry, memo) for id, entry in bundle.entries.items()],
        "left_out": [_line(id, reason, memo) for id, reason in bundle.left_out.items()],
    }
    pieces = [b"{\n"]
    for key, part in sections(bundle).items():
        pieces.append(f"  {json_text(key)}: ".encode())
        pieces += (b"{\n", b",\n".join(long[key]), b"\n  }") if long.get(key) else [json_text(part).encode()]
        pieces.append(b",\n")
    return b"".join([*pieces[:-1], b"\n}\n"])


def _line(key: str, part: object, memo: Memo) -> bytes:
    return f"    {json_text(key)}: {memo.within_run.call(json_text, part)}".encode()

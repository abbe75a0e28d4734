"""Joins the builder's modules into one classic script, since a page that is opened from disk cannot import."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

_HERE = Path(__file__).parent
_LIBRARIES = ("preact", "hooks", "htm")
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "[./\w]*/(\w+)\.mjs";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:const|class|function\*?) (\w+))", re.MULTILINE)


def builder_script() -> str:
    """Each module runs in a function of its own, after those that it imports, and returns its exports."""
    texts = {path.stem: path.read_text("utf-8") for path in sorted(_HERE.rglob("*.mjs"))}
    needs = {name: [needed for _, needed in _IMPORT.findall(text)] for name, text in texts.items()}
    modules = []
    for name in TopologicalSorter(needs).static_order():
        body = _EXPORT.sub("", _IMPORT.sub(r"const \1 = modules.\2;", texts[name]))
        modules.append(
            f"modules.{name} = (() => {{\n{body}return {{ {', '.join(_EXPORT.findall(texts[name]))} }};\n}})();\n"
        )
    return f'"use strict";\n{{\nconst modules = {{}};\n{"".join(modules)}}}\n'


def vendored_script() -> str:
    return "".join(read(f"vendor/{name}.js") for name in _LIBRARIES)


def read(path: str) -> str:
    return (_HERE / path).read_text("utf-8")

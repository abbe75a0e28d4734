"""Puts the cases to a compiler. `run` runs a command in the current folder, and returns a Result."""

import json
import re
import shutil
from pathlib import Path

from harness import Project
from release.cases import BUILDS, PACKS

RECORDED = Path(__file__).parent / "recorded"
_PLACE = ("file", "line", "column")
_DIAGNOSTIC = ("code", "severity", *_PLACE, "entry", "blocks")
_WORDING = ("message", "old_text", "new_text")

# Run by the release's Python and by the tests alike, in a copy of packs/. It prints what the API offers and gives.
SHIPPED = """
import json, rulewright
names = {}
for pack in ("byte", "sunken-crown", "vaesen", "vaia"):
    bundle = rulewright.make_bundle(pack)
    own = [id.split(".", 2) for id in bundle["entries"] if id.startswith(pack + ".")]
    names[pack] = {
        name: {"fields": list(kind["fields"]), "entries": " ".join(sorted(s for _, of, s in own if of == name))}
        for name, kind in bundle["kinds"].items()
        if kind["pack"] == pack or any(of == name for _, of, _ in own)
    }
print(json.dumps(names))
"""
API = """
import inspect, json, pathlib, rulewright

def raised(function, *paths, **options):
    try:
        function(*paths, **options)
    except rulewright.ContentError as error:
        return {"raised": "ContentError", "diagnostics": error.diagnostics}
    except rulewright.UsageError:
        return {"raised": "UsageError"}

def parameters(function):
    return {name: [one.kind.name, repr(one.default)] for name, one in inspect.signature(function).parameters.items()}

pathlib.Path("bad").mkdir()
pathlib.Path("bad/pack.yaml").write_text("format: 1\\nid: bad\\nneeds: [../names]")
pathlib.Path("bad/a.rules").write_text("knack Lost { requires: Gone }")
bundle = rulewright.make_bundle("lantern", pathlib.Path("marsh"), setting="Frost", tl=3)
print(json.dumps({
    "names": {name: hasattr(rulewright, name) for name in rulewright.__all__},
    "parameters": {name: parameters(getattr(rulewright, name)) for name in ("check", "make_bundle", "build")},
    "check": {"diagnostics": rulewright.check("marsh")},
    "make_bundle": {"packs": bundle["packs"], "view": bundle["view"], "ids": list(bundle["entries"])},
    "build": rulewright.build("lantern", out="public", setting="Thaw", tl="0..1", only="bundle"),
    "built": [path.as_posix() for path in pathlib.Path("public").rglob("bundle.json")],
    "make_bundle of errors": raised(rulewright.make_bundle, "bad"),
    "build of errors": raised(rulewright.build, "bad"),
    "no such path": raised(rulewright.check, "nowhere"),
    "no such setting": raised(rulewright.make_bundle, "names", setting="Nowhere"),
    "no such TL": raised(rulewright.build, "names", tl=99),
}))
"""


def copy_packs():
    shutil.copytree(PACKS, ".", dirs_exist_ok=True)


def without_wording(value):
    """An answer without its sentences, which may change."""
    if isinstance(value, list):
        return [without_wording(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "code" in value:
        return {key: value[key] for key in _DIAGNOSTIC}
    if "column" in value:
        return {key: value[key] for key in _PLACE}
    if "left_out" in value:
        return {**value, "left_out": dict.fromkeys(value["left_out"], "")}
    return {key: without_wording(item) for key, item in value.items() if key not in _WORDING}


def answer(case, run):
    """The exit status and the JSON that a case gives."""
    project = Project(Path.cwd())
    if case.base:
        project.write(case.base).commit()
    if case.files:
        project.write(case.files)
    else:
        copy_packs()
    result = run(*case.arguments)
    if "--format" in case.arguments:
        assert result.out, result.err
        return {"status": result.status, **without_wording(result.json)}
    found = re.findall(r"^(\w+)\[(.+?)\].*\n *--> (.+):(\d+):(\d+)", result.out, re.MULTILINE)
    keys = ("severity", "code", *_PLACE)
    return {"status": result.status, "diagnostics": [dict(zip(keys, one, strict=True)) for one in found]}


def bundles(pack, run):
    """The bundles that a pack's builds give, by view."""
    copy_packs()
    found = {}
    for number, options in enumerate(BUILDS[pack]):
        result = run("build", pack, "--only", "bundle", "--out", f"out-{number}", *options.split())
        assert result.status == 0, result.out + result.err
        for path in sorted(Path(f"out-{number}").glob("*/*/bundle.json")):
            found[path.parent.name] = without_wording(json.loads(path.read_text("utf-8")))
    return found


def own_part(bundle):
    """A bundle without the entries and kinds of the packs that its own pack needs."""
    pack = bundle["packs"][-1]["id"]
    own = {
        part: {id: value for id, value in bundle[part].items() if id.partition(".")[0] == pack}
        for part in ("about", "entries", "left_out")
    }
    return {**bundle, **own, "packs": bundle["packs"][-1:], "kinds": {}}


def commands(run):
    """For each command, what its help offers: each flag, and each choice that a flag takes."""
    offered = {}
    for command in ["", *re.findall(r"^  ([a-z]+) ", run("--help").out, re.MULTILINE)]:
        help = run(*command.split(), "--help").out
        flags = re.findall(r"^  (?:-\w, )?(--[a-z-]+)(?: \{(.*?)\})?", help, re.MULTILINE)
        offered[command] = {flag: dict.fromkeys(filter(None, choices.split(",")), True) for flag, choices in flags}
    return offered


def recorded(name):
    return json.loads((RECORDED / f"{name}.json").read_text("utf-8"))


def recorded_bundles(pack):
    """The stored bundles by view. In the file, null stands for an entry or a kind that is as `all` has it."""
    views = recorded(f"bundles-{pack}")
    for bundle in views.values():
        for part in ("kinds", "entries"):
            bundle[part] = {id: value or views["all"][part][id] for id, value in bundle[part].items()}
    return views

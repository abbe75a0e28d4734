"""What release 0.1.0 accepted still opens and means the same.

A later version may add keys, and warnings with new codes. Nothing in release/recorded may change or go.
"""

import io
import json
from contextlib import redirect_stdout

import jsonschema
import pytest
from ruamel.yaml import YAML

from harness import ROOT, assert_closed, run
from release import asking
from release.cases import BUILDS, CASES, CODES
from rulewright.compile import compile_packs

SCHEMA = json.loads((ROOT / "schemas" / "bundle.schema.json").read_text("utf-8"))


def differences(old, new, path=""):
    """Each place where `new` lacks or changes something of `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        if path.endswith("/entries") and list(old) != list(new):
            yield f"{path}: other entries, or another order: {sorted(old.keys() ^ new.keys())}"
        for key, value in old.items():
            if key not in new:
                yield f"{path}/{key}: gone"
            elif key == "diagnostics":
                kept = [found for found in new[key] if found["code"] in CODES or found["severity"] != "warning"]
                yield from differences(value, kept, f"{path}/{key}")
            else:
                yield from differences(value, new[key], f"{path}/{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (before, after) in enumerate(zip(old, new, strict=True)):
            yield from differences(before, after, f"{path}/{index}")
    elif type(old) is not type(new) or old != new:
        yield f"{path}: was {json.dumps(old)}, is {json.dumps(new)}"


def assert_kept(old, new):
    found = list(differences(old, new))
    assert not found, "\n".join(found)


@pytest.mark.parametrize("pack", BUILDS)
def test_a_pack_gives_the_bundles_that_it_gave(project, pack):
    views = asking.bundles(pack, run)
    for bundle in views.values():
        assert_closed(bundle)
    if pack == "lighthouse":
        views = {view: asking.own_part(bundle) for view, bundle in views.items()}
    assert_kept(asking.recorded_bundles(pack), views)


@pytest.mark.parametrize(("group", "name"), [(group, name) for group, cases in CASES.items() for name in cases])
def test_a_command_answers_as_it_did(project, group, name):
    assert_kept(asking.recorded(group)[name], asking.answer(CASES[group][name], run))


def test_the_api_offers_and_gives_what_it_did(project):
    asking.copy_packs()
    printed = io.StringIO()
    with redirect_stdout(printed):
        exec(asking.API, {})
    assert_kept(asking.recorded("api"), asking.without_wording(json.loads(printed.getvalue())))


@pytest.mark.parametrize("pack", asking.recorded("shipped"))
def test_a_shipped_pack_keeps_its_names_and_what_it_gains_gives_way(pack):
    (game,) = compile_packs([pack], checked=False).games
    released = asking.recorded("shipped")[pack]
    had = {f"{pack}.{name}.{slug}" for name, kind in released.items() for slug in kind["entries"].split()}
    own = {id: entry for id, entry in game.world.catalogue.entries.items() if entry.pack == pack}
    assert had <= own.keys()
    files = manifest_of(pack).get("gives way", [])
    giving_way = {ROOT / "content" / pack / file for file in ([files] if isinstance(files, str) else files)}
    assert [id for id in own.keys() - had if own[id].span.source.path not in giving_way] == []
    for name, kind in game.world.catalogue.kinds.items():
        if kind.pack == pack:
            assert {key for key, field in kind.fields.items() if not field.gives_way} == set(released[name]["fields"])


def manifest_of(pack):
    return YAML().load(ROOT / "content" / pack / "pack.yaml")


def test_every_command_flag_and_choice_is_still_there():
    assert_kept(asking.recorded("commands"), asking.commands(run))


def test_each_code_was_recorded_and_is_still_explained():
    for code, answer in asking.recorded("codes").items():
        assert {found["code"] for found in answer["diagnostics"]} == {code}
        assert run("explain", code).status == 0


@pytest.mark.parametrize("pack", BUILDS)
def test_the_stored_bundles_meet_todays_schema(pack):
    definitions = SCHEMA["$defs"]
    views = asking.recorded(f"bundles-{pack}")
    for bundle in views.values():
        distinct = {part: {id: one for id, one in bundle[part].items() if one} for part in ("kinds", "entries")}
        jsonschema.Draft202012Validator(SCHEMA).validate({**bundle, **distinct})
        for entry in distinct["entries"].values():
            if views["all"]["kinds"].get(entry["kind"], {}).get("role") == "built-in":
                schema = {"$defs": definitions, **definitions[entry["kind"]]}
                jsonschema.Draft202012Validator(schema).validate(entry["fields"])


@pytest.mark.parametrize(
    ("old", "new", "is_kept"),
    [
        ({"a": [{"b": 1}]}, {"a": [{"b": 1, "c": 2}], "d": 3}, True),
        ({"a": None}, {}, False),
        ({"a": 1}, {"a": True}, False),
        ({"a": [1]}, {"a": [1, 2]}, False),
        ({"entries": {"a": 1}}, {"entries": {"a": 1, "b": 2}}, False),
        ({"entries": {"a": 1, "b": 2}}, {"entries": {"b": 2, "a": 1}}, False),
        ({"diagnostics": []}, {"diagnostics": [{"code": "brand-new", "severity": "warning"}]}, True),
        ({"diagnostics": []}, {"diagnostics": [{"code": "brand-new", "severity": "error"}]}, False),
        ({"diagnostics": []}, {"diagnostics": [{"code": "one-sided", "severity": "warning"}]}, False),
    ],
)
def test_only_additions_pass(old, new, is_kept):
    assert (not list(differences(old, new))) == is_kept

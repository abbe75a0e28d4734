"""Walks every type, term and bundle node through every tool and output.

The first tests fail when the language gains a class that the pack in every_construct/ does not use. The rest take
whatever that pack holds, written as .rules and as YAML.
"""

import json
import re
import shutil
from dataclasses import fields, is_dataclass
from enum import Enum
from html import unescape
from pathlib import Path
from typing import get_args

import jsonschema
import pypdf
import pytest

from harness import ROOT, assert_closed, run, snapshot
from rulewright.base.source import Source, Span
from rulewright.bundle.bundler import Bundler
from rulewright.compile import compile_packs
from rulewright.lsp.completion import offers
from rulewright.lsp.context import rules_context
from rulewright.lsp.declared import declared_under, description
from rulewright.model import builtin, terms, types
from rulewright.model.bundle import entries, kinds, nodes
from rulewright.model.kinds import Kind
from rulewright.syntax import tree
from rulewright.syntax.files import parse_file
from rulewright.views.selection import ALL

PACK = ROOT / "tests" / "every_construct"
DECLARED_KINDS = ("stat", "class", "training", "feat", "spell", "weapon")
# These stand only for mistakes, or only while a value is being read.
NEVER_KEPT = {terms.Unknown, types.Form.UNKNOWN, types.Form.POOL, types.Form.RANGE}


def parts_of(*wholes):
    pending = list(wholes)
    while pending:
        part = pending.pop()
        yield part
        if is_dataclass(part):
            pending += (getattr(part, field.name) for field in fields(part))
        elif isinstance(part, dict):
            pending += part.values()
        elif isinstance(part, tuple | list) and not isinstance(part, Span):
            pending += part


def missing(union, *wholes):
    wanted = {one for sort in get_args(union) for one in (sort if issubclass(sort, Enum) else [sort])}
    found = {part if isinstance(part, Enum) else type(part) for part in parts_of(*wholes)}
    return wanted - found - NEVER_KEPT


@pytest.fixture(scope="module")
def game():
    compilation = compile_packs([PACK])
    assert compilation.diagnostics == []
    return compilation.games[0]


def test_the_pack_has_every_term(game):
    assert missing(terms.Term, game.world.pack) == set()


def test_the_pack_has_every_built_in_field_and_every_type(game):
    pack = game.world.pack
    written = [*pack.entries.values(), *pack.families.values()]
    used = {(entry.kind, key) for entry in written for key in entry.fields}
    used |= {(entry.kind, key) for entry in written if entry.signature for key in ("inputs", "keys", "gives")}
    keys = {key for _, key in used}
    assert {*builtin.COMMON_FIELDS, *builtin.OPTION_FIELDS} - keys == set()
    assert {(kind, key) for kind, traits in builtin.BUILT_INS.items() for key in traits.fields} - used == set()
    assert missing(types.DeclaredType, pack.kinds) == set()
    assert missing(types.Type, pack.kinds, [dict(builtin.all_fields(kind)) for kind in pack.kinds.values()]) == set()


def test_the_bundle_has_every_node_type_and_sort_of_entry(game):
    bundle = Bundler(game.prover).bundle(ALL)
    assert missing(nodes.Node, bundle) == set()
    assert missing(kinds.FieldType, bundle) == set()
    sorts = {entries.OptionEntry, *entries.BuiltInEntry.__subclasses__()}
    assert sorts - set(map(type, bundle.entries.values())) == set()


def as_data(node):
    if isinstance(node, tree.Mapping):
        return {field.name.text: as_data(field.value) for field in node.fields}
    if isinstance(node, tree.Sequence):
        return list(map(as_data, node.items))
    return node.text or None


def as_yaml(path):
    """JSON is YAML. Each declaration is a document, which keeps their order."""
    documents = []
    for found in parse_file(Source(path, path.read_text("utf-8"))).value:
        role = {"is": found.role.text} if found.role else {}
        documents.append({found.kind.text: [{"name": found.name.text, **role, **as_data(found.body)}]})
    return "\n---\n".join(json.dumps(one, indent=2, ensure_ascii=False).replace(": null", ":") for one in documents)


@pytest.fixture(params=["rules", "yaml"])
def pack(project, request):
    shutil.copytree(PACK, ".", dirs_exist_ok=True)
    for path in list(Path().glob("*.rules")) if request.param == "yaml" else ():
        project.write({path.with_suffix(".yaml"): as_yaml(path)})
        path.unlink()
    return project


def succeeds(*arguments):
    result = run(*arguments)
    assert result.status == 0, f"{arguments}: {result.out}{result.err}"
    return result


def bundle_of(path, *options):
    succeeds("build", path, "--only", "bundle", "--gm", "--out", "../out", *options)
    return [json.loads(found.read_text("utf-8")) for found in sorted(Path("../out").rglob("bundle.json"))]


def test_both_syntaxes_give_one_bundle_that_fits_its_schema(pack):
    bundles = bundle_of(".")
    assert bundles == bundle_of(PACK)
    schema = json.loads((ROOT / "schemas" / "bundle.schema.json").read_text("utf-8"))
    for bundle in bundles:
        jsonschema.validate(bundle, schema)
        assert_closed(bundle)
        for entry in bundle["entries"].values():
            jsonschema.validate(entry["fields"], bundle["kinds"][entry["kind"]]["schema"])


def test_fmt_gives_the_layout_back(project):
    shutil.copytree(PACK, ".", dirs_exist_ok=True)
    for path in Path().glob("*.rules"):
        project.write({path: re.sub(r"\n +", "\n\t ", project.read(path)).replace(": ", ":   ").replace(" {\n", "{\n")})
    succeeds("fmt")
    assert snapshot(Path()) == snapshot(PACK)


def test_everything_can_be_renamed(pack, game):
    pack.commit()
    written = [*game.world.pack.entries.values(), *game.world.pack.families.values()]
    renamed = [entry for entry in written if not entry.membership and entry.kind != "chapter"]
    for entry in renamed:
        succeeds("rename", entry.id, f"Other {entry.name}")
    assert pack.check("--strict", "--against", "HEAD") == []
    difference = succeeds("diff", "--against", "HEAD", "--format", "json").json
    assert {one["old_name"] for one in difference["renamed"]} == {entry.name for entry in renamed}
    assert [difference[key] for key in ("added", "removed", "kinds", "consequences")] == [[]] * 4
    assert [(one["id"], one["field"]) for one in difference["changed"]] == [("every.feat.peaceful", "aliases")]


def test_every_measure_and_unit_can_be_renamed(pack):
    for old, new in (("gp", "gold crown"), ("cp", "¢"), ("coin.sp", "shilling"), ("coin", "money")):
        succeeds("rename", old, new)
    assert pack.check() == []
    assert not re.search(rb"\b([gsc]p|coin)\b", b"".join(snapshot(Path()).values()))
    assert succeeds("eval", "Haggle(1 gold crown 5 shilling)").out == "0.78 gold crown\n"


def test_diff_sees_every_field_go(project, game):
    """Whatever line of an entry is taken away, the pack has an error or `diff` has something to say."""
    shutil.copytree(PACK, ".", dirs_exist_ok=True)
    project.commit()
    text, seen = project.read("entries.rules"), set()
    for found in parse_file(Source(Path("entries.rules"), text)).value:
        for field in found.body.fields:
            is_news = (found.kind.text, field.key) not in seen and field.value.span.text
            seen.add((found.kind.text, field.key))
            if is_news and field.key not in ("allow", "id", "may_not_combine_with"):  # the last is said twice
                project.write({"entries.rules": text[: field.name.span.start] + text[field.value.span.end :]})
                said = succeeds("diff", "--against", "HEAD").out
                assert "No changes" not in said, field.key
                assert "numerator" not in said, said
                assert "every." not in said, said


@pytest.mark.parametrize("kind", DECLARED_KINDS)
def test_a_sheet_comes_back_the_same(project, kind):
    shutil.copytree(PACK, ".", dirs_exist_ok=True)
    # A sheet has a family as its members, and a copy as an entry of its own, which no patch follows.
    text = project.read("entries.rules").replace("with copies: yes", "with copies: no")
    project.write({"entries.rules": text}).commit()
    rows = succeeds("export", "--to", "csv", "--kind", kind).out.splitlines()
    project.write({"../sheet.csv": "\n".join(row for row in rows if not row.startswith('"Focus'))})
    for one in reversed(parse_file(Source(Path("entries.rules"), text)).value):
        if one.kind.text == kind and not one.body.get("for_each"):
            text = text[: one.kind.span.start] + text[one.body.span.end :]
    project.write({"entries.rules": text})
    succeeds("import", "../sheet.csv", "--kind", kind, "--out", "sheet.rules")
    assert succeeds("diff", "--against", "HEAD").out == "No changes in meaning since HEAD.\n"


def test_the_schema_for_editors_takes_the_yaml_and_knows_every_field(game):
    schema = succeeds("export", PACK, "--to", "schema", "--gm").json
    for path in PACK.glob("*.rules"):
        for document in as_yaml(path).split("\n---\n"):
            data = json.loads(re.sub(r":(,?)$", r": null\1", document, flags=re.MULTILINE))
            jsonschema.validate(data, schema)
            assert data.keys() <= schema["properties"].keys()
    for kind in game.names.kinds.values():
        known = schema["definitions"][kind.name]["properties"]
        assert {key.replace("_", " ") for key in builtin.all_fields(kind)} <= known.keys()
    assert schema["definitions"]["weapon"]["properties"]["price"]["description"] == "New, in a city."


def test_everything_can_be_shown(game):
    declared = [*game.names.kinds.values(), *game.names.measures.values()]
    for one in declared:
        assert succeeds("show", f"{'kind' if isinstance(one, Kind) else 'measure'}.{one.name}", PACK).out
    for id in game.world.entries:
        assert_reads_well(succeeds("show", id, PACK).out)


def assert_reads_well(text):
    """No value has been printed as the program holds it."""
    assert not re.search(r"numerator|Fraction\(|\w+\(\w+=|\bNone\b|\bTrue\b|object at 0x", text)


def built(folder, pattern):
    return " ".join(path.read_text("utf-8") for path in Path(folder).rglob(pattern))


def markdown():
    succeeds("build", PACK, "--only", "markdown", "--gm")
    return built("build", "*.md").replace("\\", "")


def site():
    succeeds("build", PACK, "--only", "site", "--gm")
    return unescape(re.sub(r"<script.*?</script>|<[^>]+>", "", built("build", "*.html"), flags=re.DOTALL))


def pdf():
    succeeds("export", PACK, "--to", "pdf", "--gm", "--out", "book.pdf")
    return " ".join(page.extract_text() for page in pypdf.PdfReader("book.pdf").pages)


def foundry():
    succeeds("export", PACK, "--to", "foundry", "--gm", "--out", "module")
    documents = [json.loads(path.read_text("utf-8")) for path in Path("module").rglob("*.json")]
    pages = [part for part in parts_of(documents) if isinstance(part, str) and "</" in part]
    names = [document.get("name", "") for document in documents]
    return unescape(re.sub(r"<[^>]+>", "", " ".join([*names, *pages])))


@pytest.mark.parametrize("output", [markdown, site, pdf, foundry])
def test_every_output_prints_every_value_as_it_was_typed(project, game, output):
    text = output()
    assert_reads_well(text)
    weapons = [dict(entry.fields) for entry in game.world.catalogue.each("weapon")]
    typed = {part.text for part in parts_of(weapons) if isinstance(part, terms.Quantity | terms.Throw)}
    unspaced = "".join(text.split())
    expected = {*typed, "750 gp", "Big Hammer", "Athletics", "up to 3 times"}
    assert {one for one in expected if "".join(one.split()) not in unspaced} == set()


def test_the_language_server_knows_every_field_and_unit(game):
    memo = game.prover.workspace.memo
    sources = {entry.span.source for entry in game.world.entries.values() if entry.span.source.path.suffix == ".rules"}
    for source in sources:
        for found in parse_file(source).value:
            for field in found.body.fields:
                under = declared_under(field.name.span, game, memo)
                assert field.name.text.removeprefix("add ") in description(under.declared)
                offered, _ = offers(rules_context(source.text[: field.name.span.start]), game.names)
                assert field.name.text.removeprefix("add ") in [offer.label for offer in offered]
        for unit in re.finditer(r"(?<=\d )[gsc]p\b", source.text):
            assert declared_under(Span(source, *unit.span()), game, memo).home.text == unit[0]
            offered, _ = offers(rules_context(source.text[: unit.start()]), game.names)
            assert unit[0] in [offer.label for offer in offered], source.text[: unit.end()][-40:]

import json
import re
import shutil
import subprocess
import sys
import zipfile

import jsonschema
import pypdf
import pytest
from ruamel.yaml import YAML

import rulewright
from harness import NODE_MODULES, ROOT, outside_tool, run

RULES = """
skill Dodge {}
ability Effort { for each: skill; skill: it }
ability Tumble { requires: Dodge; summary: "#panic() $x$ <b> @UUID[Macro.x] ]] `[[/r 1d6]]`" }
weapon Rapier { price: 8 }
weapon Laser { tl: 9 }
table Luck { dice: d0..7; gives: ability; rows: {0..2, 7: Tumble; 3..6: "Effort (Dodge)"} }
table Omens { dice: d66; rows: {11..16: Rain; 21..66: Sun} }
setting Old World { tl: 3 }
"""


def documents(folder):
    return {
        document["_id"]: document
        for path in folder.glob("*.json")
        for document in [json.loads(path.read_text("utf-8"))]
    }


def exported(project):
    result = run("export", "--to", "foundry", "--setting", "Old World", "--out", "module")
    assert result.status == 0, result.err
    return result.out, *(documents(project.folder / "module" / "src" / name) for name in ("rules", "tables"))


def test_foundry_documents_link_to_each_other_and_keep_their_ids_through_a_rename(project):
    _, journal, tables = exported(project.pack(RULES))
    by_name = {document["name"]: document for document in journal.values()}
    content = by_name["Tumble"]["pages"][0]["text"]["content"]
    assert re.findall(r"@UUID\[Compendium.t-old-world.rules.JournalEntry.(\w{16})\]", content) == [
        by_name["Dodge"]["_id"]
    ]
    assert not re.search(r"<b>|@UUID\[Macro|\[\[", content)
    assert (journal[by_name["Tumble"]["folder"]]["name"], "Laser" in by_name) == ("Abilities", False)
    assert sorted(
        (table["formula"], [result["range"] for result in table["results"]]) for table in tables.values()
    ) == [("1d6", [[1, 1], [2, 6]]), ("1d8-1", [[0, 2], [7, 7], [3, 6]])]
    assert [run("rename", *names).status for names in (("Dodge", "Evade"), ("Evade", "Duck"), ("Luck", "Fate"))] == [
        0
    ] * 3
    assert [found.keys() for found in exported(project)[1:]] == [journal.keys(), tables.keys()]


def test_every_foundry_document_names_its_version_and_no_command_is_chained(project):
    printed, journal, tables = exported(project.pack(RULES))
    outer = [*journal.values(), *tables.values()]
    inner = [part for document in outer for part in (*document.get("pages", ()), *document.get("results", ()))]
    assert {document["_stats"]["coreVersion"] for document in (*outer, *inner)} == {"13.341"}
    assert (printed.count("\n  npx "), "&&" in printed) == (2, False)


def test_foundrys_own_tool_packs_and_unpacks_the_module_unchanged(project):
    fvtt = outside_tool(NODE_MODULES / ".bin" / "fvtt")
    printed, *packs = exported(project.pack(RULES))
    for arguments in re.findall(r"npx --yes @foundryvtt/foundryvtt-cli (.*)", printed):
        subprocess.run([fvtt, *arguments.split()], cwd="module", check=True, capture_output=True)
    for pack, written in zip(json.loads(project.read("module/module.json"))["packs"], packs, strict=True):
        subprocess.run(
            [fvtt, "package", "unpack", "-n", pack["name"], "--in", "packs", "--out", f"back/{pack['name']}"],
            cwd="module",
            check=True,
            capture_output=True,
        )
        back = documents(project.folder / "module" / "back" / pack["name"])
        assert (
            {id: {key: value for key, value in document.items() if value != []} for id, document in back.items()}
            == written
            != {}
        )


def test_the_handbook_has_its_parts_and_keeps_text_as_text(project):
    project.pack(RULES, manifest="chapters: [intro.md]").write(
        {"intro.md": "# Welcome\n\n- See [[Rapier]] and [[Laser]].\n\n| a | b |\n|---|---|\n| 1 | 2 |\n"}
    )
    assert run("export", "--to", "pdf", "--setting", "Old World", "--out", "book.pdf").status == 0
    pages = pypdf.PdfReader("book.pdf").pages
    texts = [page.extract_text() for page in pages]
    assert ("Old World" in texts[0], "Contents" in texts[1], "Index" in texts[-1], "Laser" in texts[-1]) == (
        True,
        True,
        True,
        False,
    )
    assert "#panic() $x$ <b>" in "".join(texts)
    assert len(pages[-1]["/Annots"]) >= 7
    assert run("export", "--to", "pdf", "--out", "book.pdf").status == 2


def test_the_schema_accepts_real_yaml_and_knows_fields_and_names(project):
    schema = run("export", "--to", "schema", "byte").json
    validator = jsonschema.Draft7Validator(schema)
    for path in (ROOT / "content" / "byte").glob("*/*.yaml"):
        validator.validate(json.loads(json.dumps(YAML(typ="safe").load(path))))
    assert not validator.is_valid({"weapon": [{"name": "Axe", "price": [1]}]})
    assert "Fencing" in schema["definitions"]["names of skill"]["anyOf"][0]["enum"]


HIGHLIGHT = """
const fs = require("fs"), textmate = require("vscode-textmate"), oniguruma = require("vscode-oniguruma");
const wasm = fs.readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm"));
const onigLib = oniguruma.loadWASM(wasm.buffer).then(() => oniguruma);
const loadGrammar = async () => JSON.parse(fs.readFileSync(process.argv[1]));
const registry = new textmate.Registry({onigLib, loadGrammar});
registry.loadGrammar("source.rulewright").then((grammar) => {
  const line = process.argv[2];
  const pair = (token) => [line.slice(token.startIndex, token.endIndex).trim(), token.scopes.at(-1)];
  console.log(JSON.stringify(grammar.tokenizeLine(line).tokens.map(pair)));
});
"""


def test_the_textmate_grammar_highlights(project):
    outside_tool(NODE_MODULES / "vscode-textmate")
    line = 'ability Tide Dancer { requires: Sandor or not Orc; page: 66; summary: "[[Orc]] # no" } # yes'
    arguments = [outside_tool("node"), "-e", HIGHLIGHT, ROOT / "grammar" / "vscode" / "rules.tmLanguage.json", line]
    scopes = dict(json.loads(subprocess.run(arguments, cwd=NODE_MODULES, capture_output=True, check=True).stdout))
    words = ("ability", "Tide Dancer", "requires", "not", "66", "[[Orc]]", "# no", "# yes")
    assert [scopes[word].partition(".")[0] for word in words] == [
        "storage",
        "entity",
        "variable",
        "keyword",
        "constant",
        "markup",
        "string",
        "comment",
    ]


def test_the_vs_code_extension_packages(project):
    vsce = outside_tool(NODE_MODULES / ".bin" / "vsce")
    shutil.copytree(ROOT / "grammar" / "vscode", "extension", ignore=shutil.ignore_patterns("node_modules"))
    for command in (
        [outside_tool("npm"), "install", "--no-audit"],
        [vsce, "package", "--allow-missing-repository", "--skip-license", "--out", "a.vsix"],
    ):
        subprocess.run(command, cwd="extension", check=True, capture_output=True)
    names = zipfile.ZipFile("extension/a.vsix").namelist()
    assert {
        "extension/extension.js",
        "extension/rules.tmLanguage.json",
        "extension/node_modules/vscode-languageclient/node.js",
    } <= set(names)


def test_the_python_api(project):
    project.pack(RULES)
    assert rulewright.check() == []
    assert rulewright.make_bundle(project.folder, setting="Old World") == project.bundle("old-world")
    rulewright.build(out="elsewhere", tl=3, only="bundle")
    assert (project.folder / "elsewhere/t/tl-3/bundle.json").exists()
    with pytest.raises(rulewright.UsageError):
        rulewright.check("nowhere")
    with pytest.raises(rulewright.ContentError) as raised:
        rulewright.make_bundle(project.pack("ability A { requires: B }").folder)
    assert raised.value.diagnostics == project.check()


def test_check_loads_none_of_what_only_other_commands_need(project):
    project.pack(RULES.replace("table", "# table"))
    script = "import sys; from rulewright.cli.main import main; main(['check']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "lark" in loaded
    assert not {"pygls", "typst", "jinja2", "openpyxl", "jsonschema", "icepool", "markdown_it"} & set(loaded)

import asyncio
import io
import json
import subprocess

import pytest
import pytest_lsp
from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities

from harness import COMMAND, Project, run

BASE = """
skill Dodge {}
kind armor { weight: one of light, heavy; bonus: map of skill to number }
measure coin { cp: 1; gp: 100 }
kind ware { cost: coin; half: coin = cost / 2; help: {cost: "In a city."} }
ability Reflexes { tl: 2..4; summary: "Quick on the feet." }
setting Old World { tl: 3 }
"""


class Editor:
    def __init__(self, client, project):
        self.client, self.project = client, project

    def open(self, name, text):
        """A | in the text marks the cursor. The file is never saved."""
        self.uri = (self.project.folder / name).as_uri()
        before = text.partition("|")[0].split("\n")
        self.text = text.replace("|", "")
        self.document = types.TextDocumentIdentifier(self.uri)
        self.at = {
            "text_document": self.document,
            "position": types.Position(len(before) - 1, len(before[-1].encode("utf-16-le")) // 2),
        }
        self.client.text_document_did_open(
            types.DidOpenTextDocumentParams(types.TextDocumentItem(self.uri, "rulewright", 1, self.text))
        )

    def change(self, text):
        self.text = text
        whole = types.TextDocumentContentChangeWholeDocument(text)
        self.client.text_document_did_change(
            types.DidChangeTextDocumentParams(types.VersionedTextDocumentIdentifier(2, self.uri), [whole])
        )

    async def diagnostics(self, *codes, uri=None):
        async with asyncio.timeout(60):
            while [
                found.code for found in self.client.diagnostics.get(uri or self.uri, [types.Diagnostic(None, "")])
            ] != list(codes):
                await asyncio.sleep(0.02)
        return self.client.diagnostics[uri or self.uri]

    def applied(self, edits):
        lines = [line.encode("utf-16-le") for line in io.StringIO(self.text, newline="")]
        data = b"".join(lines)
        for edit in sorted(edits, key=lambda edit: edit.range.start, reverse=True):
            start, end = (
                sum(map(len, lines[: at.line])) + 2 * at.character for at in (edit.range.start, edit.range.end)
            )
            data = data[:start] + edit.new_text.encode("utf-16-le") + data[end:]
        return data.decode("utf-16-le")


@pytest_lsp.fixture(config=ClientServerConfig(server_command=[*COMMAND, "lsp"]))
async def client(lsp_client: LanguageClient, tmp_path):
    Project(tmp_path).pack(BASE, at="t").homebrew()
    capabilities = client_capabilities("visual-studio-code")
    folder = types.WorkspaceFolder(tmp_path.as_uri(), "packs")
    await lsp_client.initialize_session(types.InitializeParams(capabilities, workspace_folders=[folder]))
    yield
    await lsp_client.shutdown_session()


@pytest.fixture
def editor(client, tmp_path):
    return Editor(client, Project(tmp_path))


async def test_diagnostics_follow_an_unsaved_buffer_and_offer_their_fix(editor):
    editor.open("brew/new.rules", 'ability "E\u0301pée 😀" { requires: Reflexs }\r\n')
    (found,) = await editor.diagnostics("unknown-name")
    (action,) = await editor.client.text_document_code_action_async(
        types.CodeActionParams(editor.document, found.range, types.CodeActionContext([found]))
    )
    fixed = editor.applied(action.edit.changes[editor.uri])
    assert fixed == 'ability "E\u0301pée 😀" { requires: Reflexes }\r\n'
    editor.change(fixed.replace("{", "{ tl: 1..3;"))
    await editor.diagnostics("partly-unavailable")
    editor.change(fixed)
    await editor.diagnostics()


async def test_an_edit_rechecks_the_packs_that_need_this_one(editor):
    editor.project.homebrew("ability A { requires: Reflexes }").write({"t/main.rules": BASE})
    editor.open("t/main.rules", BASE.replace("Reflexes", "Instinct"))
    await editor.diagnostics("unknown-name", uri=(editor.project.folder / "brew" / "main.rules").as_uri())


@pytest.mark.parametrize("is_told", [True, False])
async def test_a_needed_pack_that_goes_is_missed(editor, is_told):
    manifest = editor.project.folder / "t" / "pack.yaml"
    editor.open("brew/new.rules", "ability A { requires: Reflexs }")
    await editor.diagnostics("unknown-name")
    manifest.unlink()
    if is_told:
        gone = types.FileEvent(manifest.as_uri(), types.FileChangeType.Deleted)
        editor.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([gone]))
    else:
        editor.change(f"{editor.text}\n")
    await editor.diagnostics("missing-pack", uri=(editor.project.folder / "brew" / "pack.yaml").as_uri())
    await editor.diagnostics()


DEFINITIONS = """
kind charm is option { power: number }
ability Parry {}
ability Guard { aliases: Block }
formula Twice { inputs: {n: number}; value: 2 * n }
"""
EDITS_ELSEWHERE = [
    ("ability Parry {}", "", "unknown-name"),
    ("ability Parry {}", "ability Parry {}; advantage Parry {}", "ambiguous-name"),
    ("ability Parry {}", "ability Riposte { was: Parry }", "former-name"),
    ("ability Parry {}", "weapon Parry {}", "wrong-kind"),
    ("aliases: Block", "", "unknown-name"),
    ("{n: number}", "{n: number; m: number}", "wrong-arguments"),
    ("power: number", "power: number 1..2", "out-of-range"),
]


async def test_an_edit_reaches_the_files_that_were_not_touched(editor):
    untouched = "charm Luck { power: 3; requires: Parry and Block and Dodge >= Twice(1) }"
    editor.project.write({"brew/other.rules": untouched})
    uri = (editor.project.folder / "brew" / "other.rules").as_uri()
    editor.open("brew/main.rules", DEFINITIONS)
    await editor.diagnostics()
    for old, new, code in EDITS_ELSEWHERE:
        editor.change(DEFINITIONS.replace(old, new))
        await editor.diagnostics(code, uri=uri)
        editor.change(DEFINITIONS)
        await editor.diagnostics(uri=uri)
    editor.change(f"\n\n{DEFINITIONS}")
    found = await editor.client.text_document_references_async(
        types.ReferenceParams(types.ReferenceContext(False), editor.document, types.Position(4, 9))
    )
    assert [place.uri for place in found] == [uri]


async def test_the_last_wave_is_what_check_says(editor):
    editor.project.write(
        {"brew/a.rules": "setting First { exclude: ancestry }\nrule One { holds: count(ancestry) = 1 }"}
    )
    editor.open("brew/main.rules", "ancestry Elf {}")
    await editor.diagnostics("no-legal-character", uri=(editor.project.folder / "brew" / "a.rules").as_uri())
    text = "ancestry Elf {}\nsetting Second { exclude: ancestry }\nability A { tl: 1; requires: Reflexes }"
    editor.change(text)
    await editor.diagnostics("unavailable-at-tl")
    editor.project.write({"brew/main.rules": text})
    assert editor.project.codes(editor.project.folder) == ["no-legal-character", "unavailable-at-tl"]


async def test_a_character_from_before_an_edit_proves_nothing_after_it(editor):
    rules = """
        kind rank is rated 0..3 {}
        rank Lore {}
        rule Slots { holds: count(advantage) <= Lore }
        advantage A {}; advantage B { requires: A }; advantage C { requires: B }
        setting Marker { exclude: Missing }
    """
    editor.open("brew/main.rules", rules)
    await editor.diagnostics("unknown-name")
    editor.change(rules.replace("0..3", "0..2").replace("exclude: Missing", ""))
    await editor.diagnostics("unobtainable")


COMPLETIONS = [
    ("a.rules", "abi|", "ability", "Dodge"),
    ("a.rules", "ability A {\n  page: 1\n  ma|", "may not combine with", "price"),
    ("a.rules", "ability Unclosed {\nweapon A { skill: Do|", "Dodge", "Reflexes"),
    ("a.rules", "ability A { requires: Dodge >= 1 and\n  Ref|", "Reflexes", "Old World"),
    ("a.rules", "armor A { weight: |}", "heavy", "Dodge"),
    ("a.rules", "armor A { bonus: {|", "Dodge", "weight"),
    ("a.rules", 'ability A { summary: "See [[Old|', "Old World", "ability"),
    ("a.rules", "patch Reflexes { in: |", "Old World", "Dodge"),
    ("a.rules", "kind x { y: list of |", "skill", "Dodge"),
    ("a.rules", "mea|", "measure", "Dodge"),
    ("a.rules", "kind x { y: |", "coin", "Dodge"),
    ("a.rules", "kind x { y: list of de|", "decimal", "Dodge"),
    ("a.rules", "kind x { y: coin = 5 |", "gp", "text"),
    ("a.rules", "patch kind ware { third: coin = co|", "cost", "text"),
    ("a.rules", "patch kind ware { help: {|", "half", "text"),
    ("a.rules", "ware A { cost: 1 gp 5 |", "cp", "Dodge"),
    ("a.rules", "ability A { times: |", "any", "Dodge"),
    ("a.rules", "ability A { grants: 2 of (Re|", "Reflexes", "Dodge"),
    ("a.rules", "ability A { requires: dis|", "distinct", "Old World"),
    ("a.rules", "skill A { gr|", "grants", "times"),
    ("a.rules", "character A { options: 2 x Re|", "Reflexes", "Dodge"),
    ("a.rules", "patch every |", "ware", "Dodge"),
    ("a.rules", "patch every ware where |", "cost", "Dodge"),
    ("a.rules", "patch every ware where cost > 0 { wi|", "with copies", "requires"),
    ("a.rules", "patch Reflexes, Do|", "Dodge", "ware"),
    ("a.yaml", "ware:\n  - name: A\n    cost: 5 g|", "gp", "Dodge"),
    ("a.yaml", "patch:\n  - name: every ware\n    ha|", "half", "requires"),
    ("a.yaml", "kind:\n  - name: x\n    fields:\n      y: |", "dice", "Dodge"),
    ("a.yaml", "wea|", "weapon", "price"),
    ("a.yaml", "weapon:\n  - name: A\n    pr|", "price", "requires"),
    ("a.yaml", "ability:\n  - name: A\n    excludes:\n      - |", "Reflexes", "Old World"),
    ("a.yaml", "weapon:\n  - {name: A, traits: [a, b], skill: D|", "Dodge", "price"),
]


async def test_completion_suits_the_place_in_a_half_typed_file(editor):
    for number, (name, text, offered, not_offered) in enumerate(COMPLETIONS):
        editor.open(f"brew/{number}{name}", text)
        items = {
            item.label: item
            for item in await editor.client.text_document_completion_async(types.CompletionParams(**editor.at))
        }
        assert offered in items and not_offered not in items, text
        assert offered in editor.applied([items[offered].text_edit])


async def test_hover_definition_references_and_outline(editor):
    editor.open("brew/a.rules", 'ability "😀 A" { requires: Refl|exes }\nability Half {\n  requires: (')
    hover = await editor.client.text_document_hover_async(types.HoverParams(**editor.at))
    assert hover.contents.value.split("\n\n")[1:] == ["Quick on the feet.", "Settings: Old World", "Tech Levels: 2-4"]
    target = await editor.client.text_document_definition_async(types.DefinitionParams(**editor.at))
    assert (target.uri.endswith("t/main.rules"), target.range.start) == (True, types.Position(4, 8))
    found = await editor.client.text_document_references_async(
        types.ReferenceParams(types.ReferenceContext(False), **editor.at)
    )
    assert [(place.uri, place.range.start.character) for place in found] == [(editor.uri, 27)]
    outline = await editor.client.text_document_document_symbol_async(types.DocumentSymbolParams(editor.document))
    assert [symbol.name for symbol in outline] == ["😀 A", "Half"]


DECLARED = [
    ("a.rules", "ware A { co|st: 5 gp }", "In a city", "cost: coin"),
    ("a.yaml", "ware:\n  - name: A\n    co|st: 5 gp", "In a city", "cost: coin"),
    ("a.rules", "ware A { cost: 5 g|p }", "100 cp", "gp: 100"),
    ("a.yaml", 'ware:\n  - {name: A, cost: "1 gp 5 c|p"}', "100 cp", "cp: 1"),
    ("a.rules", "wa|re A { cost: 0 }", "In a city", "ware {"),
    ("a.rules", "kind toll { fee: list of co|in }", "a measure", "coin {"),
    ("a.rules", "check Cheap { for each: ware; holds: it.ha|lf < 9 gp }", "cost / 2", "half: coin"),
]


async def test_hover_and_definition_know_kinds_fields_measures_and_units(editor):
    for name, text, said, home in DECLARED:
        editor.open(f"brew/{name}", text)
        hover = await editor.client.text_document_hover_async(types.HoverParams(**editor.at))
        assert said in hover.contents.value, text
        start = (await editor.client.text_document_definition_async(types.DefinitionParams(**editor.at))).range.start
        assert editor.project.read("t/main.rules").split("\n")[start.line][start.character :].startswith(home)
        editor.client.text_document_did_close(types.DidCloseTextDocumentParams(editor.document))


async def test_a_unit_is_renamed_in_every_pack(editor):
    editor.open("brew/a.rules", "ware A { cost: 5 g|p 1 cp }")
    edit = await editor.client.text_document_rename_async(types.RenameParams(new_name="crown", **editor.at))
    assert editor.applied(edit.changes[editor.uri]) == "ware A { cost: 5 crown 1 cp }"
    assert len(edit.changes) == 2


async def test_definition_leads_into_a_shipped_pack(editor):
    editor.project.homebrew(id="nordic", needs="vaesen")
    editor.open("nordic/a.yaml", "example:\n  - {name: E, of: Skill T|est}")
    target = await editor.client.text_document_definition_async(types.DefinitionParams(**editor.at))
    assert "/content/vaesen/" in target.uri


async def test_rename_and_formatting(editor):
    editor.open("brew/a.rules", "ability   É|pée{}\nability B {requires: epee}")
    edit = await editor.client.text_document_rename_async(types.RenameParams(**editor.at, new_name="Sabre"))
    with pytest.raises(JsonRpcException, match="already"):
        await editor.client.text_document_rename_async(types.RenameParams(**editor.at, new_name="B"))
    editor.change(editor.applied(edit.changes[editor.uri]))
    edits = await editor.client.text_document_formatting_async(
        types.DocumentFormattingParams(editor.document, types.FormattingOptions(2, True))
    )
    assert editor.applied(edits) == "ability Sabre { was: epee }\nability B { requires: Sabre }\n"


async def test_only_cr_and_lf_end_a_line(editor):
    editor.open("brew/a.rules", "# one\u2028# two\x0c\x85\nability A {}\u2029ability B { requires: |A }\n")
    at = types.Position(1, 36)
    typed = types.TextDocumentContentChangePartial(types.Range(at, at), " and Reflexs")
    editor.client.text_document_did_change(
        types.DidChangeTextDocumentParams(types.VersionedTextDocumentIdentifier(2, editor.uri), [typed])
    )
    (found,) = await editor.diagnostics("unknown-name")
    assert found.range == types.Range(types.Position(1, 41), types.Position(1, 48))
    place = await editor.client.text_document_definition_async(types.DefinitionParams(**editor.at))
    assert place.range.start == types.Position(1, 8)


async def test_neither_a_rename_nor_a_quick_fix_changes_the_meaning(editor):
    editor.open(
        "brew/a.rules", "attribute Lo|ad { was: vigor }\nformula F { inputs: {load: number; n: number}; value: Vigor }"
    )
    *_, found = await editor.diagnostics("never-used", "never-used", "former-name")
    context = types.CodeActionContext([found])
    assert not await editor.client.text_document_code_action_async(
        types.CodeActionParams(editor.document, found.range, context)
    )
    editor.change(editor.text.replace("Vigor", "Load").replace("load: number; ", ""))
    with pytest.raises(JsonRpcException, match="change the meaning"):
        await editor.client.text_document_rename_async(types.RenameParams(**editor.at, new_name="N"))


def test_the_server_leaves_quietly_when_told_to():
    requests = [{"id": 1, "method": "initialize", "params": {"capabilities": {}}}, {"id": 2, "method": "shutdown"}]
    bodies = [json.dumps({"jsonrpc": "2.0", **message}) for message in (*requests, {"method": "exit"})]
    sent = "".join(f"Content-Length: {len(body)}\r\n\r\n{body}" for body in bodies).encode()
    result = subprocess.run([*COMMAND, "lsp"], input=sent, capture_output=True, timeout=60)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.parametrize(("command", "package"), [(["lsp"], "pygls"), (["export", "--to", "pdf"], "typst")])
def test_a_missing_extra_says_what_to_install(project, monkeypatch, command, package):
    project.pack()
    monkeypatch.setattr("rulewright.cli.common.find_spec", lambda module: None)
    result = run(*command)
    assert (result.status, f"pip install {package}" in result.err) == (2, True)

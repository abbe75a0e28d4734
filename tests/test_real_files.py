import codecs
import os
import subprocess
import sys
import unicodedata

import pytest

from harness import COMMAND, GAME, run, snapshot
from rulewright.base.memo import Memo
from rulewright.load.packs import load_packs

FILES = {
    "pack.yaml": 'format: 1\nid: t\ntitle: "Épées et dagues"\n',
    "kinds.rules": GAME,
    "a.rules": 'ability Naïve Guard {\n  tl: 3-5\n  summary: "Très bien, really."\n}\n',
    "b.yaml": 'ability:\n  - name: Épée\n    tl: 3-5\n    requires: Naïve Guard\n    summary: "A fine blade."\n',
}


def curled(text):
    return "".join(part + "“”"[number % 2] for number, part in enumerate(text.split('"')))[:-1]


SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "windows-1252 with a DOS end mark": lambda text: text.encode("cp1252") + b"\x1a",
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "zero-width spaces": lambda text: text.replace("e", "e\u200b").encode(),
    "curly quotes": lambda text: curled(text).encode(),
    "en dash": lambda text: text.replace("3-5", "3–5").encode(),
    "TL prefix": lambda text: text.replace("3-5", "TL 3-5").encode(),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "capitalised keys": lambda text: (
        text.replace("tl:", "TL:")
        .replace("name:", "Name:")
        .replace("id:", "ID:")
        .replace("ability", "Ability")
        .encode()
    ),
    "tabs in .rules": lambda text: (text.replace("  ", "\t") if "{" in text else text).encode(),
    "no final line end": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_as_people_save_it_gives_the_same_bundle(project, way):
    clean = project.write(FILES).bundle()
    assert project.write({name: SAVED_AS[way](text) for name, text in FILES.items()}).bundle() == clean


def test_ideographic_spaces_stand_between_things_as_any_others_do(project):
    rules = 'ability A { tags: b (c), \n  d \n  note: "e\u3000f" ; tl: 3 # g\n} \n ability B { requires: A or \n A }\n'
    clean = project.pack(rules.encode()).bundle()
    assert clean["entries"]["t.ability.a"]["note"] == "e\u3000f"
    assert project.pack(rules.replace(" ", "\u3000").encode()).bundle() == clean
    assert run("fmt").status == 0
    assert project.bundle() == clean


@pytest.mark.parametrize("space", ["\t", "  ", "\u3000"])
def test_any_space_can_stand_between_the_words_of_the_language(project, space):
    rules = "kind w { cost: decimal 0..2 = 1 }; w A {}; patch every w { cost: 2 }"
    rules += "; table T { rows: {1 or less: a; 2 or more: b} }; kind v { size: number 3 or less? }"
    clean = project.pack(rules).bundle()
    assert clean["entries"]["t.w.a"]["fields"]["cost"]["text"] == "2"
    assert project.pack(rules.replace(" ", space).encode()).bundle() == clean


@pytest.mark.parametrize("text", ["\na\n_\nb\n", "\n_a\n__b\n_", "\n  __a\n  __b\n  _"])
def test_fmt_keeps_the_ideographic_spaces_in_a_long_text(project, text):
    project.pack(f'ability A {{ text: """{text}""" }}'.replace("_", "\u3000").encode())
    before = project.entry("ability.a")["text"]
    assert "\u3000" in before
    assert (run("fmt").status, run("fmt", "--check").status) == (0, 0)
    assert project.entry("ability.a")["text"] == before


def test_a_very_short_file_in_utf16_without_a_mark(project):
    assert (
        project.pack().write({"a.yaml": "# a\n".encode("utf-16-le"), "a.rules": "#\n".encode("utf-16-be")}).check()
        == []
    )


def test_only_a_file_that_changed_is_read_into_new_objects(project):
    memo = Memo()
    project.write(FILES)
    (before,) = load_packs([project.folder], {}, memo).value
    (after,) = load_packs([project.folder], {project.folder / "b.yaml": ""}, memo).value
    assert after.manifest is before.manifest and after.sources[0] is before.sources[0]
    assert [source.path.name for source in after.sources if source not in before.sources] == ["b.yaml"]


@pytest.mark.usefixtures("each_yaml_parser")
def test_odd_paths_upper_case_endings_and_empty_files(project):
    clean = project.write({f"clean/{name}": text for name, text in FILES.items()}).bundle("all", "clean")
    project.write(
        {f"Mes règles/{name.upper()}": text for name, text in FILES.items()}
        | {"Mes règles/e.rules": "", "Mes règles/e.yml": "# nothing\n"}
    )
    assert project.bundle("all", "Mes règles") == clean


@pytest.mark.usefixtures("each_yaml_parser")
def test_several_documents_anchors_and_merge_keys(project):
    project.pack().write(
        {
            "a.yaml": (
                "weapon:\n  - &sword {name: Sword, price: 9, traits: &t [sharp]}\n  - {<<: *sword, name: Foil}\n"
                "  - {name: Axe, traits: *t}\n---\nweapon:\n  Club: {price: 2}\n"
            )
        }
    )
    assert [
        (entry["name"], entry["fields"]["price"], entry["fields"]["traits"])
        for entry in project.bundle()["entries"].values()
    ] == [("Sword", 9, ["sharp"]), ("Foil", 9, ["sharp"]), ("Axe", 1, ["sharp"]), ("Club", 2, [])]


@pytest.mark.parametrize(
    ("name", "content", "code", "line"),
    [
        ("a.yaml", "weapon:\n  - name: A\n    price: 1\n    Price: 2\n", "duplicate-field", 4),
        ("a.yaml", "weapon:\n  - name: A\n    name: B\n", "duplicate-field", 3),
        ("pack.yaml", "format: 1\nid: t\nid: u\n", "duplicate-field", 3),
        ("pack.yaml", "format: 2\nid: t\n", "bad-manifest", 1),
        ("a.yaml", "weapon:\n<<<<<<< HEAD\n  - name: A\n=======\n  - name: B\n>>>>>>> x\n", "merge-conflict", 2),
        ("a.yaml", "weapon:\n\t- name: A\n", "yaml-syntax", 2),
        ("a.yaml", "weapon:\n  - name: A\n    traits: [a\n", "yaml-syntax", 3),
        ("a.yaml", "weapon:\n  - name: A\n    summary: Rule #3 applies\n", "comment-in-text", 3),
        ("a.rule", "weapon A {}", "skipped-file", 1),
        ("a.yaml", "weapon:\n  - name: Hunterâ€™s Bow\n", "garbled-text", 2),
        ("a.rules", "weapon É {}\nweapon ".encode() + b"\xe9p {}", "unreadable-file", 2),
    ],
)
@pytest.mark.usefixtures("each_yaml_parser")
def test_an_ambiguous_file_gets_its_cause_named(project, name, content, code, line):
    assert project.pack().write({name: content}).only(code)["line"] == line


def test_a_console_that_is_not_utf8(project):
    project.pack("ability Меч { requires: Épée }")
    result = subprocess.run([*COMMAND, "check"], capture_output=True, env={**os.environ, "PYTHONIOENCODING": "ascii"})
    assert (result.returncode, result.stderr, b'"Epee"' in result.stdout) == (1, b"", True)


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
DOUBLING = "formula F0 { inputs: {n: number}; value: n }\n" + "".join(
    f"formula F{n} {{ inputs: {{n: number}}; value: F{n - 1}(2 * n) + F{n - 1}(2 * n + 1) }}\n" for n in range(1, 35)
)
PAST_LIMITS = {
    "aliases": ("a.yaml", lambda: BOMB),
    "yaml nesting": ("a.yaml", lambda: "a: " + "[" * 100_000),
    "brackets": ("a.rules", lambda: f"ability A {{ requires: {'(' * 20_000}A{')' * 20_000} }}"),
    "negations": ("a.rules", lambda: f"ability A {{ requires: {'not ' * 20_000}A }}"),
    "braces": ("a.rules", lambda: f"weapon A {{ {'a: {' * 20_000}{'}' * 20_000} }}"),
    "file size": ("a.rules", lambda: "#" * 20_000_001),
    "number": ("a.rules", lambda: f"weapon A {{ price: {'9' * 9_000} }}"),
    "rating": ("a.rules", lambda: "kind big is rated 0..999999999 {}"),
    "family": (
        "a.yaml",
        lambda: f"weapon: [{', '.join(f'W{n}' for n in range(10_001))}]\nability: [{{name: F, for each: weapon}}]",
    ),
    "evaluation": ("a.rules", lambda: DOUBLING + "formula Top { value: F34(0) }"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's resource limits")
@pytest.mark.parametrize("limit", PAST_LIMITS)
def test_past_a_limit_comes_a_located_refusal(project, limit):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (600 << 20, 600 << 20))
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))

    name, content = PAST_LIMITS[limit]
    project.pack().write({name: content()})
    result = subprocess.run([*COMMAND, "check"], capture_output=True, text=True, preexec_fn=cap)
    assert (result.returncode, result.stderr) == (1, "")
    assert result.stdout.startswith("error[too-large]") and f"--> {name}:" in result.stdout


def test_a_chain_deeper_than_the_recursion_limit(project):
    chain = "".join(
        f"ability A{n} {{ requires: A{n - 1} }}\nweapon W{n} {{ like: W{n - 1} }}\n" for n in range(1, 1_500)
    )
    assert project.pack("ability A0 {}\nweapon W0 {}\n" + chain).check() == []
    assert (
        len(project.pack("ability A0 { requires: A1499 }\nweapon W0 {}\n" + chain).only("requirement-cycle")["blocks"])
        == 1_500
    )


@pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")
@pytest.mark.parametrize("way", ["file link", "folder link", "needs", "stylesheet", "stylesheet link", "chapter"])
def test_a_pack_cannot_read_outside_its_checkout(project, way):
    outside = project.folder.parent / "outside"
    project.write(
        {
            "../outside/pack.yaml": "format: 1\nid: secret",
            "../outside/a.rules": "SECRET",
            "../outside/a.css": "SECRET",
            "../outside/a.md": "SECRET",
        }
    )
    manifest = {
        "needs": "needs: [../outside]",
        "stylesheet": "stylesheet: ../outside/a.css",
        "stylesheet link": "stylesheet: a.css",
        "chapter": "chapters: [../outside]",
    }
    project.pack(manifest=manifest.get(way, "")).commit()
    if name := {"file link": "a.rules", "folder link": ".", "stylesheet link": "a.css"}.get(way):
        (project.folder / name.replace(".", "more", name == ".")).symlink_to(outside / name)
    assert project.codes() == ["outside-pack"]
    assert "SECRET" not in run("build").out


@pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")
@pytest.mark.parametrize("link", ["build", "build/site"])
def test_a_build_cannot_write_outside_its_folder(project, link):
    outside = project.folder.parent / "outside"
    outside.mkdir()
    project.pack("weapon A {}").commit()
    (project.folder / link).parent.mkdir(exist_ok=True)
    (project.folder / link).symlink_to(outside)
    assert (run("build").status, snapshot(outside)) == (2, {})


def test_ids_that_are_not_safe_file_names(project):
    project.pack(
        (
            f"kind con {{}}\ncon Nul {{}}\ncon Index {{}}\ncon Up {{ id: ../../up }}\ncon {'Long ' * 80} {{}}\n"
            f"con Straße {{}}\ncon Strasse {{}}\nsetting All {{}}\nsetting Aux {{}}"
        ),
        id="site",
    ).build()
    paths = list(snapshot(project.folder / "build"))
    parts = {part for path in paths for part in path.split("/")}
    assert len({path.casefold() for path in paths}) == len(paths)
    assert max(map(len, parts)) < 80
    assert not {"con", "nul", "aux"} & {part.partition(".")[0] for part in parts}
    assert sum(path.endswith("bundle.json") for path in paths) == 3
    assert sum(path.startswith("site/con_") for path in paths) == 7


@pytest.mark.usefixtures("each_yaml_parser")
def test_yaml_that_trips_the_fast_parser(project):
    project.pack().write(
        {
            "a.yaml": (
                "weapon:\n  - name: A\n    traits: [1:30, what?, “a, b”]\n    summary: “Rule #3”\n    note: “So: yes”\n"
            )
        }
    )
    entry = project.entry("weapon.a")
    assert (entry["fields"]["traits"], entry["summary"], entry["note"]) == (
        ["1:30", "what?", "a, b"],
        "Rule #3",
        "So: yes",
    )


@pytest.mark.parametrize("title", ["# Secret", "<!-- draft -->\n# Secret", "Secret\n======"])
def test_a_chapters_front_matter_and_title(project, title):
    project.pack(manifest="chapters: [a.md]").write({"a.md": f"\n\n---\ntl: 3\n---\n{title}\nWords.\n"})
    assert [project.entry("chapter.secret")[key] for key in ("tl", "text")] == [[3], "Words."]

"""What the release was asked. `recorded/` holds its answers, under the same names."""

import shlex
from dataclasses import dataclass, field
from pathlib import Path

PACKS = Path(__file__).parent / "packs"


@dataclass
class Case:
    """A command, and the files that it runs on. `base` is committed first. Without files, it runs on `packs/`."""

    command: str
    files: dict = field(default_factory=dict)
    base: dict = field(default_factory=dict)

    @property
    def arguments(self):
        return shlex.split(self.command)


def pack(files):
    files = {"main.rules": files} if isinstance(files, str) else files
    return files if any(name.endswith("pack.yaml") for name in files) else {"pack.yaml": MANIFEST, **files}


def check(files, options=""):
    return Case(f"check --format json {options}", pack(files))


def against(base, files, command="check"):
    return Case(f"{command} --format json --against HEAD", pack(files), pack(base))


def lantern(*edits):
    """The files of the base game, after each (old, new) replacement."""
    folder = PACKS / "lantern"
    files = {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in folder.rglob("*.*")}
    for old, new in edits:
        (name,) = (name for name, text in files.items() if old in text)
        files[name] = files[name].replace(old, new)
    return files


MANIFEST = "format: 1\nid: mine\n"
GAME = "kind stat is rated 0..3 {}; kind feat is option {}; kind item { price: number = 1 }; stat Might {}\n"

# For each pack, the options of each build. The pack on BYTE is held only to its own entries, since BYTE may change.
BUILDS = {
    "lantern": ["", "--tl 0", "--tl 3", "--tl 5..6", "--setting Frost --tl 4"],
    "marsh": ["", "--setting Thaw", "--tl 3"],
    "lighthouse": [""],
    "names": [""],
}

CODES = {
    "ambiguous-name": check("""
        kind talent is option {}
        kind spell is option {}
        talent Shield {}
        spell Shield {}
        talent Bulwark { requires: Shield }
    """),
    "bad-manifest": check({"pack.yaml": "format: 1\nid: Sunken Crown\n"}),
    "bad-name": check("kind magic item {}"),
    "bad-type": check("kind weapon { price: integer }"),
    "changed-field": against("kind weapon { price: number }", "kind weapon { price: number; weight: number }"),
    "check-failed": check("""
        kind weapon { price: number }
        weapon Rapier { price: 0 }
        check Nothing Is Free { for each: weapon; holds: it.price >= 1 }
    """),
    "comment-in-text": check("""
        kind song { key: text }
        song Lament {
          key: C# minor
        }
    """),
    "division-by-zero": check("""
        formula Share { inputs: {loot: number; heads: number}; value: round down(loot / heads) }
        example Nobody left { of: Share; given: 10, 0; expect: 10 }
    """),
    "duplicate-entry": check("""
        kind talent is option {}
        talent Guard { page: 73 }
        talent Guard { page: 93 }
    """),
    "duplicate-field": check("""
        kind talent is option {}
        talent Parry {
          tags: melee
          tags: reactive
        }
    """),
    "duplicate-kind": check("""
        kind weapon { price: number }
        kind weapon { weight: number? }
    """),
    "duplicate-pack": check({"mine/pack.yaml": "format: 1\nid: mine\n", "copy/pack.yaml": "id: mine\nformat: 1\n"}),
    "example-failed": check("""
        roll Six { outcomes: {success: count(2d6 where this = 6) >= 1} }
        example Two dice { of: Six; expect: {success: 33%} }
    """),
    "extends-cycle": check("""
        setting North { extends: South }
        setting South { extends: North }
    """),
    "former-name": check("""
        kind talent is option {}
        talent Deflect { was: parry }
        talent Riposte { requires: Parry }
    """),
    "formula-cycle": check("formula Cost { inputs: {rank: number}; value: rank + Cost(rank - 1) }"),
    "garbled-text": check("""
        kind talent is option {}
        talent Hunterâ€™s Eye {}
    """),
    "illegal-character": check("""
        kind talent is option {}
        talent Parry {}
        talent Riposte { requires: Parry }
        character Mira { options: Riposte }
    """),
    "impossible-row": check("table Weather { dice: 2d6; rows: {1: Snow; 2..12: Rain} }"),
    "legal-character": check("""
        kind talent is option {}
        talent Parry {}
        talent Riposte {}
        character Too Soon { options: Riposte; expect: illegal }
    """),
    "like-cycle": check("""
        kind weapon { price: number }
        weapon Rapier { like: Foil }
        weapon Foil { like: Rapier }
    """),
    "lost-in-setting": check("""
        kind talent is option {}
        talent Parry {}
        talent Riposte { requires: Parry }
        setting Arena {}
        patch Parry { in: Arena; requires: Riposte }
    """),
    "merge-conflict": check("""
        kind talent is option {}
        <<<<<<< HEAD
        talent Parry { page: 12 }
        =======
        talent Parry { page: 13 }
        >>>>>>> theirs
    """),
    "missing-field": check("""
        kind weapon { price: number }
        weapon Rapier {}
    """),
    "missing-pack": check(
        {"mine/pack.yaml": "format: 1\nid: mine\nneeds: [bass]\n", "base/pack.yaml": "format: 1\nid: base\n"}
    ),
    "missing-row": check("""
        table Cost { gives: number; rows: {1: 1; 2: 3} }
        example Third Rank { of: Cost; given: 3; expect: 3 }
    """),
    "names-itself": check("""
        kind talent is option {}
        talent Parry {}
        talent Dodge { excludes: Dodge }
    """),
    "needs-cycle": check(
        {
            "mine/pack.yaml": "format: 1\nid: mine\nneeds: [base]\n",
            "base/pack.yaml": "format: 1\nid: base\nneeds: [mine]\n",
        }
    ),
    "no-character": check("""
        kind attribute is rated 1..5 {}
        attribute Vigor {}
        check Sturdy { holds: Vigor >= 2 }
    """),
    "no-legal-character": check("""
        kind ancestry is option {}
        ancestry Human {}
        rule One Ancestry { holds: count(ancestry) = 1 }
        setting Earth { exclude: ancestry }
    """),
    "nothing-to-remove": check("""
        kind talent is option {}
        talent Parry { tags: melee }
        patch Parry { remove tags: ranged }
    """),
    "one-sided": check("""
        kind talent is option {}
        talent Parry { may not combine with: Lunge }
        talent Lunge {}
    """),
    "only-granted": check("""
        kind ancestry is option {}
        kind talent is option {}
        ancestry Elf { grants: Night Eyes }
        talent Night Eyes { requires: Elf }
    """),
    "out-of-range": check("""
        kind weapon { hands: number 1..2 }
        weapon Pike { hands: 3 }
    """),
    "outside-pack": check({"pack.yaml": "format: 1\nid: mine\nstylesheet: ../../private.css\n"}),
    "partly-unavailable": check("""
        kind talent is option {}
        talent Gunnery { tl: 3+ }
        talent Quick Reload { tl: 2..5; requires: Gunnery }
    """),
    "patch-conflict": check("""
        kind weapon { price: number }
        weapon Rapier { price: 12 }
        patch Rapier { price: 9 }
        patch Rapier { price: 10 }
    """),
    "patch-identity": check("""
        kind talent is option {}
        talent Parry {}
        patch Parry { id: deflect }
    """),
    "removed-id": against(
        """
        kind talent is option {}
        talent Parry {}
    """,
        """
        kind talent is option {}
        talent Deflect {}
    """,
    ),
    "requirement-cycle": check("""
        kind talent is option {}
        talent Drill {}
        talent Parry { requires: Riposte }
        talent Riposte { requires: Parry }
    """),
    "requires-excluded": check("""
        kind talent is option {}
        talent Reflexes {}
        talent Graceful { requires: Reflexes }
        talent Heavy Stance { excludes: Reflexes }
        talent Tide Dancer { requires: Graceful and Heavy Stance }
    """),
    "requires-negated": check("""
        kind talent is option {}
        talent Rage {}
        talent Focus { requires: not Rage }
        talent Cold Fury { requires: Rage and Focus }
    """),
    "requires-uncombinable": check("""
        kind talent is option {}
        talent Parry { may not combine with: Riposte }
        talent Riposte { requires: Parry; may not combine with: Parry }
    """),
    "shadowed-name": check(
        {
            "base/pack.yaml": "format: 1\nid: base\n",
            "base/talents.rules": "kind talent is option {}\ntalent Parry {}\n",
            "mine/pack.yaml": "format: 1\nid: mine\nneeds: [base]\n",
            "mine/talents.rules": "talent Parry { page: 3 }\n",
        }
    ),
    "skipped-file": check({"talents.rules.txt": "kind talent is option {}\n"}),
    "supersedes-cycle": check("""
        kind talent is option {}
        talent Parry { supersedes: Deflect }
        talent Deflect { supersedes: Parry }
    """),
    "syntax": check("""
        kind talent is option {}
        talent Parry {
          page 12
        }
    """),
    "table-gap": check("table Weather { dice: d6; rows: {1..3: Sun; 5..6: Rain} }"),
    "table-overlap": check("table Weather { dice: d6; rows: {1..4: Sun; 4..6: Rain} }"),
    "too-large": check("""
        roll Avalanche {
          outcomes: {buried: 1000d6 > 30}
        }
    """),
    "unavailable-at-tl": check("""
        kind talent is option {}
        talent Gunnery { tl: 3+ }
        talent Quick Reload { tl: 1..2; requires: Gunnery }
    """),
    "unavailable-in-setting": check("""
        kind talent is option {}
        talent Magic {}
        talent Fireball { requires: Magic }
        setting Earth { exclude: Magic; include: Fireball }
    """),
    "unknown-field": check("""
        kind weapon { price: number }
        weapon Rapier { prize: 12 }
    """),
    "unknown-kind": check("""
        kind talent is option {}
        talnet Parry {}
    """),
    "unknown-name": check("""
        kind talent is option {}
        talent Antiquarian {}
        talent Scholar { requires: Antiquary }
    """),
    "unknown-warning": check("""
        kind talent is option {}
        talent Parry { allow: onesided }
    """),
    "unmet-version": check(
        {
            "mine/pack.yaml": "format: 1\nid: mine\nneeds: [base >= 2.0]\n",
            "base/pack.yaml": "format: 1\nid: base\nversion: 1.4.0\n",
        }
    ),
    "unobtainable": check("""
        kind ancestry is option {}
        kind talent is option {}
        ancestry Elf {}
        ancestry Orc {}
        rule One Ancestry { holds: count(ancestry) = 1 }
        talent Old Blood { requires: Elf and Orc }
    """),
    "unprovable": check("""
        kind talent is option {}
        talent Parry {}
        rule Squared { holds: count(talent) * count(talent) <= 9 }
    """),
    "unreadable-file": check("kind talent is option {}\ntalent Parry {}\x00"),
    "unusable-branch": check("""
        kind talent is option {}
        talent Rage {}
        talent Focus {}
        talent Calm { requires: Focus or Rage; excludes: Rage }
    """),
    "wrong-arguments": check("""
        formula Double { inputs: {n: number}; value: n * 2 }
        formula Six { value: Double(3, 2) }
    """),
    "wrong-kind": check("""
        kind skill {}
        kind talent is option { skill: skill? }
        skill Fencing {}
        talent Parry {}
        talent Riposte { skill: Parry }
    """),
    "wrong-shape": check({"main.rules": "kind talent is option {}\n", "talents.yaml": "- name: Parry\n"}),
    "wrong-type": check("""
        kind weapon { price: number }
        weapon Rapier { price: 12 gold }
    """),
    "yaml-syntax": check(
        {
            "main.rules": "kind talent is option {}\n",
            "talents.yaml": "talent:\n  - name: Parry\n    summary: Once a round: turn a blow aside.\n",
        }
    ),
    "bad-cell": Case("import gear.csv --kind item", pack({"main.rules": GAME, "gear.csv": "name,tl\nMusket,5-Mar\n"})),
    "undecided": check(
        GAME
        + "".join(
            f"feat G{guest}S{seat} {{ excludes: {', '.join(f'G{n}S{seat}' for n in range(7) if n != guest)} }}\n"
            for guest in range(7)
            for seat in range(6)
        )
        + "feat Seated { requires: "
        + " and ".join(f"({' or '.join(f'G{guest}S{seat}' for seat in range(6))})" for guest in range(7))
        + " }",
        "--effort 1",
    ),
}

FAULTS = {
    "several at once": check(
        GAME
        + """\
faet Lost {}
feat A { pgae: 3; requires: Lost and Gone }
feat B { excludes: B; requires: A }
feat C { requires: D }
feat D { requires: C }
feat E { requires: D and Might >= 1 }
item W { price: cheap; tl: 12 }
"""
    ),
    "in a family": check(
        GAME
        + (
            "stat Wits {}\n"
            "feat Calm {}\n"
            "feat Zeal { for each: stat; requires: Calm; excludes: Calm }\n"
            "feat Top { requires: Zeal }"
        )
    ),
    "through a grant": check(GAME + "feat A { grants: B }\nfeat B {}\nfeat C { requires: A; excludes: B }"),
    "above a rating": check(GAME + "feat A { requires: Might > 3 }\nfeat B { requires: A }"),
    "never granted": check(GAME + "feat A { requires: no }"),
    "in YAML": check(
        {
            "main.rules": GAME,
            "a.yaml": (
                "feat:\n"
                "  - name: Émile 😀\n"
                "  - name: B\n"
                "    requires: >-\n"
                "      Might >= 1 and\n"
                "      Gone\n"
                "  - {name: C, page: 1, Page: 2}\n"
            ),
        }
    ),
    "in a chapter": check(
        {"pack.yaml": MANIFEST + "chapters: [a.md]", "a.md": "---\ntl: 12\n---\n# One\n\nSee [[Two]].\n"}
    ),
    "in a link": check(GAME + 'feat A {\n\ttext: """\n\tSee\n\t[[Gone|this]].\n\t"""\n}'),
    "an open brace": check(GAME + "feat A {\n  page: 3\n\nfeat B { requires: Gone }"),
    "an open quote": check(GAME + 'feat A {\n  summary: "Oops\n}'),
    "an open bracket": check(GAME + "feat A {}\nfeat B {\n  requires: (A or A\n}"),
    "half a condition": check(GAME + "feat A {}\nfeat B { requires: A and }"),
    "a backward range": check(GAME + "item A { tl: 5..3 }"),
    "a character's faults": check(
        GAME
        + (
            "feat A { excludes: B }\n"
            "feat B {}\n"
            "feat C { requires: Might >= 2 }\n"
            "rule Few { at creation: yes; holds: count(feat) <= 2 }\n"
            "character Ann { options: A, B, C }"
        )
    ),
    "the wrong breach": check(
        GAME
        + (
            "feat A { requires: Might }\n"
            "rule Few { holds: count(feat) <= 2 }\n"
            "character Ann { options: A; expect: illegal; breaks: Few }"
        )
    ),
    "a check in each setting": check(
        GAME
        + (
            "item A {}\n"
            "setting S { exclude: item }\n"
            "check Some { holds: count(item) >= 1; applies to: each setting; severity: warning }"
        )
    ),
    "not unique": check(GAME + "item A {}\nitem B {}\ncheck Distinct { for each: item; unique: price }"),
    "a warning made an error": check(
        {
            "pack.yaml": MANIFEST + "lint: {one-sided: error}",
            "main.rules": GAME + "feat A { may not combine with: B }\nfeat B {}",
        }
    ),
    "strict": check(GAME + "feat A { may not combine with: B }\nfeat B {}", "--strict"),
    "mixed encodings": check({"main.rules": (GAME + "item É {}\nitem ").encode() + b"\xe9p {}"}),
    "a narrowed type": against("kind item { price: number }", "kind item { price: number 1..9 }"),
    "a new input": against("formula F { value: 1 }", "formula F { inputs: {n: number}; value: n }"),
    "a new major version": against(
        {"pack.yaml": MANIFEST + "version: 1.0", "main.rules": GAME},
        {"pack.yaml": MANIFEST + "version: 2.0", "main.rules": ""},
    ),
}

LIMITS = {
    "file size": check("#" * 20_000_001),
    "brackets within": check(GAME + f"feat A {{ requires: {'(' * 30}Might{')' * 30} }}"),
    "negations": check(GAME + f"feat A {{ requires: {'not ' * 50}Might }}"),
    "braces": check(GAME + f"item A {{ {'a: {' * 50}{'}' * 50} }}"),
    "YAML nesting": check({"a.yaml": "a: " + "[" * 50 + "]" * 50}),
    "types": check(f"kind k {{ a: {'list of ' * 50}text }}"),
    "calls": check(
        "formula F0 { inputs: {n: number}; value: n }\n"
        + "".join(f"formula F{n} {{ inputs: {{n: number}}; value: F{n - 1}(n) }}\n" for n in range(1, 43))
        + "example Deep { of: F42; given: 1; expect: 1 }"
    ),
    "aliases": check(
        {"a.yaml": "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 22))}
    ),
    "number": check(
        GAME + f"item A {{ price: {10**15} }}\nitem B {{ price: {-(10**15)} }}\nitem C {{ price: {10**15 + 1} }}"
    ),
    "rating": check("kind fine is rated 1..1000 {}\nkind big is rated 0..1001 {}"),
    "family": check(
        {
            "main.rules": GAME + "feat F { for each: item }",
            "a.yaml": f"item: [{', '.join(f'W{n}' for n in range(10_001))}]",
        }
    ),
    "dice": check(
        "roll A { outcomes: {x: 101d2 > 3} }\nroll B { outcomes: {x: d1001 > 3} }\nroll C { outcomes: {x: d1000 > 3} }"
    ),
    "name": check(GAME + f"item {'a' * 500} {{}}\nitem {'b' * 501} {{}}"),
    "Tech Levels": check({"pack.yaml": MANIFEST + "tl: 0..101"}),
    "range of a sum": check(
        "kind feat is option { cost: number }\n"
        "feat A { cost: 2000000000 }\nfeat B { cost: 3 }\n"
        "rule R { holds: sum(feat, cost) <= 2000000000 }"
    ),
    "a chain": check(
        GAME
        + "feat A0 {}\nitem W0 {}\n"
        + "".join(f"feat A{n} {{ requires: A{n - 1} }}\nitem W{n} {{ like: W{n - 1} }}\n" for n in range(1, 200))
    ),
}

SAVED = {
    "pack.yaml": MANIFEST + 'title: "Épées"\n',
    "a.rules": GAME + 'feat Naïve Guard {\n  tl: 3-5\n  summary: "Très bien."\n}\n',
    "b.yaml": (
        'feat:\n  - name: Épée\n    for each: Naïve Guard\n    tl: 3-5\n    requires: it\n    summary: "Voilà."\n'
    ),
}
WAYS_TO_SAVE = {
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian without a mark": lambda text: text.encode("utf-16-be"),
    "Windows-1252 and CRLF": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "odd spaces": lambda text: text.replace(" ", "\u00a0").replace("e", "e\u200b").encode(),
    "a word processor": lambda text: (
        text.replace(': "', ": “")
        .replace('"', "”")
        .replace("3-5", "TL 3–5")
        .replace("É", "E\u0301")
        .replace("name:", "Name:")
        .encode()
    ),
}
FILES = {
    way: Case(
        "show Épée --format json",
        {name.upper() if name != "pack.yaml" else name: save(text) for name, text in SAVED.items()} | {"empty.yml": ""},
    )
    for way, save in WAYS_TO_SAVE.items()
}
FILES["passed over"] = Case(
    "list --format json",
    pack(
        {
            "pack.yaml": MANIFEST,
            "z.rules": GAME,
            "a/b.rules": "item B {}",
            "a/build/c.yml": "item: [C]",
            ".hidden/x.rules": "{",
            "build/x.rules": "{",
            "inner/pack.yaml": "format: 1\nid: inner",
            "inner/x.rules": "{",
        }
    ),
)

LOOKUPS = {
    command: Case(f"{command} --format json")
    for command in (
        "check lantern",
        "check marsh",
        "check names",
        "list lantern --tl 0",
        "list talent marsh --setting Fen",
        "list 'weapon where price > 10' lantern --setting Thaw",
        "show Roof lantern",
        "show Effort lantern",
        "show Rapier marsh --setting Frost",
        "show Pistol lantern --tl 0",
        "show Mira lantern",
        "show Test lantern",
        "show 'Salt, Pepper and Thyme' names",
        "why 'Night Eyes' lantern",
        "why Rapier lantern",
        "why Pistol lantern --tl 0",
        "why Volley lantern --setting Frost",
        "why Plodding lantern --setting Frost",
        "why Seasoned names",
        "odds Test lantern pool_size=2 push=yes",
        "odds Test lantern push=no,yes",
        "odds Strike lantern bonus=-1..1",
        "odds Wounds lantern",
        "odds Wade marsh --setting Fen",
    )
}
LOOKUPS["why, in order"] = Case(
    "why C --format json",
    pack(GAME + "feat A { grants: B }\nfeat B { requires: no }\nfeat C { requires: B and Might >= 2 }"),
)
LOOKUPS["why, impossible"] = Case("why B --format json", pack(GAME + "feat A {}\nfeat B { requires: A; excludes: A }"))
LOOKUPS["obtainable only in a setting"] = Case(
    "list feat --format json",
    pack(GAME + "setting S {}\nfeat A { requires: Might > 3 }\npatch A { in: S; requires: Might > 2 }"),
)
LOOKUPS["lost by proof, with a fallback"] = Case(
    "list feat --setting S --format json",
    pack(
        GAME
        + (
            "setting S {}\n"
            "rule Weak { settings: S; holds: Might <= 1 }\n"
            "feat A { requires: Might >= 2; fallback: B }\n"
            "feat B {}\n"
            "feat C { requires: A }"
        )
    ),
)
LOOKUPS["diff"] = against(
    lantern(),
    lantern(
        ("price: 9, reach", "price: 8, reach"),
        ("price: 15;", "price: 16;"),
        ("talent Iffy {", "talent Doubtful { was: iffy;"),
        ("talent Driven { requires: Effort }", "talent Keen {}"),
        ("talent Volley { requires: Gunnery >= 2", "talent Volley { requires: Gunnery >= 2 and not Troll"),
        ("kind word is option {}", "kind word is option { rune: text? }"),
        ("version: 1.10.0", "version: 1.11.0"),
    ),
    "diff",
)

CASES = {"codes": CODES, "faults": FAULTS, "limits": LIMITS, "files": FILES, "lookups": LOOKUPS}

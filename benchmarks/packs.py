"""Generates the packs that are measured, and the same data for each peer."""

import json
from pathlib import Path
from random import Random

KINDS = """\
kind attribute is rated 1..5 {}
kind skill is rated 0..5 { group: attribute }
kind ancestry is option {}
kind advantage is option { attribute: attribute }
kind ability is option { skill: skill; uses: number 1..9 = 1; situation: text? }
kind weapon { skill: skill; price: number; damage: number; traits: list of text }
rule One Ancestry { holds: count(ancestry) = 1 }
rule Advantage Slots { for each: attribute; holds: count(chosen advantage where attribute = it) <= max(0, it - 2) }
rule Ability Slots { for each: skill; holds: count(chosen ability where skill = it) <= it }
"""
WORDS = "swift iron silent ember tide crown blade shadow oath storm river bone lantern thorn glass winter".split()  # noqa: SIM905
Entries = dict[str, list[dict[str, object]]]


def realistic(size: int, settings: int = 7) -> Entries:
    """Chains up to four deep, an `or` on a fifth of the Abilities, exclusions, pairs, slot rules, TLs and settings."""
    random = Random(size)

    def prose(words: int) -> str:
        return " ".join(random.choices(WORDS, k=words)).capitalize() + "."

    skills = [f"Skill {number}" for number in range(size // 50)]
    found: Entries = {
        "attribute": [{"name": f"Attribute {number}"} for number in range(4)],
        "ancestry": [{"name": f"Ancestry {number}"} for number in range(25)],
        "advantage": [{"name": f"Advantage {number}", "attribute": f"Attribute {number % 4}"} for number in range(12)],
        "skill": [{"name": name, "group": f"Attribute {number % 4}"} for number, name in enumerate(skills)],
        "setting": [
            {
                "name": f"Setting {number}",
                "tl": 2 + number % 8,
                "exclude": [*random.sample(skills, 2), f"Ancestry {1 + number % 24}"],
            }
            for number in range(settings)
        ],
    }
    abilities: list[dict[str, object]] = []
    for number in range(size * 7 // 10):
        chain, step = divmod(number, 4)
        needs = [f"Ability {number - 1}" if step else f"Advantage {random.randrange(12)}"]
        if random.random() < 0.2:
            needs.append(f"(Attribute {random.randrange(4)} >= 3 or not Ancestry {random.randrange(25)})")
        elif step == 3 and random.random() < 0.3:
            needs.append(f"Skill {chain % len(skills)} >= 5")
        entry: dict[str, object] = {
            "name": f"Ability {number}",
            "skill": skills[chain % len(skills)],
            "requires": " and ".join(needs),
        }
        entry |= {"summary": prose(14), "situation": prose(6), "page": number % 400 + 1}
        if chain and step == 3 and random.random() < 0.4:
            entry["excludes"] = [f"Ability {number - 4}"]
        if chain and step == 1 and random.random() < 0.3:
            entry["may not combine with"] = [f"Ability {number - 7 if chain > 1 else 2}"]
            abilities[number - 7 if chain > 1 else 2].setdefault("may not combine with", []).append(f"Ability {number}")
        if chain % 3 == 0:
            entry["tl"] = f"{chain % 7}+"
        abilities.append(entry)
    found["ability"] = abilities
    found["weapon"] = [
        {
            "name": f"Weapon {number}",
            "skill": random.choice(skills),
            "price": random.randint(1, 30),
            "damage": random.randint(1, 12),
            "traits": random.sample(WORDS, 2),
            "tl": f"{number % 8}..{number % 8 + 2}",
            "summary": prose(10),
            "page": number % 400 + 1,
        }
        for number in range(size - sum(map(len, found.values())))
    ]
    return found


def write_pack(folder: Path, entries: Entries, id: str = "bench", rules: str = KINDS, needs: str = "") -> None:
    (folder / "data").mkdir(parents=True)
    (folder / "pack.yaml").write_text(f"format: 1\nid: {id}\nneeds: [{needs}]\n")
    (folder / "kinds.rules").write_text(rules)
    per_file = max(13, sum(map(len, entries.values())) // 1_000)
    for kind, found in entries.items():
        for start in range(0, len(found), per_file):
            lines = (
                f"{'  - ' if key == 'name' else '    '}{key}: "
                f"{json.dumps(value) if isinstance(value, list) else value}\n"
                for entry in found[start : start + per_file]
                for key, value in entry.items()
            )
            (folder / "data" / f"{kind}-{start:06}.yaml").write_text(f"{kind}:\n{''.join(lines)}")


def write_hard_shapes(folder: Path) -> dict[str, Path]:
    kinds = "kind feat is option {}\n"
    shapes: dict[str, Entries] = {
        "a chain 5,000 deep": {
            "feat": [{"name": f"F{n}"} | ({"requires": f"F{n - 1}"} if n else {}) for n in range(5_000)]
        },
        "one option that 10,000 need": {
            "feat": [{"name": f"F{n}"} | ({"requires": "F0"} if n else {}) for n in range(10_001)]
        },
        "1,000 that all exclude each other": {"feat": [{"name": f"F{n}", "excludes": "feat"} for n in range(1_000)]},
    }
    paths = {
        name: folder / str(number)
        for number, name in enumerate([*shapes, "100 settings, 1,500 entries", "200 packs on one game of 1,500"])
    }
    for name, entries in shapes.items():
        write_pack(paths[name], entries, rules=kinds)
    *_, settings, packs = paths.values()
    write_pack(settings, realistic(1_500, settings=100))
    write_pack(packs / "bench", realistic(1_500))
    for number in range(200):
        own: Entries = {
            "ability": [
                {"name": f"Trick {n}", "skill": "Skill 1", "requires": f"Ability {4 * n + number}", "settings": "Own"}
                for n in range(5)
            ]
        }
        write_pack(packs / f"brew-{number}", own, f"brew-{number}", "setting Own {}\n", "bench")
    return paths


def write_schemas(folder: Path, entries: Entries) -> None:
    """The plainest schemas of the same fields, with no list of names to slow the peers down."""
    properties, cue = {}, []
    for kind, found in entries.items():
        types = {key: type(value) for entry in found for key, value in entry.items()}
        as_json = {
            str: {"type": "string"},
            int: {"type": "integer"},
            list: {"type": "array", "items": {"type": "string"}},
        }
        fields = {key: as_json[form] for key, form in types.items()}
        properties[kind] = {
            "type": "array",
            "items": {"type": "object", "required": ["name"], "properties": fields, "additionalProperties": False},
        }
        as_cue = {str: "string", int: "int", list: "[...string]"}
        cue.append(
            f"{kind}?: "
            f"[...close({{{', '.join(f'{json.dumps(key)}?: {as_cue[form]}' for key, form in types.items())}}})]"
        )
    (folder / "schema.json").write_text(
        json.dumps({"type": "object", "properties": properties, "additionalProperties": False})
    )
    (folder / "schema.cue").write_text("\n".join(cue) + "\n")


def write_pages(folder: Path, entries: Entries) -> None:
    """A Markdown page for each entry and a list for each kind, for mkdocs-material and for hugo."""
    for kind, found in entries.items():
        (folder / "content" / kind).mkdir(parents=True)
        links = "".join(f"- [{entry['name']}]({kind}/{number}.md)\n" for number, entry in enumerate(found))
        (folder / "content" / f"{kind}-list.md").write_text(f"# {kind}\n\n{links}")
        for number, entry in enumerate(found):
            facts = "".join(f"- **{key}:** {value}\n" for key, value in entry.items())
            (folder / "content" / kind / f"{number}.md").write_text(f"# {entry['name']}\n\n{facts}")
    navigation = "".join(f"  - {kind}-list.md\n" for kind in entries)
    (folder / "mkdocs.yml").write_text(
        f"site_name: Bench\ndocs_dir: content\ntheme: {{name: material}}\nnav:\n{navigation}"
    )
    (folder / "hugo.toml").write_text('disableKinds = ["taxonomy", "term", "rss", "sitemap"]\n')
    (folder / "layouts" / "_default").mkdir(parents=True)
    for name in ("single", "list"):
        (folder / "layouts" / "_default" / f"{name}.html").write_text("<!doctype html><body>{{ .Content }}</body>")


def write_bestiary(folder: Path, size: int = 3_000, monsters: int = 300) -> None:
    """Writes a pack for the PDF: long stat blocks, among spells with a few paragraphs each and gear in a table."""
    random = Random(1)
    words = "the target must make a saving throw or take damage until end of its next turn within reach".split()  # noqa: SIM905

    def prose(length: int) -> str:
        return json.dumps(" ".join(random.choices(words, k=length)).capitalize() + ".")

    lines = [
        "record action { title: text; effect: text }",
        "kind monster { armour: number; hits: number",
        "  traits: list of text; actions: list of action; casts: list of spell }",
        "kind spell { level: number; range: text; lasts: text }",
        "kind gear { price: number; weight: number; sort: one of tool, arms, dress }",
    ]
    others = (size - monsters) // 2
    for number in range(monsters):
        traits = ", ".join(prose(40) for _ in range(random.randint(5, 20)))
        actions = ", ".join(f"{{title: {prose(2)}; effect: {prose(50)}}}" for _ in range(random.randint(4, 12)))
        casts = ", ".join(f"Spell {other}" for other in random.sample(range(others), 8))
        fields = f"armour: 15; hits: {number}; traits: {traits}; actions: {actions}; casts: {casts}"
        lines.append(f"monster Monster {number} {{ summary: {prose(20)}; {fields} }}")
    for number in range(others):
        fields = f"level: {number % 10}; range: {prose(3)}; lasts: {prose(3)}; text: {prose(120)}"
        lines.append(f"spell Spell {number} {{ summary: {prose(12)}; {fields} }}")
        lines.append(f"gear Gear {number} {{ summary: {prose(15)}; price: {number}; weight: 2; sort: tool }}")
    folder.mkdir(parents=True)
    (folder / "pack.yaml").write_text("format: 1\nid: bestiary\n", "utf-8")
    (folder / "main.rules").write_text("\n".join(lines), "utf-8")

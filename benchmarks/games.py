"""Generates two games whose proofs are hard in the ways that published games' are."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

CLASS_KINDS = """\
kind stat is rated 3..20 {}
kind class is rated 0..20 {}
kind ancestry is option {}
kind skill is option { requires: no }
kind feature is option { requires: no }
kind feat is option { style: one of martial, magic, general }
kind spell is option { circle: number 1..9; lists: list of class; school: text; requires: no }
formula Level { value: sum(class, this) }
rule One Ancestry { holds: count(ancestry) = 1 }
rule Twenty Levels { holds: Level <= 20 }
rule Stat Points { holds: sum(stat, this) <= 80 }
rule Feat Slots { holds: count(chosen feat) <= 1 + round down(Level / 4) }
"""
POINT_KINDS = """\
kind stat is rated 1..20 { cost: number }
kind talent is rated 0..4 { cost: number }
kind college {}
kind advantage is option { cost: number }
kind skill is option { cost: number; stat: stat }
kind spell is option { cost: number = 1; colleges: list of college }
kind item { price: number; skill: skill? }
formula Points {
  value: sum(stat, (this - 10) * cost) + sum(talent, this * cost) + sum(advantage, cost) + Learning
}
formula Learning { value: sum(skill, cost) + sum(spell, cost) }
rule Budget { holds: Points <= 250 }
rule Flaws { holds: sum(advantage where cost < 0, cost) >= -75 }
"""
STYLES = ("martial", "magic", "general")
CLASSES, CASTERS, COLLEGES = 12, 8, 24


def write_class_game(folder: Path, cap: int = 20) -> None:
    """12 classes of 20 levels with picks at most of them, 300 spells and 100 feats. A low cap blocks many."""
    random = Random(20)
    lines = [f"stat Stat {number} {{}}" for number in range(6)]
    lines += [f"ancestry Ancestry {number} {{ grants: 1 of (skill) }}" for number in range(8)]
    lines += [f"skill Skill {number} {{}}" for number in range(18)]
    for number in range(CLASSES):
        lines += _class(number, random)
    for number in range(300):
        lists = ", ".join(f"Class {caster}" for caster in sorted({number % CASTERS, *random.sample(range(CASTERS), 2)}))
        lines.append(f"spell Spell {number} {{ circle: {1 + number % 9}; lists: {lists}; school: s{number % 7} }}")
    lines += [_feat(number, random) for number in range(100)]
    _write(folder, "id: classes", CLASS_KINDS.replace("Level <= 20", f"Level <= {cap}"), lines)


def _class(number: int, random: Random) -> Iterator[str]:
    skills = ", ".join(f"Skill {skill}" for skill in random.sample(range(18), 6))
    grants = [f"2 of ({skills})"]
    for level in range(1, 21):
        if level % 2:
            yield f"feature Feature {number} {level} {{}}"
            grants.append(f"Feature {number} {level} if it >= {level}")
        if level == 3:
            paths = [f"Path {number} {path}" for path in range(3)]
            yield from (f"feature {path} {{}}" for path in paths)
            grants.append(f"1 of ({', '.join(paths)}) if it >= 3")
        elif number < CASTERS and level % 4:
            known = f"spell where lists has Class {number} and circle <= {min(9, (level + 1) // 2)}"
            grants.append(f"{2 if level == 1 else 1} of ({known}) if it >= {level}")
        elif level % 2 == 0 or level % 6 == 5:
            grants.append(f"1 of (feat where style = {STYLES[number % 3]} or style = general) if it >= {level}")
    yield f"class Class {number} {{ requires: Stat {number % 6} >= 13; grants: {', '.join(grants)} }}"


def _feat(number: int, random: Random) -> str:
    if number < 10:
        return f"feat Feat {number} {{ style: general; times: {'any' if number < 3 else 3} }}"
    needs = [
        f"Stat {random.randrange(6)} >= {random.randint(11, 17)}",
        f"Feat {number - 9}",
        f"Class {random.randrange(CLASSES)} >= {random.randint(2, 12)}",
        f"count(Feat {random.randrange(10)}) >= 2 and Level >= 8",
        f"distinct(spell, school) >= {random.randint(2, 5)}",
    ]
    return f"feat Feat {number} {{ style: {STYLES[number % 3]}; requires: {needs[number % 5]} }}"


def write_point_game(folder: Path) -> None:
    """3,700 entries in the language of release 0.1.0, shaped like GURPS with its magic.

    900 spells need each other through `or`s, "six spells of this college" and "spells from ten colleges". Everything
    costs points from one budget, and 13 Tech Levels make 14 views.
    """
    random = Random(4)
    lines = [f"stat Stat {number} {{ cost: {10 + number % 2 * 10} }}" for number in range(4)]
    lines += [f"talent {name} {{ cost: 10 }}" for name in ("Magery", "Piety", "Luck")]
    lines += [f"college College {number} {{}}" for number in range(COLLEGES)]
    known = ", ".join(f"count(spell where colleges has College {number}) >= 1" for number in range(COLLEGES))
    lines.append(f"formula Colleges Known {{ value: count({known}) }}")
    lines += [_spell(number, random) for number in range(900)]
    lines += [_advantage(number, random) for number in range(700)]
    lines += [_skill(number, random) for number in range(900)]
    for number in range(3_700 - len(lines)):
        fields = f"price: {random.randint(1, 900)}; skill: Skill {random.randrange(300) * 3}; tl: {number % 13}+"
        lines.append(f"item Item {number} {{ {fields} }}")
    _write(folder, "id: points\ntl: 0..12", POINT_KINDS, lines)


def _spell(number: int, random: Random) -> str:
    depth, college = divmod(number, COLLEGES)

    def earlier(college: int) -> str:
        return f"Spell {random.randrange(depth) * COLLEGES + college}"

    needs = [f"Magery >= {random.randint(1, 3)}"] if random.random() < 0.4 else []
    if depth >= 2:
        needs.append(earlier(college))
        if random.random() < 0.3:
            needs.append(f"({earlier(college)} or {earlier(random.randrange(COLLEGES))})")
    if depth >= 10 and random.random() < 0.18:
        needs.append(f"count(spell where colleges has College {college}) >= 6")
    elif depth >= 10 and random.random() < 0.05:
        needs.append("Colleges Known >= 10")
    colleges = {college, random.randrange(COLLEGES)} if number % 7 == 0 else {college}
    fields = [f"colleges: {', '.join(f'College {one}' for one in sorted(colleges))}"]
    fields += [f"requires: {' and '.join(needs)}"] if needs else []
    fields += [f"tl: {3 + number % 7}+"] if depth >= 36 else []
    return f"spell Spell {number} {{ {'; '.join(fields)} }}"


def _advantage(number: int, random: Random) -> str:
    fields = [f"cost: {random.choice([-15, -10, -5, 1, 5, 10, 15, 25])}"]
    if number % 5 == 1:
        fields.append(f"excludes: Advantage {number - 1}")
    elif number % 10 == 4:
        fields.append(f"requires: Advantage {number - 1} or Advantage {number - 2}")
    return f"advantage Advantage {number} {{ {'; '.join(fields)} }}"


def _skill(number: int, random: Random) -> str:
    fields = [f"cost: {random.choice([1, 2, 4])}", f"stat: Stat {number % 4}"]
    if number % 3 == 1:
        fields.append(f"tl: {number % 13}+")
    if number % 6 == 2:
        fields.append(f"requires: Skill {number - 2} and Stat {number % 4} >= {random.randint(9, 14)}")
    elif number % 30 == 5:
        fields.append(f"requires: Skill {number - 2} or Advantage {random.randrange(700)}")
    return f"skill Skill {number} {{ {'; '.join(fields)} }}"


def _write(folder: Path, manifest: str, kinds: str, lines: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "pack.yaml").write_text(f"format: 1\n{manifest}\n")
    (folder / "kinds.rules").write_text(kinds)
    (folder / "entries.rules").write_text("\n".join(lines) + "\n")

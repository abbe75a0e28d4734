"""Inputs, most of them wrong, on which ten times the size must take at most twelve times as long."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from packs import WORDS


@dataclass(frozen=True)
class Shape:
    rules: Callable[[int], str]
    size: int  # the larger of the two that are measured
    command: tuple[str, ...] = ("check",)
    status: int = 0

    def write(self, folder: Path, size: int) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "pack.yaml").write_text("format: 1\nid: growth\n")
        (folder / "main.rules").write_text("kind feat is option {}\nkind stat is rated 0..3 {}\n" + self.rules(size))


def typos(size: int) -> str:
    random = Random(size)
    names = [f"{' '.join(random.choices(WORDS, k=2)).title()} {number}" for number in range(size)]
    return "".join(f"feat {name} {{ requires: {random.choice(names).replace(' ', 'x ', 1)} }}\n" for name in names)


def rows(size: int) -> str:
    lines = "".join(f"  {number}: row {number}\n" for number in range(1, size + 1))
    return f"table Loot {{\n dice: d{size // 10} * 10 - d0..9\n rows: {{\n{lines}}}\n}}\n"


def slot_clashes(size: int) -> str:
    rules = "kind trick is option { stat: stat }\n"
    rules += "rule Slots { for each: stat; holds: count(trick where stat = it) <= it }\n"
    for number in range(size):
        rules += f"stat S{number} {{}}\ntrick T{number} 0 {{ stat: S{number} }}\n"
        for step in range(1, 4):
            rules += f"trick T{number} {step} {{ stat: S{number}; requires: T{number} {step - 1} }}\n"
    return rules


def doubling_formulas(size: int) -> str:
    rules = "stat Might {}\nformula F0 { value: Might }\n"
    rules += "".join(f"formula F{n + 1} {{ value: max(F{n}, F{n}) + F{n} - 1 }}\n" for n in range(size - 1))
    return rules + f"feat Peak {{ requires: F{size - 1} >= 1 }}\n"


def long_count(size: int) -> str:
    feats = "".join(f"feat F{number} {{}}\n" for number in range(size))
    return feats + f"feat Peak {{ requires: count(feat) >= {size // 2} }}\n"


def long_or(size: int) -> str:
    feats = [f"F{number}" for number in range(size)]
    return "".join(f"feat {feat} {{}}\n" for feat in feats) + f"feat Peak {{ requires: {' or '.join(feats)} }}\n"


def asking_of_all(condition: str, size: int) -> str:
    """One option in four asks it, the first among them."""
    return "".join(f"feat F{n} {{ {'' if n % 4 else f'requires: {condition}'} }}\n" for n in range(size))


def counting_in_settings(size: int) -> str:
    kept = "".join(f"feat G{n} {{ settings: {'Hills' if n % 2 else 'Coast'} }}\n" for n in range(size // 2))
    return "setting Hills {}\nsetting Coast {}\n" + kept + asking_of_all("count(feat) >= 3", size // 2)


def barred_first_ways(size: int) -> str:
    """The first side of each `or` is a dead end, so only a solver finds the way."""
    group = "feat A{n} {{}}; feat B{n} {{ excludes: A{n} }}; feat C{n} {{}}\n"
    group += "feat D{n} {{ requires: (A{n} or C{n}) and B{n} }}\n"
    return "".join(group.format(n=number) for number in range(size // 4))


def family_on_family(size: int, asked: str = "Focus") -> str:
    rules = "kind weapon {}\nfeat Focus { for each: weapon }\n"
    rules += f"feat Mastery {{ for each: weapon; requires: {asked} }}\n"
    return rules + "".join(f"weapon W{number} {{}}\n" for number in range(size))


SHAPES = {
    "typos": Shape(typos, 5_000, status=1),
    "table rows": Shape(rows, 5_000),
    "slot clashes": Shape(slot_clashes, 200, status=1),
    "formulas that each use the last twice or more": Shape(doubling_formulas, 30),
    "options that `why` counts": Shape(long_count, 5_000, ("why", "Peak")),
    "sides of one `or`": Shape(long_or, 4_000),
    "options that need a solver": Shape(barred_first_ways, 4_000),
    "options that count their own kind": Shape(partial(asking_of_all, "count(feat) >= 3"), 5_000),
    "options that sum over their own kind": Shape(partial(asking_of_all, "sum(feat, 2) >= 5"), 5_000),
    "options that count a kind that differs by setting": Shape(counting_in_settings, 5_000),
    "members that each need any of another family": Shape(family_on_family, 10_000),
    "members that each count another family": Shape(partial(family_on_family, asked="count(Focus) >= 2"), 10_000),
}

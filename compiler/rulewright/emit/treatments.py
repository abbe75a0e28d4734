"""How the outputs treat each built-in kind, where that differs from a kind that a game declares."""

from dataclasses import dataclass

from rulewright.model.bundle import entries

FIRST_SECTION, LAST_SECTION = "Settings", "Mechanics"


@dataclass(frozen=True)
class Treatment:
    title: str = ""
    section: str = "Reference"
    details: tuple[str, ...] = ()  # the built-in fields that are put into words
    group_by: str | None = None
    has_shelf: bool = True
    is_a_referrer: bool = True  # it is listed on the page of what it names
    is_listed_by_group: bool = True  # the site repeats each group on the page of the entry that it has in common
    is_in_settings: bool = True  # the site says which settings have it
    tells_settings_apart: bool = True
    is_in_foundry: bool = True
    is_in_handbook: bool = True
    is_technical: bool = False  # its summary serves a player better than a long working


_USUAL = Treatment()
BUILT_IN = {  # in the order of their shelves
    entries.SettingEntry.KIND: Treatment(
        "Settings",
        FIRST_SECTION,
        ("extends", "include", "exclude"),
        is_a_referrer=False,
        is_in_settings=False,
        tells_settings_apart=False,
        is_in_handbook=False,
    ),
    entries.CharacterEntry.KIND: Treatment(
        "Ready-made Characters",
        FIRST_SECTION,
        ("setting", "ratings", "options", "granted", "advice"),
        is_in_settings=False,
        tells_settings_apart=False,
    ),
    entries.RuleEntry.KIND: Treatment(
        "Character Rules", LAST_SECTION, ("for_each", "holds", "at_creation"), is_technical=True
    ),
    entries.RollEntry.KIND: Treatment("Rolls", LAST_SECTION, ("inputs", "let", "outcomes"), is_technical=True),
    entries.TableEntry.KIND: Treatment("Tables", LAST_SECTION, ("dice",)),
    entries.FormulaEntry.KIND: Treatment("Formulas", LAST_SECTION, ("inputs", "let", "value"), is_technical=True),
    entries.ExampleEntry.KIND: Treatment(
        "Worked Examples",
        LAST_SECTION,
        ("of", "given", "rolled", "expect"),
        group_by="of",
        is_listed_by_group=False,
        tells_settings_apart=False,
        is_in_foundry=False,
        is_in_handbook=False,
    ),
    entries.CheckEntry.KIND: Treatment(
        "Content Checks",
        LAST_SECTION,
        ("for_each", "holds", "unique", "applies_to", "severity"),
        is_listed_by_group=False,
        is_in_foundry=False,
        is_in_handbook=False,
    ),
    entries.ChapterEntry.KIND: Treatment("Chapters", has_shelf=False, is_in_settings=False),
    entries.ListingEntry.KIND: Treatment(has_shelf=False, is_a_referrer=False, is_in_foundry=False),
}


def treatment(kind: str) -> Treatment:
    return BUILT_IN.get(kind, _USUAL)

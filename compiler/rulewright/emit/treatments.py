"""How the outputs treat each built-in kind, where that differs from a kind that a game declares."""

from rulewright.base.frozen import frozen
from rulewright.model import builtin

FIRST_SECTION, LAST_SECTION = "Settings", "Mechanics"


@frozen()
class Treatment:
    title: str = ""
    section: str = "Reference"
    details: tuple[str, ...] = ()  # the built-in fields that are put into words
    section_without_settings: str | None = None  # in a game that has none
    group_by: str | None = None
    has_shelf: bool = True
    is_a_referrer: bool = True  # it is listed on the page of what it names
    is_listed_by_group: bool = True  # the site repeats each group on the page of the entry that it has in common
    is_in_settings: bool = True  # the site says which settings have it
    tells_settings_apart: bool = True
    defines_a_setting: bool = False  # a setting's page lists them
    is_in_foundry: bool = True
    is_in_handbook: bool = True
    closes_the_handbook: bool = False  # its section comes last there
    is_prose: bool = False  # it is read in order, and has its own place in the menu and no facts
    leads_with_grids: bool = False  # at the table, they matter more than the method
    is_technical: bool = False  # its summary serves a player better than a long working


_USUAL = Treatment()
BUILT_IN = {  # in the order of their shelves
    builtin.SETTING: Treatment(
        "Settings",
        FIRST_SECTION,
        ("extends", "include", "exclude"),
        is_a_referrer=False,
        is_in_settings=False,
        tells_settings_apart=False,
        is_in_handbook=False,
    ),
    builtin.CHARACTER: Treatment(
        "Ready-made Characters",
        FIRST_SECTION,
        ("setting", "ratings", "options", "picks", "granted", "derived", "gear", "advice"),
        section_without_settings="Characters",
        is_in_settings=False,
        tells_settings_apart=False,
        defines_a_setting=True,
        closes_the_handbook=True,
    ),
    builtin.RULE: Treatment("Character Rules", LAST_SECTION, ("for_each", "holds", "at_creation"), is_technical=True),
    builtin.ROLL: Treatment(
        "Rolls", LAST_SECTION, ("inputs", "let", "outcomes"), leads_with_grids=True, is_technical=True
    ),
    builtin.TABLE: Treatment("Tables", LAST_SECTION, ("dice",)),
    builtin.FORMULA: Treatment("Formulas", LAST_SECTION, ("inputs", "let", "value"), is_technical=True),
    builtin.EXAMPLE: Treatment(
        "Worked Examples",
        LAST_SECTION,
        ("of", "given", "rolled", "expect"),
        group_by="of",
        is_listed_by_group=False,
        tells_settings_apart=False,
        is_in_foundry=False,
        is_in_handbook=False,
    ),
    builtin.CHECK: Treatment(
        "Content Checks",
        LAST_SECTION,
        ("for_each", "holds", "unique", "applies_to", "severity"),
        is_listed_by_group=False,
        is_in_foundry=False,
        is_in_handbook=False,
    ),
    builtin.CHAPTER: Treatment("Chapters", has_shelf=False, is_in_settings=False, is_prose=True),
    builtin.LISTING: Treatment(has_shelf=False, is_a_referrer=False, is_in_foundry=False),
}


def treatment(kind: str) -> Treatment:
    return BUILT_IN.get(kind, _USUAL)

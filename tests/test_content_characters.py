"""BYTE's gear, sheets and building rules."""

import random
import re
from functools import cache

import pytest

from harness import run

pytestmark = pytest.mark.xdist_group("content")
AVERAGE = "Vigor: 2; Dexterity: 2; Wits: 2; Presence: 2"
ASHES, CITY, TAPES = "Ashes of the Heavens", '"The City and the Numina"', "Audio Tapes from the End Times"


def character(name, options, setting=None, ratings=AVERAGE, gear=None, breaks=None):
    lines = [f"ratings: {{{ratings}}}", f"options: {options}", f"expect: {'illegal' if breaks else 'legal'}"]
    lines += [f"{key}: {value}" for key, value in (("setting", setting), ("gear", gear), ("breaks", breaks)) if value]
    return f"character {name} {{ {'; '.join(lines)} }}\n"


def test_nobility_powerful_and_knowing_every_symbol(project):
    # A Weakness pays two points, and one goes on wealth: the other buys a title only where it costs 1.
    dear = {"ancestry.brauhaque": (ASHES, CITY), "ancestry.jeod": (ASHES, CITY, TAPES), "ancestry.vorsh": (ASHES,)}
    cases = [
        (f"{people}, Greed, Noble", setting, f"{AVERAGE}; Extra Wealth: 1", None, setting in costly)
        for people, costly in dear.items()
        for setting in (ASHES, CITY, TAPES, "Elsewhere")
    ]
    rules = "setting Elsewhere { tl: 3; include: ancestry }\n" + "".join(
        character(f"Noble {n}", *case, breaks=is_over and "Background Point Budget")
        for n, (*case, is_over) in enumerate(cases)
    )
    powerful = "Human, divine-power.powerful, divine-power.longevity, divine-power.rage"
    rules += character("Rolls Both", powerful, ASHES)
    rules += character("Picks Both", f"{powerful}, Pride, 2 x Pick for Powerful", ASHES)
    rules += character("Picks on Credit", f"{powerful}, Pick for Powerful", ASHES, breaks="Character Point Budget")
    caster = "Human, Pride, Insightful, power.spellcaster, spell.levitate"
    disciple = (
        "power.vitality, Unique School, vitality-power.bear-stance, vitality-power.iron-fists, "
        "vitality-power.iron-resistance, vitality-power.danger-awareness"
    )
    learned = "Vigor: 2; Dexterity: 2; Wits: 3; Presence: 2; Arcana: 2"
    symbols = ", ".join(f"symbol.{id}" for id in ("blood", "nature", "tongue", "attune", "move", "air", "water"))
    blades = "Blades for the Dead Empress"
    rules += character("Knows All", f"{caster}, {disciple}, All Arcane Symbols Known", blades, learned)
    rules += character(
        "Lists Seven", f"Human, Pride, Insightful, power.spellcaster, {symbols}, {disciple}", blades, learned
    )
    rules += character(
        "Abroad", f"Human, Pride, Insightful, power.spellcaster, {symbols}", ASHES, learned, breaks="Starting Symbols"
    )
    assert project.homebrew(rules, needs="byte").check() == []


def test_an_ancestry_choice_needs_its_ancestry(project):
    rules = "ancestry-choice Elf Eyes { ancestry: Elf }\n" + character(
        "Pretender", "Human, Elf Eyes", breaks="Elf Eyes"
    )
    assert project.homebrew(rules, needs="byte").check() == []


@cache
def money_left(money, prices):
    """The book's rule, in the best of all orders. None if no order works."""
    ends = [] if prices else [money]
    for place, price in enumerate(prices):
        after = money if money >= price + 8 else money - price // 8 - max(0, price - money)
        ends.append(money_left(after, prices[:place] + prices[place + 1 :]) if after >= 0 else None)
    return max((end for end in ends if end is not None), default=None)


def test_gear_is_paid_for_in_the_best_order(project):
    chance = random.Random(1)
    prices = (3, 7, 8, 9, 10, 11, 12, 14, 16, 18, 24)
    rules = "".join(f"equipment Thing {price} {{ price: {price} }}\n" for price in prices)
    bought = [tuple(chance.choices(prices, k=chance.randint(1, 7))) for _ in range(150)]
    cases = [(chance.randint(8, 23), basket) for basket in bought] + [(15, (9,) * 9), (15, (9,) * 10), (10, (14, 10))]
    for n, (money, basket) in enumerate(cases):
        ratings = f"{AVERAGE}; Extra Wealth: {money // 8 - 1}"
        gear = ", ".join(f"Thing {price}" for price in basket)
        rules += f"character C{n} {{ ratings: {{{ratings}}}; options: Human, Money Die {money % 8}; gear: {gear} }}\n"
    found = project.homebrew(rules, needs="byte").check()
    assert all("breaks Gear Within Means" in one["message"] for one in found)
    refused = {int(one["entry"].rpartition(".c")[2]) for one in found}
    assert 30 < len(refused) < 120
    for n, (money, basket) in enumerate(cases):
        is_exact = sum(price >= 8 and price > money - 8 for price in basket) <= 4 or len(set(basket)) == 1
        if money_left(money, basket) is not None:
            assert n not in refused, (money, basket)
        elif is_exact:
            assert n in refused, (money, basket)


def test_whose_money_and_whose_prices(project):
    broke = "Gear Within Means"
    rules = [
        "setting Dear { extends: Ashes of the Heavens }\npatch Rapier { in: Dear; price: 30 }\n",
        "setting Barter { tl: 3; include: module.ships; exclude: Starting Money }\n",
        character("Fencer", "Human, Money Die 0", ASHES, gear="Rapier"),
        character("Priced Out", "Human", "Dear", gear="Rapier", breaks=broke),
        character("Debtor", "Human, Bought on Credit", "Dear", gear="Rapier"),
        character("Trader", "Human", "Barter", gear="ship.galleon"),
        character("Lucky", "Human", ASHES, gear="ship.sloop, Dagger", ratings=f"{AVERAGE}; Extra Wealth: 1"),
        character("Unstated", "Human", ASHES, gear='"House, City, Small"'),
        character("Stated", "Human, Money Die 3", ASHES, gear='"House, City, Small"', breaks=broke),
        character("Robot", "Automaton Character", gear="Dagger", breaks=broke),
        # A copy of a ready-made character brings neither her die nor her truck to another setting.
        "character Copy { like: Noemi Okafor; setting: Audio Tapes from the End Times }\n",
    ]
    assert project.homebrew("".join(rules), needs="byte").check() == []


def test_derived_numbers(project):
    """Each is worked out from the book's rule. The Wraith's Psychic Points are printed in its stat block."""
    psychic = "power.psychic, " + ", ".join(
        f"psychic-power.{id}" for id in ("telepathy", "levitation", "suggestion", "phasing", "precognition")
    )
    gifted = "Vigor: 2; Dexterity: 2; Wits: 3; Presence: 3"
    sheets = {
        ("Human", None, AVERAGE, None): {
            "Wounded Threshold": 2, "Second Threshold": 4, "Third Threshold": 6, "Fourth Threshold": 8,
            "Dead Threshold": 10, "Rounds Without Air": 6, "Minutes of Exposure": 3, "Dice for Initiative": 2,
            "Added to Initiative": 0, "Unarmed Base Damage": 1, "Money Stat at the Start": 15,
            "Hope Points at the Start": 15, "Fortune Points at the Start": 9, "Languages and Talents Known": 2,
        },
        ("Nondalus, Wrath, Mighty, Agile, Hope Die 0, Fortune Die 3", None, AVERAGE, "Plate Armor, Leather Coat"): {
            "Wounded Threshold": 3, "Dead Threshold": 11, "Armor in Combat": 3, "Added to Initiative": 0,
            "Added to Melee Damage": 1, "Hope Points at the Start": 7, "Fortune Points at the Start": 5,
        },
        ("Human, Frail, Weak, Sluggish, Noble, Money Die 4", None, f"{AVERAGE}; Extra Wealth: 1", "Exoskeleton"): {
            "Wounded Threshold": 1, "Added to Initiative": -6, "Added to Melee Damage": 1,
            "Money Stat at the Start": 24, "Money Stat Left": 24,
        },
        (f"Human, Insightful, {psychic}", None, gifted, None): {"Psychic Points a Day": 14},
        (f"Human, {psychic}, Prodigy, power.spellcaster, Polymer Skin", None, gifted, "Cuirass"): {
            "Psychic Points a Day": 13, "Mana in One Casting": 3, "Armor in Combat": 2, "Money Stat Left": 14,
        },
        ("Human, power.vampire", None, AVERAGE, None): {"Threshold of the Corpse": 11, "Threshold of the Brain": 5},
        ("Automaton Character", None, "Vigor: 5; Wits: 2", None): {
            "Automaton's Resilience": 5, "Armor in Combat": 2, "Feedback Burn Threshold": 4, "Money Stat Left": 0,
        },
        ("Human, Super Resistance", None, "Vigor: 4", None): {"Armor in Combat": 4},
        ("Edohyn, Erudite", ASHES, gifted, None): {"Languages and Talents Known": 2},
        ("Edohyn, Erudite", CITY, gifted, None): {"Languages and Talents Known": 4},
    }  # fmt: skip
    # One check reads them all, through the message of a rule that is made to fail.
    rules = ""
    for n, ((options, setting, ratings, gear), values) in enumerate(sheets.items()):
        shown = " ".join(f'{{\\"{name}\\"}}' for name in values)
        rules += f"creation-choice Mark {n} {{}}\n"
        rules += f'rule Show {n} {{ at creation: yes; holds: not Mark {n}; message: "{shown}" }}\n'
        rules += character(f"C{n}", f"{options}, Mark {n}", setting, ratings, gear).replace("; expect: legal", "")
    messages = "\n".join(one["message"] for one in project.homebrew(rules, needs="byte").check())
    assert re.findall(r"breaks Show \d+: (.*)", messages) == [
        " ".join(map(str, values.values())) for values in sheets.values()
    ]


def test_a_sheet_says_which_dice_were_not_stated(project):
    project.homebrew(character("Plain", "Human, Hope Die 2"), needs="byte")
    values = run("sheet", "Plain", "--format", "json").json["values"]
    assert "best roll" in values["byte.formula.roll-for-money"]
    assert not {"byte.formula.roll-for-hope", "byte.formula.psychic-points-a-day"} & values.keys()
    assert values["byte.formula.hope-points-at-the-start"] == "10"


RIDE = "land-vehicle {} {{ speed: 2; maneuverability: 3; size: 1; resilience: 3; armor: 4; price: 9; {} }}\n"
PLANE = "flying-machine {} {{ speed: 5; maneuverability: 2; ceiling: 2; resilience: 3; armor: 3; price: 9; {} }}\n"
STARSHIP = (
    "starship {} {{ size: large; speed: 3; maneuverability: 2; hull: 10; armor: 4; shield: 2; guns: 0; ordnance: 0; "
    "jump points: 12; price: 60; {} }}\n"
)
MECHA = "mecha {} {{ like: Juggernaut; {} }}\n"


def test_things_that_are_built(project):
    car = "equivalent build: Small Car Chassis, Engine 3"
    plane = "equivalent build: Medium Fuselage, Medium Rotary Engines, Medium Wings"
    ship = "equivalent build: Large Starship, Armor 4, Shield 2, FTL Engine 12, No Guns, No Ordnance"
    vessel = "equivalent build: Maneuverability 4, Resilience 12, Armor 9, One Placement, Beam Gun"
    cases = [
        (RIDE, "", None),
        (RIDE, f"{car}, Weapon Placement, Weapon Placement; build budget: 8", None),
        (RIDE, f"{car}, Weapon Placement, Weapon Placement; build budget: 7", "spends 8 Metal Points, has 7"),
        (RIDE, f"{car}, Radio, Radio", "a part is fitted twice"),
        (RIDE, f"{car}, Bike Chassis", "lists 2 chassis and 1 engines"),
        (RIDE, f"{car}, Sturdy Chassis", "its parts give 2, 3, 1, 4 and 4"),
        (PLANE, f"{plane}; build budget: 6", None),
        (PLANE, f"{plane}, Radio; build budget: 6", "spends 7 Metal Points, has 6"),
        (PLANE, f"{plane}, Long Wings", "2 wingspans"),
        (PLANE, f"{plane}, Aerodynamic Stability", "its parts give 4, 2, 2, 4 and 3"),
        (STARSHIP, ship, None),
        (STARSHIP, f"{ship}, Deep Scanner", "spends 13 Starship Points, has 12"),
        (STARSHIP, f"{ship}, Deep Scanner; build budget: 16", None),
        (STARSHIP, f"{ship}, Shield 0", "makes 7 choices"),
        (STARSHIP, f"{ship}, Special Alloy; build budget: 16", "give 3, 2, 12 and 12"),
        (STARSHIP, f"{ship}, Reflective Plating; build budget: 16", "its parts give 5, 2, 0 and 0"),
        (MECHA, "armor: 10; price: 45", None),
        (MECHA, f"{vessel}; price: 51", None),
        (MECHA, vessel, "is priced 50, but its chassis and parts come to 51"),
        (MECHA, f"{vessel}, Beam Gun; price: 60", "mounts 2 fixed weapons, has placements for 1"),
        (MECHA, f"{vessel}, Marine; price: 60", "Marine needs Speed 2"),
        (MECHA, f"{vessel}, Speed 2; price: 60", "its parts give 2, 4, 0, 12 and 9"),
    ]
    rules = "".join(form.format(f"V{n}", fields) for n, (form, fields, _) in enumerate(cases))
    samples = {"Juggernaut": 56, "Leviathan": 61, "Golem": 62, "Valkyrie": 65}
    rules += "".join(f"mecha Untagged {name} {{ like: mecha.{name.lower()}; tags: copy }}\n" for name in samples)
    found = project.homebrew(rules, needs="byte").check()
    assert {one["severity"] for one in found} == {"warning"}
    for n, (_, fields, expected) in enumerate(cases):
        said = " ".join(one["message"] for one in found if one["entry"].endswith(f".v{n}"))
        assert expected in said if expected else not said, (fields, said)
    errata = [one["message"] for one in found if ".untagged" in one["entry"]]
    assert [int(message.split()[-1]) for message in errata] == list(samples.values())


def test_a_listed_build_fits_just_when_a_character_could_own_it(project):
    """The limits between parts are stated twice, so the two are held together."""
    hulls = [f"{size} Starship" for size in ("Small", "Medium", "Large", "Huge")]
    sized = [
        "Two Gun Turrets",
        "Many Gun Turrets",
        "Ordnance 11",
        "Ordnance 12",
        "Afterburner",
        "Advanced Thrusters",
        "Tractor Beam",
        "Intelligent Control Systems",
        "Reinforced Structure",
        "Heavy Armor",
        "Cloaking Device",
        "Special Alloy",
    ]
    fuselages = [f"{size} Fuselage" for size in ("Small", "Medium", "Large", "Huge")]
    wings = [f"{span} Wings" for span in ("Long", "Medium", "Short", "Very Short")]
    chassis = [f"{size} Chassis" for size in ("Bike", "Small Car", "Large Car", "Truck")]
    builds = [
        (form, kind, (body, part))
        for form, kind, bodies, fitted in (
            (STARSHIP, "starship-option", hulls, sized),
            (PLANE, "flying-machine-option", fuselages, wings),
            (RIDE, "ride-option", chassis, ("Reinforced Chassis", "Light Armor", "Heavy Armor")),
        )
        for body in bodies
        for part in fitted
    ]
    rules = ""
    for n, (form, kind, parts) in enumerate(builds):
        names = ", ".join(f"{kind}.{part.lower().replace(' ', '-')}" for part in parts)
        rules += form.format(f"V{n}", f"equivalent build: {names}")
        rules += f"character V{n} {{ ratings: {{{AVERAGE}}}; options: Human, {names}; experienced: yes }}\n"
    found = project.homebrew(rules, needs="byte").check()
    unfit, unmet = (
        {one["entry"].rpartition(".")[2] for one in found if words in one["message"]}
        for words in ("Parts Fit", "which requires")
    )
    assert unfit == unmet
    assert len(unfit) > 25


def test_a_vessel_may_carry_two_of_one_weapon(project):
    rules = character("Pilot", "Human, 2 x mecha-option.blade, 2 x mecha-option.heavy-gun", "Ghosts of T'Kelti")
    assert project.homebrew(rules.replace("expect: legal", "experienced: yes"), needs="byte").check() == []


def test_mechanics_are_fields_that_give_way_to_a_homebrews_own(project):
    rules = """
        patch kind spell { years per power: text?; detects: number = 3 }
        patch kind creature { incorporeal: one of wholly, partly? }
        patch spell.drain-life { years per power: "a great many" }
        check Own Fields { for each: spell; holds: it.detects = 3 }
    """
    assert project.homebrew(rules, needs="byte").check() == []

    def shown(name, *packs):
        result = run("show", name, *packs)
        assert result.status == 0, result.err
        return " ".join(result.out.split())

    assert "+2 years of a human's age" in shown("spell.drain-life", "byte")
    assert "Hurt only by enchanted weapons; Vitality, Divine Strike, Virtue" in shown("Wraith", "byte")
    assert "Years per power a great many" in shown("spell.drain-life")
    project.homebrew(id="top", needs="byte, ../brew")
    for pack in ("brew", "top"):
        assert "human's age" not in shown("spell.drain-life", pack)
    assert "Detects 3" in shown("Find Undead", "brew")
    assert "Vitality, Divine Strike, Virtue" in shown("Wraith", "brew")


def test_mechanics_that_kinds_share_are_fields_that_give_way(project):
    rules = """
        patch kind spell { counter roll: number = 3; fails on: flag = no }
        patch kind ability { damage: text? }
        check Own Fields { for each: spell; holds: it.counter roll = 3 }
    """
    assert project.homebrew(rules, needs="byte").check() == []

    def shown(name, *packs):
        result = run("show", name, *packs)
        assert result.status == 0, result.err
        return " ".join(result.out.split())

    assert "Counter hard test of Vigor, to get free" in shown("spell.entangle", "byte")
    assert "Goes on for 1 minute × Wits" in shown("Time Traveler", "byte")
    assert "Counter roll 3" in shown("spell.entangle")
    # A stat block quotes only the summaries of its powers, so their rolls must stay there.
    assert "normal Wits test" in shown("Wraith", "byte")

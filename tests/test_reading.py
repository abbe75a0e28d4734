"""How an entry reads, in every output."""

from harness import run

GAME = """
measure coin { cp: 1; sp: 10; gp: 100 }
kind weapon { price: coin; weight: decimal; damage: dice; resale: coin = price / 2 }
kind class is rated 0..20 {}
kind training is option { requires: no }
kind feat is option {}
weapon Maul { price: 10 gp 5 sp; weight: 1½; damage: 2d6 + 1; summary: "Best with [[Alert]] or [[Alert|care]]." }
feat Alert {}; feat Surge {}; feat Hardy { times: 3 }; feat Trial { requires: Fighter >= 4 }
training Athletics {}; training History {}; training Survival { requires: Alert }
class Fighter {
  requires: if it >= 5 then Trial
  grants: Alert, Surge if it >= 2 and Hardy, 2 of (Athletics, History, Survival)
}
character Brin { ratings: {Fighter: 2}; options: 2 x Hardy; picks: {Fighter: Athletics, Survival} }
table Reward { keys: decimal; gives: coin; rows: {0..1/8: 5 sp; 1/4+: 1 gp} }
example Rat { of: Reward; given: 1/8; expect: 5 sp }
setting West {}
patch Alert { in: West; called: Wary }
"""


def shown(*arguments):
    result = run("show", *arguments)
    assert result.status == 0, result.out + result.err
    return " ".join(result.out.split())


def test_values_are_shown_as_typed(project):
    project.pack(GAME, game="")
    assert "Price 10 gp 5 sp Weight 1½ Damage 2d6 + 1 Resale 5.25 gp" in shown("Maul")
    assert "1/8 Expect 5 sp" in shown("Rat")


def test_a_class_reads_by_level(project):
    fighter = project.pack(GAME, game="") and shown("Fighter")
    assert "Fighter 5 or more" in fighter
    assert "1 Alert; a choice of 2 from Athletics, History or Survival 2 Surge if Hardy" in fighter
    assert " it " not in fighter


def test_takings_and_picks_are_shown_both_ways(project):
    project.pack(GAME, game="").build("--only", "markdown")
    assert "Can be taken up to 3 times" in shown("Hardy")
    assert "Hardy ×2 Picked for Fighter Athletics, Survival" in shown("Brin")
    survival = project.read("build/t/all/markdown/training.md").partition("## Survival")[2]
    assert "can only be picked or granted\n- **To be picked, requires:** [Alert]" in survival
    assert "**Picked by:** [Fighter]" in survival


def test_a_link_says_what_an_entry_is_called(project):
    project.pack(GAME, game="").build("--only", "site")
    assert "Best with Wary or care." in shown("Maul", "--setting", "West")
    assert "Called was Alert" in shown("Alert", "--setting", "West")
    assert '>Alert</span><span data-views="2" hidden>Wary</span></a>' in project.read("build/site/weapon/maul.html")

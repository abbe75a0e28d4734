"""Views that hold the same of a kind share the work on its list, and that changes nothing."""

from harness import snapshot
from rulewright.emit.site.library import Library

RULES = """
kind skill {}
kind weapon { skill: skill?; price: number = 1 }
kind tool { skills: list of skill }
skill Melee {}; skill Ranged { tl: 2 }
weapon Maul { skill: Melee }; weapon Sling { skill: Ranged }; weapon Club { skill: Melee; tl: 1 }
tool Rope { skills: Melee, Ranged }
listing Arms { of: weapon; group by: skill; columns: price }
listing Kit { of: tool; group by: skills }
setting Plain {}; setting Twin {}; setting Dear {}; setting Renamed {}; setting Thrown {}
setting Close { exclude: Ranged }
patch Maul { in: Dear; price: 9 }
patch Melee { in: Renamed; called: "Brawling" }
patch Club { in: Thrown; skill: Ranged }
"""


def test_lists_are_as_if_each_view_were_gone_through(project, monkeypatch):
    project.pack(RULES, game="").build("--only", "site", "--out", "shared")
    monkeypatch.setattr(Library, "alike_in", lambda self, _: [(book, 1 << at) for at, book in enumerate(self.books)])
    project.build("--only", "site", "--out", "apart")
    assert "Brawling, Ranged" in project.read("apart/site/tool/index.html")
    assert snapshot(project.folder / "shared") == snapshot(project.folder / "apart")

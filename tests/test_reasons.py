"""The reason why a setting loses an option names what the author wrote, and what the setting did to it."""

import pytest

from harness import run, snapshot

GAME = """
kind tool { size: number = 5; heavy: flag = yes; make: one of fine, crude = fine; edge: number? }
kind path is rated 0..5 {}
kind feat is option {}
tool Axe { edge: 1 }
tool Saw { fallback: File }
tool File { size: 1 }
feat Old { fallback: Young }
feat Young { excludes: Calm }
feat Calm {}
feat Gone {}
setting Land { exclude: Saw, Old, Gone }
patch Axe { in: Land; size: 2; heavy: no; make: crude; edge: }
"""


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("feat X { requires: Axe.size >= 3 }", "X requires the size of Axe is at least 3 (the size of Axe is 2)"),
        ("feat X { requires: Axe.heavy }", "X requires the heavy of Axe (the heavy of Axe is no)"),
        ("feat X { requires: Axe.make = fine }", "X requires the make of Axe is fine (the make of Axe is crude)"),
        (
            "feat X { requires: Saw.size >= 3 }",
            "X requires the size of Saw is at least 3 (the size of Saw is 1; File stands in for Saw)",
        ),
        (
            "feat X { requires: Old and Calm }",
            "X requires Young (Young stands in for Old); X requires Calm; Young excludes Calm",
        ),
        ("feat X { requires: Y or Gone }\nfeat Y { requires: X }", "X requires Y (Gone is left out); Y requires X"),
        ("feat X { requires: Calm or Gone; excludes: Calm }", "X requires Calm (Gone is left out); X excludes Calm"),
        (
            "feat X { requires: no }\npatch Gone { grants: X }",
            "X can only be granted (Gone, which would grant it, is left out)",
        ),
        (
            "feat X { requires: no }\npatch Gone { grants: 1 of (X, Calm) }",
            "X can only be granted (Gone, which would grant it, is left out)",
        ),
        (
            "feat X { requires: no }\nfeat Y { grants: X if Gone }",
            "X can only be granted (Y grants it if Gone; Gone is left out)",
        ),
        (
            "feat X { requires: Gone }\nfeat Y { grants: X; requires: count(Calm, X) >= 2 }",
            "Y grants X; X requires Gone (Gone is left out); Y requires at least 2 of Calm and X, which takes X",
        ),
        (
            "feat X { requires: count(Y) >= 2 }\nfeat Y { times: 3 }\npatch Y { in: Land; requires: count(Y) <= 1 }",
            "X requires Y at least 2 times; Y requires at most 1 of Y",
        ),
        (
            "path Monk { requires: if it >= 3 then Gone }\nfeat X { requires: Monk >= 4 }",
            "X requires Monk 4 or more; Monk requires if Monk 3 or more, Gone (Gone is left out)",
        ),
        (
            "path Monk {}\nfeat X { requires: Monk >= 8 - Axe.size }",
            "X requires Monk is at least 8 − 2 (the size of Axe is 2)",
        ),
        (
            "path Monk {}\nfeat X { requires: Monk >= Axe.edge }",
            "X requires Monk is at least the edge of Axe (the edge of Axe is blank)",
        ),
        (
            "feat X { requires: count(Y) >= 3 }\nfeat Y { times: 3 }\npatch Y { in: Land; times: 2 }",
            "X requires Y at least 3 times (Y can be taken only 2 times)",
        ),
        (
            "feat X { requires: count(feat where tags has war) >= 2 }\npatch Gone { tags: war }\nfeat Y { tags: war }",
            "X requires at least 2 feats where war is among its tags (Gone, which would count, is left out)",
        ),
        (
            "feat X { requires: no }\npath Monk { grants: X if it >= 3 }\npatch Monk { in: Land; requires: it <= 2 }",
            "X can only be granted (Monk grants it if Monk 3 or more); Monk requires Monk 2 or less",
        ),
    ],
)
def test_the_reason(project, rules, said):
    project.pack(f"{GAME}{rules}", game="")
    assert project.bundle("land")["left_out"]["t.feat.x"] == f"no character can take X: {said}"
    assert said.split("; ")[0] in run("why", "X", "--setting", "Land").out


def test_only_a_count_is_said_to_have_lost_a_member(project):
    rules = "path Monk {}\nfeat X { requires: Monk >= highest(tool, size) }\npatch File { in: Land; size: 9 }"
    assert "Saw" not in project.pack(f"{GAME}{rules}", game="").bundle("land")["left_out"]["t.feat.x"]


def test_a_circle_through_a_grant_says_why_the_grant_is_needed(project):
    rules = "path Monk {}\nfeat X { requires: Monk >= 9 }\nfeat Y { grants: X; requires: count(Calm, X) >= 2 }"
    project.pack(f"{GAME}{rules}", game="")
    said = [label["message"] for label in project.only("requirement-cycle")["related"]]
    assert "X requires Monk 9 or more (Monk is rated 0 to 5)" in said


def test_each_side_of_an_or_is_accounted_for(project):
    project.pack(f"{GAME}feat X {{ requires: Gone or Y }}\nfeat Y {{ requires: Gone }}", game="")
    said = "X requires Gone or Y (Gone is left out); Y requires Gone; Land excludes Gone"
    assert project.bundle("land")["left_out"]["t.feat.x"] == said


def test_an_or_with_no_side_left(project):
    project.pack(f"{GAME}feat X {{ requires: Gone or Y }}\nfeat Y {{ optional: yes }}", game="")
    said = "X requires Gone or Y (both are left out); Land excludes Gone"
    assert project.bundle("land")["left_out"]["t.feat.x"] == said


def test_why_marks_a_giver_that_is_left_out(project):
    project.pack(f"{GAME}feat X {{ requires: no }}\npatch Gone {{ grants: X }}", game="")
    assert "Granted by: Gone (left out)" in run("why", "X", "--setting", "Land").out
    assert run("why", "X").out.endswith("Granted by: Gone\n")


def test_a_secrets_fallback_may_be_what_is_left_out(project):
    project.pack(f"{GAME}feat Rite {{ secret: yes; fallback: Gone }}\nfeat X {{ requires: Rite }}", game="")
    assert project.only("falls-with-secret")["help"].endswith("a fallback that is not left out")


@pytest.mark.parametrize(
    "rules",
    [
        "feat X { requires: no }\nfeat Zork { secret: yes; grants: X; settings: Sea }\npatch Gone { grants: X }",
        "feat X { requires: Y or Gone or Zork }\nfeat Y { requires: X }\nfeat Zork { secret: yes; settings: Sea }",
        "feat X { requires: Zork.size >= 3 or Gone }\ntool Zork { secret: yes; fallback: File; settings: Sea }",
        "feat X { requires: count(feat) >= 3 }\nfeat Zork { secret: yes; settings: Sea }",
        "feat X { requires: no }\nfeat Y { grants: X if Zork }\nfeat Zork { secret: yes; settings: Sea }\n"
        "patch Gone { grants: X }",
    ],
)
def test_no_reason_names_a_secret(project, rules):
    project.pack(f"{GAME}setting Sea {{}}\n{rules}", game="")
    assert "t.feat.x" in project.bundle("land")["left_out"]
    project.build()
    assert not [path for path, content in snapshot(project.folder / "build").items() if b"zork" in content.lower()]

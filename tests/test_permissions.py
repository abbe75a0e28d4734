"""What the system bars is never taken for absent, and an error names the path that the user knows."""

import os
import stat
import subprocess
import sys
from threading import Timer

import pytest

from harness import COMMAND, outside_tool, picture, run, snapshot

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the permissions are those of Unix")
DENIED = "Permission denied"


def bound_by_permissions():
    """Returns what goes before a command, so that even root has to heed them."""
    return [outside_tool("setpriv"), "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []


@pytest.fixture
def barred(project):
    """Runs a command while one path has a mode."""

    def run_with(name, mode, *arguments):
        path = project.folder / name
        before = path.stat().st_mode
        path.chmod(mode)
        try:
            words = [*bound_by_permissions(), *COMMAND, *arguments]
            done = subprocess.run(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        finally:
            path.chmod(before)
        return done.returncode, done.stdout.replace(f"{project.folder}/", "")

    project.pack("weapon Axe { image: art/axe.png; skill: Hewing }", at="game", manifest="chapters: [book/one.md]")
    files = {"game/more/deep/skills.rules": "skill  Hewing {}", "game/art/axe.png": picture()}
    project.write({**files, "game/book/one.md": "# One", "sheets/gear.csv": "name\nClub\n"})
    project.homebrew("weapon Maul { skill: Hewing }", needs="../game")
    return run_with


@pytest.mark.parametrize("mode", [0o000, 0o111])
@pytest.mark.parametrize("arguments", [["check"], ["build"], ["fmt", "--check"], ["rename", "Hewing", "Chopping"]])
def test_a_barred_pack_among_others_is_not_passed_over(project, barred, mode, arguments):
    before = snapshot(project.folder)
    status, said = barred("brew", mode, *arguments)
    assert (status, said.split("\n")[0]) == (2, f"error: brew cannot be read: {DENIED}")
    assert snapshot(project.folder) == before


@pytest.mark.parametrize(
    ("name", "mode", "arguments", "status", "words"),
    [
        ("game/more", 0o444, ["check", "game"], 1, "this folder cannot be read"),
        ("game/more/deep/skills.rules", 0o000, ["check", "game"], 1, "this file cannot be read"),
        ("game", 0o444, ["check", "game"], 1, "this file cannot be read"),
        ("game", 0o000, ["check", "game"], 2, "game cannot be read"),
        ("game", 0o000, ["check", "brew"], 1, "game cannot be read"),
        ("game/book", 0o000, ["check", "game"], 1, "one.md cannot be read"),
        ("game/art", 0o444, ["check", "game"], 1, "art/axe.png cannot be read"),
        ("sheets", 0o000, ["import", "sheets/gear.csv", "game", "--kind", "weapon"], 2, "gear.csv cannot be read"),
    ],
)
def test_the_cause_is_named(barred, name, mode, arguments, status, words):
    found, said = barred(name, mode, *arguments)
    assert found == status and f"{words}: {DENIED}" in said
    assert "unknown-" not in said


def test_a_shipped_pack_is_found_from_a_barred_folder(barred):
    assert barred(".", 0o000, "check", "vaesen")[0] == 0


@pytest.mark.parametrize("mode", [0o000, 0o444])
def test_a_secrets_page_that_cannot_be_removed_is_not_forgotten(project, barred, mode):
    project.write({"game/gm.rules": "kind foe {}\nfoe Zork { secret: yes }"}).build("game", "--gm")
    status, said = barred("build/site/foe", mode, "build", "game")
    assert status == 2 and "build/site/foe/" in said
    project.build("game")
    assert not any(b"Zork" in content for content in snapshot(project.folder / "build").values())


@pytest.mark.parametrize(
    ("name", "arguments", "blamed"),
    [
        ("build", ["build", "game"], "build"),
        ("build/site/weapon", ["build", "game"], "build/site/weapon/"),
        ("game/more/deep", ["fmt", "game"], "game/more/deep"),
        ("brew", ["rename", "Hewing", "Chopping"], "brew/main.rules"),
        ("sheets", ["export", "game", "--to", "schema", "--out", "sheets/schema.json"], "sheets"),
    ],
)
def test_a_failed_write_names_its_destination(project, barred, name, arguments, blamed):
    project.build("game")
    project.write({"game/new.rules": "weapon Club {}\n"})
    before = snapshot(project.folder)
    status, said = barred(name, 0o555, *arguments)
    assert status == 2 and said.startswith(f"error: {blamed}") and ".rulewright" not in said
    assert snapshot(project.folder) == before


@pytest.mark.parametrize("arguments", [["fmt"], ["rename", "Hewing", "Chopping"]])
def test_a_read_only_file_is_not_rewritten(project, barred, arguments):
    before = snapshot(project.folder)
    said = "error: game/more/deep/skills.rules is read-only, so nothing was written\n"
    assert barred("game/more/deep/skills.rules", 0o444, *arguments) == (2, said)
    assert snapshot(project.folder) == before


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("main.rules", ["fmt"]),
        ("build/t/all/bundle.json", ["build"]),
        ("gear.csv", ["export", "--to", "csv", "--kind", "weapon", "--out", "gear.csv", "--force"]),
    ],
)
def test_a_replaced_file_keeps_its_permissions_and_owner(project, name, arguments):
    project.pack("weapon Axe {}\n")
    assert run(*arguments).status == 0
    project.pack("weapon  Club {}\n")
    path, owner = project.folder / name, (4321, 1234) if os.geteuid() == 0 else (os.geteuid(), os.getegid())
    os.chown(path, *owner)
    path.chmod(0o640)
    before = path.read_bytes()
    assert run(*arguments).status == 0 and path.read_bytes() != before
    status = path.stat()
    assert (stat.S_IMODE(status.st_mode), status.st_uid, status.st_gid) == (0o640, *owner)


def test_serve_watches_again_once_a_barred_pack_is_open(project):
    folder = project.pack("weapon Axe {}", at="game").folder / "game"
    words = [*bound_by_permissions(), *COMMAND, "serve", "game", "--port", "0"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        patience = Timer(60, server.kill)
        patience.start()

        def says(words):
            return any(words in line for line in server.stdout)

        try:
            assert says("Serving")
            folder.chmod(0o000)
            assert says(DENIED)
            folder.chmod(0o755)
            project.pack("weapon Axe { price: dear }", at="game")
            assert says("not a whole number")
        finally:
            patience.cancel()
            server.kill()


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("arguments", [["export", "--to", "schema"], ["list", "--format", "json"], ["list"]])
def test_output_that_is_cut_short_is_an_error(project, unbuffered, arguments):
    project.pack("\n".join(f"weapon Axe {number} {{}}" for number in range(90)))
    words = ["sh", "-c", 'ulimit -f 1; exec "$@" > out', "sh", *COMMAND, *arguments]
    done = subprocess.run(words, capture_output=True, text=True, env={**os.environ, "PYTHONUNBUFFERED": unbuffered})
    assert done.returncode == 2 and done.stderr.count("\n") == 1 and "File too large" in done.stderr


def test_a_full_disk_names_the_file_that_was_being_written(project):
    project.pack("\n".join(f"weapon  Axe {number} {{}}" for number in range(90)))
    done = subprocess.run(["sh", "-c", 'ulimit -f 1; exec "$@"', "sh", *COMMAND, "fmt"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (2, f"error: {project.folder / 'main.rules'}: File too large\n")

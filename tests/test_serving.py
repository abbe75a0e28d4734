"""`serve`, with a real browser on its pages."""

import http.client
import os
import re
import shutil
import subprocess
import threading
from contextlib import contextmanager
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from browsers import assert_accessible
from harness import COMMAND, picture, run
from rulewright.tools.serving import saves

pytestmark = pytest.mark.xdist_group("serving")
PATIENT = {"timeout": 30_000}


@contextmanager
def serving(port=0):
    """Yields the port."""
    command, unbuffered = [*COMMAND, "serve", "--port", str(port)], {**os.environ, "PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=unbuffered) as server:
        try:
            yield int(next(found[1] for line in server.stdout if (found := re.search(r"127\.0\.0\.1:(\d+)", line))))
        finally:
            server.kill()


def test_a_page_follows_edits_errors_a_rename_and_a_restart(project, page):
    project.pack("weapon Rapier { price: 8 }; weapon Club { tl: 1 }")
    with serving() as port:
        page.goto(f"http://127.0.0.1:{port}/weapon/rapier.html?tl=1")
        project.pack("weapon Rapier { price: cheap }")
        expect(page.locator("#preview-errors")).to_contain_text("not a whole number", **PATIENT)
        expect(page.locator("article")).to_contain_text(re.compile(r"Price\s*8"))
        project.pack("weapon Rapier { price: 14 }; weapon Club { tl: 1 }")
        expect(page.locator("article")).to_contain_text(re.compile(r"Price\s*14"), **PATIENT)
        project.pack("weapon Épée { price: 14 }; weapon Club { tl: 1 }")
        expect(page.locator("h1")).to_have_text("Épée", **PATIENT)
        assert page.evaluate("location.pathname + location.search") == "/weapon/epee.html?tl=1"
        project.pack("weapon Club { tl: 1 }")
        expect(page.locator("h1")).to_have_text("There is no such page", **PATIENT)
        expect(page.get_by_role("link", name="weapon/index.html")).to_be_visible()
        assert all("Failed to load resource" in str(error) for error in page.errors)
        page.errors.clear()  # now too, since the next line skips the rest where axe is not installed
        assert_accessible(page)
        project.pack("weapon Épée {}; weapon Club { tl: 1 }")
        expect(page.locator("h1")).to_have_text("Épée", **PATIENT)
    expect(page.locator("#preview-errors")).to_contain_text("has stopped", **PATIENT)
    project.pack("weapon Épée { price: 21 }; weapon Club { tl: 1 }")
    with serving(port):
        expect(page.locator("article")).to_contain_text(re.compile(r"Price\s*21"), **PATIENT)
        expect(page.locator("#preview-errors")).to_be_hidden()
        page.goto("about:blank")
    assert all("Failed to load resource" in str(error) for error in page.errors)
    page.errors.clear()


def test_only_the_site_is_served(project):
    project.pack("weapon Rapier { price: 8 }")
    asked = [("/", "localhost"), ("/../pack.yaml", "localhost"), ("/main.rules", "localhost"), ("/", "example.com")]
    statuses = []
    with serving() as port:
        for path, host in asked:
            connection = http.client.HTTPConnection("127.0.0.1", port)
            connection.request("GET", path, headers={"Host": host})
            statuses.append(connection.getresponse().status)
        assert run("serve", "--port", port).status == 2
    assert statuses == [200, 404, 404, 403]


@pytest.mark.parametrize("change", ["save", "move a folder in", "make the pack again"])
def test_a_change_made_during_a_build_is_seen_and_the_next_one_too(project, change):
    project.write({"p/a.rules": "", "more/b.rules": ""})
    pack = project.folder.resolve() / "p"
    watch = saves({pack})
    next(watch)
    if change == "move a folder in":
        (project.folder / "more").rename(pack / "v1.2")
    elif change == "make the pack again":
        shutil.rmtree(pack)
    if change != "move a folder in":
        project.write({"p/a.rules": "# saved"})
    for text in ("# again", "# and again"):
        waiting = threading.Thread(target=next, args=[watch], daemon=True)
        waiting.start()
        waiting.join(30)
        assert not waiting.is_alive()
        project.write({"p/a.rules": text})


def test_errors_quote_no_secret_on_the_page(project):
    project.pack("weapon Zyxblade { secret: yes; price: cheap }")
    with serving() as port:
        connection = http.client.HTTPConnection("127.0.0.1", port)
        connection.request("GET", "/.preview/state")
        said = connection.getresponse().read().decode()
    assert ("The terminal shows them" in said, "zyx" in said.lower()) == (True, False)


def test_a_picture_is_watched_in_a_folder_that_holds_no_content(project):
    project.write({"p/.art/map.png": picture()})
    watch = saves({project.folder.resolve() / "p"})
    next(watch)
    project.write({"p/.art/map.png": picture(colour="blue")})
    waiting = threading.Thread(target=next, args=[watch], daemon=True)
    waiting.start()
    waiting.join(30)
    assert not waiting.is_alive()


def test_a_picture_is_served(project):
    project.pack("weapon Axe { image: axe.png }").write({"axe.png": picture()})
    with serving() as port:
        page = urlopen(f"http://127.0.0.1:{port}/weapon/axe.html").read().decode()
        answer = urlopen(f"http://127.0.0.1:{port}/{re.search('pictures/[^.]*.png', page)[0]}")
        assert (answer.headers["Content-Type"], answer.read()) == ("image/png", picture())

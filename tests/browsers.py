"""Real browsers. A test that takes `page` runs once in Chromium and once in Firefox; `-k chromium` picks one."""

import pytest
from playwright.sync_api import sync_playwright

from harness import NODE_MODULES, outside_tool


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def browser(request):
    """It lasts for one module only, because Playwright's event loop cannot run beside the language server's."""
    executable = outside_tool(request.param)
    with sync_playwright() as playwright:
        if request.param == "chromium":
            quiet = ["--disable-background-networking", "--disable-component-update"]
            yield playwright.chromium.launch(executable_path=executable, args=quiet)
        else:  # this channel drives a stock Firefox, over WebDriver BiDi
            yield playwright.firefox.launch(executable_path=executable, channel="moz-firefox")


@pytest.fixture
def page(browser):
    """Any error in a script or on the console fails the test, unless the test clears `page.errors`."""
    page = browser.new_page()
    page.errors = []
    page.on("pageerror", lambda error: page.errors.append(error))
    page.on("console", lambda message: message.type == "error" and page.errors.append(message.text))
    yield page
    page.close()
    assert page.errors == []


def use_theme(page, theme):
    """Call it before `goto`. Firefox cannot be told to prefer a colour scheme, so this acts as the site's button."""
    page.add_init_script(f"try {{ localStorage.rulewrightTheme = '{theme}' }} catch {{}}")


def assert_accessible(page):
    """The page as it stands passes axe-core, and is no wider than the screen."""
    page.add_script_tag(path=outside_tool(NODE_MODULES / "axe-core" / "axe.min.js"))
    violations = page.evaluate("axe.run({preload: false})")["violations"]
    assert [(found["id"], found["nodes"][0]["html"][:120]) for found in violations] == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], page.url

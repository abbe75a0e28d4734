"""Measures the character builder in Chromium, on BYTE's largest setting, or holds it to the compiler at length.

    python benchmarks/builder.py                   # what it loads, and how soon a click is answered
    python benchmarks/builder.py --agree 5000      # that many random characters on each of three sorts of pack

It needs the `test` extra, Chromium and Node. It exits with 1 if a target is missed, or the two disagree.
"""

import argparse
import gzip
import json
import shutil
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median, quantiles
from urllib.parse import urlparse
from urllib.request import url2pathname

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from builder.agreement import disagreements, on_random_packs
from harness import ROOT, run
from rulewright.compile import compile_packs
from rulewright.tools.building import plan_site

MOST_MILLISECONDS, MOST_KILOBYTES = 50, 400
BYTE = ROOT / "content" / "byte"
CHOICES = ".b-take:not([aria-disabled]), .b-stepper button:not([aria-disabled])"
# Preact draws in a microtask, and asking for a height makes the browser lay the page out.
TIMED_CLICK = """async (button) => {
  const started = performance.now();
  button.click();
  for (let turn = 0; turn < 10; turn++) await null;
  document.body.offsetHeight;
  const took = performance.now() - started;
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return took;
}"""


def write_builder(folder):
    """Returns the CPU seconds that the builder's own files took."""
    site = plan_site(compile_packs([str(BYTE)]).games, None, None, gm=False)
    seconds = Counter()
    for part in ("site_assets/", "site_builder/"):
        for path in (path for path in site if path.startswith(part)):
            started = time.process_time()
            content = site[path]
            seconds[part] += time.process_time() - started
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(content, "utf-8")
    return seconds["site_builder/"]


def packed_size(path):
    return len(gzip.compress(path.read_bytes(), 6))


def click_times(page, random, is_cpu):
    """Goes through every step, makes choices in it, and undoes every other one."""
    times = {"a step": [], "a choice": [], "undo": []}
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy():
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * next(one["value"] for one in metrics if one["name"] == "TaskDuration")

    def click(what, locator):
        button, before = locator.element_handle(), busy()
        took = button.evaluate(TIMED_CLICK)
        times[what].append(busy() - before if is_cpu else took)

    page.locator(".b-steps summary").click()
    for title in page.locator(".b-steps button > span").all_text_contents():
        step = page.locator(".b-steps button").filter(has=page.get_by_text(title, exact=True))
        click("a step", step)
        for number in range(6):
            if count := page.locator(CHOICES).count():
                click("a choice", page.locator(CHOICES).nth(random.randrange(count)))
                if number % 2:
                    click("undo", page.get_by_role("button", name="Undo"))
    return times


def measure(folder, is_cpu):
    print(f"Making its files for all of BYTE: {write_builder(folder):.2f} s of CPU")
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet).new_page()
        loaded = set()
        page.on("request", lambda request: loaded.add(Path(url2pathname(urlparse(request.url).path))))
        page.goto((folder / "site_builder" / "index.html").as_uri())
        contents = page.evaluate("rulewrightBuilder.contents")
        settings = [one for one in contents["settings"] if one["id"]]
        largest = max(settings, key=lambda one: (folder / f"site_builder/settings/{one['file']}.js").stat().st_size)
        ready = next(one["draft"] for one in contents["ready_made"] if one["draft"]["setting"] == largest["id"])
        page.get_by_role("button", name=ready["name"]).click()
        page.wait_for_selector(".b-walk")
        times = click_times(page, Random(0), is_cpu)
    kilobytes = sum(map(packed_size, loaded)) / 1000
    print(f"{largest['name']}, from {ready['name']}: {kilobytes:.0f} KB gzipped, in {len(loaded)} files")
    print("| click | count | median ms | 95th percentile | slowest |\n|---|---|---|---|---|")
    usual = {what: quantiles(each, n=20, method="inclusive")[-1] for what, each in times.items()}
    for what, each in times.items():
        print(f"| {what} | {len(each)} | {median(each):.0f} | {usual[what]:.0f} | {max(each):.0f} |")
    return kilobytes < MOST_KILOBYTES and max(usual.values()) < MOST_MILLISECONDS


def agree(folder, count, seed):
    run("init", folder / "road")
    trials = {
        "BYTE": lambda: disagreements(BYTE, folder / "on-byte", count, seed, with_next=count // 100),
        "class and level": lambda: disagreements(folder / "road", folder / "on-road", count, seed),
        "random packs": lambda: on_random_packs(folder / "random", count, seed),
    }
    is_agreed = True
    for name, trial in trials.items():
        found, tally = trial()
        print(*found[:5], f"{name}: {len(found)} disagreements in {json.dumps(tally)}", sep="\n", flush=True)
        is_agreed = is_agreed and not found
    return is_agreed


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--agree", type=int, metavar="COUNT")
    parser.add_argument("--cpu", action="store_true", help="the page's CPU time up to the paint, for a busy machine")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        return int(
            not (agree(folder, arguments.agree, arguments.seed) if arguments.agree else measure(folder, arguments.cpu))
        )


if __name__ == "__main__":
    sys.exit(main())

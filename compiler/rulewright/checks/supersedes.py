"""Options that each make the next pointless, in a circle."""

from collections import defaultdict
from collections.abc import Iterator

from rulewright.base.circles import circles
from rulewright.base.diagnostics import Diagnostic
from rulewright.base.source import Span
from rulewright.checks.registry import Evidence, Needs, check


@check(Needs.SETTINGS, ["supersedes-cycle"])
def supersedes_cycles(evidence: Evidence) -> Iterator[Diagnostic]:
    message, help = "these options supersede each other in a circle", "only the better one says supersedes"
    for view in (evidence.whole, *evidence.patched_views):
        links: dict[str, dict[str, Span]] = defaultdict(dict)
        for statement in view.catalogue.statements("supersedes"):
            links[statement.owner][statement.other] = statement.item.span
        for circle in circles(links):
            yield circle.diagnostic("supersedes-cycle", message, help, view.name, "supersedes")

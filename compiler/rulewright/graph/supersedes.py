"""Options that each make the next pointless, in a circle."""

from collections.abc import Iterator

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.graphs import circles
from rulewright.views.view import View


def supersedes_cycles(view: View) -> Iterator[Diagnostic]:
    links = {
        id: {item.value: item.span for item in entry.items("supersedes") if item.value in view.entries}
        for id, entry in view.entries.items()
        if "supersedes" in entry.fields
    }
    message, help = "these options supersede each other in a circle", "only the better one says supersedes"
    for circle in circles(links):
        if len(circle.members) > 1:
            yield circle.diagnostic("supersedes-cycle", message, help, view.name, "supersedes")

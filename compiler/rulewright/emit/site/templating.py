"""Jinja, as the site uses it. What is written many thousands of times, such as a row, is left to Python."""

from collections.abc import Callable
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from jinja2 import Environment
from jinja2.environment import TemplateModule
from jinja2.runtime import Context
from markupsafe import escape

from rulewright.base.english import ranges
from rulewright.emit.facts import label
from rulewright.emit.site.drawing import LEGEND
from rulewright.emit.site.library import shelf_path
from rulewright.emit.site.template_files import new_environment
from rulewright.emit.treatments import FIRST_SECTION, treatment

# No id holds an underscore, so these cannot collide with a kind's folder.
ASSETS, PAGES = "site_assets", "site_pages"
ERRATA = f"{PAGES}/errata.html"
MOST_RELATED = 48


class _PlainCalls(Context):
    """Nothing that our templates call wants a context. Jinja takes longer to find that out than to make the call."""

    def call(self, function: Callable[..., Any], /, *arguments: Any, _loop_vars: object = None, **named: Any) -> Any:
        return function(*arguments, **named)


@lru_cache
def templates() -> Environment:
    environment = new_environment()
    environment.context_class = _PlainCalls
    environment.globals |= {
        "as_data": asdict,
        "label": label,
        "shelf_path": shelf_path,
        "ranges": ranges,
        "treatment": treatment,
        "ASSETS": ASSETS,
        "ERRATA": ERRATA,
        "FIRST_SECTION": FIRST_SECTION,
        "LEGEND": LEGEND,
        "MOST": MOST_RELATED,
    }
    return environment


def entry_part(macro: str, *arguments: object) -> str:
    """Returns the HTML that a macro of entry.html makes. Those see nothing of the site but their arguments."""
    return str(getattr(_entry_macros(), macro)(*arguments))


@lru_cache
def _entry_macros() -> TemplateModule:
    return templates().get_template("entry.html").module


@lru_cache(maxsize=1 << 12)
def escaped(text: str) -> str:
    """Returns text as a template would write it."""
    return str(escape(text))

"""Jinja, as the site uses it. What is written many thousands of times, such as a row, is left to Python."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.runtime import Context
from markupsafe import escape


class _PlainCalls(Context):
    """Nothing that our templates call wants a context. Jinja takes longer to find that out than to make the call."""

    def call(self, function: Callable[..., Any], /, *arguments: Any, _loop_vars: object = None, **named: Any) -> Any:
        return function(*arguments, **named)


def new_environment(names: Mapping[str, object]) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # the templates have no constants to fold, and looking for them is most of compiling
    )
    environment.context_class = _PlainCalls
    environment.globals |= names
    return environment


@lru_cache(maxsize=1 << 12)
def escaped(text: str) -> str:
    """Returns text as a template would write it."""
    return str(escape(text))

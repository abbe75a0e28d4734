"""Jinja, as the site uses it. What is written many thousands of times, such as a row, is left to Python."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from jinja2 import BytecodeCache, Environment, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket
from jinja2.runtime import Context
from markupsafe import escape

from rulewright.base import cache


class _PlainCalls(Context):
    """Nothing that our templates call wants a context. Jinja takes longer to find that out than to make the call."""

    def call(self, function: Callable[..., Any], /, *arguments: Any, _loop_vars: object = None, **named: Any) -> Any:
        return function(*arguments, **named)


class _Compiled(BytecodeCache):
    """Keeps compiled templates in our own cache."""

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(cache.fetch(cache.key_for(bucket.key)) or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        cache.store(cache.key_for(bucket.key), bucket.bytecode_to_string())


def new_environment(names: Mapping[str, object]) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_Compiled(),
        optimized=False,  # the templates have no constants to fold, and looking for them is most of compiling
    )
    environment.context_class = _PlainCalls
    environment.globals |= names
    return environment


@lru_cache(maxsize=1 << 12)
def escaped(text: str) -> str:
    """Returns text as a template would write it."""
    return str(escape(text))

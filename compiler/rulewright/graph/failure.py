"""Why no character can have an option."""

from dataclasses import dataclass
from typing import Literal

from rulewright.base.diagnostics import Label


@dataclass(frozen=True)
class Failure:
    """`links` say what clashes, and where. An option that only falls with others names them in `causes`."""

    form: Literal["cycle", "excluded", "negated", "clash", "follows"]
    links: tuple[Label, ...]
    causes: tuple[str, ...] = ()
    help: str = ""

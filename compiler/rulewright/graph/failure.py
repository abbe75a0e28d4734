"""Why no character can have an option."""

from typing import Literal

from rulewright.base.diagnostics import Label
from rulewright.base.frozen import frozen


@frozen()
class Failure:
    """`links` say what clashes, and where. An option that only falls with others names them in `causes`."""

    form: Literal["cycle", "excluded", "negated", "clash", "follows"]
    links: tuple[Label, ...]
    causes: tuple[str, ...] = ()
    help: str = ""

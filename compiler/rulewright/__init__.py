"""A compiler and validator for tabletop RPG rules written as data.

The names in `__all__` are the whole of the Python API. Every other module is private and may change.
"""

from importlib import import_module

TYPE_CHECKING = False  # importing typing for its own constant would double the time that --help takes
if TYPE_CHECKING:
    from rulewright.api import ContentError, UsageError, build, check, make_bundle

__version__ = "0.1.0"
__all__ = ["ContentError", "UsageError", "__version__", "build", "check", "make_bundle"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("rulewright.api"), name)

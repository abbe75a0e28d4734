"""Where the site's templates come from.

Compiling them takes longer than a small site does, so a wheel brings them ready-made. In a checkout, or beside another
version of Jinja than the wheel was made with, they are compiled on every run.
"""

from pathlib import Path

import jinja2
from jinja2 import BaseLoader, Environment, FileSystemLoader, ModuleLoader, StrictUndefined

_HERE = Path(__file__).parent
_WRITTEN = _HERE / "templates"
_COMPILED = f"templates-jinja-{jinja2.__version__}"


def new_environment() -> Environment:
    compiled = _HERE / _COMPILED
    return _environment(ModuleLoader(compiled) if compiled.is_dir() else FileSystemLoader(_WRITTEN))


def save_compiled(folder: Path) -> None:
    _environment(FileSystemLoader(_WRITTEN)).compile_templates(folder / _COMPILED, zip=None, ignore_errors=False)


def _environment(loader: BaseLoader) -> Environment:
    return Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # the templates have no constants to fold, and looking for them is most of compiling
    )

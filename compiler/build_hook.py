"""Puts the parsers' tables and the compiled templates into a wheel. Hatchling runs it."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ReadyMade(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, str(Path(__file__).parent))
        from rulewright.emit.site.template_files import save_compiled
        from rulewright.syntax.parsers import save_tables

        self.tables, self.templates = TemporaryDirectory(), TemporaryDirectory()
        save_tables(Path(self.tables.name))
        save_compiled(Path(self.templates.name))
        build_data["force_include"][self.tables.name] = "rulewright/data/grammar"
        build_data["force_include"][self.templates.name] = "rulewright/emit/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.tables.cleanup()
        self.templates.cleanup()

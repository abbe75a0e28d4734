"""Puts the parsers' tables into a wheel. Hatchling runs it."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ParserTables(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, str(Path(__file__).parent))
        from rulewright.syntax.parsers import save_tables

        self.scratch = TemporaryDirectory()
        save_tables(Path(self.scratch.name))
        build_data["force_include"][self.scratch.name] = "rulewright/data/grammar"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()

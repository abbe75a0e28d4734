"""Hands a command's workspace on, through the cache, to the next time that it is run on the same packs."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rulewright.base import cache
from rulewright.base.memo import Memo
from rulewright.proofs.prover import Workspace


@contextmanager
def workspace_for(command: str, paths: Sequence[str], effort: int) -> Iterator[Workspace]:
    key = cache.key_for(command, Path.cwd(), paths, effort)
    workspace: Workspace = cache.fetch(key) or Workspace(effort, Memo(is_for_one_run=not cache.is_on()))
    yield workspace
    if workspace.memo.is_worth_storing:
        cache.store(key, workspace)

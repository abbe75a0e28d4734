"""The GitHub workflows of a new pack."""

import json
import os
import re
from importlib import metadata
from itertools import chain, count
from pathlib import Path

from rulewright.base.resources import PACKAGE
from rulewright.load.locate import checkout_of

_STARTER = PACKAGE / "tools" / "starter"
_ON_PUSH = "push:\n    branches: [main, master]"
_BY_HAND = "workflow_dispatch: # only by hand, since it would replace the site that another workflow publishes"


def workflow_files(folder: Path, id: str) -> dict[Path, str]:
    """Returns them at the root of the repository, the only place where GitHub looks, under names that are free."""
    place = _workflows_folder(folder)
    path = folder.resolve().relative_to(place.parent.parent).as_posix()
    blanks = {
        "@INSTALL@": _template("install.yml").replace("@SOURCE@", _own_source()).rstrip("\n"),
        "@ID@": id,
        "@PACK@": json.dumps(path, ensure_ascii=False).replace("${{", "${{ '${{' }}"),
        "@WHEN@": _BY_HAND if site_publisher(folder) else _ON_PUSH,
    }
    files = {}
    for name in ("check", "publish"):
        text = re.sub("|".join(blanks), lambda blank: blanks[blank[0]], _template(f"{name}.yml"))
        files[_free_path(place, name, id)] = text
    return files


def site_publisher(folder: Path) -> Path | None:
    """Returns a workflow that publishes the repository's site already. GitHub Pages gives a repository only one."""
    paths = sorted(_workflows_folder(folder).glob("*.y*ml"))
    publishers = [path for path in paths if path.is_file() and b"actions/deploy-pages" in path.read_bytes()]
    return min(publishers, key=lambda path: _BY_HAND.encode() in path.read_bytes(), default=None)


def _workflows_folder(folder: Path) -> Path:
    return (checkout_of(folder) or folder.resolve()) / ".github" / "workflows"


def _template(name: str) -> str:
    return (_STARTER / name).read_text("utf-8")


def _free_path(place: Path, name: str, id: str) -> Path:
    stems = chain([name, f"{name}-{id}"], (f"{name}-{id}-{number}" for number in count(2)))
    paths = (place / f"{stem}.yml" for stem in stems)
    return next(path for path in paths if not os.path.lexists(path))


def _own_source() -> str:
    """Returns a default for the workflows, if this copy was itself installed from a public git address."""
    try:
        origin = json.loads(metadata.distribution("rulewright").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return ""
    is_public = "vcs_info" in origin and re.fullmatch(r"https://[\w./-]+", origin["url"])
    return f" || 'git+{origin['url']}@{origin['vcs_info']['commit_id']}'" if is_public else ""

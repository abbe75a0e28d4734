import pytest

from harness import Project

pytest_plugins = ["both_syntaxes", "browsers"]


@pytest.fixture(autouse=True, scope="session")
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RULEWRIGHT_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def project(tmp_path, monkeypatch):
    folder = tmp_path / "work"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("RULEWRIGHT_DEBUG", "1")
    return Project(folder)


@pytest.fixture(params=["usual", "pure"])
def each_yaml_parser(request, monkeypatch):
    """ruamel.yaml parses in C where ruamel.yaml.clib is installed, and in Python elsewhere."""
    if request.param == "pure":
        monkeypatch.setattr("ruamel.yaml.main.CParser", None)

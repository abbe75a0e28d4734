import pytest

from harness import Project


@pytest.fixture
def project(tmp_path, monkeypatch):
    folder = tmp_path / "work"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("RULEWRIGHT_DEBUG", "1")
    return Project(folder)

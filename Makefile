# Each target makes the virtual environment that it needs.
PYTHON ?= python3
BIN := $(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: reference test lint generate benchmark clean

reference: .venv/ready
	.venv/$(BIN)/rulewright build content/byte

test: .venv-dev/ready
	.venv-dev/$(BIN)/pytest -n auto --dist loadgroup $(ARGS)

lint: .venv-dev/ready
	.venv-dev/$(BIN)/ruff check .
	.venv-dev/$(BIN)/ruff format --check .
	.venv-dev/$(BIN)/mypy
	.venv-dev/$(BIN)/lint-imports

generate: .venv-dev/ready
	.venv-dev/$(BIN)/python tests/generated.py

benchmark:
	$(PYTHON) benchmarks/run.py $(ARGS)

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	.venv/$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv-dev/ready: pyproject.toml
	$(PYTHON) -m venv .venv-dev
	.venv-dev/$(BIN)/python -m pip install --quiet --editable ".[test,lint]"
	touch $@

clean:
	git clean -dfX build .venv .venv-dev

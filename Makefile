PYTHON ?= python3
BIN := .venv/bin

.PHONY: run demo test lint bench pins

run: .venv/runtime-installed
	$(BIN)/ombuds serve $(ARGS)

demo: .venv/runtime-installed
	$(BIN)/ombuds demo $(ARGS)

test: .venv/dev-installed
	-@sh tests/install-tools.sh
	$(BIN)/pytest -n 2 --dist loadfile $(ARGS)

bench: .venv/dev-installed
	@$(BIN)/python -m tests.bench $(if $(QUICK),--quick) $(ARGS)

lint: .venv/dev-installed node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx biome ci --error-on-warnings
	npx tsc

# Needs uv. Writes the pin files again from pyproject.toml.
PIN := uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate
pins:
	$(PIN) -o requirements.txt
	$(PIN) --extra dev -c requirements.txt -o requirements-dev.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/runtime-installed: requirements.txt pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --no-deps -r requirements.txt -e .
	touch $@

.venv/dev-installed: requirements-dev.txt .venv/runtime-installed
	$(BIN)/pip install --quiet --no-deps -r requirements-dev.txt
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Installing the package also bundles these.
SOURCES := pyproject.toml package-lock.json static/build.js $(shell find static/src -type f)

.PHONY: run test lint wheel

# For example: make run ARGS="--host 0.0.0.0"
run: $(VENV)/installed
	$(BIN)/verbena serve $(ARGS)

test: $(VENV)/installed-dev
	$(BIN)/pytest $(ARGS)

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

wheel: $(BIN)/pip
	$(BIN)/pip wheel --no-deps --wheel-dir dist .

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Verbena needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: $(SOURCES) | $(BIN)/pip
	$(BIN)/pip install --editable .
	@touch $@

$(VENV)/installed-dev: $(SOURCES) | $(BIN)/pip
	$(BIN)/pip install torch==2.13.0 --editable '.[dev,postgres,train,reproduce]'
	@touch $@ $(VENV)/installed

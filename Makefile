PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/pip install --prefer-binary --constraint constraints.txt
# Installing the package also bundles these.
SOURCES := pyproject.toml constraints.txt package-lock.json static/build.js $(shell find static/src -type f)

.PHONY: run test lint wheel

# For example: make run ARGS="--host 0.0.0.0"
run: $(VENV)/installed
	$(BIN)/verbena serve $(ARGS)

# A third process uses the time in which browser tests wait. tests/conftest.py orders the files.
# The cores are full, so more threads in torch or NumPy would only spin.
test: $(VENV)/installed-dev
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder $(ARGS)

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	PATH="$(abspath $(BIN)):$$PATH" npm run --silent lint

wheel: $(BIN)/pip
	$(BIN)/pip wheel --no-deps --wheel-dir dist .

$(BIN)/pip:
	$(PYTHON) scripts/launch.py --make-venv $(VENV)

$(VENV)/installed: $(SOURCES) | $(BIN)/pip
	$(INSTALL) --editable .
	@touch $@

$(VENV)/installed-dev: $(SOURCES) | $(BIN)/pip
	$(INSTALL) --no-compile torch==2.13.0 --editable '.[dev,postgres,train,reproduce]'
	@touch $@ $(VENV)/installed

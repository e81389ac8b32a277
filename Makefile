PYTHON ?= python3
BIN := .venv/bin
INSTALL := pip install --quiet --disable-pip-version-check --constraint $(CURDIR)/constraints.txt

.PHONY: run test lint wheel bench soak docs release-files veterans constraints

run: .venv/run.stamp
	$(BIN)/zombicide-bot

test: .venv/dev.stamp
	$(MAKE) --no-print-directory --jobs 2 lint wheel
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The wheel, installed by itself, must play a game from a folder that holds nothing.
wheel: .venv/dev.stamp
	set -e; folder=$$(mktemp -d); trap 'rm -rf "$$folder"' EXIT; \
	$(BIN)/pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir "$$folder" .; \
	$(PYTHON) -m venv "$$folder/venv"; \
	cd "$$folder"; \
	venv/bin/$(INSTALL) --no-compile ./*.whl; \
	venv/bin/zombicide-bot demo --out demo

# ONLY="commit render" runs those alone.
bench: .venv/dev.stamp
	$(BIN)/python -m benchmarks $(ONLY)

# Kills the real process under load, and has Discord fail it. OPTIONS="--kills 10 --seed 2" changes the run.
soak: .venv/dev.stamp
	$(BIN)/python -m benchmarks.soak $(OPTIONS)

docs: .venv/dev.stamp
	$(BIN)/zombicide-bot commands --markdown > docs/commands.md

# The database and the commands that every later version must still take. Raise the version first.
release-files: .venv/dev.stamp
	$(BIN)/python -m tests.release.keep

# Plays whole campaigns, for the sheets that `simulate` and `demo` start their missions with.
# CAMPAIGN=id renews that one's alone.
veterans: .venv/dev.stamp
	$(BIN)/python -m benchmarks.veterans $(CAMPAIGN)

# Pins the newest versions that pyproject.toml allows.
constraints:
	rm -rf .venv
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[preview,dev]'
	$(BIN)/pip freeze --exclude-editable > constraints.txt

.venv/run.stamp: EXTRAS := preview
.venv/dev.stamp: EXTRAS := preview,dev
.venv/%.stamp: pyproject.toml constraints.txt
	@echo "Installing into .venv, which takes a minute or two the first time."
	$(PYTHON) -m venv .venv
	$(BIN)/$(INSTALL) --editable '.[$(EXTRAS)]'
	touch $@

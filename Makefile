# Each target sets up .venv by itself. `make play PYTHON=python3.12` picks the interpreter,
# and ARGS goes to the command: `make play ARGS="--board ugame22"`.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
EMPTY_ENV := .venv/made
PLAY_ENV := .venv/ready-to-play
DEV_ENV := .venv/ready-to-develop
WEB_ENV := tools/web/node_modules/.ready

.PHONY: play flash test lint dist package-check windows-check bench art boards casebook golden pictures tune
.PHONY: web web-check web-bench

play flash: $(PLAY_ENV)
	$(BIN)/sleuth $@ $(ARGS)

test: $(DEV_ENV)
	$(BIN)/pytest -n auto $(ARGS)

lint: $(DEV_ENV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

dist: $(DEV_ENV)
	$(BIN)/pyproject-build --outdir dist
	$(BIN)/python -m workshop.drive_zip dist

package-check: $(DEV_ENV)
	$(BIN)/python -m workshop.package_check

# Needs Wine and micromamba. ARGS=--help lists its options.
windows-check: $(DEV_ENV)
	$(BIN)/python -m workshop.windows_check $(ARGS)

bench art boards casebook golden pictures tune: $(DEV_ENV)
	$(BIN)/python -m workshop.$@ $(ARGS)

# The page needs node 20 or later and npm. Checking it needs Chromium too.
web: $(DEV_ENV) $(WEB_ENV)
	$(BIN)/python -m workshop.web

web-check: web
	npm --prefix tools/web run --silent lint
	$(BIN)/python -m workshop.web.expected > dist/web-expected.json
	cd tools/web && node --test --test-concurrency=1 --test-reporter=spec $(ARGS) checks/*.test.js

web-bench: web
	$(BIN)/python -m workshop.web.expected > dist/web-expected.json
	node tools/web/checks/bench.js

$(WEB_ENV): tools/web/package-lock.json
	cd tools/web && npm ci --ignore-scripts
	@touch $@

# The pip that came with Python 3.10.0 cannot make an editable install of this project.
$(EMPTY_ENV):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 10) and "Python 3.10 or later is needed: name one with PYTHON=")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(PIP) 'pip>=21.3'
	@touch $@

$(PLAY_ENV): pyproject.toml $(EMPTY_ENV)
	$(PIP) --editable .
	@touch $@

$(DEV_ENV): pyproject.toml $(EMPTY_ENV)
	$(PIP) --editable '.[dev]'
	@touch $@ $(PLAY_ENV)

PYTHON ?= python3
BIN := .venv/bin
# Containers often set this, and each of the tests' servers and kernels would then compile the package anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run lab test test-all test-on lint bench catalog tutorials badges chromium postgres other-browsers

run: .venv/.app
	@$(BIN)/catan-nb $(ARGS)

lab: .venv/.lab
	@$(BIN)/catan-nb lab . $(ARGS)

# A notebook's cells, and a file's servers, must stay in one process.
SIDE_BY_SIDE := --numprocesses 2 --dist loadfile

test: chromium
	$(BIN)/python -m pytest $(SIDE_BY_SIDE) $(ARGS)

test-all: chromium postgres other-browsers
	$(BIN)/python -m pytest $(SIDE_BY_SIDE) tests/deploy $(ARGS)

# The suite on another Python, beside the usual one: make test-on PYTHON=python3.13
test-on: chromium
	$(BIN)/uv venv --quiet --allow-existing --python $(PYTHON) .venv/other
	$(BIN)/uv pip install --quiet --python .venv/other --editable '.[dev]'
	.venv/other/bin/python -m pytest $(SIDE_BY_SIDE) $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: chromium
	$(BIN)/python -m benchmarks.screen $(ARGS)

catalog: .venv/.dev
	$(BIN)/python -m tools.catalog

tutorials: .venv/.dev
	$(BIN)/python -m tools.tutorials

badges:
	$(PYTHON) -m tools.badges $(ARGS)

# One from PATH, else Playwright's own, else Debian's. Each is judged by whether it starts.
CHROMIUM_STARTS := $(BIN)/python -m tests.browser.servers >/dev/null 2>&1
AS_ROOT_WITH_APT := [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null
FIND_CONDA := conda=$$(command -v micromamba || command -v mamba || command -v conda)
chromium: export DEBIAN_FRONTEND = noninteractive
chromium: export PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT ?= 5000
chromium: .venv/.dev
	@$(CHROMIUM_STARTS) && exit 0; \
	echo "Installing Chromium for the browser tests."; \
	if $(BIN)/playwright install chromium; then \
		$(CHROMIUM_STARTS) && exit 0; \
		$(AS_ROOT_WITH_APT) && $(BIN)/playwright install-deps chromium; \
	elif $(AS_ROOT_WITH_APT); then \
		echo "That download failed. Installing the system's chromium package."; \
		apt-get update -qq; apt-get install -y -qq --no-install-recommends chromium fonts-dejavu-core; \
		apt-get install -y -qq --no-install-recommends chromium-headless-shell; \
	fi; \
	$(CHROMIUM_STARTS) && exit 0; \
	echo "No Chromium starts here. Put one on PATH as 'chromium', or run:" >&2; \
	echo "  $(BIN)/playwright install --with-deps chromium" >&2; \
	exit 1

# One that is installed, else Debian's, else conda-forge's, which needs no root. The tests start their own server.
HAS_POSTGRES := $(BIN)/python -m tests.deploy.postgres
postgres: export DEBIAN_FRONTEND = noninteractive
postgres: .venv/.dev
	@$(HAS_POSTGRES) && exit 0; \
	echo "Installing PostgreSQL for the store's tests."; \
	if $(AS_ROOT_WITH_APT); then \
		apt-get update -qq; apt-get install -y -qq --no-install-recommends postgresql; \
	elif $(FIND_CONDA); then \
		"$$conda" create -q -y -p "$(CURDIR)/.venv/postgres" --override-channels -c conda-forge postgresql; \
	fi; \
	$(HAS_POSTGRES) && exit 0; \
	echo "Found no PostgreSQL. Put its initdb on PATH, or install micromamba, and try again." >&2; \
	exit 1

# Debian has Firefox and WebKit, and conda-forge has Firefox's driver.
HAS_OTHER_BROWSERS := $(BIN)/python -m tests.deploy.other_browsers
other-browsers: export DEBIAN_FRONTEND = noninteractive
other-browsers: .venv/.dev
	@$(HAS_OTHER_BROWSERS) && exit 0; \
	echo "Installing Firefox and WebKit for the browser tests."; \
	if $(AS_ROOT_WITH_APT); then \
		apt-get update -qq; apt-get install -y -qq --no-install-recommends firefox-esr webkit2gtk-driver xvfb; \
	fi; \
	if $(FIND_CONDA); then \
		"$$conda" create -q -y -p "$(CURDIR)/.venv/geckodriver" --override-channels -c conda-forge geckodriver; \
	fi; \
	$(HAS_OTHER_BROWSERS) && exit 0; \
	echo "Put firefox, geckodriver, WebKitWebDriver and Xvfb on PATH, and try again." >&2; \
	exit 1

# pip and not python: a venv that failed halfway has a python already.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "catan-nb needs Python 3.11 or later, and '$(PYTHON)' is older or missing." >&2; \
		echo "Name another one like this: make $(MAKECMDGOALS) PYTHON=python3.12" >&2; \
		exit 1; }
	$(PYTHON) -m venv .venv

.venv/.app: pyproject.toml | $(BIN)/pip
	@echo "Installing catan-nb into .venv. The first time takes a minute or two."
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.lab: pyproject.toml | $(BIN)/pip
	@echo "Installing catan-nb and the lab's plotting tools into .venv. The first time takes a minute or two."
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[lab]'
	@touch $@ .venv/.app

.venv/.dev: pyproject.toml | $(BIN)/pip
	@echo "Installing catan-nb and its test tools into .venv. The first time takes a minute or two."
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/.app .venv/.lab

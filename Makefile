# Every target sets up what it needs, in .venv.
VERSION := $(shell cat .python-version)
PYTHON ?= python$(VERSION)
VENV ?= .venv
RUN := $(VENV)/bin/python
NATIVE := setup.py tfacts/native/recipe.py \
	$(shell find tfacts/native tfacts/generated -name "*.px[id]" -o -name "*.pyx" -o -name "*.h")
export TF_CPP_MIN_LOG_LEVEL ?= 2

.NOTPARALLEL:
.PHONY: demo test build generate verify lint docs bench stress sanitize clang emulate packages

demo: build
	$(RUN) examples/digits.py

test: build $(VENV)/oldest_keras
	$(RUN) -m pytest -n 2 --dist loadfile
	PYTHONPATH=$(abspath $(VENV))/oldest_keras $(RUN) -m pytest -n 2 --dist loadfile -m each_keras

version_of = $(shell $(1) -c "import sys; print(*sys.version_info[:2], sep='.')" 2>/dev/null)
define MISSING
tfacts needs Python $(VERSION), and `$(PYTHON)` is not that. Install it with \
`uv python install $(VERSION)`, `pyenv install $(VERSION)` or your system's packages, \
or name yours: `make PYTHON=/path/to/python$(VERSION)`
endef

ifneq ($(call version_of,$(RUN)),$(VERSION))
.PHONY: $(VENV)/pyvenv.cfg
endif
$(VENV)/pyvenv.cfg:
	$(if $(filter $(VERSION),$(call version_of,$(PYTHON))),,$(error $(MISSING)))
	$(PYTHON) -m venv $(if $(wildcard $@),--clear) $(VENV)

# Installing builds too.
$(VENV)/installed: pyproject.toml $(VENV)/pyvenv.cfg
	$(RUN) -m pip install --editable ".[dev]"
	touch $@ $(VENV)/built

$(VENV)/built: $(NATIVE) | $(VENV)/installed
	$(RUN) setup.py --quiet build_ext --inplace
	touch $@

# The oldest Keras that pyproject.toml allows. On PYTHONPATH, it hides the newest.
$(VENV)/oldest_keras: $(VENV)/installed
	rm -rf $@
	$(RUN) -m pip install --quiet --no-deps --target $@ \
		keras==$(shell sed -n 's/.*"keras>=\([0-9.]*\)".*/\1/p' pyproject.toml)

build: $(VENV)/installed
	@$(MAKE) --no-print-directory --silent $(VENV)/built

generate: $(VENV)/installed
	$(RUN) -m symbolic
	$(MAKE) build

verify: build
	$(RUN) -m tfacts verify

# import-linter and mypy cannot follow symbolic/ to its installed place, so they check a copy.
lint: $(VENV)/installed
	$(RUN) -m ruff check .
	$(RUN) -m ruff format --check .
	rm -rf build/typed && mkdir -p build/typed
	cp -r tfacts symbolic benchmarks examples tools build/typed
	rm -f build/typed/tfacts/symbolic && cp -r symbolic build/typed/tfacts
	cd build/typed && $(abspath $(VENV))/bin/lint-imports --no-cache --config ../../pyproject.toml
	cd build/typed && $(abspath $(RUN)) -m mypy --config-file ../../pyproject.toml \
		--cache-dir ../../.mypy_cache tfacts benchmarks examples tools

docs: build
	$(RUN) -m mkdocs build --strict

$(VENV)/peers: $(VENV)/installed
	$(RUN) -m pip install --quiet --editable ".[bench]"
	touch $@

bench: build $(VENV)/peers
	$(RUN) -m benchmarks $(ROWS)

# The checks below are too slow for CI. docs/installing.md says what each needs.
stress: sanitize
	TFACTS_STRESS=full $(RUN) -m pytest tests/stress -rP

sanitize clang emulate packages: build
	PYTHON=$(abspath $(RUN)) tools/$@.sh $(ROWS)

# Every target sets up what it needs, in .venv.
PYTHON ?= python3
VENV ?= .venv
RUN := $(VENV)/bin/python
NATIVE := setup.py $(wildcard $(addprefix tfacts/*/*.,pyx pxi pxd h)) tfacts/native/recipe.py
export TF_CPP_MIN_LOG_LEVEL ?= 2

.NOTPARALLEL:
.PHONY: demo test build generate verify lint docs bench stress sanitize clang emulate packages

demo: build
	$(RUN) examples/digits.py

test: build
	$(RUN) -m pytest -n 2 --dist loadfile

# Installing builds too.
$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(RUN) -m pip install --editable ".[dev]"
	touch $@ $(VENV)/built

$(VENV)/built: $(NATIVE) | $(VENV)/installed
	$(RUN) setup.py --quiet build_ext --inplace
	touch $@

build: $(VENV)/installed
	@$(MAKE) --no-print-directory --silent $(VENV)/built

generate: $(VENV)/installed
	$(RUN) -m symbolic
	$(MAKE) build

verify: build
	$(RUN) -m tfacts verify

# mypy cannot follow symbolic/ to its installed place, so it checks a copy laid out that way.
lint: $(VENV)/installed
	$(RUN) -m ruff check .
	$(RUN) -m ruff format --check .
	rm -rf build/typed && mkdir -p build/typed
	cp -r tfacts benchmarks examples tools build/typed
	rm -f build/typed/tfacts/symbolic && cp -r symbolic build/typed/tfacts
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

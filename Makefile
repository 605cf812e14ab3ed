# Every target sets up what it needs, in .venv.
PYTHON ?= python3
VENV ?= .venv
RUN := $(VENV)/bin/python
export TF_CPP_MIN_LOG_LEVEL ?= 2

.PHONY: demo test build generate verify lint bench

demo: build
	$(RUN) examples/digits.py

test: build
	$(RUN) -m pytest -n 2 --dist loadfile

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(RUN) -m pip install --quiet --editable ".[dev]"
	touch $@

build: $(VENV)/installed
	$(RUN) setup.py --quiet build_ext --inplace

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
	cp -r tfacts benchmarks examples build/typed && cp -r symbolic build/typed/tfacts
	cd build/typed && $(abspath $(RUN)) -m mypy --config-file ../../pyproject.toml \
		--cache-dir ../../.mypy_cache tfacts benchmarks examples

$(VENV)/peers: $(VENV)/installed
	$(RUN) -m pip install --quiet --editable ".[bench]"
	touch $@

bench: build $(VENV)/peers
	$(RUN) -m benchmarks $(ROWS)

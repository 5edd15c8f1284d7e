PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: demo test lint docs bench fuzz hooks

demo: $(READY)
	@printf '\n$$ desclint check failing.md --template template.md\n'
	@cd examples && ../$(BIN)/desclint check failing.md --template template.md; test $$? -eq 1
	@printf '\n$$ desclint check passing.md --template template.md\n'
	@cd examples && ../$(BIN)/desclint check passing.md --template template.md

test: $(READY)
	$(BIN)/pytest --numprocesses auto --dist loadfile

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

docs: $(READY)
	$(BIN)/python scripts/generate_docs.py

bench: $(READY)
	$(BIN)/python benchmarks/bench.py

SECONDS ?= 120
fuzz: $(READY)
	$(BIN)/pip install --quiet atheris
	$(BIN)/python scripts/fuzz.py -max_total_time=$(SECONDS)

hooks: $(READY)
	$(BIN)/pre-commit install

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@

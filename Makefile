PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: demo test test-agents score lint docs bench fuzz hooks

# Runs in a copy, where this repository's own template and policy don't apply.
demo: $(READY)
	@folder=$$(mktemp -d) && trap 'rm -r "$$folder"' EXIT && cp examples/* "$$folder" && cd "$$folder" \
	&& printf '\n$$ desclint check failing.md\n' \
	&& { "$(CURDIR)/$(BIN)/desclint" check failing.md; test $$? -eq 1; } \
	&& printf '\n$$ desclint check passing.md\n' \
	&& "$(CURDIR)/$(BIN)/desclint" check passing.md \
	&& printf '\n$$ desclint extract passing.md --question summary\n' \
	&& "$(CURDIR)/$(BIN)/desclint" extract passing.md --question summary

test: $(READY)
	$(BIN)/pytest --numprocesses auto --dist loadfile

# make score CORPUS=FOLDER [ARGS=-v]
score: $(READY)
	@$(BIN)/python scripts/score.py $(ARGS) $(if $(CORPUS),"$(CORPUS)")

test-agents: $(READY)
	$(BIN)/python scripts/real_agents/run.py

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

docs: $(READY)
	$(BIN)/python scripts/generate_docs.py

# make bench [CORPUS=FOLDER] [ARGS="check lint"]
bench: $(READY)
	CORPUS="$(CORPUS)" $(BIN)/python benchmarks/bench.py $(ARGS)

FUZZ_SECONDS ?= 120
fuzz: $(READY)
	$(BIN)/pip install --quiet atheris
	$(BIN)/python scripts/fuzz.py -max_total_time=$(FUZZ_SECONDS)

hooks: $(READY)
	$(BIN)/pre-commit install

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@

"""The files through which a step reports to an Actions runner."""

import os
from pathlib import Path


def set_outputs(**outputs: str) -> None:
    """Each value must be a single line."""
    _append("GITHUB_OUTPUT", "".join(f"{name}={value}\n" for name, value in outputs.items()))


def add_summary(markdown: str) -> None:
    _append("GITHUB_STEP_SUMMARY", markdown + "\n")


def _append(variable: str, text: str) -> None:
    if path := os.environ.get(variable):
        with Path(path).open("ab") as file:
            file.write(text.encode(errors="replace"))

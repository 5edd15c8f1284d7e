"""Checks a description that is kept in a file. The path "-" is standard input."""

from collections.abc import Iterator
from contextlib import contextmanager

from desclint.errors import LimitError
from desclint.reporters.result import Result
from desclint.sources.files import name_of, read_text
from desclint.tasks.facts import BranchFacts


def check_file(path: str, facts: BranchFacts) -> Result:
    with about(path):
        body = read_text(path, facts.policy.conventions.max_characters)
        return Result(name_of(path), body, facts.lint(body), message=facts.policy.message)


@contextmanager
def about(path: str) -> Iterator[None]:
    """Name the description that is past a limit."""
    try:
        yield
    except LimitError as error:
        raise error.about(name_of(path)) from None

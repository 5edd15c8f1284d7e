import re
from collections.abc import Iterator, Sequence

from desclint.description.claims import Claim, Thing
from desclint.rules.base import Case, Problem, Rule, Sample
from desclint.text.phrasing import quote

# Any path that could be one. Rust, Zig, D and Erlang keep tests in the source file.
_PATHS: dict[Thing, str] = {
    "tests": r"test|spec|e2e|fixture|snap|golden|expected|cypress|bench|fuzz|check|workflows/"
    r"|(?:^|/)(?:t|it|qa|ci)/|\.(?:rs|zig|d|erl|t|feature|bats|robot)$",
    "documentation": r"doc|guide|manual|readme|wiki|website|example|openapi|swagger|(?:^|/)man/"
    r"|\.(?:mdx?|rst|adoc|txt|html|tex|texi|pod|org|qmd|rmd|ipynb|rs|\d)$",
    "changelog": r"change|news|release|history|notes|upcoming",
}
_NAMES: dict[Thing, str] = {"tests": "a test", "changelog": "a changelog"}


def check(case: Case) -> Iterator[Problem]:
    if not (files := case.pull_request.changed_files):
        return
    # The entry may then be the one in the description.
    has_notes = any(section.question == "release-note" for section in case.template.sections)
    reported: set[tuple[Thing, str]] = set()
    for claim in case.claims:
        if (claim.thing, claim.name) in reported or (claim.thing == "changelog" and has_notes):
            continue
        reported.add((claim.thing, claim.name))
        if not _is_backed(claim, files):
            what = quote(claim.name) if claim.name else _NAMES.get(claim.thing, claim.thing)
            yield Problem(
                None,
                claim.line,
                f"The description says {quote(claim.sentence)}, but no changed file "
                f"{'is' if claim.name else 'looks like'} {what}.",
                "Commit and push what is missing, or correct the description.",
            )


def _is_backed(claim: Claim, files: Sequence[str]) -> bool:
    if claim.name:
        name = claim.name.rpartition("/")[2].casefold()
        return any(path.casefold().endswith(name) for path in files)
    return any(re.search(_PATHS[claim.thing], path, re.IGNORECASE) for path in files)


RULE = Rule(
    name="unbacked-claim",
    check=check,
    what="The author's text, or a box that they ticked, says in English that tests, documentation, "
    "a changelog entry or a named file was added, and no changed file could be that. A negated, "
    "future or hedged sentence is no claim. If the changed files are not known, the rule says "
    "nothing.",
    why="A reviewer who reads that tests were added may not look for them.",
    options="The rule is a warning. `rules: {unbacked-claim: error}` makes it block.",
    template="## Test",
    failing=Sample("## Test\nAdded a unit test.", changed_files=("upload.py",)),
    passing=Sample("## Test\nAdded a unit test.", changed_files=("upload.py", "test_upload.py")),
)

"""A template's text as an author should get it, in a draft or a repair."""

import re

from desclint.document.preparing import front_matter_length
from desclint.document.reader import read, split_lines
from desclint.template.prompts import directive_in

_DIRECTIVE = r"(?is)<!--\s*desclint\s*:.*?-->"
# GitLab fills these in only when it applies the template itself.
_VARIABLE = (
    r"%\{(all_commits|co_authored_by|first_commit|first_multiline_commit(?:_description)?"
    r"|source_branch|target_branch)\}"
)
_VARIABLE_AS_ANSWER = rf"(^[>*+ -]*|[:：|][* ]*)`?{_VARIABLE}`?(?= *(?:\||$))"


def lines_for_author(text: str) -> dict[int, str]:
    """Return the lines by their numbers, without front matter, directives and variables."""
    source = split_lines(text.removeprefix("\ufeff"))
    lines = list(source)
    for comment in read(text).comments:
        if directive_in(comment) is not None:
            span = slice(comment.first - 1, comment.last)
            rest = re.sub(_DIRECTIVE, _line_breaks, "\n".join(lines[span]))
            lines[span] = [line.rstrip() for line in rest.split("\n")]
    kept: dict[int, str] = {}
    above, is_after_cut = "", False
    for index in range(front_matter_length(source), len(source)):
        line = without_variables(lines[index])
        is_cut = line != source[index] and not line.strip(">*+ -")
        # What is cut leaves one blank line at most, which keeps the blocks around it apart.
        if (is_cut or (is_after_cut and not line.strip())) and not above.strip():
            is_after_cut = True
            continue
        above = kept[index + 1] = "" if is_cut else line
        is_after_cut = is_cut
    return kept


def without_variables(line: str) -> str:
    """Remove one that stands for an answer. In a sentence, its name stays, as plain words.

    The sentence is then still known for the template's, and so answers nothing.
    """
    if not re.search(_VARIABLE, line):
        return line
    line = re.sub(_VARIABLE_AS_ANSWER, r"\1", line).rstrip()
    return re.sub(_VARIABLE, lambda found: found[1].replace("_", " "), line)


def _line_breaks(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")

import re
from collections.abc import Iterator

from desclint.document.model import Document, Kind, Line
from desclint.policy.examples import example_of
from desclint.policy.model import Content
from desclint.policy.patterns import Pattern
from desclint.rules.base import Case, Check, Problem, Rule, Sample
from desclint.text.phrasing import quote

_ISSUE = (
    r"(?<!&)#[1-9]\d*\b|\bGH-\d|show_bug\.cgi"
    r"|/(?:issues?|pull|merge_requests|discussions|browse|story|tasks?|tickets?)/[A-Za-z-]{0,20}\d"
    r"|\b(?!(?:UTF|SHA|ISO|RFC|CVE|AES|PEP|GPT)-)[A-Z][A-Z0-9]{1,15}-[1-9]\d*\b"
)
_URL = r"\bhttps?://\w|\bwww\.\w"
# GitHub shows a bare link to an upload as the picture or the video itself.
_UPLOAD = (
    r"/user-attachments/assets/|//[^/\s]+/[\w.-]+/[\w.-]+/assets/\d+/\w|githubusercontent\.com/"
    r"|\.(?:png|jpe?g|gif|webp|mp4|mov)\b"
)
_FENCE = r"```|~~~"
_WANTED: dict[Content, tuple[str, str]] = {
    "issue": (
        "a reference to an issue",
        "Add its number, as in #123, or a link that ends like /issues/123, outside `code`.",
    ),
    "link": ("a link", "Paste the address, starting with https://."),
    "image": ("an image", "Drag a picture or a video into the description."),
    "code": ("code", "Put the command or its output between `backticks`, or in a code block."),
}


def check(case: Case) -> Iterator[Problem]:
    for item in case.answers_to_weigh():
        for content in item.requirement.contains:
            if not _has(content, item, case):
                name, advice = _WANTED[content]
                yield item.problem(f"{item.subject} needs {name}.", advice)
        pattern = item.requirement.pattern
        if pattern and not any(map(pattern.occurs_in, _renderings(item, case))):
            message = f"{item.subject} does not match the pattern '{pattern.source}'."
            yield item.problem(message, _advice(pattern, item, case.policy.conventions.noun))


def _advice(pattern: Pattern, item: Check, noun: str) -> str:
    example, prompt = example_of(pattern), item.located.section.prompt
    if example and re.match(_FENCE, example):
        return f"Put your answer in a code block whose first line is {example.split()[0]}"
    if example:
        alone = "" if pattern.occurs_in(f"so {example}") else ", at the start of a line"
        return f"Include text in the form of {quote(example, 100)}{alone}."
    if prompt:
        return f"The answer must have a fixed form. The template asks: {quote(prompt, 200)}"
    return f"The answer must have a fixed form. Follow a merged {noun}, or ask a maintainer."


def _has(content: Content, item: Check, case: Case) -> bool:
    for line, text in item.located.answer.pieces:
        links, images = _new(line.links, case), _new(line.images, case)
        # In code, a number or an address links nothing.
        text = line.outside_code(text)
        written = " ".join((text, *links))
        found = {
            "issue": re.search(_ISSUE, written) or _completes_reference(line, text),
            "link": links or re.search(_URL, written),
            "image": images or (re.search(_URL, written) and re.search(_UPLOAD, written)),
            "code": line.kind is Kind.CODE or line.code,
        }
        if found[content]:
            return True
    return False


def _completes_reference(line: Line, text: str) -> bool:
    """Did the author add only the number, as after the template's "ABC-"?"""
    return text.strip("-. ").isdigit() and re.search(_ISSUE, line.text) is not None


def _new(targets: tuple[str, ...], case: Case) -> list[str]:
    return [target for target in targets if target not in case.template.boilerplate.targets]


def _renderings(item: Check, case: Case) -> Iterator[str]:
    """Yield the answer as a reader sees it, as its source reads, and with its code fences."""
    titles = {check.located.line for check in case.checks}
    headings = {line for line in item.located.lines if line.level and line.number not in titles}
    written = headings | {piece.line for piece in item.located.answer.pieces}
    lines = sorted(written, key=lambda line: line.number)
    yield "\n".join(line.text for line in lines)
    document = case.description.document
    commented = {
        number for comment in document.comments for number in (comment.first, comment.last)
    }
    source = {
        line: " ".join(line.links) if line.number in commented else document.source[line.number - 1]
        for line in lines
    }
    yield "\n".join(source.values())
    if fences := _fences(lines, document):
        numbered = fences | {line.number: text for line, text in source.items()}
        yield "\n".join(numbered[number] for number in sorted(numbered))


def _fences(lines: list[Line], document: Document) -> dict[int, str]:
    """Return the lines that open and close the code blocks which hold any of `lines`."""
    source, fences = document.source, {}
    for first in {line.block for line in lines if line.kind is Kind.CODE}:
        if opening := re.search("`{3,}|~{3,}", source[first - 1]):
            fences[first] = source[first - 1]
            for number in range(first + 1, len(source) + 1):
                if source[number - 1].lstrip("> \t").startswith(opening[0]):
                    fences[number] = source[number - 1]
                    break
    return fences


RULE = Rule(
    name="missing-content",
    check=check,
    what="An answer lacks what the policy says that it must hold. An `issue` is `#123`, "
    "`owner/name#123`, `GH-123`, a link to an issue or a pull request, or a tracker's key such as "
    "`ABC-123`, outside code. An `image` may be a video. `code` is a block or a span. A "
    "`pattern` sees the author's sub-headings, and the fences around code, with their language.",
    why="Some answers have a shape: a fix names its issue, and a change to the UI shows a picture.",
    options="`contains` (`issue`, `link`, `image`, `code`, or a list of them) or `pattern` (a "
    "regular expression) on a section turns the rule on.",
    template="## Related issue\nFixes #",
    policy="sections:\n  Related issue: {contains: issue}",
    failing=Sample("## Related issue\nThe one about timeouts."),
    passing=Sample("## Related issue\nFixes #128"),
)

import re
from collections.abc import Iterator

from desclint.document.model import Kind, Line
from desclint.policy.model import Content
from desclint.rules.base import Case, Check, Problem, Rule, Sample

_ISSUE = (
    r"(?<!&)#[1-9]\d*\b|\bGH-\d|show_bug\.cgi"
    r"|/(?:issues?|pull|merge_requests|discussions|browse|story|tasks?|tickets?)/[A-Za-z-]{0,20}\d"
    r"|\b(?!(?:UTF|SHA|ISO|RFC|CVE|AES|PEP|GPT)-)[A-Z][A-Z0-9]{1,15}-[1-9]\d*\b"
)
_URL = r"\bhttps?://\w|\bwww\.\w"
# GitHub shows a bare link to an upload as the picture or the video itself.
_UPLOAD = r"/user-attachments/assets/|githubusercontent\.com/|\.(?:png|jpe?g|gif|webp|mp4|mov)\b"
_WANTED: dict[Content, tuple[str, str]] = {
    "issue": (
        "a reference to an issue",
        "Add its number, as in #123, or a link that ends like /issues/123.",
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
                yield item.problem(f"The {item.name} section needs {name}.", advice)
        pattern = item.requirement.pattern
        if pattern and not any(pattern.matches(_renderings(item, case))):
            yield item.problem(
                f"The {item.name} section does not match the pattern '{pattern.source}'.",
                "Write the answer in the form that this regular expression describes.",
            )


def _has(content: Content, item: Check, case: Case) -> bool:
    for line, text in item.located.answer.pieces:
        links, images = _new(line.links, case), _new(line.images, case)
        written = " ".join((text, *links))
        found = {
            "issue": re.search(_ISSUE, written) or _completes_reference(line, text),
            "link": links or re.search(_URL, written),
            "image": images or (re.search(_URL, written) and re.search(_UPLOAD, written)),
            "code": line.kind is Kind.CODE or line.has_code,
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
    """Yield the answer as a reader sees it, and as its source reads."""
    lines = [piece.line for piece in item.located.answer.pieces]
    yield "\n".join(line.text for line in lines)
    document = case.description.document
    commented = {
        number for comment in document.comments for number in (comment.first, comment.last)
    }
    yield "\n".join(
        " ".join(line.links) if line.number in commented else document.source[line.number - 1]
        for line in lines
    )


RULE = Rule(
    name="missing-content",
    check=check,
    what="An answer lacks what the policy says that it must hold. An `issue` is `#123`, "
    "`owner/name#123`, `GH-123`, a link to an issue or a pull request, or a tracker's key such as "
    "`ABC-123`. An `image` may be a video. `code` is a block or a span.",
    why="Some answers have a shape: a fix names its issue, and a change to the UI shows a picture.",
    options="`contains` (`issue`, `link`, `image`, `code`, or a list of them) or `pattern` (a "
    "regular expression) on a section turns the rule on.",
    template="## Related issue\nFixes #",
    policy="sections:\n  Related issue: {contains: issue}",
    failing=Sample("## Related issue\nThe one about timeouts."),
    passing=Sample("## Related issue\nFixes #128"),
)

"""The format that GitLab shows on a merge request: a test case for each section."""

from collections import Counter
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from desclint.reporters.result import Result
from desclint.rules.finding import Finding
from desclint.text.escaping import for_terminal

_WHOLE = "The description"


def render(results: Sequence[Result], next_step: str = "") -> str:
    """`next_step` is text to put after each failure."""
    return _document([_suite(result.source, [*_cases(result, next_step)]) for result in results])


def render_error(message: str) -> str:
    """With no report at all, a merge request would show nothing amiss."""
    case = Element("testcase", name="desclint could not check the description")
    _add(case, "error", message.split("\n"))
    return _document([_suite("desclint", [case])])


def _cases(result: Result, next_step: str) -> Iterator[Element]:
    report = result.report
    whole = _case(_WHOLE, [f for f in report.findings if f.section_id is None], result, next_step)
    if report.skipped:
        _add(whole, "skipped", [f"It is skipped because {report.skipped}."])
    if report.notes:
        _add(whole, "system-err", report.notes)
    yield whole
    for section_id, section in enumerate(report.sections):
        findings = [finding for finding in report.findings if finding.section_id == section_id]
        # A section that an empty description leaves unanswered has no finding, and did not pass.
        if findings or (section.is_asked and section.status == "filled"):
            yield _case(section.title, findings, result, next_step)


def _case(name: str, findings: list[Finding], result: Result, next_step: str) -> Element:
    case = Element("testcase", name=_clean(name))
    lines = []
    for finding in findings:
        place = f"line {finding.line}, " if finding.line else ""
        lines += [finding.message, f"{finding.hint} ({place}{finding.rule})"]
    if any(result.strict or finding.severity == "error" for finding in findings):
        after = [*(result.advice or "").strip().splitlines(), *filter(None, [next_step])]
        _add(case, "failure", [*lines, "", *after] if after else lines)
    elif findings:
        _add(case, "system-out", lines)
    return case


def _suite(name: str, cases: list[Element]) -> Element:
    suite = Element("testsuite", name=_clean(name), tests=str(len(cases)))
    for total, tag in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        suite.set(total, str(sum(case.find(tag) is not None for case in cases)))
    seen: Counter[str] = Counter()
    for case in cases:
        title = case.attrib["name"]
        seen[title] += 1
        # GitLab drops a case whose name it has seen, and two sections can share a title.
        case.set("name", title if seen[title] == 1 else f"{title} ({seen[title]})")
        case.set("classname", _clean(name))
    suite.extend(cases)
    return suite


def _add(case: Element, tag: str, lines: Sequence[str]) -> None:
    """GitLab shows the element's text, and other tools its message."""
    element = SubElement(case, tag)
    element.text = "\n".join(map(_clean, lines))
    if not tag.startswith("system"):
        element.set("message", _clean(lines[0]))


def _document(suites: list[Element]) -> str:
    root = Element("testsuites", name="desclint")
    root.extend(suites)
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}'


def _clean(text: str) -> str:
    """XML cannot hold control characters, nor these two."""
    return for_terminal(text).replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")

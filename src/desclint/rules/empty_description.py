from collections.abc import Iterator

from desclint.description.opening import describing
from desclint.rules.base import Case, Problem, Rule, Sample
from desclint.rules.causes import Diagnosis, blame_non_answer
from desclint.text.phrasing import join, quote


def check(case: Case) -> Iterator[Problem]:
    answers, document = case.description.answers, case.description.document
    required = [check for check in case.checks if check.required]
    if _may_be_empty(case):
        return
    if any(answer.exists for answer in answers):
        if case.template.wants_opening_text and case.template.summary_id is None:
            yield from _need_words(case)
        return
    # A "TODO" or a stray heading is better reported where it stands, by a section's finding.
    has_own_cause = any(answer.rejected for answer in answers)
    if required and (case.description.own_headings or has_own_cause):
        return
    diagnosis, last = Diagnosis(case), len(document.source)
    rejected = next(filter(None, map(blame_non_answer, answers)), None)
    cause = diagnosis.invisible_text(1, last) or rejected or diagnosis.dropped_text(1, last)
    advice = f"Say what this {case.policy.conventions.noun} changes, and why."
    if required:
        headings = join(quote(check.located.section.heading, 300) for check in required)
        is_there = all(check.located.line for check in required)
        advice = (
            f"Write your answer under {headings}."
            if is_there
            else f"Add {headings}, with your answer under each heading."
        )
    is_blank = not any(map(str.strip, document.source))
    message = "The description is empty." if is_blank else "The description has no text of yours."
    if case.whole and case.whole.applies and case.whole.requirement.hint:
        advice += f" {case.whole.requirement.hint}"
    if document.is_escaped:
        message = "The description cannot be read."
    elif cause and not diagnosis.invisible_text(1, last):
        cause = cause._replace(hint=f"{cause.hint} {advice}")
    if cause:
        yield Problem(None, cause.line, message, cause.hint)
    else:
        yield Problem(None, 1, message, advice)


def _need_words(case: Case) -> Iterator[Problem]:
    if not any(describing(answer, case.template).exists for answer in case.description.answers):
        yield Problem(
            None,
            1,
            "The description does not say what changed.",
            "The template asks for a description, and links or ticked boxes are not enough. "
            f"At the top, say what this {case.policy.conventions.noun} changes, and why.",
        )


def _may_be_empty(case: Case) -> bool:
    if asked := [check for check in case.checks if check.requirement.required]:
        return all(check.is_waived for check in asked)
    whole = case.whole
    return whole is not None and (whole.is_waived or not whole.requirement.required)


RULE = Rule(
    name="empty-description",
    check=check,
    what="The author wrote nothing at all: the description is blank, or holds only the template "
    "and what bots added. Where the template only asks for opening text, links and ticked boxes "
    "are not enough either. This finding replaces those for the single sections.",
    why="Reviewers, and whoever reads the history later, are left to guess what the change is for.",
    options="The rule is on unless conditions waive every required section; a fact that is merely "
    "unknown is not enough. It is a warning if all the findings that it replaces are, "
    "unless `rules` names it. If `rules` turns it off, those findings are reported instead.",
    failing=Sample("## Purpose\n\n## Test"),
    passing=Sample("## Purpose\nRetry an upload after a timeout.\n\n## Test\nAdded a unit test."),
)

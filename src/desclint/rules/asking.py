"""What a hint tells an author about a section that they have yet to answer."""

from desclint.lexicon.choosing import languages_of
from desclint.policy.conditions import trigger
from desclint.policy.constraints import constraints
from desclint.rules.base import Case, Check
from desclint.template.for_author import without_variables
from desclint.text import words
from desclint.text.phrasing import quote


def answer_for(check: Check) -> str:
    """Name what to write. "None" is offered where it passes, and is a fair thing to say."""
    asked = check.requirement
    takes_none = asked.allow_na or (asked.allow_na is None and not any(constraints(asked)))
    offers_none = takes_none and not check.located.section.is_core
    return 'your answer, or "None",' if offers_none else "your answer"


def advice_for(check: Check, order: str) -> str:
    """Open a sentence with `order`, or only suggest it for a section that does not block."""
    return f"If you can, {order}" if check.requirement.expected else order[0].upper() + order[1:]


def prompt_of(check: Check, case: Case) -> str:
    """Return the policy's hint or the template's own question, to append to a sentence."""
    if check.requirement.hint:
        return f" {check.requirement.hint}"
    prompt = without_variables(_in_authors_language(check, case))
    return f" The template asks: {quote(prompt, 200)}" if prompt else ""


def _in_authors_language(check: Check, case: Case) -> str:
    section = check.located.section
    if len(section.requests) < 2 or len(case.template.lexicon.languages) < 2:
        return section.prompt
    written = words.split(" ".join(answer.text[:500] for answer in case.description.answers))
    languages = languages_of(written)
    alike = (text for text in section.requests if languages_of(words.split(text)) == languages)
    return next(alike, section.prompt) if written else section.prompt


def terms_of(check: Check, case: Case) -> str:
    """Return why the policy requires the section and what it wants there, to append likewise."""
    claim = trigger(check.requirement, case.pull_request)
    role = "expected" if check.requirement.expected else "required"
    because = [f"It is {role} because {claim}."] if claim else []
    return "".join(f" {sentence}" for sentence in (*because, *constraints(check.requirement)))

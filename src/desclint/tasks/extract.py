"""Takes the answers out of one description, or out of a history."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain
from typing import NamedTuple

from desclint.audit.tally import verdict_on
from desclint.config import placing
from desclint.engine.report import Report
from desclint.errors import DesclintError
from desclint.policy.model import Policy, Skip
from desclint.reporters.notes import Note, has_news
from desclint.rules import RULES
from desclint.sources.history import Record
from desclint.tasks.history import History
from desclint.tasks.past_templates import PastTemplates
from desclint.template.model import Question, Section
from desclint.text.phrasing import did_you_mean, join, quote


class Wanted(NamedTuple):
    """With no titles and no questions, every answer is."""

    titles: Sequence[str]
    questions: Sequence[Question]
    group_by: str | None = None


class Extractor:
    def __init__(self, wanted: Wanted, policy: Policy, past: PastTemplates | None = None) -> None:
        """Raises DesclintError if no template has one of the things that are wanted."""
        self._wanted, self._policy, self._past = wanted, policy, past
        self.left_out: Counter[str] = Counter()  # by reason
        self.unreadable: list[str] = []
        for title in (*wanted.titles, *filter(None, [wanted.group_by])):
            if not any(_titled(title, each) for each in self._policies()):
                known = list(dict.fromkeys(section.name for section in self._sections()))
                raise _lacking(f"has the section {quote(title)}", title, known)
        for question in wanted.questions:
            is_asked = any(section.question == question for section in self._sections())
            if not (is_asked or question == "summary"):  # The opening text can stand for that.
                asked = list(dict.fromkeys(s.question for s in self._sections() if s.question))
                raise _lacking(f"asks the question {quote(question)}", question, asked)

    def one(self, record: Record, name: str) -> Note:
        """Read it whoever wrote it."""
        policy = replace(self._policy, skip=Skip(bots=False, reverts=False))
        report = verdict_on(record, _for_reading(policy))
        if isinstance(report, str):
            raise DesclintError(f"{name}: {report}.")
        return self._note(record, report, policy)

    def notes(self, history: History) -> Iterator[Note]:
        """Yield those that have news."""
        past, has_any = self._past, False
        for record in history.read(_for_reading(self._policy), past.changes if past else ()):
            policy = past.policy_for(record) if past else self._policy
            report = verdict_on(record, _for_reading(policy))
            if isinstance(report, str):
                name = record.name(policy.conventions.sigil)
                self.unreadable.append(f"{name} could not be read: {report}.")
                continue
            note = self._note(record, report, policy)
            if any(map(has_news, note.sections)):
                has_any = True
                yield note
            elif report.skipped:
                self.left_out["from bots, or reverts"] += 1
            else:
                is_answered = any(section.text for section in note.sections)
                self.left_out['with "N/A" or the like' if is_answered else "unanswered"] += 1
        history.require_any(self._policy)
        doubts = [*self.unreadable, *(history.warnings(self._policy) if history.left_out else ())]
        if doubts and not has_any:
            raise DesclintError(f"found no note. {doubts[-1]}")

    def _note(self, record: Record, report: Report, policy: Policy) -> Note:
        titles, questions, group_by = self._wanted
        opening = [report.opening] if report.opening and report.opening.text else []
        sections = [*opening, *report.sections]
        named = {each for title in titles for each in _titled(title, policy)}
        grouping = [s for s in sections if group_by and s.title in _titled(group_by, policy)]
        if titles or questions:
            sections = [s for s in sections if s.title in named or s.question in questions]
        else:
            sections = [s for s in sections if not any(s is each for each in grouping)]
        return Note(record, sections, grouping)

    def _policies(self) -> Iterable[Policy]:
        return chain([self._policy], self._past or ())

    def _sections(self) -> Iterator[Section]:
        layouts = (layout for policy in self._policies() for layout in policy.layouts)
        return (section for layout in layouts for section in layout.template.sections)


@cache
def _titled(title: str, policy: Policy) -> set[str]:
    """Return the titles that it names, as it would in a policy file."""
    templates = (layout.template for layout in policy.layouts)
    return {
        template.sections[index].title
        for template in templates
        for index in placing.place({title: []}, template.sections, template).get(title, ())
    }


@cache
def _for_reading(policy: Policy) -> Policy:
    """No rule runs, and a pull request that is excused from the check may still have a note."""
    skip = policy.skip._replace(labels=(), drafts=False, when=())
    return replace(policy, skip=skip, levels=tuple((rule, "off") for rule in RULES))


def _lacking(what: str, word: str, known: Sequence[str]) -> DesclintError:
    choices = f"There are {join(map(quote, known))}." if known else "There are none to choose from."
    return DesclintError(f"no template {what}.{did_you_mean(word, known)} {choices}")

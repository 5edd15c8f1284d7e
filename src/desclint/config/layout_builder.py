"""One template's sections, while a policy's entries are applied to them."""

from collections.abc import Iterator, Sequence

from desclint.config import placing, settings
from desclint.config.extending import Layer
from desclint.config.schema import OptionsEntry, SectionEntry
from desclint.document.origin import Origin
from desclint.policy.model import Conditions, Layout, Requirement, is_form
from desclint.template import tiers, titles
from desclint.template.model import Question, Require, Role, Section
from desclint.template.questions import question_in
from desclint.text.phrasing import did_you_mean, quote


class LayoutBuilder:
    def __init__(self, layout: Layout, when: Conditions = ()) -> None:
        self.template = layout.template
        self.when = when
        self._sections = list(layout.template.sections)
        self._requirements = list(layout.requirements)
        self._entries: list[tuple[int, SectionEntry, Origin]] = []

    def place(self, entries: dict[str, SectionEntry]) -> dict[str, list[int]]:
        aliases = {title: entry.aliases for title, entry in entries.items()}
        return placing.place(aliases, self._sections, self.template)

    def add(self, title: str) -> int:
        title, index = title.lstrip("# ") or title, len(self._sections)
        question = question_in(self.template.name_of(title))
        self._sections.append(Section(index, title, "required", "", f"## {title}", None, question))
        self._requirements.append(Requirement(True))
        return index

    def name(self, index: int, title: str, entry: SectionEntry, origin: Origin) -> None:
        """Take the entry's names at once. Its options come last, after those of `questions`."""
        section = self._sections[index]
        aliases = [*section.aliases, *entry.aliases]
        if titles.key(title) != titles.key(section.title):
            aliases.append(title)
        self._sections[index] = section._replace(aliases=tuple(dict.fromkeys(aliases)))
        if entry.question:
            self._correct(index, entry.question)
        if entry.model_fields_set != {"question"} or section.line is None:
            self._entries.append((index, entry, origin))

    def _correct(self, index: int, question: Question) -> None:
        for other in self._sections if question == "summary" else ():
            if other.question == "summary":
                own = question_in(self.template.name_of(other.title))
                self._sections[other.id] = tiers.asking(other, own)._replace(is_presumed=False)
        section = self._sections[index]._replace(is_presumed=False)
        if question == "summary" and not section.directive:
            section = section._replace(tier="summary")
        self._sections[index] = tiers.asking(section, question)

    def finish(self, require: Require, layers: Sequence[Layer]) -> Layout:
        self._name_the_summary()
        for section in self._sections:
            section = self._sections[section.id] = tiers.at_level(section, require)
            self._requirements[section.id] = self._requirements[section.id]._replace(
                required=section.role == "required", expected=section.role == "expected"
            )
        settled = self._apply_questions(layers)
        for index, entry, origin in self._entries:
            keeps_role = index in settled and "required" not in entry.model_fields_set
            self._apply(index, entry, origin, keeps_role)
        template = self.template._replace(sections=tuple(self._sections))
        return Layout.of(template, tuple(self._requirements))._replace(when=self.when)

    def _name_the_summary(self) -> None:
        """Where only a policy names the sections, the first on the change is the summary."""
        if all(section.question != "summary" for section in self._sections):
            for section in [s for s in self._sections if s.question in ("what", "why")][:1]:
                self._sections[section.id] = section._replace(question="summary")

    def _apply_questions(self, layers: Sequence[Layer]) -> set[int]:
        """Return the sections whose role an entry states outright."""
        settled = set()
        for layer in layers:
            for question, entry in layer.content.questions.items():
                given = entry.model_fields_set
                for section in self._sections:
                    if section.question != question or section.role == "info":
                        continue
                    # A policy for many templates cannot know what each of them lets go.
                    keeps_role = not (section.is_asked or given & {"required", "when", "boxes"})
                    self._apply(section.id, entry, layer.where("questions", question), keeps_role)
                    settled |= {section.id} if "required" in given else set()
        return settled

    def _apply(self, index: int, entry: OptionsEntry, origin: Origin, keeps_role: bool) -> None:
        section, before = self._sections[index], self._requirements[index]
        asked = settings.with_options(before, entry, origin)
        if entry.severity == "off":
            asked = Requirement(False, origin=origin)
            section = section._replace(role="info", tier=None, reason="the policy turns it off")
        elif keeps_role:
            asked = asked._replace(required=before.required, expected=before.expected)
        else:
            role, reason = _role_of(asked), f"the policy makes it {_role_of(asked)}"
            role = "checklist" if asked.boxes else role
            section = section._replace(role=role, tier=None, reason=reason)
        self._sections[index], self._requirements[index] = section, asked

    def warnings(self) -> Iterator[str]:
        known = [section.name for section in self.template.sections]
        for index in dict.fromkeys(index for index, _, _ in self._entries):
            section, asked = self._sections[index], self._requirements[index]
            if section.directive not in (None, _role_of(asked)):
                mark = f"<!-- desclint: {section.directive} --> under"
                if is_form(self.template.origin):
                    mark = f"the {section.directive} field"
                yield (
                    f"{asked.origin}: this entry overrules {mark} {quote(section.name)} in "
                    "the template. Change or remove one of the two."
                )
            # Turning off an inherited section is the remedy, so that alone is no cause to warn.
            is_remedy = section.role == "info" and not did_you_mean(section.name, known)
            if self.template.name and section.line is None and not is_remedy:
                yield (
                    f"{asked.origin}: the section {quote(section.name)} is not in the "
                    f"template, so contributors will not see it."
                    f"{placing.suggestion(section.name, known)} Add it there, or set it to off."
                )


def _role_of(asked: Requirement) -> Role:
    return "required" if asked.required else "expected" if asked.expected else "optional"

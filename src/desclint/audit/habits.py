"""How a team answers each section."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from desclint.audit.sections import SectionKey, keys_of
from desclint.description.model import Description, Located
from desclint.lexicon import replies
from desclint.lexicon.lexicon import ENGLISH

_WORDS_IN_PROSE = 4


@dataclass
class Habit:
    asked: int = 0  # descriptions whose template has the section
    answered: int = 0
    dismissed: int = 0  # answered with "N/A" or the like
    in_prose: int = 0  # answered under its own heading, with more than a link or a ticket
    several_ticked: int = 0
    ticked_alone: Counter[int] = field(default_factory=Counter)  # by the box's place in its list

    @property
    def is_choice(self) -> bool:
        """Do people tick one box, and not always the same one?"""
        return len(self.ticked_alone) > 1 and self.several_ticked * 9 <= self.ticked_alone.total()

    def add(self, located: Located) -> None:
        self.asked += 1
        self.answered += located.status == "filled"
        own_words = replies.has_own_words(located.answer.text, ENGLISH, _WORDS_IN_PROSE)
        self.in_prose += own_words and not located.is_misplaced
        if located.section.role == "optional":
            self.dismissed += located.answer.is_not_applicable
        elif located.section.role == "checklist":
            boxes = [line for line in located.lines if line.box is not None]
            # A ticked box under a ticked box details that choice.
            top = min((line.depth for line in boxes if line.box), default=0)
            ticked = [place for place, line in enumerate(boxes) if line.box and line.depth == top]
            self.several_ticked += len(ticked) > 1
            self.ticked_alone.update(ticked if len(ticked) == 1 else ())


def count_habits(descriptions: Iterable[Description]) -> tuple[dict[SectionKey, Habit], int]:
    """Return each section's habit, and how many descriptions there were."""
    habits: dict[SectionKey, Habit] = defaultdict(Habit)
    count = 0
    for description in descriptions:
        count += 1
        keys = keys_of(located.section.title for located in description.sections)
        for key, located in zip(keys, description.sections, strict=True):
            habits[key].add(located)
    return habits, count

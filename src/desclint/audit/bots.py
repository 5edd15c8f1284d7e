"""Finds the bots that keep opening pull requests without the template."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from desclint.audit.sections import descriptions
from desclint.policy.model import Policy
from desclint.policy.pull_request import login
from desclint.sources.history import Record

MIN_COUNT = 3
# A login has no space. A name that has one comes from git, and would match nobody in CI.
_BOT = re.compile(r"\S+(?:\[bot\]|[-_.](?:ro)?bot|Bot)|app/\S+|\S+_bot_\w+")
# These can fill in a template, and are whom many teams most want checked.
_CODING_AGENT = re.compile(r"agent|claude|codex|copilot|cursor|devin|gemini|jules", re.IGNORECASE)


class Bot(NamedTuple):
    login: str
    seen: int


def find_bots(records: Iterable[Record], policy: Policy) -> list[Bot]:
    seen: Counter[str] = Counter()
    with_template: Counter[str] = Counter()
    for record in records:
        author = record.facts.author or ""
        if _BOT.fullmatch(author) and not _CODING_AGENT.search(author):
            for description in descriptions([record], policy):
                seen[login(author)] += 1
                asked = [s for s in description.sections if s.section.role == "required"]
                with_template[login(author)] += all(s.line and s.status == "filled" for s in asked)
    bots = (Bot(name, count) for name, count in seen.most_common() if count >= MIN_COUNT)
    return [bot for bot in bots if with_template[bot.login] * 2 < bot.seen]

"""Proves that tests/cases guards the reader: removes one thing at a time, and expects a failure.

    python scripts/mutate.py [--phrases] [-v]

It removes each cue, each language, each tag of each language's tables, each known bot and each
shape of bots' text, and exits 1 naming those whose removal no case notices. --phrases also removes
each single phrase, and reports the share that is noticed; -v lists the others.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from importlib import import_module
from inspect import get_annotations, getmembers, isfunction
from itertools import chain, filterfalse, groupby, product, zip_longest
from pkgutil import iter_modules
from types import ModuleType
from typing import Any, NamedTuple
from unittest.mock import patch

import cases
from cases import Case

from desclint.document import bot_shapes, bots
from desclint.lexicon import languages, lexicon
from desclint.template import roles, topics
from desclint.text import words

TABLES = ("CUES", "TITLES", "EXTRAS", "REPLIES")


class Mutant(NamedTuple):
    kind: str
    name: str
    applied: Callable[[], AbstractContextManager[object]]
    # These narrow the cases that are tried, to save time.
    phrases: tuple[str, ...] = ()
    language: str | None = None
    cue: roles.Cue | None = None


class Guard(NamedTuple):
    """A case that holds today, with what it rests on."""

    case: Case
    language: str
    text: str
    cues: set[roles.Cue | None]

    def is_touched_by(self, mutant: Mutant, phrases: list[str]) -> bool:
        return (
            mutant.language in (None, self.language)
            and (mutant.cue is None or mutant.cue in self.cues)
            and (not phrases or any(phrase in self.text for phrase in phrases))
        )


def mutants() -> Iterator[Mutant]:
    for table, cues in vars(roles).copy().items():
        if type(cues) is tuple and all(isinstance(cue, roles.Cue) for cue in cues):
            for cue in cues:
                without = partial(patch.object, roles, table, _without(cues, cue))
                yield Mutant("cue", cue.reason.__name__, without, cue=cue)
    for language in _languages():
        emptied = {table: {} for table in TABLES}
        without = partial(patch.multiple, _module(language), **emptied)
        yield Mutant("language", language, without, language=language)
    for language, name, table, tag in _tags():
        without = partial(patch.dict, table, _without_tag(table, tag), clear=True)
        yield Mutant("tag", name, without, tuple(table[tag].split("|")), language)
    for bot in bots.BOTS:
        without = partial(patch.object, bots, "BOTS", _without(bots.BOTS, bot))
        yield Mutant("bot", f"{bot.name}: {bot.start}", without, (bot.start.lstrip("#*"),))
    for name, shape in getmembers(bot_shapes, isfunction):
        if get_annotations(shape).get("return") == bot_shapes.Found and name[0] != "_":
            without = partial(patch.object, bot_shapes, name, lambda *_: iter(()))
            yield Mutant("shape", name, without)


def phrase_mutants() -> Iterator[Mutant]:
    for language, name, table, tag in _tags():
        phrases = tuple(table[tag].split("|"))
        for phrase in phrases:
            rest = "|".join(_without(phrases, phrase))
            changed = table | {tag: rest} if rest else _without_tag(table, tag)
            without = partial(patch.dict, table, changed, clear=True)
            yield Mutant(f"{language} phrase", f"{name}: {phrase}", without, (phrase,), language)


def _languages() -> list[str]:
    return [module.name for module in iter_modules(languages.__path__)]


def _module(language: str) -> ModuleType:
    return import_module(f"{languages.__name__}.{language}")


def _tags() -> Iterator[tuple[str, str, dict[str, str], str]]:
    for language, name in product(_languages(), TABLES):
        table = getattr(_module(language), name)
        yield from ((language, f"{language} {name} {tag}", table, tag) for tag in list(table))


def _without(items: tuple[object, ...], item: object) -> tuple[object, ...]:
    return tuple(other for other in items if other != item)


def _without_tag(table: dict[str, str], tag: str) -> dict[str, str]:
    return {other: phrases for other, phrases in table.items() if other != tag}


class Net:
    def __init__(self, loaded: list[Case]) -> None:
        # Siblings are alike, so taking one of each group in turn finds a failure sooner.
        groups = groupby(loaded, key=lambda case: case.name.rpartition(" > ")[0])
        mixed = filter(None, chain(*zip_longest(*(list(group) for _, group in groups))))
        self._guards = [guard for case in mixed if (guard := _as_guard(case))]

    def notices(self, mutant: Mutant) -> bool:
        phrases = list(map(_fixed_part, mutant.phrases))
        touched = (guard.case for guard in self._guards if guard.is_touched_by(mutant, phrases))
        with mutant.applied():
            _forget_lexicons()
            failing = next(filterfalse(_holds, touched), None)
        _forget_lexicons()
        # A removal that outlived its turn would be credited to every later one.
        if failing and not _holds(failing):
            raise RuntimeError(f"{mutant.name} was not put back: see _forget_lexicons")
        return failing is not None


def _as_guard(case: Case) -> Guard | None:
    decide, cues = roles.decide, set()

    def decide_and_record(*arguments: Any) -> list[roles.Verdict]:
        verdicts = decide(*arguments)
        cues.update(verdict.cue for verdict in verdicts)
        return verdicts

    with patch.object(roles, "decide", decide_and_record):
        if not _holds(case):
            return None
    _, is_translated, language = case.name.partition(" > ")[0].partition("languages/")
    text = _spaced(f"{case.template}\n{case.body or ''}")
    return Guard(case, language if is_translated else "english", text, cues)


def _holds(case: Case) -> bool:
    return not cases.disagreements(case, cases.judge(case))


def _spaced(text: str) -> str:
    return f" {' '.join(words.letters_only(words.split(text)))} "


def _fixed_part(phrase: str) -> str:
    stem, star, _ = phrase.partition("*")
    return _spaced(stem).rstrip() if star else _spaced(stem)


def _forget_lexicons() -> None:
    for cached in (lexicon._shared, lexicon._languages_of_text, topics.name_of):
        cached.cache_clear()
    for table in TABLES:
        vars(lexicon.ENGLISH).pop(table.lower(), None)


def _report(tried: list[Mutant], net: Net, names_survivors: bool) -> list[Mutant]:
    found = list(filterfalse(net.notices, tried))
    for mutant in found if names_survivors else ():
        print(f"no case guards the {mutant.kind} {mutant.name}")
    surviving = Counter(mutant.kind for mutant in found)
    for kind, total in Counter(mutant.kind for mutant in tried).items():
        noticed = total - surviving[kind]
        print(
            f"{kind + 's':20}{noticed:5} of {total:<5}{noticed / total:7.1%} noticed when removed"
        )
    return found


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--phrases", action="store_true", help="also remove each single phrase")
    parser.add_argument("-v", "--verbose", action="store_true", help="list unguarded phrases")
    arguments = parser.parse_args()
    try:
        net = Net(cases.load())
    except cases.CaseError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    found = _report(list(mutants()), net, names_survivors=True)
    if arguments.phrases:
        _report(list(phrase_mutants()), net, names_survivors=arguments.verbose)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())

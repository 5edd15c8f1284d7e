"""Proves that tests/cases guards the reader: removes one thing at a time, and expects a failure.

    python scripts/mutate.py [--phrases] [-v]

It removes each cue, each language, each tag of each language's tables, each known bot and each
shape of bots' text, and exits 1 naming those that no case misses. --phrases also removes each
single phrase, and reports the share that is missed; -v lists the others.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from functools import cache, partial
from importlib import import_module
from inspect import get_annotations, getmembers, isfunction
from pkgutil import iter_modules
from typing import NamedTuple
from unittest.mock import patch

import cases
from cases import Case

from desclint.document import bot_shapes, bots
from desclint.lexicon import choosing, languages, lexicon
from desclint.template import roles, topics
from desclint.text import words

TABLES = ("CUES", "TITLES", "REPLIES")


class Mutant(NamedTuple):
    kind: str
    name: str
    applied: Callable[[], AbstractContextManager[object]]
    # Only a case that holds one of these can miss it. Empty if any can.
    phrases: tuple[str, ...] = ()
    file: str = ""  # the cases to try first


def mutants() -> Iterator[Mutant]:
    for table, cues in vars(roles).copy().items():
        if type(cues) is tuple and all(isinstance(cue, roles.Cue) for cue in cues):
            for cue in cues:
                without = partial(patch.object, roles, table, _without(cues, cue))
                yield Mutant("cue", cue.reason.__name__, without, file="shapes")
    for script, signs in choosing.SIGNS.items():
        for language in signs:
            others = {other: signs[other] for other in signs if other != language}
            without = partial(patch.dict, choosing.SIGNS, {script: others})
            yield Mutant("language", f"{language} ({script})", without, file=language)
    for language, name, table, tag in _tags():
        without = partial(patch.dict, table, _without_tag(table, tag), clear=True)
        yield Mutant("tag", name, without, tuple(table[tag].split("|")), language)
    for bot in bots.BOTS:
        without = partial(patch.object, bots, "BOTS", _without(bots.BOTS, bot))
        yield Mutant("bot", f"{bot.name}: {bot.start}", without, file="bots")
    for name, shape in getmembers(bot_shapes, isfunction):
        if get_annotations(shape).get("return") == bot_shapes.Found and name[0] != "_":
            without = partial(patch.object, bot_shapes, name, lambda *_: iter(()))
            yield Mutant("shape", name, without, file="bots")


def phrase_mutants() -> Iterator[Mutant]:
    for language, name, table, tag in _tags():
        phrases = tuple(table[tag].split("|"))
        for phrase in phrases:
            rest = "|".join(_without(phrases, phrase))
            changed = table | {tag: rest} if rest else _without_tag(table, tag)
            without = partial(patch.dict, table, changed, clear=True)
            yield Mutant(f"{language} phrase", f"{name}: {phrase}", without, (phrase,), language)


def _tags() -> Iterator[tuple[str, str, dict[str, str], str]]:
    for _, language, _ in iter_modules(languages.__path__):
        module = import_module(f"{languages.__name__}.{language}")
        for name in TABLES:
            table = getattr(module, name)
            yield from ((language, f"{language} {name} {tag}", table, tag) for tag in list(table))


def _without(items: tuple[object, ...], item: object) -> tuple[object, ...]:
    return tuple(other for other in items if other != item)


def _without_tag(table: dict[str, str], tag: str) -> dict[str, str]:
    return {other: phrases for other, phrases in table.items() if other != tag}


def survivors(tried: Iterable[Mutant], net: list[Case]) -> list[Mutant]:
    """Return the mutants under which every case that holds today still holds."""
    holding = [case for case in net if _holds(case)]
    found = [mutant for mutant in tried if not _is_missed(mutant, holding)]
    # If a removal outlived its turn, it would have been credited to every later one.
    if not all(map(_holds, holding)):
        raise RuntimeError("a removal was not undone: see _forget_lexicons")
    return found


def _is_missed(mutant: Mutant, net: list[Case]) -> bool:
    phrases = [_letters(phrase.partition("*")[0]) for phrase in mutant.phrases] or [""]
    touched = [case for case in net if any(map(_text_of(case).__contains__, phrases))]
    touched.sort(key=lambda case: mutant.file not in case.name.partition(" > ")[0])
    try:
        with mutant.applied():
            _forget_lexicons()
            return not all(map(_holds, touched))
    finally:
        _forget_lexicons()


def _holds(case: Case) -> bool:
    return not cases.disagreements(case, cases.judge(case))


def _text_of(case: Case) -> str:
    return _letters(case.template) + _letters(case.body or "")


@cache
def _letters(text: str) -> str:
    return "".join(words.letters_only(words.split(text)))


def _forget_lexicons() -> None:
    for cached in (lexicon.lexicon_of, lexicon._languages_of_text, topics.name_of):
        cached.cache_clear()
    for table in TABLES:
        vars(lexicon.ENGLISH).pop(table.lower(), None)


def _report(tried: list[Mutant], net: list[Case], names_survivors: bool) -> list[Mutant]:
    found = survivors(tried, net)
    for mutant in found if names_survivors else ():
        print(f"no case misses the {mutant.kind} {mutant.name}")
    surviving = Counter(mutant.kind for mutant in found)
    for kind, total in Counter(mutant.kind for mutant in tried).items():
        noticed = total - surviving[kind]
        print(f"{kind + 's':20}{noticed:5} of {total:<5}{noticed / total:7.1%} missed when removed")
    return found


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--phrases", action="store_true", help="also remove each single phrase")
    parser.add_argument("-v", "--verbose", action="store_true", help="list unguarded phrases")
    arguments = parser.parse_args()
    try:
        net = cases.load()
    except cases.CaseError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    found = _report(list(mutants()), net, names_survivors=True)
    if arguments.phrases:
        _report(list(phrase_mutants()), net, names_survivors=arguments.verbose)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())

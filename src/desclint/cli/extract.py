"""Print the answers in one description, or list those of a history as release notes."""

import argparse
import sys
from typing import get_args

from desclint.cli import console, history, options
from desclint.errors import DesclintError
from desclint.forges.choosing import pull_request_named
from desclint.reporters import notes
from desclint.sources.files import name_of, read_text
from desclint.sources.history import Record
from desclint.tasks.extract import Extractor, Wanted
from desclint.tasks.history import DEFAULT_LIMIT
from desclint.tasks.past_templates import PastTemplates
from desclint.template.model import Question


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a description; - reads stdin")
    options.add_pr(parser, "read")
    wanted = parser.add_argument_group("which answers; all by default, and both may be repeated")
    wanted.add_argument("--section", action="append", default=[], metavar="TITLE")
    wanted.add_argument("--question", action="append", default=[], choices=get_args(Question))
    parser.add_argument(
        "--group-by", metavar="SECTION", help="group a history by what is ticked or chosen there"
    )
    parser.add_argument("--format", choices=("markdown", "json"), default="markdown")
    history.add_options(parser, f"all, or {DEFAULT_LIMIT} from a forge with no --since")
    options.add_policy(parser)


def run(arguments: argparse.Namespace) -> int:
    wanted = Wanted(arguments.section, arguments.question, arguments.group_by)
    sources = [arguments.file, arguments.pr, arguments.git, arguments.repo, arguments.input]
    given = sum(source is not None for source in sources)
    if given > 1 or (not given and (sys.stdin is None or sys.stdin.isatty())):
        arguments.parser.error("give one of FILE, --pr, --git, --repo and --input")
    if any(source is not None for source in sources[2:]):
        return _from_history(arguments, wanted)
    if history.is_selective(arguments) or wanted.group_by:
        arguments.parser.error("--group-by, --limit, --since and --until need a history")
    return _from_one(arguments, wanted)


def _from_one(arguments: argparse.Namespace, wanted: Wanted) -> int:
    if arguments.pr is None:
        policy, path = history.policy_for(arguments, None), arguments.file or "-"
        name = name_of(path)
        record = Record(None, read_text(path, policy.conventions.max_characters))
    else:
        forge, number = pull_request_named(arguments.pr, arguments.forge)
        pull, policy = forge.pull(number), history.policy_for(arguments, forge)
        name = forge.name_of(pull)
        record = Record(number, pull.body, pull.facts, url=pull.url)
    note = Extractor(wanted, policy).one(record, name)
    if arguments.format == "json":
        history.show(notes.as_json([note]))
    else:
        history.show(notes.as_answers(note, len(wanted.titles) + len(wanted.questions) != 1))
    if any(section.text for section in note.sections):
        return 0
    console.note([f"{name} has no answer to extract."])
    return 1


def _from_history(arguments: argparse.Namespace, wanted: Wanted) -> int:
    if arguments.limit is None and (arguments.since or not arguments.repo):
        arguments.limit = 0  # Release notes must be whole.
    source = history.selected(arguments)
    policy = history.policy_for(arguments, source.forge)
    past = None
    if source.is_git and arguments.template is None:
        past = PastTemplates(policy, arguments.git, arguments.policy, arguments.forge)
    extractor, forge = Extractor(wanted, policy, past), policy.conventions
    found = extractor.notes(source)
    if arguments.format == "json":
        history.show(notes.as_json(found))
    elif wanted.group_by:
        history.show(notes.as_groups(found, forge.sigil, policy.layouts[0].template.text))
    else:
        history.show(notes.as_list(found, forge.sigil))
    console.warn([*extractor.unreadable, *source.warnings(policy)])
    if count := extractor.left_out.total():
        reasons = ", ".join(f"{n:,} {reason}" for reason, n in extractor.left_out.most_common())
        console.note([f"{count:,} of {forge.pulls(source.count)} had no note: {reasons}."])
    console.note(source.notes(policy))
    if source.failure:
        raise DesclintError(f"these notes are partial. {source.failure}")
    return 0

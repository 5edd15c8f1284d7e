"""The policy file's format. Docstrings and descriptions here are what an editor shows."""

import re
from typing import Annotated, Any, Literal, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from desclint.policy.model import Boxes, Content, Headings, Level, Mode
from desclint.policy.paths import path_spec
from desclint.policy.patterns import Pattern
from desclint.rules import RULES
from desclint.sources.repository import PROJECT_SEGMENT
from desclint.template.model import Question, Require
from desclint.text import words
from desclint.text.phrasing import did_you_mean, join, quote

RuleName: Any = Literal[tuple(RULES)]
_SECTION_SHORTHANDS = {
    "required": {"required": True},
    "expected": {"required": "expected"},
    "optional": {"required": False},
    "off": {"severity": "off"},
}


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be blank.")
    return text


def _valid_pattern(source: str) -> str:
    try:
        Pattern(source)
    except ValueError as error:
        raise ValueError(f"'{source}' is not a valid pattern: {error}.") from None
    return source


def _valid_path(pattern: str) -> str:
    # Only these make a pattern invalid, and looking for them first saves a slow import.
    if pattern.rstrip().endswith(("\\", "!")) or "[" in pattern:
        try:
            path_spec((pattern,))
        except Exception:  # pathspec passes on whatever its regex engine raises.
            raise ValueError(f"{quote(pattern)} is not a valid path pattern.") from None
    return pattern


def _has_words(text: str) -> str:
    if not words.split(text):
        raise ValueError("must be the words that a checkbox opens with.")
    return text


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _as_conditions(value: Any) -> Any:
    if not isinstance(value, dict | list):
        raise ValueError("must be a condition such as {labels: bug}, or a list of them.")
    return [value] if isinstance(value, dict) else value


def _as_parents(value: Any) -> Any:
    return [value] if isinstance(value, str | dict) else value


def _name_or_remote(value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    if not isinstance(value, str | dict):
        raise ValueError("must be a name, a path, or a repository such as {repository: acme/ci}.")
    return _not_blank(value) if isinstance(value, str) else validate(value)


def _valid_project(name: str) -> str:
    if not re.fullmatch(rf"{PROJECT_SEGMENT}(?:/{PROJECT_SEGMENT})+", name, re.ASCII):
        raise ValueError(f"must be OWNER/NAME, on this repository's forge, not {quote(name)}.")
    return name


def _expand(value: Any, shorthands: dict[str, Any], otherwise: str) -> Any:
    if isinstance(value, dict):
        return value
    if isinstance(value, str) and value in shorthands:
        return shorthands[value]
    suggestion = did_you_mean("off" if value in (False, "no") else str(value), shorthands)
    found = f", not {quote(value)}" if isinstance(value, str) else ""
    raise ValueError(f"must be {', '.join(shorthands)}, or {otherwise}{found}.{suggestion}")


def _true_false_or_expected(value: Any) -> Any:
    if not (isinstance(value, bool) or value == "expected"):
        raise ValueError("must be true or false, or expected for warnings only.")
    return value


def _expand_section(value: Any) -> Any:
    return _expand(value, _SECTION_SHORTHANDS, "options such as {min-words: 5}")


def _expand_title(value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    if value in ("conventional", "off"):
        return value
    example = "a format such as {pattern: '^Fix ', example: Fix it}"
    return validate(_expand(value, {"conventional": None, "off": None}, example))


def _expand_boxes(value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    modes = get_args(Boxes)
    if value in modes:
        return value
    return validate(_expand(value, dict.fromkeys(modes), "names such as {ticked: [I agree]}"))


def _expand_templates(value: Any) -> Any:
    if value is False:
        return []
    if not (value and isinstance(value, str | list | dict)):
        raise ValueError("must be the path of a template, or false to use none, or a list.")
    items = value if isinstance(value, list) else [value]
    return [{"path": item} if isinstance(item, str) else item for item in items]


Text = Annotated[str, AfterValidator(_not_blank)]
PatternText = Annotated[Text, AfterValidator(_valid_pattern)]
PathText = Annotated[Text, AfterValidator(_valid_path)]
BoxName = Annotated[str, AfterValidator(_has_words)]
_one_or_many = BeforeValidator(_as_list, json_schema_input_type=str | list[str])


class _Strict(BaseModel):
    model_config = ConfigDict(
        strict=True,
        extra="forbid",
        frozen=True,
        # The models are built once, as part of PolicyFile, instead of one by one.
        defer_build=True,
        alias_generator=lambda name: name.replace("_", "-"),
    )


def _option(description: str, default: Any = None, **constraints: Any) -> Any:
    """A key that may be left out. Writing it with no value is still an error."""
    return Field(default, description=description, **constraints)


class ConditionEntry(_Strict):
    """Holds if each key that is given has a match."""

    paths: Annotated[list[PathText], _one_or_many] = _option(
        "Patterns as in .gitignore, for any changed file.", [], min_length=1
    )
    labels: Annotated[list[Text], _one_or_many] = _option("Label names.", [], min_length=1)
    base: Annotated[list[Text], _one_or_many] = _option(
        "Base branches; * is a wildcard.", [], min_length=1
    )
    title: Annotated[list[PatternText], _one_or_many] = _option(
        "Regular expressions for the title.", [], min_length=1
    )
    body: Annotated[list[PatternText], _one_or_many] = _option(
        "Regular expressions for the description's Markdown source.", [], min_length=1
    )
    only_paths: Annotated[list[PathText], _one_or_many] = _option(
        "Patterns as in .gitignore, for every changed file.", [], min_length=1
    )
    max_changed_lines: int = _option("The most additions plus deletions.", ge=0)
    head: Annotated[list[Text], _one_or_many] = _option(
        "Source branches; * is a wildcard.", [], min_length=1
    )
    authors: Annotated[list[Text], _one_or_many] = _option(
        "Logins; * is the only wildcard.", [], min_length=1
    )
    maintainer: bool = _option("Whether the author can write to the repository.")
    ticked: Annotated[list[BoxName], _one_or_many] = _option(
        "The opening words of boxes, any of which is ticked.", [], min_length=1
    )
    under: Text = _option("With ticked: the opening words of the title of the box's section.")

    @model_validator(mode="after")
    def _says_something(self) -> "ConditionEntry":
        if self.under and not self.ticked:
            raise ValueError("has under, which needs ticked: the box to look for there.")
        if not self.model_fields_set:
            keys = (key.replace("_", "-") for key in ConditionEntry.model_fields if key != "under")
            raise ValueError(f"needs at least one of {join(keys)}.")
        return self


ConditionList = Annotated[
    list[ConditionEntry],
    Field(min_length=1),
    BeforeValidator(_as_conditions, json_schema_input_type=ConditionEntry | list[ConditionEntry]),
]


class TemplateEntry(_Strict):
    """A template, and when it must be used."""

    path: Text = Field(description="A file or a folder of templates, from the repository's root.")
    when: ConditionList = _option("If this holds, no template without a condition applies.", [])


class NamedBoxesEntry(_Strict):
    """Boxes that must be ticked. Striking one through is no excuse."""

    ticked: Annotated[list[BoxName], _one_or_many] = Field(
        description="The opening words of each.", min_length=1
    )


class OptionsEntry(_Strict):
    """What is asked of an answer."""

    required: Annotated[bool | Literal["expected"], BeforeValidator(_true_false_or_expected)] = (
        _option(
            "expected only warns. If false, the options apply only to an answer that is given.",
            True,
        )
    )
    min_words: int = _option("The fewest words that count as an answer.", ge=0)
    max_words: int = _option("The most words, not counting code blocks.", ge=1)
    allow_na: bool = _option('false refuses a bare "N/A"; true lets it meet every other option.')
    boxes: Annotated[
        NamedBoxesEntry,
        WrapValidator(_expand_boxes, json_schema_input_type=Boxes | NamedBoxesEntry),
    ] = _option("How many of its checkboxes must be ticked, or which.")
    contains: Annotated[
        list[Content], BeforeValidator(_as_list, json_schema_input_type=Content | list[Content])
    ] = _option("What the answer must include.")
    pattern: PatternText = _option("A regular expression that the answer must match somewhere.")
    when: ConditionList = _option("Enforce it only if this holds, or any of these.", [])
    unless: ConditionList = _option("Do not enforce it if this holds, or any of these.", [])
    hint: Text = _option("What to tell an author whose answer falls short.")
    severity: Level = _option("The severity of its findings.")


class SectionEntry(OptionsEntry):
    """What is asked of a section. Naming it with options makes it required."""

    aliases: list[Text] = _option("Other headings that mean this section.", [])
    question: Question = _option("What the section asks, where desclint guesses wrongly.")


class TitleEntry(_Strict):
    """A format for the pull request's title."""

    pattern: PatternText = Field(description="A regular expression that the title must match.")
    example: Text = _option("A title that fits, to show to authors.")


class SkipEntry(_Strict):
    """Pull requests that are not checked."""

    bots: bool = _option("Skip Dependabot and the other maintenance bots. True by default.")
    authors: list[Text] = _option("Logins; * is the only wildcard.", [])
    labels: list[Text] = _option("Label names.", [])
    drafts: bool = _option("Skip draft pull requests.")
    reverts: bool = _option("Skip a revert as the forge's button writes it. True by default.")
    when: ConditionList = _option("Skip if this holds, or any of these.", [])


class BlockEntry(_Strict):
    """The lines from one piece of text to another."""

    start: Text = Field(description="Text on the block's first line.")
    end: Text = _option("Text on its last line. Without it, the block runs to the end.")


class IgnoreEntry(_Strict):
    """Text that is not the author's."""

    lines: list[PatternText] = _option("Regular expressions for lines of the Markdown source.", [])
    blocks: list[BlockEntry] = _option("Blocks, by their markers.", [])


OptionsValue = Annotated[
    OptionsEntry,
    BeforeValidator(
        _expand_section,
        json_schema_input_type=Literal["required", "expected", "optional", "off"] | OptionsEntry,
    ),
]
SectionValue = Annotated[
    SectionEntry,
    BeforeValidator(
        _expand_section,
        json_schema_input_type=Literal["required", "expected", "optional", "off"] | SectionEntry,
    ),
]


class RemoteEntry(_Strict):
    """A policy in another repository on the same forge."""

    repository: Annotated[str, AfterValidator(_valid_project)] = Field(description="OWNER/NAME.")
    path: Text = _option("From that repository's root. By default, its own policy.")
    ref: Text = _option("A branch, a tag or a commit. By default, its default branch.")


Parent = Annotated[
    RemoteEntry, WrapValidator(_name_or_remote, json_schema_input_type=str | RemoteEntry)
]


class PolicyFile(_Strict):
    """A desclint policy: .desclint.yaml, at the repository's root or in .github/."""

    extends: Annotated[
        list[Parent],
        BeforeValidator(
            _as_parents, json_schema_input_type=str | RemoteEntry | list[str | RemoteEntry]
        ),
    ] = _option("Bundled policies by name, paths relative to this file, or other repositories.", [])
    template: Annotated[
        list[TemplateEntry],
        BeforeValidator(
            _expand_templates,
            json_schema_input_type=str | Literal[False] | TemplateEntry | list[str | TemplateEntry],
        ),
    ] = _option("The template's path from the repository's root, a list, or false to use none.")
    require: Require = _option("Which of the template's sections block. The default is core.")
    mode: Mode = _option("warn makes every finding a warning. The default is block.")
    headings: Headings = _option("exact reports an answer under a reworded heading as misplaced.")
    description: OptionsValue = _option("A section's options, applied to the whole description.")
    questions: dict[Question, OptionsValue] = _option("As sections, by what a section asks.", {})
    max_extra_sections: int = _option("The most headings that answer nothing.", ge=0)
    sections: dict[Text, SectionValue] = _option("Laid over the template's sections, by title.", {})
    title: Annotated[
        TitleEntry,
        WrapValidator(
            _expand_title, json_schema_input_type=Literal["conventional", "off"] | TitleEntry
        ),
    ] = _option("The format of the pull request's title.")
    forbid: list[Text] = _option("Phrases that the author's text must not hold.", [])
    skip: SkipEntry = _option("Pull requests that are not checked.")
    ignore: IgnoreEntry = _option("Text that is not the author's.")
    rules: dict[RuleName, Level] = _option("The severity of each rule.", {})
    message: Text = _option("Shown with a failing report, and in the comment.")

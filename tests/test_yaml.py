"""The YAML of policies: what is read, and what `init` writes."""

import pytest

from desclint.config.writing import Demand, Entry, Evidenced, Proposal, policy_text
from desclint.config.yaml_reader import parse


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("[True, no, off, 12, 010, 1.10, 2024-13-45, ~]", [True, "no", "off", 12, "010", "1.10", "2024-13-45", None]),
        ("{12: a, true: b, <<: c}", {"12": "a", "true": "b", "<<": "c"}),
        ("[&a x, &a y]", ["x", "y"]),
        ("  ## Test: off", None),
    ],
)  # fmt: skip
def test_only_plain_values_are_converted(text, value):
    assert (parse(text).value, parse(text).problems) == (value, [])


def test_what_is_under_a_repeated_key_is_no_further_repeat():
    assert [line for line, _ in parse("a:\n  b: 1\na:\n  b: 2").problems] == [3]


@pytest.mark.parametrize("nesting", ["[", "{a: ", "- "])
def test_deep_nesting_is_refused(nesting):
    [(_, problem)] = parse(nesting * 50_000).problems
    assert "nested too deeply" in problem


@pytest.mark.parametrize(
    "title",
    ["true", "12", "~", "a: b", "a #1", "'a'", "- a", "目的 🎉", "caf\udce9", "a " * 99 + "b"],
)
def test_any_title_is_read_back(title):
    entry = Entry(title, Demand.BLOCKS, "why", is_set=True, aliases=[Evidenced(title, "seen")])
    parsed = parse(policy_text(Proposal([entry])))
    assert (parsed.value, parsed.problems) == ({"sections": {title: {"aliases": [title]}}}, [])

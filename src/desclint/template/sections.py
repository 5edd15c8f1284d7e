"""Gives each part of a template its role and its question."""

from desclint.lexicon import replies
from desclint.template import boilerplate, roles, tiers
from desclint.template.evidence import Evidence
from desclint.template.model import Section
from desclint.template.outline import Part
from desclint.template.questions import is_in_doubt, question_of, summary_among
from desclint.template.title_lines import BOLD_LEVEL
from desclint.text.phrasing import shorten

_UNKNOWN_LANGUAGE = "desclint does not know the template's language, so cannot see if it may go"


def sections_of(evidence: list[Evidence], lacks_lexicon: bool, asks_above: bool) -> list[Section]:
    """`asks_above` is whether the template asks for a description above its first title."""
    ids: dict[Part | None, int] = {each.part: index for index, each in enumerate(evidence)}
    sections: list[Section] = []
    for each, decision in zip(evidence, roles.decide(evidence), strict=True):
        section = _section(len(sections), each, decision)
        if decision is None and lacks_lexicon:
            section = tiers.in_doubt(section, _UNKNOWN_LANGUAGE)
        elif section.tier == "core" and is_in_doubt(each):
            section = tiers.in_doubt(section, "it does not plainly ask this of every change")
        if (parent := ids.get(each.part.parent)) is not None:
            answers = sections[parent].is_group or each.is_part_of(evidence[parent])
            section = section._replace(parent=parent, answers_parent=answers)
        sections.append(section)

    on_the_change = [section for section in sections if section.question in ("what", "why")]
    asked = [evidence[section.id] for section in on_the_change if section.is_asked]
    optional = [evidence[section.id] for section in on_the_change if section.role == "optional"]
    if summary := summary_among(asked) or summary_among(optional):
        index = ids[summary.part]
        sections[index] = tiers.asking(sections[index], "summary")
    elif (first := _first_question(sections, evidence)) and not asks_above:
        reason = "it is the first question, and so is taken for the summary"
        chosen = tiers.asking(first, "summary")._replace(is_presumed=True)
        sections[first.id] = chosen._replace(reason=reason) if first.tier else chosen
    return sections


def _first_question(sections: list[Section], evidence: list[Evidence]) -> Section | None:
    """Opening text answers the summary, so that is no place for a link, the tests or a yes."""
    if any(section.is_group and section.question in ("what", "why") for section in sections):
        return None
    asked = (s for s in sections if s.is_asked and not (s.is_row or evidence[s.id].is_yes_or_no))
    return next((section for section in asked if section.question not in ("issue", "test")), None)


def _section(index: int, evidence: Evidence, decision: roles.Decision | None) -> Section:
    part = evidence.part
    offers_a_choice = "kind" in evidence.topics or any(
        clause.act == "choose" for _, clause in evidence.clauses()
    )
    requests = [shorten(sentence.text, 200) for sentence in evidence.prompt if sentence.asks]
    section = Section(
        id=index,
        title=part.title,
        role=decision.role if decision else "expected",
        reason=decision.reason if decision else "",
        heading=_heading_to_paste(part),
        line=part.line.number,
        tier="all" if decision is None or evidence.directive == "expected" else None,
        directive=evidence.directive,
        is_heading=part.level < BOLD_LEVEL,
        is_list_item=bool(part.line.bullet),
        is_row=part.is_row,
        is_page_title=evidence.is_page_title and not evidence.directive,
        is_group=bool(part.children and decision and decision.role == "info"),
        takes_closing_line=_takes_closing_line(evidence),
        prompt=next(iter(requests), ""),
        requests=tuple(requests),
        boilerplate=boilerplate.of_section(
            part.lines + part.footer, part.comments, evidence.lexicon, offers_a_choice
        ),
    )
    return tiers.asking(section, question_of(evidence))


def _takes_closing_line(evidence: Evidence) -> bool:
    if evidence.is_page_title or evidence.topics & {"issue", "why", "catch_all"}:
        return True
    if evidence.mentions(evidence.request, "issue", "why"):
        return True
    part = evidence.part
    texts = [part.title, *(line.text for line in part.lines), *(c.text for c in part.comments)]
    return replies.offers_closing_line(" ".join(texts)[:2000], evidence.lexicon)


def _heading_to_paste(part: Part) -> str:
    if part.level < BOLD_LEVEL:
        return f"{'#' * part.level} {part.title}"
    if part.is_row:
        return f"| {part.title} | |"
    if part.line.quoted:
        return f"> {part.title}"
    return f"**{part.title}**" if part.level == BOLD_LEVEL else part.title

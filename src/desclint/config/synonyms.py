"""The titles that mean the same in a policy, so that its `Test` lands on "How was this tested?".

This list is part of the file format, and so is kept apart from the lexicons: a word added there
must not move a released policy's entry to another section.
"""

from functools import cache

from desclint.template import titles
from desclint.text import words

_SYNONYMS = {
    "summary": "summary|description|overview|tl dr|what|what does this pr do|what this pr does"
    "|pr description|pr summary|pull request description|describe your changes|summary of changes"
    "|summary of the change|summary of the changes|description of changes|description of change"
    "|description of the change|change summary|change description|描述|概述|摘要|简介|概要|说明"
    "|内容|説明|개요|요약|설명|descripción|resumen|descrição|resumo|résumé|beschreibung"
    "|zusammenfassung|überblick",
    "purpose": "purpose|motivation|why|rationale|objective|goal|motivation and context"
    "|why is this needed|why is this change needed|why are the changes needed"
    "|why are these changes needed|rationale for this change|目的|动机|目标|動機|理由|목적|동기"
    "|propósito|motivación|objetivo|por qué|motivação|por que|objectif|pourquoi|but|zweck|ziel"
    "|warum",
    "changes": "changes|modifications|what changed|what s changed|changes made|key changes"
    "|main changes|proposed changes|what was changed|修改|变更|改动|修改内容|变更内容|改动内容"
    "|変更内容|変更点|やったこと|対応内容|변경 사항|변경 내용|작업 내용|작업 사항|cambios"
    "|cambios realizados|modificaciones|mudanças|alterações|o que foi feito|modificações"
    "|changements|modifications apportées|änderungen",
    "test": "test|tests|testing|test plan|testing plan|testing done|testing performed|how to test"
    "|how tested|how i tested|how it was tested|how was this tested|how was it tested"
    "|how has this been tested|how was this patch tested|how was this change tested"
    "|testing instructions|steps to test|verification|validation|manual testing|test strategy"
    "|testing strategy|tested|qa|测试|测试计划|测试方法|验证|如何测试|測試|テスト|動作確認"
    "|確認方法|テスト方法|テスト内容|테스트|테스트 방법|검증|pruebas|cómo probar|cómo se probó"
    "|cómo se ha probado|plan de pruebas|testes|como testar|como foi testado|comment tester"
    "|tests effectués|vérification|testplan|wie wurde getestet|testanleitung",
    "issue": "issue|related issue|linked issue|issue link|issue number|related ticket|ticket"
    "|reference issue|related issue s|相关 issue|关联 issue|相关问题|関連 issue|関連する issue"
    "|チケット|관련 이슈|연관된 이슈|이슈 번호|이슈|issue relacionado|issues relacionados"
    "|incidencia relacionada|issue relacionada|issues relacionadas|ticket lié|issue liée"
    "|issues liées|zugehöriges issue|verwandte issues",
}


def meaning_of(title: str) -> str:
    """Name the group of synonyms that has this title, or return "" if none has."""
    spaced = " ".join(titles.title_words(titles.without_parentheses(title)))
    meanings = _meanings()
    return meanings.get(spaced) or meanings.get(spaced.removesuffix("s"), "")


@cache
def _meanings() -> dict[str, str]:
    return {
        " ".join(words.split(title)): meaning
        for meaning, listed in _SYNONYMS.items()
        for title in listed.split("|")
    }

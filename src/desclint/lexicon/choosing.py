"""Tells which languages a text is in, without loading any."""

from collections.abc import Collection
from functools import cache

from desclint.text import words

NO_LEXICON = "another language"

# By script, each language's common words that its neighbours and English don't have.
SIGNS = {
    "LATIN": {
        "french": "les des une est vous dans pour avec cette votre vos sur aux été sont décrivez "
        "résumé contexte changements pourquoi tester objectif échéant nécessaire écran autres "
        "facultatif optionnel obligatoire remarques veuillez merci lié liée liées effectués",
        "german": "der das und ist nicht eine ein für mit wurde wurden bitte wenn oder sich zu "
        "beschreibung änderungen zusammenfassung warum wie sonstiges getestet zutreffend zweck "
        "vorhanden checkliste anmerkungen hinweise weitere pflichtfeld ziel testanleitung",
        "italian": "il gli che della delle dei questa questo sono è descrivi descrizione modifiche "
        "testare perché aggiuntive opzionale facoltativo applicabile riepilogo motivazione altro "
        "obbligatorio necessario eventuali correlata correlate sezione scopo",
        "portuguese": "não uma em ao dos foi são você seu sua ou descreva descrição mudanças "
        "resumo alterações testes testar testado feito houver aplicável necessário observações "
        "motivação adicionais seção obrigatório opcional contexto objetivo evidências",
        "spanish": "el los las una qué cómo cambios descripción resumen pruebas probar aplica esta "
        "añade necesario adicionales motivación propósito pantalla sección obligatorio opcional "
        "comentarios notas corresponde enlaza pasos contexto objetivo otros",
        "turkish": "bir bu için ile varsa nasıl neden açıklama değişiklikler değişiklik amaç "
        "özet edildi lütfen ekran notlar ilgili isteğe zorunlu yapılan testler",
        "vietnamese": "của và các những được nếu có không này cho tả đổi kiểm thử thêm chú ảnh "
        "tóm tắt mục đích tùy chọn liên",
        NO_LEXICON: "het een voor niet deze indien wat omschrijving beschrijving wijzigingen och "
        "att för ikke og hva hvorfor hvordan skal jeg beskrivelse beskrivning ei että mitä jos "
        "kuvaus nie się czy zmian zmiany opis jak jeśli yang dan untuk jika perubahan "
        "deskripsi și sau pentru este descriere jsou nebo popis změny az és hogy leírás doel "
        "opmerkingen samenvatting sammanfattning ändringar övrigt endringer ændringer muutokset "
        "uwagi dodatkowe catatan ringkasan tujuan poznámky megjegyzések descripció canvis",
    },
    "CYRILLIC": {
        "russian": "и что это если как или описание изменения изменений",
        NO_LEXICON: "і що це якщо як або опис зміни ако това промени",
    },
    "CJK": {
        "chinese": "请 这 说 测 变 关 为 问 题 吗 們 這 說 變 關 為 请 了 你 是",
        "japanese": "の を に は し て く る す ン ト ス 変 関 対 応 発 処 実 備",
    },
    "HANGUL": {"korean": ""},
}
_ENGLISH = "the of this and your you that for if with what how any are please describe have been"
_SAME_SCRIPT = {"HIRAGANA": "CJK", "KATAKANA": "CJK", "KATAKANA-HIRAGANA": "CJK"}
# Prose of this many different words has some of the above, if it is in a language that we know.
_ENOUGH_TO_TELL = 25


def languages_of(text: Collection[str]) -> frozenset[str]:
    """Return the languages other than English that these words are in."""
    return frozenset(_signs_by_language(set(text))) - {NO_LEXICON}


def languages_like(text: Collection[str]) -> frozenset[str]:
    """Return every language that is written in the scripts of these words."""
    return frozenset().union(*(SIGNS.get(script, ()) for script in _scripts(text))) - {NO_LEXICON}


def lacks_lexicon(text: Collection[str]) -> bool:
    """Are these words mostly in a language that desclint has no phrases for?"""
    distinct = set(words.letters_only(tuple(text)))
    signs = _signs_by_language(distinct)
    foreign = signs.pop(NO_LEXICON, 0) + sum(
        script not in SIGNS for word in distinct for script in _scripts([word])
    )
    if signs and max(signs.values()) >= foreign:
        return False
    english = len(distinct.intersection(_ENGLISH.split()))
    if english:
        return foreign > english
    accented = sum(not word.isascii() for word in distinct)
    return foreign > 0 or accented > 1 or len(distinct) >= _ENOUGH_TO_TELL


@cache
def _signs_in(script: str) -> dict[str, frozenset[str]]:
    return {language: frozenset(signs.split()) for language, signs in SIGNS[script].items()}


def _scripts(text: Collection[str]) -> set[str]:
    scripts = map(words.script, filter(str.isalpha, {word[0] for word in text}))
    return {_SAME_SCRIPT.get(script, script) for script in scripts}


def _signs_by_language(distinct: set[str]) -> dict[str, int]:
    chosen: dict[str, int] = {}
    for script in _scripts(distinct) & SIGNS.keys():
        counts = {language: len(distinct & signs) for language, signs in _signs_in(script).items()}
        most = max(counts.values())
        if most:
            # A stray word of a neighbour's does not bring in that language.
            chosen |= {language: n for language, n in counts.items() if n * 3 > most}
        elif script != "LATIN":
            chosen |= {language: 1 for language in counts if language != NO_LEXICON}
    return chosen

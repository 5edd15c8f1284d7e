"""German."""

from desclint.lexicon.tags import PromptWord, Reply, TitleWord

PROMPTS: dict[PromptWord, str] = {
    "ask": "beschreib*|erklär*|erläuter*|nenne*|angeben|gib|füge*|verlink*|schreib*|zusammenfass*"
    "|liste*|eintragen|einfügen",
    "wanted": "kurze|schritte",
    "question": "^ was|^ warum|^ wie|^ welche*",
    "choose": "ankreuzen|abhaken|auswählen|markiere*",
    "remind": "stelle sicher|denk daran",
    "invite": "^ du kannst|^ sie können|^ gerne",
    "polite": "bitte",
    "but": "^ aber",
    "remove": "lösch*|gelöscht|entfern*",
    "skip": "leer lassen|leer bleiben|weglassen|weggelassen|überspring*|übersprungen|entfallen",
    "optional": "optionale*|freiwillig|^ empfohlen $",
    "required": "pflichtfeld|erforderlich|verpflichtend",
    "needed": "nötig|notwendig",
    "only_needed": "nur nötig|nur erforderlich|nur relevant|nur bei",
    "not": "nicht|nie|kein|keine",
    "if": "falls|wenn|sofern|nur für|soweit|im falle|^ sollte*",
    "may": "kann|können|darf",
    "when": "^ nur|^ bei",
    "if_relevant": "falls zutreffend|falls vorhanden|falls nötig|falls relevant|wenn zutreffend"
    "|wenn vorhanden|wenn nötig|wenn möglich|gegebenenfalls|ggf|bei bedarf|falls erforderlich"
    "|sofern vorhanden|nicht zutreffend*|nicht benötigt*|evtl|eventuell|nach bedarf|wo sinnvoll"
    "|wo möglich|wo nötig",
    "if_so": "wenn ja|falls ja",
    "otherwise": "ansonsten|andernfalls|sonst|falls nicht|wenn nicht|falls kein*|wenn kein*",
    "nothing": "keine $",
    "any": "etwaige*|eventuelle*",
    "section": "abschnitt",
    "sections": "abschnitte*|kein abschnitt",
    "following": "folgende*|unten",
    "detail": "kommentar*|zeile*",
    "staff": "prüfer*",
    "fills": "ausgefüllt|auszufüllen|füllt",
    "also": "und",
    "aside": "zum beispiel|z b|insbesondere|beispiel",
    "not_after": "nicht $",
}

TITLES: dict[TitleWord, str] = {
    "checklist": "checkliste|prüfliste",
    "media": "bildschirmfoto*|bilder|vorschau|bildschirmaufnahme*",
    "catch_all": "zusätzlich*|^ weitere*|sonstige*|anmerkungen|^ hinweise|^ kommentare",
    "kind": "art|typ",
    "release_note": "versionshinweise",
    "result": "testergebnis*",
    "test": "testplan|getestet|testen|testanleitung|testschritte",
    "reviewers": "für reviewer|für prüfer",
    "notice": "^ lizenz|^ danke|erinnerung",
    "risk": "risik*|auswirkung*",
    "docs": "dokumentation",
    "state": "^ vorher $|^ nachher $",
    "category": "^ hinzugefügt $|^ geändert $|^ entfernt $|^ behoben $",
    "why": "zweck|ziel|warum|grund|kontext|hintergrund",
    "issue": "aufgabe",
    "how": "lösung|umsetzung|wie",
    "summary": "beschreibung|zusammenfassung|überblick|kurzbeschreibung",
    "what": "änderung*|geändert|^ was",
    "page": "vorlage",
    "filler": "der|die|das|des|diese*|wurde*|wird|es|zum|gemacht|zugehörige*|verwandte*|kurze",
    "joiner": "und",
    "callout": "^ hinweis $|^ wichtig|^ beispiel|^ achtung",
}

REPLIES: dict[Reply, str] = {
    "stand_in": "folgt|folgt noch|kommt noch|in arbeit|ausstehend|noch offen",
    "not_applicable": "nicht zutreffend|entfällt|keine|kein|nein|nichts|k a|trifft nicht zu",
    "closing": "schließt|behebt|löst",
    "lead_in": "siehe|teil von|und|danke",
    "refusal": "nein",
    "pointer": "titel",
}

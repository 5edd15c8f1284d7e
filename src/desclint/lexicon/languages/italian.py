"""Italian."""

from desclint.lexicon.tags import PromptWord, Reply, TitleWord

PROMPTS: dict[PromptWord, str] = {
    "ask": "descriv*|spieg*|indica|indicare|elenc*|aggiung*|inseris*|inserire|scriv*|fornis*"
    "|allega*|includi|riassum*|collega|o spiega|oppure spiega|o scrivi|oppure scrivi",
    "wanted": "descrizione|breve|passaggi",
    "question": "^ cosa|^ perché|^ come|^ qual*",
    "choose": "spunta*|seleziona*|segna",
    "remind": "assicurati|ricorda*",
    "invite": "^ puoi|^ qualsiasi|^ sentiti libero",
    "polite": "per favore",
    "but": "^ ma è|^ ma",
    "remove": "rimuov*|rimoss*|elimina*|cancella*",
    "skip": "salta*|omett*|omess*|vuot*",
    "optional": "opzional*|facoltativ*|^ consigliat* $",
    "required": "obbligatori*",
    "needed": "necessari*",
    "only_needed": "necessario solo|obbligatorio se|obbligatorio per|^ solo se",
    "not": "non|mai|nessuna|non può",
    "if": "se|solo per|qualora|ove|nel caso|^ solo se",
    "may": "puoi|può|possono",
    "when": "^ quando|^ solo|^ per",
    "if_relevant": "se applicabile|se necessario|se present*|se possibile|se pertinente|se esiste"
    "|non applicabil*|non pertinent*|dove applicabile|dove necessario|quando necessario"
    "|quando applicabile|all occorrenza|^ eventual* $",
    "if_so": "se sì",
    "otherwise": "altrimenti|se no|se non|o scrivi|oppure scrivi|o spiega|oppure spiega",
    "nothing": "nessuno $",
    "any": "eventual*|qualsiasi",
    "section": "sezione",
    "sections": "sezioni|nessuna sezione",
    "following": "sotto|seguent*",
    "detail": "comment*|riga|righe|opzioni",
    "staff": "revisor*|manutentor*",
    "fills": "compilat* da*|compila|compilare",
    "also": "e|ed",
    "aside": "ad esempio|per esempio|soprattutto|es|esempio",
}

TITLES: dict[TitleWord, str] = {
    "checklist": "lista di controllo",
    "media": "schermat*|immagini|anteprima|dimostrazione",
    "catch_all": "aggiuntiv*|ulterior*|^ altr*|^ commenti|^ riferimenti|osservazioni",
    "kind": "tipo|tipologia",
    "release_note": "note di rilascio",
    "result": "risultati dei test",
    "test": "testare|testat*|verific*|collaudo",
    "reviewers": "revisor*|chi revisiona",
    "notice": "^ licenza|^ grazie|promemoria",
    "risk": "rischi*|impatto",
    "docs": "documentazione",
    "state": "^ prima $|^ dopo $",
    "category": "^ aggiunto $|^ rimosso $|^ corretto $",
    "why": "motivazion*|motivo|perché|scopo|obiettiv*|contesto|problema",
    "issue": "segnalazion*",
    "how": "soluzione|come|dettagli|implementazione",
    "summary": "descrizione|riepilogo|sommario|cosa fa",
    "what": "modifich*|modifica|cambiamenti|cosa",
    "page": "modello",
    "filler": "il|lo|la|le|gli|di|del|della|delle|dei|quest*|è|stat*|sono|apportate|effettuat*"
    "|eseguiti|correlat*|collegat*|principali|proposte",
    "joiner": "e",
    "callout": "^ nota $|^ importante|^ esempio|^ attenzione",
}

REPLIES: dict[Reply, str] = {
    "stand_in": "da fare|da completare|da definire|in corso",
    "not_applicable": "non applicabile|nessuno|nessuna|niente|nulla",
    "closing": "chiude|risolve",
    "lead_in": "vedi|correlato a|parte di|e|grazie",
    "pointer": "titolo",
}

"""French."""

from desclint.lexicon.tags import PromptWord, Reply, TitleWord

PROMPTS: dict[PromptWord, str] = {
    "ask": "décri*|expliqu*|indiqu*|listez|lister|résumez|résumer|ajout*|précis*|écri*|fourni*"
    "|joign*|mentionn*|renseign*|ou justifiez|ou expliquez|ou écrivez|ou indiquez",
    "wanted": "résumé|étapes|brève",
    "question": "^ pourquoi|^ comment|^ quel*|^ que",
    "choose": "coch*|sélectionn*",
    "remind": "assurez vous|pensez à",
    "invite": "^ vous pouvez|^ n hésitez pas|^ toute",
    "polite": "veuillez|merci de",
    "but": "^ mais",
    "remove": "supprim*|retir*|effac*",
    "skip": "ignor*|laissez vide|laisser vide|omis*|rester vide",
    "optional": "facultati*|optionnel*|^ recommandé* $|^ option $",
    "required": "obligatoire*|requis*",
    "needed": "nécessaire*",
    "only_needed": "uniquement nécessaire|nécessaire uniquement|obligatoire si|obligatoire pour"
    "|^ uniquement si|^ seulement si",
    "not": "ne|pas|jamais|aucune|ne peut pas|non",
    "if": "si|uniquement pour|s il|seulement pour|^ uniquement si|^ seulement si",
    "may": "pouvez|peut|peuvent",
    "when": "^ lorsque|^ uniquement|^ pour",
    "if_relevant": "le cas échéant|si applicable|si nécessaire|si besoin|si pertinent|si possible"
    "|si approprié|inutile*|non applicable*|non pertinent*|éventuellement|au besoin"
    "|c est pertinent|c est nécessaire|lorsque pertinent|lorsque nécessaire|^ éventuel* $",
    "if_so": "si oui",
    "otherwise": "sinon|si non|si aucun*|ou écrivez|ou indiquez|ou justifiez|ou expliquez",
    "nothing": "aucun $|ras|néant",
    "any": "éventuel*|tout",
    "section": "section|partie|rubrique",
    "sections": "sections|rubriques|aucune section",
    "following": "ci dessous|suivant*",
    "detail": "commentaire*|ligne*",
    "staff": "relecteur*|mainteneur*",
    "fills": "rempli* par|remplir par|remplit|remplira",
    "also": "et",
    "aside": "par exemple|notamment|y compris|exemple|ex|même si",
}

TITLES: dict[TitleWord, str] = {
    "checklist": "liste de contrôle|liste de vérification",
    "media": "capture* d écran|captures|vidéo*|^ démo $|capture $|aperçu $",
    "catch_all": "complémentaire*|supplémentaire*|additionnel*|^ autre*|remarques|^ commentaires",
    "release_note": "notes de version",
    "result": "résultats des tests",
    "test": "tester|testé*|vérification*|comment tester|contrôle qualité",
    "reviewers": "relecteur*|réviseur*",
    "notice": "^ merci|^ rappel*|conseils",
    "risk": "risque*",
    "state": "^ avant $|^ après $",
    "category": "^ ajouté $|^ modifié $|^ supprimé $|^ corrigé $",
    "why": "objectif*|pourquoi|but|contexte|problème",
    "issue": "carte*|tâche*",
    "how": "détails|implémentation|^ comment|détail",
    "summary": "résumé|que fait",
    "what": "changement*|quoi",
    "page": "modèle",
    "filler": "le|la|les|l|de|des|du|d|ce|cette|ces|été|pour|apporté*|effectué*|réalisé*|lié*"
    "|associé*|proposé*|étapes",
    "joiner": "et",
    "callout": "^ remarque $|^ attention|^ exemple",
}

REPLIES: dict[Reply, str] = {
    "stand_in": "à faire|à compléter|à venir|à définir|en cours|a faire",
    "not_applicable": "sans objet|non applicable|aucun|aucune|néant|rien|non|s o|ras",
    "closing": "ferme|résout|corrige",
    "lead_in": "lié à|voir|suite de|et|merci",
    "refusal": "non",
    "pointer": "titre|voir le titre",
}

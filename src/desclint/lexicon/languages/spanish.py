"""Spanish."""

from desclint.lexicon.tags import PromptWord, Reply, TitleWord

PROMPTS: dict[PromptWord, str] = {
    "ask": "describ*|explica|explique|indica|indique|resume|resuma|incluye|incluya|escrib*|enumer*"
    "|agreg*|añad*|adjunt*|proporcion*|detall*|enlaza|menciona|lista|o justifica|o justifique"
    "|o explica|o explique|o escribe|o escriba",
    "wanted": "descripción|resumen|breve|pasos",
    "question": "^ qué|^ por qué|^ cómo|^ cuál*",
    "choose": "marca|marque|casilla*|seleccion*",
    "remind": "asegúrate|asegúrese|recuerda",
    "invite": "^ puedes|^ cualquier|^ siéntete libre",
    "polite": "por favor",
    "but": "^ pero es|^ aunque es|^ pero|^ aunque",
    "remove": "elimin*|borra*|borre*|quita*",
    "skip": "omit*|en blanco|vacía|vacío",
    "optional": "opcional*|^ recomendado $",
    "required": "obligatori*|requerid*",
    "needed": "necesari*",
    "only_needed": "solo aplica|obligatorio si|obligatorio para|no completar|no rellenar",
    "not": "no|nunca|ninguna|no se puede|no puede",
    "if": "si|solo para|únicamente cuando|solo cuando|exclusivo para|^ solo si|^ sólo si"
    "|^ únicamente si",
    "may": "puede*",
    "when": "^ cuando|^ solo|^ para",
    "if_relevant": "si aplica|si corresponde|si procede|si es necesario|si es aplicable|si los hay"
    "|si las hay|si existe|si es posible|si es relevante|no apliquen|no aplica|no correspond*"
    "|cuando aplique|cuando corresponda|cuando proceda|cuando sea necesario|de ser necesario"
    "|de ser posible|en caso necesario|en su caso|de aplicar|de haberl*|de existir|si lo hay"
    "|si la hay",
    "if_so": "si es así|en caso afirmativo",
    "otherwise": "si no|de lo contrario|en caso contrario|o escribe|o escriba|o justifica"
    "|o justifique|o explica|o explique",
    "nothing": "ninguno|ninguna $",
    "any": "cualquier",
    "section": "sección|apartado",
    "sections": "secciones|apartados|ninguna sección",
    "following": "siguiente*|abajo",
    "detail": "comentario*|línea*|opciones",
    "staff": "revisor*|mantenedor*",
    "fills": "completa|completará|rellena|rellenado por|completado por",
    "also": "y|e",
    "aside": "por ejemplo|especialmente|incluyendo|ej|ejemplo",
}

TITLES: dict[TitleWord, str] = {
    "checklist": "lista de verificación|lista de comprobación|lista de control|lista de chequeo",
    "media": "captura*|pantallazo*|imágenes|vídeo*|^ evidencia $|^ evidencias $|videos",
    "catch_all": "adicional*|^ otros|^ otra|^ otras|^ notas|^ comentarios",
    "kind": "tipo|tipos",
    "test": "prueba*|probar*|probó|probado*|verificación",
    "reviewers": "revisor*",
    "notice": "^ licencia|^ gracias|recordatorio*",
    "risk": "riesgo*|impacto",
    "docs": "documentación",
    "state": "^ antes $|^ después $",
    "category": "^ añadido $|^ cambiado $|^ eliminado $|^ corregido $",
    "why": "propósito|motivación|motivo|objetivo*|por qué|contexto|problema|situación actual",
    "issue": "incidencia*|tarea*",
    "how": "solución|cómo|detalles|implementación",
    "summary": "descripción|resumen|qué hace",
    "what": "cambio*|modificaciones|qué",
    "page": "plantilla",
    "filler": "el|la|los|las|de|del|este|esta|en|se|ha|han|es|para|realizad*|relacionad*"
    "|principales|propuestos|plan|pasos|hizo|propuest*",
    "joiner": "y",
    "callout": "^ nota $|^ importante|^ ejemplo",
    "release_note": "notas de la versión",
    "result": "resultados de las pruebas",
}

REPLIES: dict[Reply, str] = {
    "stand_in": "pendiente|por hacer|por definir|por completar|en progreso|próximamente",
    "not_applicable": "no aplica|ninguno|ninguna|nada|no corresponde|no procede",
    "closing": "cierra|resuelve|corrige",
    "lead_in": "relacionado|con|parte de|ver|y|gracias",
    "pointer": "título|ver el título",
}

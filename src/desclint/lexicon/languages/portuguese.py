"""Portuguese."""

from desclint.lexicon.tags import PromptWord, Reply, TitleWord

PROMPTS: dict[PromptWord, str] = {
    "ask": "descrev*|explique|informe|liste|inclua|escrev*|adicione|coloque|insira|forneça|anexe"
    "|indique|detalhe|mencione|ou justifique|ou explique|ou escreva",
    "wanted": "descrição|resumo|breve|passos",
    "question": "^ o que|^ por que|^ como|^ qual|^ quais",
    "choose": "marque|selecione|descomente",
    "remind": "certifique|lembre|não esqueça",
    "invite": "^ você pode|^ qualquer",
    "polite": "por favor",
    "but": "^ mas é|^ mas|^ porém",
    "remove": "remov*|apag*|exclu*",
    "skip": "em branco|ignor*|pule|omit*|deixar vazi*|deixe vazi*|ficar vazi*",
    "optional": "opciona*|^ recomendado $",
    "required": "obrigatóri*",
    "needed": "necessári*",
    "only_needed": "apenas necessário|obrigatório se|obrigatório para|uso exclusivo|^ apenas se",
    "not": "não|nunca|nenhuma|não pode|nem",
    "if": "^ se|caso|apenas para|se a|se o|se for|se tiver|se você|se esta|se este|se essa|se esse"
    "|havendo|somente para|apenas se|somente se|só se",
    "may": "pode*",
    "when": "^ quando|^ apenas|^ somente|^ para",
    "if_relevant": "se aplicável|se houver|se necessário|caso necessário|se possível|se existir"
    "|quando aplicável|se apropriado|caso aplicável|se relevante|não se aplica*|quando necessário"
    "|quando houver|quando possível|se precisar|se quiser",
    "if_so": "se sim|em caso afirmativo",
    "otherwise": "caso contrário|se não|senão|caso não|ou escreva|ou justifique|ou explique",
    "nothing": "nenhum $",
    "any": "qualquer|quaisquer",
    "section": "seção|secção|sessão",
    "sections": "seções|secções|nenhuma seção",
    "following": "abaixo|seguinte*",
    "detail": "comentário*|linha*|opções",
    "staff": "revisor*|mantenedor*",
    "fills": "preenche|preencherá|preenchid* pel*",
    "also": "e",
    "aside": "por exemplo|especialmente|incluindo|ex|exemplo",
    "it": "la|lo",
}

TITLES: dict[TitleWord, str] = {
    "checklist": "lista de verificação",
    "media": "prints|print $|imagens|evidências|captura*|vídeo*",
    "catch_all": "adiciona*|^ outros|^ outras|observaç*|^ comentários|^ referências|^ notas"
    "|^ algum*|^ discuss*",
    "kind": "tipo|tipos",
    "release_note": "notas de lançamento",
    "result": "resultados dos testes",
    "test": "teste*|testar|testad*|validação",
    "reviewers": "revisor*|^ revisão",
    "notice": "^ licença|^ obrigad*|lembrete*",
    "risk": "risco*|impacto*",
    "docs": "documentação",
    "state": "^ antes $|^ depois $",
    "category": "^ adicionado $|^ alterado $|^ removido $|^ corrigido $",
    "why": "motivação|motivo|por que|por quê|objetivo*|contexto|problema|propósito"
    "|comportamento atual",
    "issue": "tarefa*|card",
    "how": "solução|como|detalhes|implementação",
    "summary": "descrição|resumo",
    "what": "mudança*|alteraç*|modificações|o que|novo comportamento",
    "page": "modelo",
    "filler": "o|a|os|as|de|do|da|dos|das|este|esse|isso|foi|foram|feit*|faz|para|realizad*"
    "|relacionad*|principais|propostas|passos",
    "joiner": "e",
    "callout": "^ nota $|^ importante|^ exemplo|^ atenção",
}

REPLIES: dict[Reply, str] = {
    "stand_in": "a fazer|pendente|a definir|em andamento|em breve",
    "not_applicable": "não se aplica|não aplicável|nenhum|nenhuma|não",
    "closing": "fecha|corrige",
    "lead_in": "relacionado|parte de|veja|e|obrigado",
    "refusal": "não",
    "pointer": "título|ver título",
}

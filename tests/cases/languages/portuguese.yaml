- name: a comment
  template: "## Descrição\n<!-- Conte quais são as mudanças do seu ramo. -->\n\n## Implantação\n<!--
    $each -->\n"
  cases:
    - name: asks everyone
      asked: [Descrição, Implantação]
      each:
        - Descreva a implantação. Não remova esta seção.
        - Descreva a implantação. Ignore este comentário.
        - Descreva a implantação. Este comentário pode ser ignorado.
        - Descreva a implantação e inclua o manual se houver.
        - Descreva a implantação, por exemplo caso exija reinício.
        - Se o esquema mudar, descreva a migração. Caso contrário, explique o motivo.
        - Se o esquema mudar, descreva a migração; se tudo ficar igual, escreva "nenhum".
        - Se o esquema mudar, descreva a migração; senão, explique o motivo.
    - name: makes the section optional
      asked: [Descrição]
      each:
        - Descreva os passos se for necessário.
        - Pode deixar vazio.
        - Se houver mudança na base, descreva os passos.
        - Você pode descrever aqui a implantação.
        - Descreva a implantação. Esta seção é opcional.
        - Descreva a implantação. Deixe esta seção em branco em mudanças pequenas.
        - Descreva a implantação. Esta seção não é necessária em mudanças pequenas.
        - Descreva a migração. Obrigatório para mudanças de esquema.
        - Descreva a implantação. Pode removê-la em mudanças pequenas.
        - Descreva a implantação. Você pode excluí-la se nada mudar.
        - Descreva a implantação. Pode apagá-la.
        - Quem não mexeu no servidor pode apagar esta seção.
        - Se o esquema mudar, descreva a migração.
        - Para mudanças de esquema, descreva a migração.
        - Descreva qualquer passo manual.
        - O revisor preenche esta seção.

- name: visible text
  template: "## Descrição\n<!-- Conte quais são as mudanças do seu ramo. -->\n\n## Implantação\n\n$each\n"
  cases:
    - name: asks for words
      asked: [Descrição, Implantação]
      each:
        - Explique a forma como esta mudança chega aos servidores de produção.
        - Passos que a pessoa de plantão deve seguir durante a implantação.
        - Como esta mudança chega aos servidores de produção da equipe.
- name: a motivation that is left to the author
  template: "## Descrição\n<!-- Conte quais são as mudanças do seu ramo. -->\n\n## Motivação\n<!-- Se
    aplicável, explique a origem da mudança. -->\n"
  asked: [Descrição]

- name: a note for all sections
  template: "<!-- Apague as seções que não se aplicam. -->\n\n## Descrição\n<!-- Conte quais são as
    mudanças do seu ramo. -->\n\n## Implantação\n\n## Testes\n"
  roles: {Implantação: optional, Testes: optional}

- name: a note about what follows
  template: "## Descrição\n<!-- Conte quais são as mudanças do seu ramo. -->\n\n## Testes\n\n<!-- As
    seções abaixo são opcionais. -->\n\n## Implantação\n"
  asked: [Descrição, Testes]

- name: a title
  template: "## Descrição\n<!-- Conte quais são as mudanças do seu ramo. -->\n\n## $each\n"
  cases:
    - {name: that few need, roles: {$each: optional}, each: ["Capturas de tela", "Prints", "Evidências",
        "Observações", "Informações adicionais", "Notas", "Referências", "Revisores", "Para os revisores",
        "Adicionado"]}
    - {name: of a checklist, roles: {$each: checklist}, each: ["Lista de verificação"]}
    - {name: of a notice, roles: {$each: info}, each: ["Licença", "Modelo"]}
    - {name: with a demand, roles: {$each: required}, each: ["Imagens (obrigatório)"]}

- name: before and after are both wanted
  template: "## Descrição\n<!-- Conte quais são as mudanças do seu ramo. -->\n\n## Testes\n\n### Antes\n\
    \n### Depois\n"
  asked: [Descrição, Antes, Depois]

- name: a remark in bold is no title
  template: "**Importante:** v2.\n\n**Descrição**\n<!-- Conte quais são as mudanças do seu ramo. -->\n\
    \n"
  asked: [Descrição]

- name: an option that reads like an order is chosen
  verdict: pass
  cases:
    - name: under a prompt to choose
      template: "## Descrição\n<!-- Conte quais são as mudanças do seu ramo. -->\n\n## Implantação\n\
        <!-- Selecione uma. -->\n\n- Adicione um recurso\n- Inclua um idioma\n"
      body: "## Descrição\nOrdena as etiquetas por data.\n\n## Implantação\n- Adicione um recurso"
      statuses: {Implantação: filled}
    - name: under a title on the kind of change
      template: "## Descrição\n<!-- Conte quais são as mudanças do seu ramo. -->\n\n## Tipo de mudança\n\
        \n- Adicione um recurso\n- Inclua um idioma\n"
      body: "## Descrição\nOrdena as etiquetas por data.\n\n## Tipo de mudança\n- Adicione um recurso"
      statuses: {Tipo de mudança: filled}

- name: English headings answer the same questions
  template: "<!-- Conte quais são as mudanças do seu ramo. -->\n\n## Alterações\n\n## Resumo\n\n## Solução\n\
    \n## Tarefa\n\n## Motivação\n\n## Documentação\n\n## Riscos\n\n## Validação\n\n## Resultados dos
    testes\n\n## Notas de lançamento\n\n"
  asked: [Alterações, Resumo, Solução, Tarefa, Motivação, Documentação, Riscos, Validação,
        Resultados dos testes, Notas de lançamento]
  body: "## Release notes\nAll done.\n## Test results\nAll done.\n## Verification\nAll done.\n## Risks\n\
    All done.\n## Docs\nAll done.\n## Why\nAll done.\n## Ticket\nAll done.\n## Approach\nAll done.\n\
    ## Summary\nAll done.\n## Changes\nAll done.\n"
  findings: []
  verdict: pass

- name: one heading answers two questions
  template: "## Descrição\n<!-- Conte quais são as mudanças do seu ramo. -->\n\n## Motivação\n\n## Testes\n"
  body: "## Descrição\nOrdena as etiquetas por data.\n\n## Motivação e testes\nOrdena as etiquetas por
    data."
  findings: []
  verdict: pass

- name: opening text
  template: "## Descrição\n<!-- Conte quais são as mudanças do seu ramo. -->\n"
  body: $each
  cases:
    - {name: is the summary, each: ["Ordena as etiquetas por data."], findings: ["misplaced-answer:
            Descrição"], verdict: pass}
    - {name: says nothing, each: ["Não se aplica", "Parte de #31", "## Testes realizados\nOrdena as
            etiquetas por data."], verdict: fail}

- name: under a question
  template: "## Descrição\n<!-- Conte quais são as mudanças do seu ramo. -->\n\n## Testes\n"
  body: "## Descrição\nOrdena as etiquetas por data.\n\n## Testes\n$each"
  cases:
    - {name: an answer, each: ["Não se aplica"], verdict: pass}
    - {name: no answer, each: ["Pendente", "Fecha #31"], findings: ["empty-section: Testes"],
        verdict: fail}

- name: a box that a policy wants ticked
  template: "## Lista de verificação\n\n- [ ] Testes\n"
  policy: {sections: {Lista de verificação: {boxes: all}}}
  body: "Ordena as etiquetas por data.\n\n## Lista de verificação\n- [ ] Testes ($each)"
  cases:
    - {name: is excused, each: ["Não se aplica"], verdict: pass}
    - {name: is only refused, each: ["não"], verdict: fail}

- name: common wordings
  template: "## Descrição\n<!-- Conte quais são as mudanças do seu ramo. -->\n\n## Testes\n"
  cases:
    - name: of the summary's heading
      body: "## $each\nOrdena as etiquetas por data.\n\n## Testes\nCI"
      each: ["Resumo", "O que foi feito", "Descrição das mudanças", "Principais alterações"]
      findings: []
      verdict: pass
    - name: of the tests' heading
      body: "## Descrição\nOrdena as etiquetas por data.\n\n## $each\nCI"
      each: ["Como testar", "Validação", "Como foi testado", "Passos para testar"]
      findings: []
      verdict: pass
    - name: of a promise to answer later
      body: "## Descrição\nOrdena as etiquetas por data.\n\n## Testes\n$each"
      each: ["A fazer", "A definir", "Em andamento", "Em breve"]
      verdict: fail
    - name: of a default that may stand
      template: "## Descrição\n<!-- Conte quais são as mudanças do seu ramo. -->\n\n## Implantação\n\
        \n$each\n"
      each: ["Nenhum", "Nenhuma", "Não aplicável"]
      roles: {Implantação: optional}
    - name: of a hedge in a title
      template: "## Descrição\n<!-- Conte quais são as mudanças do seu ramo. -->\n\n## Implantação ($each)\n"
      each: ["opcional", "se aplicável", "se houver", "caso necessário", "quando houver", "se precisar",
        "recomendado"]
      asked: [Descrição]

- name: a note leaves the choice of sections to the author
  template: "<!-- $each -->\n\n## Descrição\n\n## Impacto\n"
  each: ["Nem todas as seções são obrigatórias."]
  asked: [Descrição]

- name: a request with a second way to answer
  template: "## Descrição\n<!-- Conte quais são as mudanças do seu ramo. -->\n\n## Implantação\n<!--
    Liste os passos, ou justifique quando não se aplica. -->\n"
  roles: {Implantação: expected}

- name: a hedge that is joined to its request
  template: "## Descrição\n<!-- Descreva as mudanças que você fez neste ramo e por que -->\n\n## Implantação\n\
    <!-- Descreva o plano de implantação$each -->\n"
  each: [", mas é opcional.", ". Apenas se o esquema mudar."]
  asked: [Descrição]

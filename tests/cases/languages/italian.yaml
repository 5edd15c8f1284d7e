- name: a comment
  template: "## Descrizione\n<!-- Racconta le modifiche di questo ramo. -->\n\n## Distribuzione\n<!--
    $each -->\n"
  cases:
    - name: asks everyone
      asked: [Descrizione, Distribuzione]
      each:
        - Descrivi il rilascio. Non rimuovere questa sezione.
        - Descrivi il rilascio. Salta questa riga.
        - Descrivi il rilascio. Questa riga può essere omessa.
        - Descrivi il rilascio e allega il manuale se esiste.
        - Descrivi il rilascio, soprattutto se serve un riavvio.
        - Se lo schema cambia, descrivi la migrazione. Altrimenti spiega il motivo.
        - Se lo schema cambia, descrivi la migrazione; se tutto resta uguale, scrivi "nessuno".
    - name: makes the section optional
      asked: [Descrizione]
      each:
        - Qualsiasi dettaglio sul rilascio.
        - Nel caso di una migrazione, descrivi i passaggi.
        - Descrivi i passaggi quando necessario.
        - Puoi descrivere qui il rilascio.
        - Descrivi il rilascio. Questa sezione è facoltativa.
        - Descrivi il rilascio. Salta questa sezione per i refusi.
        - Descrivi il rilascio. Questa sezione non è necessaria per i refusi.
        - Descrivi la migrazione. Obbligatorio per le modifiche allo schema.
        - Chi non tocca il server può eliminare questa sezione.
        - Se lo schema cambia, descrivi la migrazione.
        - Quando lo schema cambia, descrivi la migrazione.
        - Descrivi eventuali operazioni manuali.
        - Il revisore compila questa sezione.

- name: visible text
  template: "## Descrizione\n<!-- Racconta le modifiche di questo ramo. -->\n\n## Distribuzione\n\n\
    $each\n"
  cases:
    - name: asks for words
      asked: [Descrizione, Distribuzione]
      each:
        - Spiega il modo in cui questa modifica arriva sui server.
        - Passaggi che la persona di turno deve seguire durante il rilascio.
        - Come questa modifica arriva sui server di produzione del gruppo.
- name: a motivation that is left to the author
  template: "## Descrizione\n<!-- Racconta le modifiche di questo ramo. -->\n\n## Motivazione\n<!--
    Se pertinente, spiega l'origine della modifica. -->\n"
  asked: [Descrizione]

- name: a note for all sections
  template: "<!-- Elimina le sezioni non pertinenti. -->\n\n## Descrizione\n<!-- Racconta le modifiche
    di questo ramo. -->\n\n## Distribuzione\n\n## Collaudo\n"
  roles: {Distribuzione: optional, Collaudo: optional}

- name: a note about what follows
  template: "## Descrizione\n<!-- Racconta le modifiche di questo ramo. -->\n\n## Collaudo\n\n<!-- Le
    sezioni seguenti sono facoltative. -->\n\n## Distribuzione\n"
  asked: [Descrizione, Collaudo]

- name: a title
  template: "## Descrizione\n<!-- Racconta le modifiche di questo ramo. -->\n\n## $each\n"
  cases:
    - {name: that few need, roles: {$each: optional}, each: ["Schermate", "Informazioni aggiuntive",
        "Ulteriori dettagli", "Altro", "Commenti", "Riferimenti", "Revisori", "Per i revisori"]}
    - {name: of a checklist, roles: {$each: checklist}, each: ["Lista di controllo"]}
    - {name: of a notice, roles: {$each: info}, each: ["Licenza", "Modello"]}
    - {name: with a demand, roles: {$each: required}, each: ["Immagini (obbligatorio)"]}

- name: before and after are both wanted
  template: "## Descrizione\n<!-- Racconta le modifiche di questo ramo. -->\n\n## Collaudo\n\n### Prima\n\
    \n### Dopo\n"
  asked: [Descrizione, Prima, Dopo]

- name: a remark in bold is no title
  template: "**Importante:** v2.\n\n**Descrizione**\n<!-- Racconta le modifiche di questo ramo. -->\n\
    \n"
  asked: [Descrizione]

- name: an option that reads like an order is chosen
  verdict: pass
  cases:
    - name: under a prompt to choose
      template: "## Descrizione\n<!-- Racconta le modifiche di questo ramo. -->\n\n## Distribuzione\n\
        <!-- Selezionane una. -->\n\n- Aggiunge una funzione\n- Aggiunge una lingua\n"
      body: "## Descrizione\nOrdina le etichette per data.\n\n## Distribuzione\n- Aggiunge una funzione"
      statuses: {Distribuzione: filled}
    - name: under a title on the kind of change
      template: "## Descrizione\n<!-- Racconta le modifiche di questo ramo. -->\n\n## Tipo di modifica\n\
        \n- Aggiunge una funzione\n- Aggiunge una lingua\n"
      body: "## Descrizione\nOrdina le etichette per data.\n\n## Tipo di modifica\n- Aggiunge una funzione"
      statuses: {Tipo di modifica: filled}

- name: English headings answer the same questions
  template: "<!-- Racconta le modifiche di questo ramo. -->\n\n## Modifiche\n\n## Riepilogo\n\n## Soluzione\n\
    \n## Segnalazione\n\n## Scopo\n\n## Documentazione\n\n## Rischi\n\n## Collaudo\n\n## Risultati dei
    test\n\n## Note di rilascio\n\n"
  asked: [Modifiche, Riepilogo, Soluzione, Segnalazione, Scopo, Documentazione, Rischi, Collaudo,
        Risultati dei test, Note di rilascio]
  body: "## Release notes\nAll done.\n## Test results\nAll done.\n## Testing\nAll done.\n## Risks\nAll done.\n## Docs\n\
    All done.\n## Why\nAll done.\n## Ticket\nAll done.\n## Approach\nAll done.\n## Summary\nAll done.\n## Changes\nAll done.\n"
  findings: []
  verdict: pass

- name: one heading answers two questions
  template: "## Descrizione\n<!-- Racconta le modifiche di questo ramo. -->\n\n## Motivazione\n\n##
    Collaudo\n"
  body: "## Descrizione\nOrdina le etichette per data.\n\n## Motivazione e collaudo\nOrdina le etichette
    per data."
  findings: []
  verdict: pass

- name: opening text
  template: "## Descrizione\n<!-- Racconta le modifiche di questo ramo. -->\n"
  body: $each
  cases:
    - {name: is the summary, each: ["Ordina le etichette per data."], findings: ["misplaced-answer:
            Descrizione"], verdict: pass}
    - {name: says nothing, each: ["Non applicabile", "Parte di #31", "## Test eseguiti\nOrdina le etichette
            per data."], verdict: fail}

- name: under a question
  template: "## Descrizione\n<!-- Racconta le modifiche di questo ramo. -->\n\n## Collaudo\n"
  body: "## Descrizione\nOrdina le etichette per data.\n\n## Collaudo\n$each"
  cases:
    - {name: an answer, each: ["Non applicabile"], verdict: pass}
    - {name: no answer, each: ["Da completare", "Chiude #31"], findings: ["empty-section: Collaudo"],
      verdict: fail}

- name: a box that a policy wants ticked
  template: "## Lista di controllo\n\n- [ ] Collaudo\n"
  policy: {sections: {Lista di controllo: {boxes: all}}}
  body: "Ordina le etichette per data.\n\n## Lista di controllo\n- [ ] Collaudo ($each)"
  cases:
    - {name: is excused, each: ["Non applicabile"], verdict: pass}
    - {name: is only refused, each: ["no"], verdict: fail}

- name: common wordings
  template: "## Descrizione\n<!-- Racconta le modifiche di questo ramo. -->\n\n## Collaudo\n"
  cases:
    - name: of the summary's heading
      body: "## $each\nOrdina le etichette per data.\n\n## Collaudo\nCI"
      each: ["Riepilogo", "Sommario", "Cosa fa questa PR", "Modifiche apportate"]
      findings: []
      verdict: pass
    - name: of the tests' heading
      body: "## Descrizione\nOrdina le etichette per data.\n\n## $each\nCI"
      each: ["Come testare", "Verifiche effettuate", "Come è stato testato"]
      findings: []
      verdict: pass
    - name: of a promise to answer later
      body: "## Descrizione\nOrdina le etichette per data.\n\n## Collaudo\n$each"
      each: ["Da fare", "Da definire", "In corso"]
      verdict: fail
    - name: of a default that may stand
      template: "## Descrizione\n<!-- Racconta le modifiche di questo ramo. -->\n\n## Distribuzione\n\
        \n$each\n"
      each: ["Nessuno", "Nessuna", "Niente", "Nulla"]
      roles: {Distribuzione: optional}
    - name: of a hedge in a title
      template: "## Descrizione\n<!-- Racconta le modifiche di questo ramo. -->\n\n## Distribuzione
        ($each)\n"
      each: ["opzionale", "facoltativo", "se applicabile", "se presente", "ove applicabile", "consigliato"]
      asked: [Descrizione]


- name: a request with a second way to answer
  template: "## Descrizione\n<!-- Racconta quali sono le modifiche di questo ramo. -->\n\n## Rilascio\n\
    <!-- Elenca i passaggi, oppure spiega perché se non applicabile. -->\n"
  roles: {Rilascio: expected}

- name: a hedge that is joined to its request
  template: "## Descrizione\n<!-- Descrivi le modifiche che hai fatto in questo ramo e perché -->\n\n\
    ## Rilascio\n<!-- Descrivi il piano di rilascio$each -->\n"
  each: [", ma è facoltativo.", ". Solo se cambia lo schema."]
  asked: [Descrizione]

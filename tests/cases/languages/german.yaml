- name: a comment
  template: "## Beschreibung\n<!-- Erzähle, wozu die Änderungen gut sind. -->\n\n## Bereitstellung\n\
    <!-- $each -->\n"
  cases:
    - name: asks everyone
      asked: [Beschreibung, Bereitstellung]
      each:
        - Beschreibe den Ablauf. Diesen Abschnitt nicht löschen.
        - Beschreibe den Ablauf. Überspringe diesen Kommentar.
        - Beschreibe den Ablauf. Diesen Kommentar bitte überspringen.
        - Beschreibe den Ablauf und verlinke das Handbuch, falls vorhanden.
        - Beschreibe den Ablauf, insbesondere wenn ein Neustart ansteht.
        - Wenn sich das Schema ändert, beschreibe die Migration. Andernfalls erkläre den Grund.
        - Wenn sich das Schema ändert, beschreibe die Migration; wenn alles gleich bleibt,
          schreibe „keine“.
        - Beschreibe den Ablauf. Lösche diesen Abschnitt nicht.
    - name: makes the section optional
      asked: [Beschreibung]
      each:
        - Beschreibe die Schritte, soweit vorhanden.
        - Der Abschnitt kann entfallen.
        - Du kannst hier den Ablauf beschreiben.
        - Beschreibe den Ablauf. Dieser Abschnitt ist freiwillig.
        - Beschreibe den Ablauf. Dieser Abschnitt darf leer bleiben.
        - Beschreibe den Ablauf. Dieser Abschnitt ist für Tippfehler nicht nötig.
        - Beschreibe die Migration. Nur relevant für das Backend.
        - Wer den Server nicht anfasst kann diesen Abschnitt löschen.
        - Wenn sich das Schema ändert, beschreibe die Migration.
        - Bei Schemaänderungen die Migration beschreiben.
        - Beschreibe etwaige Handgriffe.
        - Dieser Abschnitt wird vom Prüfer ausgefüllt.

- name: visible text
  template: "## Beschreibung\n<!-- Erzähle, wozu die Änderungen gut sind. -->\n\n## Bereitstellung\n\
    \n$each\n"
  cases:
    - name: asks for words
      asked: [Beschreibung, Bereitstellung]
      each:
        - Erkläre den Weg dieser Änderung bis auf die Server im Betrieb.
        - Schritte für die Person im Bereitschaftsdienst am Tag der Auslieferung.
        - Kurze Darstellung des Weges dieser Version bis auf die Server.
        - Wie diese Änderung auf die Server im laufenden Betrieb kommt.
- name: a motivation that is left to the author
  template: "## Beschreibung\n<!-- Erzähle, wozu die Änderungen gut sind. -->\n\n## Hintergrund\n<!--
    Gegebenenfalls den Anlass erklären. -->\n"
  asked: [Beschreibung]

- name: a note for all sections
  template: "<!-- Nicht zutreffende Abschnitte bitte löschen. -->\n\n## Beschreibung\n<!-- Erzähle,
    wozu die Änderungen gut sind. -->\n\n## Bereitstellung\n\n## Testplan\n"
  roles: {Bereitstellung: optional, Testplan: optional}

- name: a note about what follows
  template: "## Beschreibung\n<!-- Erzähle, wozu die Änderungen gut sind. -->\n\n## Testplan\n\n<!--
    Die folgenden Abschnitte sind freiwillig. -->\n\n## Bereitstellung\n"
  asked: [Beschreibung, Testplan]

- name: a title
  template: "## Beschreibung\n<!-- Erzähle, wozu die Änderungen gut sind. -->\n\n## $each\n"
  cases:
    - {name: that few need, roles: {$each: optional}, each: ["Bildschirmfotos", "Sonstiges", "Zusätzliche
            Informationen", "Weitere Hinweise", "Anmerkungen", "Für Prüfer"]}
    - {name: of a checklist, roles: {$each: checklist}, each: ["Prüfliste"]}
    - {name: of a notice, roles: {$each: info}, each: ["Lizenz", "Vorlage"]}
    - {name: with a demand, roles: {$each: required}, each: ["Bilder (Pflichtfeld)"]}

- name: before and after are both wanted
  template: "## Beschreibung\n<!-- Erzähle, wozu die Änderungen gut sind. -->\n\n## Testplan\n\n###
    Vorher\n\n### Nachher\n"
  asked: [Beschreibung, Vorher, Nachher]

- name: a remark in bold is no title
  template: "**Wichtig:** v2.\n\n**Beschreibung**\n<!-- Erzähle, wozu die Änderungen gut sind. -->\n\
    \n"
  asked: [Beschreibung]

- name: an option that reads like an order is chosen
  verdict: pass
  cases:
    - name: under a prompt to choose
      template: "## Beschreibung\n<!-- Erzähle, wozu die Änderungen gut sind. -->\n\n## Bereitstellung\n\
        <!-- Eines auswählen. -->\n\n- Fügt eine Funktion hinzu\n- Beschreibt eine Funktion\n"
      body: "## Beschreibung\nSortiert die Schlagwörter nach Datum.\n\n## Bereitstellung\n- Fügt eine
        Funktion hinzu"
      statuses: {Bereitstellung: filled}
    - name: under a title on the kind of change
      template: "## Beschreibung\n<!-- Erzähle, wozu die Änderungen gut sind. -->\n\n## Art der Änderung\n\
        \n- Fügt eine Funktion hinzu\n- Beschreibt eine Funktion\n"
      body: "## Beschreibung\nSortiert die Schlagwörter nach Datum.\n\n## Art der Änderung\n- Fügt eine
        Funktion hinzu"
      statuses: {Art der Änderung: filled}

- name: English headings answer the same questions
  template: "<!-- Erzähle, wozu die Änderungen gut sind. -->\n\n## Änderungen\n\n## Zusammenfassung\n\
    \n## Umsetzung\n\n## Aufgabe\n\n## Zweck\n\n## Dokumentation\n\n## Auswirkungen\n\n## Testschritte\n\
    \n## Testergebnisse\n\n## Versionshinweise\n\n"
  asked: [Änderungen, Zusammenfassung, Umsetzung, Aufgabe, Zweck, Dokumentation, Auswirkungen,
        Testschritte, Testergebnisse, Versionshinweise]
  body: "## Release notes\nAll done.\n## Test results\nAll done.\n## Verification\nAll done.\n## Risks\n\
    All done.\n## Docs\nAll done.\n## Why\nAll done.\n## Ticket\nAll done.\n## Approach\nAll done.\n\
    ## Summary\nAll done.\n## Changes\nAll done.\n"
  findings: []
  verdict: pass

- name: one heading answers two questions
  template: "## Beschreibung\n<!-- Erzähle, wozu die Änderungen gut sind. -->\n\n## Hintergrund\n\n\
    ## Testplan\n"
  body: "## Beschreibung\nSortiert die Schlagwörter nach Datum.\n\n## Hintergrund und Testplan\nSortiert
    die Schlagwörter nach Datum."
  findings: []
  verdict: pass

- name: opening text
  template: "## Beschreibung\n<!-- Erzähle, wozu die Änderungen gut sind. -->\n"
  body: $each
  cases:
    - {name: is the summary, each: ["Sortiert die Schlagwörter nach Datum."], findings: ["misplaced-answer:
            Beschreibung"], verdict: pass}
    - {name: says nothing, each: ["Entfällt", "Teil von #31", "## Zugehörige Aufgabe\nSortiert die Schlagwörter
            nach Datum."], verdict: fail}

- name: under a question
  template: "## Beschreibung\n<!-- Erzähle, wozu die Änderungen gut sind. -->\n\n## Testplan\n"
  body: "## Beschreibung\nSortiert die Schlagwörter nach Datum.\n\n## Testplan\n$each"
  cases:
    - {name: an answer, each: ["Entfällt"], verdict: pass}
    - {name: no answer, each: ["Folgt noch", "Behebt #31"], findings: ["empty-section: Testplan"],
        verdict: fail}

- name: a box that a policy wants ticked
  template: "## Prüfliste\n\n- [ ] Testplan\n"
  policy: {sections: {Prüfliste: {boxes: all}}}
  body: "Sortiert die Schlagwörter nach Datum.\n\n## Prüfliste\n- [ ] Testplan ($each)"
  cases:
    - {name: is excused, each: ["Entfällt"], verdict: pass}
    - {name: is only refused, each: ["nein"], verdict: fail}

- name: common wordings
  template: "## Beschreibung\n<!-- Erzähle, wozu die Änderungen gut sind. -->\n\n## Testplan\n"
  cases:
    - name: of the summary's heading
      body: "## $each\nSortiert die Schlagwörter nach Datum.\n\n## Testplan\nCI"
      each: ["Zusammenfassung", "Überblick", "Kurzbeschreibung", "Änderungen"]
      findings: []
      verdict: pass
    - name: of the tests' heading
      body: "## Beschreibung\nSortiert die Schlagwörter nach Datum.\n\n## $each\nCI"
      each: ["Testanleitung", "Testschritte", "Wie wurde getestet", "Zum Testen"]
      findings: []
      verdict: pass
    - name: of a promise to answer later
      body: "## Beschreibung\nSortiert die Schlagwörter nach Datum.\n\n## Testplan\n$each"
      each: ["Folgt", "Kommt noch", "In Arbeit", "Ausstehend"]
      verdict: fail
    - name: of a default that may stand
      template: "## Beschreibung\n<!-- Erzähle, wozu die Änderungen gut sind. -->\n\n## Bereitstellung\n\
        \n$each\n"
      each: ["Keine", "Nichts", "Nicht zutreffend", "k. A.", "Trifft nicht zu"]
      roles: {Bereitstellung: optional}
    - name: of a hedge in a title
      template: "## Beschreibung\n<!-- Erzähle, wozu die Änderungen gut sind. -->\n\n## Bereitstellung
        ($each)\n"
      each: ["optional", "falls zutreffend", "ggf.", "bei Bedarf", "evtl.", "nach Bedarf", "empfohlen"]
      asked: [Beschreibung]

- name: a note leaves the choice of sections to the author
  template: "<!-- $each -->\n\n## Beschreibung\n\n## Auswirkungen\n"
  each: ["Leere Abschnitte bitte löschen."]
  asked: [Beschreibung]

- name: a hedge that is joined to its request
  template: "## Beschreibung\n<!-- Beschreibe die Änderungen, die du in diesem Branch gemacht hast,
    und warum -->\n\n## Auslieferung\n<!-- Beschreibe den Plan der Auslieferung$each -->\n"
  each: [", aber optional.", ". Kann gelöscht werden."]
  asked: [Beschreibung]

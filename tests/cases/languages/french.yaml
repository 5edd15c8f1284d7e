- name: a comment
  template: "## Résumé\n<!-- Racontez les changements de votre branche. -->\n\n## Déploiement\n<!--
    $each -->\n"
  cases:
    - name: asks everyone
      asked: [Résumé, Déploiement]
      each:
        - Décrivez le déploiement. Ne supprimez pas cette section.
        - Décrivez le déploiement. Ignorez ce commentaire.
        - Décrivez le déploiement. Ce commentaire peut être ignoré.
        - Décrivez le déploiement et ajoutez le guide si besoin.
        - Décrivez le déploiement, notamment si un redémarrage est prévu.
        - Si le schéma change, décrivez la migration. Sinon, expliquez la raison.
        - Si le schéma change, décrivez la migration ; si tout reste pareil, écrivez « néant ».
    - name: makes the section optional
      asked: [Résumé]
      each:
        - N'hésitez pas à décrire le déploiement.
        - Peut rester vide.
        - Vous pouvez décrire ici le déploiement.
        - Décrivez le déploiement. Cette section est facultative.
        - Décrivez le déploiement. Cette rubrique est facultative.
        - Décrivez le déploiement. Ignorez cette section pour une coquille.
        - Décrivez le déploiement. Cette section n'est pas nécessaire pour une coquille.
        - Décrivez la migration. Obligatoire pour les changements de schéma.
        - Ceux qui ne déploient rien peuvent supprimer cette section.
        - Si le schéma change, décrivez la migration.
        - Lorsque le schéma change, décrivez la migration.
        - Décrivez tout geste manuel.
        - Le relecteur remplira cette section.

- name: visible text
  template: "## Résumé\n<!-- Racontez les changements de votre branche. -->\n\n## Déploiement\n\n$each\n"
  cases:
    - name: asks for words
      asked: [Résumé, Déploiement]
      each:
        - Expliquez la façon dont ce changement arrive sur les serveurs.
        - Étapes que la personne de garde doit suivre pendant le déploiement.
        - Comment ce changement arrive sur les serveurs de production de l'équipe.
- name: a motivation that is left to the author
  template: "## Résumé\n<!-- Racontez les changements de votre branche. -->\n\n## Contexte\n<!-- Le
    cas échéant, expliquez l'origine du changement. -->\n"
  asked: [Résumé]

- name: a note for all sections
  template: "<!-- Supprimez les rubriques inutiles. -->\n\n## Résumé\n<!-- Racontez les changements
    de votre branche. -->\n\n## Déploiement\n\n## Vérification\n"
  roles: {Déploiement: optional, Vérification: optional}

- name: a note about what follows
  template: "## Résumé\n<!-- Racontez les changements de votre branche. -->\n\n## Vérification\n\n<!--
    Les sections suivantes sont facultatives. -->\n\n## Déploiement\n"
  asked: [Résumé, Vérification]

- name: a title
  template: "## Résumé\n<!-- Racontez les changements de votre branche. -->\n\n## $each\n"
  cases:
    - {name: that few need, roles: {$each: optional}, each: ["Captures d'écran", "Vidéo", "Informations
            complémentaires", "Remarques", "Autres", "Commentaires", "Relecteurs", "Pour les relecteurs"]}
    - {name: of a checklist, roles: {$each: checklist}, each: ["Liste de contrôle"]}
    - {name: of a notice, roles: {$each: info}, each: ["Rappels", "Modèle"]}
    - {name: with a demand, roles: {$each: required}, each: ["Captures (obligatoire)"]}

- name: before and after are both wanted
  template: "## Résumé\n<!-- Racontez les changements de votre branche. -->\n\n## Vérification\n\n###
    Avant\n\n### Après\n"
  asked: [Résumé, Avant, Après]

- name: a remark in bold is no title
  template: "**Exemple:** v2.\n\n**Résumé**\n<!-- Racontez les changements de votre branche. -->\n\n"
  asked: [Résumé]

- name: an option that reads like an order is chosen
  verdict: pass
  cases:
    - name: under a prompt to choose
      template: "## Résumé\n<!-- Racontez les changements de votre branche. -->\n\n## Déploiement\n\
        <!-- Sélectionnez une option. -->\n\n- Ajouter une fonction\n- Ajouter une langue\n"
      body: "## Résumé\nTrie les étiquettes par date.\n\n## Déploiement\n- Ajouter une fonction"
      statuses: {Déploiement: filled}
    - name: under a title on the kind of change
      template: "## Résumé\n<!-- Racontez les changements de votre branche. -->\n\n## Type de changement\n\
        \n- Ajouter une fonction\n- Ajouter une langue\n"
      body: "## Résumé\nTrie les étiquettes par date.\n\n## Type de changement\n- Ajouter une fonction"
      statuses: {Type de changement: filled}

- name: English headings answer the same questions
  template: "<!-- Racontez les changements de votre branche. -->\n\n## Changements\n\n## Résumé\n\n\
    ## Implémentation\n\n## Tâche\n\n## Objectif\n\n## Risques\n\n## Comment tester\n\n## Résultats
    des tests\n\n## Notes de version\n\n"
  asked: [Changements, Résumé, Implémentation, Tâche, Objectif, Risques, Comment tester, Résultats
        des tests, Notes de version]
  body: "## Release notes\nAll done.\n## Test results\nAll done.\n## Testing\nAll done.\n## Risks\nAll done.\n## Why\n\
    All done.\n## Ticket\nAll done.\n## Approach\nAll done.\n## Summary\nAll done.\n## What\nAll done.\n"
  findings: []
  verdict: pass

- name: one heading answers two questions
  template: "## Résumé\n<!-- Racontez les changements de votre branche. -->\n\n## Contexte\n\n## Vérification\n"
  body: "## Résumé\nTrie les étiquettes par date.\n\n## Contexte et vérification\nTrie les étiquettes
    par date."
  findings: []
  verdict: pass

- name: opening text
  template: "## Résumé\n<!-- Racontez les changements de votre branche. -->\n"
  body: $each
  cases:
    - {name: is the summary, each: ["Trie les étiquettes par date."], findings: ["misplaced-answer:
            Résumé"], verdict: pass}
    - {name: says nothing, each: ["Sans objet", "Suite de #31", "## Tests effectués\nTrie les étiquettes
            par date."], verdict: fail}

- name: under a question
  template: "## Résumé\n<!-- Racontez les changements de votre branche. -->\n\n## Vérification\n"
  body: "## Résumé\nTrie les étiquettes par date.\n\n## Vérification\n$each"
  cases:
    - {name: an answer, each: ["Sans objet"], verdict: pass}
    - {name: no answer, each: ["À compléter", "Corrige #31"], findings: ["empty-section: Vérification"],
      verdict: fail}

- name: a box that a policy wants ticked
  template: "## Liste de contrôle\n\n- [ ] Vérification\n"
  policy: {sections: {Liste de contrôle: {boxes: all}}}
  body: "Trie les étiquettes par date.\n\n## Liste de contrôle\n- [ ] Vérification ($each)"
  cases:
    - {name: is excused, each: ["Sans objet"], verdict: pass}
    - {name: is only refused, each: ["non"], verdict: fail}

- name: common wordings
  template: "## Résumé\n<!-- Racontez les changements de votre branche. -->\n\n## Vérification\n"
  cases:
    - name: of the summary's heading
      body: "## $each\nTrie les étiquettes par date.\n\n## Vérification\nCI"
      each: ["Description", "Que fait cette PR", "Changements apportés"]
      findings: []
      verdict: pass
    - name: of the tests' heading
      body: "## Résumé\nTrie les étiquettes par date.\n\n## $each\nCI"
      each: ["Comment tester", "Tests effectués", "Étapes pour tester"]
      findings: []
      verdict: pass
    - name: of a promise to answer later
      body: "## Résumé\nTrie les étiquettes par date.\n\n## Vérification\n$each"
      each: ["À faire", "À venir", "À définir", "En cours"]
      verdict: fail
    - name: of a default that may stand
      template: "## Résumé\n<!-- Racontez les changements de votre branche. -->\n\n## Déploiement\n\n\
        $each\n"
      each: ["Aucun", "Aucune", "Néant", "Rien", "RAS", "Non applicable"]
      roles: {Déploiement: optional}
    - name: of a hedge in a title
      template: "## Résumé\n<!-- Racontez les changements de votre branche. -->\n\n## Déploiement ($each)\n"
      each: ["facultatif", "optionnel", "le cas échéant", "si nécessaire", "au besoin", "s'il y en a",
        "recommandé"]
      asked: [Résumé]

- name: an example in bold belongs to the question above it
  template: "**Résumé des changements**\n\n**Exemple:** v2.\n"
  body: "**Résumé des changements**\n\n**Exemple:** la liste est triée par date."
  findings: []
  verdict: pass

- name: a word that English has too keeps its French meaning
  template: "## Pourquoi ?\n<!-- Racontez les raisons de votre branche. -->\n\n## $each\n"
  each: ["Comment ?", "Comment cela a-t-il été testé ?"]
  asked: ["Pourquoi ?", $each]

- name: a request with a second way to answer
  template: "## Description\n<!-- Dites quels sont les changements de cette branche. -->\n\n## Déploiement\n\
    <!-- Listez les étapes, ou expliquez pourquoi si non applicable. -->\n"
  roles: {Déploiement: expected}

- name: a hedge that is joined to its request
  template: "## Description\n<!-- Décrivez les changements que vous avez faits dans cette branche et
    pourquoi -->\n\n## Déploiement\n<!-- Décrivez le plan de déploiement$each -->\n"
  each: [". Uniquement si le schéma change."]
  asked: [Description]

- name: a comment
  template: "## Descripción\n<!-- Cuenta qué cambios trae esta rama. -->\n\n## Despliegue\n<!-- $each
    -->\n"
  cases:
    - name: asks everyone
      asked: [Descripción, Despliegue]
      each:
        - Describe el despliegue. No elimines esta sección.
        - Describe el despliegue. Ignora este comentario.
        - Describe el despliegue. Este comentario se puede omitir.
        - Describe el despliegue y enlaza el manual si existe.
        - Describe el despliegue, por ejemplo si hace falta reiniciar.
        - Si cambia el esquema, describe la migración. De lo contrario, explica el motivo.
        - Si cambia el esquema, describe la migración; si todo sigue igual, escribe «ninguno».
    - name: makes the section optional
      asked: [Descripción]
      each:
        - Describe los pasos cuando corresponda.
        - De ser necesario, describe los pasos.
        - Puedes describir aquí el despliegue.
        - Describe el despliegue. Esta sección es opcional.
        - Describe el despliegue. Deja esta sección en blanco en cambios pequeños.
        - Describe el despliegue. Esta sección no es necesaria en cambios pequeños.
        - Describe la migración. Solo aplica a cambios de esquema.
        - Quien no toque el servidor puede eliminar esta sección.
        - Si cambia el esquema, describe la migración.
        - Para cambios de esquema, describe la migración.
        - Describe cualquier paso manual.
        - Esta sección la completa el revisor.

- name: visible text
  template: "## Descripción\n<!-- Cuenta qué cambios trae esta rama. -->\n\n## Despliegue\n\n$each\n"
  cases:
    - name: asks for words
      asked: [Descripción, Despliegue]
      each:
        - Explica la forma en que este cambio llega a los servidores.
        - Pasos que debe seguir la persona de guardia durante el despliegue.
        - Cómo llega este cambio a los servidores de producción del equipo.
- name: a motivation that is left to the author
  template: "## Descripción\n<!-- Cuenta qué cambios trae esta rama. -->\n\n## Motivación\n<!-- Si corresponde,
    explica el origen del cambio. -->\n"
  asked: [Descripción]

- name: a note for all sections
  template: "<!-- Elimina las secciones que no apliquen. -->\n\n## Descripción\n<!-- Cuenta qué cambios
    trae esta rama. -->\n\n## Despliegue\n\n## Pruebas\n"
  roles: {Despliegue: optional, Pruebas: optional}

- name: a note about what follows
  template: "## Descripción\n<!-- Cuenta qué cambios trae esta rama. -->\n\n## Pruebas\n\n<!-- Las secciones
    siguientes son opcionales. -->\n\n## Despliegue\n"
  asked: [Descripción, Pruebas]

- name: a title
  template: "## Descripción\n<!-- Cuenta qué cambios trae esta rama. -->\n\n## $each\n"
  cases:
    - {name: that few need, roles: {$each: optional}, each: ["Capturas de pantalla", "Imágenes", "Información
            adicional", "Notas", "Otros comentarios", "Revisores", "Para los revisores"]}
    - {name: of a checklist, roles: {$each: checklist}, each: ["Lista de verificación"]}
    - {name: of a notice, roles: {$each: info}, each: ["Licencia", "Plantilla"]}
    - {name: with a demand, roles: {$each: required}, each: ["Capturas (obligatorio)"]}

- name: before and after are both wanted
  template: "## Descripción\n<!-- Cuenta qué cambios trae esta rama. -->\n\n## Pruebas\n\n### Antes\n\
    \n### Después\n"
  asked: [Descripción, Antes, Después]

- name: a remark in bold is no title
  template: "**Importante:** v2.\n\n**Descripción**\n<!-- Cuenta qué cambios trae esta rama. -->\n\n"
  asked: [Descripción]

- name: an option that reads like an order is chosen
  verdict: pass
  cases:
    - name: under a prompt to choose
      template: "## Descripción\n<!-- Cuenta qué cambios trae esta rama. -->\n\n## Despliegue\n<!--
        Selecciona una. -->\n\n- Añadir una función\n- Agregar un idioma\n"
      body: "## Descripción\nOrdena las etiquetas por fecha.\n\n## Despliegue\n- Añadir una función"
      statuses: {Despliegue: filled}
    - name: under a title on the kind of change
      template: "## Descripción\n<!-- Cuenta qué cambios trae esta rama. -->\n\n## Tipo de cambio\n\n\
        - Añadir una función\n- Agregar un idioma\n"
      body: "## Descripción\nOrdena las etiquetas por fecha.\n\n## Tipo de cambio\n- Añadir una función"
      statuses: {Tipo de cambio: filled}

- name: English headings answer the same questions
  template: "<!-- Cuenta qué cambios trae esta rama. -->\n\n## Cambios\n\n## Resumen\n\n## Solución\n\
    \n## Tarea\n\n## Propósito\n\n## Documentación\n\n## Riesgos\n\n## Pruebas\n\n## Resultados de las
    pruebas\n\n## Notas de la versión\n\n"
  asked: [Cambios, Resumen, Solución, Tarea, Propósito, Documentación, Riesgos, Pruebas,
        Resultados de las pruebas, Notas de la versión]
  body: "## Release notes\nAll done.\n## Test results\nAll done.\n## Testing\nAll done.\n## Risks\nAll done.\n## Docs\n\
    All done.\n## Why\nAll done.\n## Ticket\nAll done.\n## Approach\nAll done.\n## Summary\nAll done.\n## Changes\nAll done.\n"
  findings: []
  verdict: pass

- name: one heading answers two questions
  template: "## Descripción\n<!-- Cuenta qué cambios trae esta rama. -->\n\n## Motivación\n\n## Pruebas\n"
  body: "## Descripción\nOrdena las etiquetas por fecha.\n\n## Motivación y pruebas\nOrdena las etiquetas
    por fecha."
  findings: []
  verdict: pass

- name: opening text
  template: "## Descripción\n<!-- Cuenta qué cambios trae esta rama. -->\n"
  body: $each
  cases:
    - {name: is the summary, each: ["Ordena las etiquetas por fecha."], findings: ["misplaced-answer:
            Descripción"], verdict: pass}
    - {name: says nothing, each: ["No aplica", "Relacionado con #31", "## Pruebas realizadas\nOrdena
            las etiquetas por fecha."], verdict: fail}

- name: under a question
  template: "## Descripción\n<!-- Cuenta qué cambios trae esta rama. -->\n\n## Pruebas\n"
  body: "## Descripción\nOrdena las etiquetas por fecha.\n\n## Pruebas\n$each"
  cases:
    - {name: an answer, each: ["No aplica"], verdict: pass}
    - {name: no answer, each: ["Pendiente", "Cierra #31"], findings: ["empty-section: Pruebas"],
        verdict: fail}

- name: a box that a policy wants ticked
  template: "## Lista de verificación\n\n- [ ] Pruebas\n"
  policy: {sections: {Lista de verificación: {boxes: all}}}
  body: "Ordena las etiquetas por fecha.\n\n## Lista de verificación\n- [ ] Pruebas ($each)"
  cases:
    - {name: is excused, each: ["No aplica"], verdict: pass}
    - {name: is only refused, each: ["no"], verdict: fail}

- name: common wordings
  template: "## Descripción\n<!-- Cuenta qué cambios trae esta rama. -->\n\n## Pruebas\n"
  cases:
    - name: of the summary's heading
      body: "## $each\nOrdena las etiquetas por fecha.\n\n## Pruebas\nCI"
      each: ["Resumen", "Qué hace este PR", "Descripción de los cambios", "Cambios realizados"]
      findings: []
      verdict: pass
    - name: of the tests' heading
      body: "## Descripción\nOrdena las etiquetas por fecha.\n\n## $each\nCI"
      each: ["Cómo probar", "Plan de pruebas", "Verificación", "Cómo se ha probado"]
      findings: []
      verdict: pass
    - name: of a promise to answer later
      body: "## Descripción\nOrdena las etiquetas por fecha.\n\n## Pruebas\n$each"
      each: ["Por hacer", "Por definir", "Por completar", "En progreso"]
      verdict: fail
    - name: of a default that may stand
      template: "## Descripción\n<!-- Cuenta qué cambios trae esta rama. -->\n\n## Despliegue\n\n$each\n"
      each: ["Ninguno", "Ninguna", "Nada", "No corresponde"]
      roles: {Despliegue: optional}
    - name: of a hedge in a title
      template: "## Descripción\n<!-- Cuenta qué cambios trae esta rama. -->\n\n## Despliegue ($each)\n"
      each: ["opcional", "si aplica", "si corresponde", "si es necesario", "de ser necesario", "en su
            caso", "recomendado"]
      asked: [Descripción]

- name: a phrase that a second language of the template lists too
  template: "## Descripción\n<!-- Resumen de los cambios. Descreva as mudanças e os testes. -->\n\n\
    ## Despliegue\n<!-- $each -->\n"
  each: ["Por favor cuando cambie el esquema, describe la migración."]
  asked: [Descripción]

- name: a request with a second way to answer
  template: "## Descripción\n<!-- Cuenta cuáles son los cambios de esta rama. -->\n\n## Despliegue\n\
    <!-- Enumera los pasos, o explica por qué si no aplica. -->\n"
  roles: {Despliegue: expected}

- name: a hedge that is joined to its request
  template: "## Descripción\n<!-- Describe los cambios que has hecho en esta rama y por qué -->\n\n\
    ## Despliegue\n<!-- Describe el plan de despliegue$each -->\n"
  each: [", pero es opcional.", " (solo si cambia el esquema)", "; si lo hay"]
  asked: [Descripción]

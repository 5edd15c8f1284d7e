- name: a comment
  template: "## Описание\n<!-- Что меняется и зачем. -->\n\n## Развёртывание\n<!-- $each -->\n"
  cases:
    - name: asks everyone
      asked: [Описание, Развёртывание]
      each:
        - Опишите выкладку. Не удаляйте этот раздел.
        - Опишите выкладку. Пропустите эту строку.
        - Опишите выкладку и приложите инструкцию, если есть.
        - Опишите выкладку, особенно если будет перезапуск.
        - Если схема меняется, опишите миграцию. Иначе объясните причину.
        - Если схема меняется, опишите миграцию; если всё по-прежнему, напишите «нет».
    - name: makes the section optional
      asked: [Описание]
      each:
        - Любые подробности о выкладке.
        - Только при изменении схемы.
        - Опишите шаги при желании.
        - Можете описать здесь выкладку.
        - Опишите выкладку. Этот раздел необязателен.
        - Опишите выкладку. Пропустите этот раздел для опечаток.
        - Опишите выкладку. Этот раздел не нужен для опечаток.
        - Опишите миграцию. Только для изменений схемы.
        - Кто не трогал сервер может удалить этот раздел.
        - Если схема меняется, опишите миграцию.
        - При изменении схемы опишите миграцию.
        - Опишите любые ручные действия.
        - Этот раздел заполняет ревьюер.

- name: visible text
  template: "## Описание\n<!-- Что меняется и зачем. -->\n\n## Развёртывание\n\n$each\n"
  cases:
    - name: asks for words
      asked: [Описание, Развёртывание]
      each:
        - Объясните порядок выкладки этого изменения на боевые серверы нашей команды.
        - Шаги дежурного инженера во время выкладки этого изменения на серверы.
        - Как это изменение попадёт на боевые серверы нашей команды.
- name: a motivation that is left to the author
  template: "## Описание\n<!-- Что меняется и зачем. -->\n\n## Мотивация\n<!-- При необходимости объясните
    повод. -->\n"
  asked: [Описание]

- name: a note for all sections
  template: "<!-- Удалите ненужные разделы. -->\n\n## Описание\n<!-- Что меняется и зачем. -->\n\n##
    Развёртывание\n\n## Тестирование\n"
  roles: {Развёртывание: optional, Тестирование: optional}

- name: a note about what follows
  template: "## Описание\n<!-- Что меняется и зачем. -->\n\n## Тестирование\n\n<!-- Разделы ниже необязательны.
    -->\n\n## Развёртывание\n"
  asked: [Описание, Тестирование]

- name: a title
  template: "## Описание\n<!-- Что меняется и зачем. -->\n\n## $each\n"
  cases:
    - {name: that few need, roles: {$each: optional}, each: ["Скриншоты", "Видео", "Дополнительная информация",
        "Прочее", "Примечания", "Заметки", "Комментарии", "Ссылки", "Ревьюеры", "Для ревьюеров"]}
    - {name: of a checklist, roles: {$each: checklist}, each: ["Чек-лист"]}
    - {name: of a notice, roles: {$each: info}, each: ["Лицензия", "Шаблон"]}
    - {name: with a demand, roles: {$each: required}, each: ["Скриншоты (обязательно)"]}

- name: before and after are both wanted
  template: "## Описание\n<!-- Что меняется и зачем. -->\n\n## Тестирование\n\n### Было\n\n### Стало\n"
  asked: [Описание, Было, Стало]

- name: a remark in bold is no title
  template: "**Важно:** v2.\n\n**Описание**\n<!-- Что меняется и зачем. -->\n\n"
  asked: [Описание]

- name: an option that reads like an order is chosen
  verdict: pass
  cases:
    - name: under a prompt to choose
      template: "## Описание\n<!-- Что меняется и зачем. -->\n\n## Развёртывание\n<!-- Выберите одно.
        -->\n\n- Добавление функции\n- Добавление языка\n"
      body: "## Описание\nСортирует метки по дате.\n\n## Развёртывание\n- Добавление функции"
      statuses: {Развёртывание: filled}
    - name: under a title on the kind of change
      template: "## Описание\n<!-- Что меняется и зачем. -->\n\n## Тип изменения\n\n- Добавление функции\n\
        - Добавление языка\n"
      body: "## Описание\nСортирует метки по дате.\n\n## Тип изменения\n- Добавление функции"
      statuses: {Тип изменения: filled}

- name: English headings answer the same questions
  template: "<!-- Что меняется и зачем. -->\n\n## Изменения\n\n## Описание\n\n## Решение\n\n## Задача\n\
    \n## Цель\n\n## Документация\n\n## Риски\n\n## Совместимость\n\n## Проверка\n\n## Результаты тестов\n\
    \n## Примечания к выпуску\n\n"
  asked: [Изменения, Описание, Решение, Задача, Цель, Документация, Риски, Совместимость, Проверка,
    Результаты тестов, Примечания к выпуску]
  body: "## Release notes\nAll done.\n## Test results\nAll done.\n## Testing\nAll done.\n## Compatibility\nAll done.\n\
    ## Risks\nAll done.\n## Docs\nAll done.\n## Why\nAll done.\n## Ticket\nAll done.\n## Approach\nAll done.\n## Summary\n\
    All done.\n## Changes\nAll done.\n"
  findings: []
  verdict: pass

- name: one heading answers two questions
  template: "## Описание\n<!-- Что меняется и зачем. -->\n\n## Мотивация\n\n## Тестирование\n"
  body: "## Описание\nСортирует метки по дате.\n\n## Мотивация и тестирование\nСортирует метки по дате."
  findings: []
  verdict: pass

- name: opening text
  template: "## Описание\n<!-- Что меняется и зачем. -->\n"
  body: $each
  cases:
    - {name: is the summary, each: ["Сортирует метки по дате."], findings: ["misplaced-answer: Описание"],
      verdict: pass}
    - {name: says nothing, each: ["Не применимо", "Связано с #31", "## План тестирования\nСортирует
            метки по дате."], verdict: fail}

- name: under a question
  template: "## Описание\n<!-- Что меняется и зачем. -->\n\n## Тестирование\n"
  body: "## Описание\nСортирует метки по дате.\n\n## Тестирование\n$each"
  cases:
    - {name: an answer, each: ["Не применимо"], verdict: pass}
    - {name: no answer, each: ["Допишу позже", "Закрывает #31"], findings: ["empty-section: Тестирование"],
      verdict: fail}

- name: a box that a policy wants ticked
  template: "## Чек-лист\n\n- [ ] Тестирование\n"
  policy: {sections: {Чек-лист: {boxes: all}}}
  body: "Сортирует метки по дате.\n\n## Чек-лист\n- [ ] Тестирование ($each)"
  cases:
    - {name: is excused, each: ["Не применимо"], verdict: pass}
    - {name: is only refused, each: ["нет"], verdict: fail}

- name: common wordings
  template: "## Описание\n<!-- Что меняется и зачем. -->\n\n## Тестирование\n"
  cases:
    - name: of the summary's heading
      body: "## $each\nСортирует метки по дате.\n\n## Тестирование\nCI"
      each: ["Обзор", "Суть", "Что сделано", "Основные изменения"]
      findings: []
      verdict: pass
    - name: of the tests' heading
      body: "## Описание\nСортирует метки по дате.\n\n## $each\nCI"
      each: ["Как проверить", "Как протестировать", "Тесты"]
      findings: []
      verdict: pass
    - name: of a promise to answer later
      body: "## Описание\nСортирует метки по дате.\n\n## Тестирование\n$each"
      each: ["Позже", "В процессе", "В работе", "Будет позже"]
      verdict: fail
    - name: of a default that may stand
      template: "## Описание\n<!-- Что меняется и зачем. -->\n\n## Развёртывание\n\n$each\n"
      each: ["Нет", "Неприменимо", "Не требуется", "Отсутствует"]
      roles: {Развёртывание: optional}
    - name: of a hedge in a title
      template: "## Описание\n<!-- Что меняется и зачем. -->\n\n## Развёртывание ($each)\n"
      each: ["опционально", "необязательно", "по желанию", "при наличии", "по возможности", "по необходимости",
        "желательно"]
      asked: [Описание]


- name: a hedge that is joined to its request
  template: "## Описание\n<!-- Опишите изменения в этой ветке и зачем они нужны -->\n\n## Выкатка\n\
    <!-- Опишите план выкатки$each -->\n"
  each: [", но это необязательно."]
  asked: [Описание]

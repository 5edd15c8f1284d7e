- name: a comment
  template: "## 개요\n<!-- 이 브랜치에서 바뀐 점. -->\n\n## 배포\n<!-- $each -->\n"
  cases:
    - name: asks everyone
      asked: [개요, 배포]
      each:
        - 절차를 작성해 주세요. 이 섹션은 삭제하지 마세요.
        - 절차를 작성해 주세요. 주석은 생략해도 됩니다.
        - 절차를 작성하고 그리고 첨부할 자료가 있으면 올려 주세요.
        - 절차를 작성해 주세요, 특히 재시작하는 경우 자세히.
        - 스키마가 바뀌는 경우 이전 절차를 작성해 주세요. 없으면 이유를 적어 주세요.
        - 스키마가 바뀌는 경우 이전 절차를 작성해 주세요. 그대로인 경우 작성할 답은 "없음".
    - name: makes the section optional
      asked: [개요]
      each:
        - 필요하면 적어 주세요.
        - 스키마 변경 시 작성해 주세요.
        - 작성하지 않아도 됩니다.
        - 절차를 자유롭게 작성해 주세요.
        - 절차를 작성해 주세요. 이 섹션은 선택 사항입니다.
        - 절차를 작성해 주세요. 작은 수정은 이 섹션을 비워 두세요.
        - 절차를 작성해 주세요. 작은 수정은 이 섹션을 삭제해 주세요.
        - 이 섹션은 리뷰어가 작성합니다.
        - 스키마가 바뀌는 경우 이전 절차를 작성해 주세요.
- name: visible text
  template: "## 개요\n<!-- 이 브랜치에서 바뀐 점. -->\n\n## 배포\n\n$each\n"
  cases:
    - name: asks for words
      asked: [개요, 배포]
      each:
        - 이 변경을 운영 서버에 반영하는 순서와 담당자를 작성해 주세요.
        - 이 변경을 운영 서버에 누가 언제 어떻게 반영할 예정인지.
- name: a motivation that is left to the author
  template: "## 개요\n<!-- 이 브랜치에서 바뀐 점. -->\n\n## 배경\n<!-- 필요시 계기를 작성해 주세요. -->\n"
  asked: [개요]

- name: a note for all sections
  template: "<!-- 모든 항목은 선택 사항입니다. -->\n\n## 개요\n<!-- 이 브랜치에서 바뀐 점. -->\n\n## 배포\n\n## 테스트\n"
  roles: {배포: optional, 테스트: optional}

- name: a note about what follows
  template: "## 개요\n<!-- 이 브랜치에서 바뀐 점. -->\n\n## 테스트\n\n<!-- 아래 모든 항목은 선택 사항입니다. -->\n\n## 배포\n"
  asked: [개요, 테스트]

- name: a title
  template: "## 개요\n<!-- 이 브랜치에서 바뀐 점. -->\n\n## $each\n"
  cases:
    - {name: that few need, roles: {$each: optional}, each: ["스크린샷", "영상", "기타", "참고 사항", "비고", "추가
            정보", "리뷰어에게", "리뷰 요구사항", "리뷰 포인트"]}
    - {name: of a checklist, roles: {$each: checklist}, each: ["체크리스트"]}
    - {name: of a notice, roles: {$each: info}, each: ["라이선스", "템플릿"]}
    - {name: with a demand, roles: {$each: required}, each: ["스크린샷 (필수)"]}

- name: before and after are both wanted
  template: "## 개요\n<!-- 이 브랜치에서 바뀐 점. -->\n\n## 테스트\n\n### 변경 전\n\n### 변경 후\n"
  asked: [개요, 변경 전, 변경 후]

- name: a remark in bold is no title
  template: "**주의:** v2.\n\n**개요**\n<!-- 이 브랜치에서 바뀐 점. -->\n\n"
  asked: [개요]

- name: an option that reads like an order is chosen
  verdict: pass
  cases:
    - name: under a prompt to choose
      template: "## 개요\n<!-- 이 브랜치에서 바뀐 점. -->\n\n## 배포\n<!-- 하나를 선택해 주세요. -->\n\n- 설명 추가\n- 링크 수정\n"
      body: "## 개요\n태그를 날짜순으로 정렬합니다.\n\n## 배포\n- 설명 추가"
      statuses: {배포: filled}
    - name: under a title on the kind of change
      template: "## 개요\n<!-- 이 브랜치에서 바뀐 점. -->\n\n## 변경 유형\n\n- 설명 추가\n- 링크 수정\n"
      body: "## 개요\n태그를 날짜순으로 정렬합니다.\n\n## 변경 유형\n- 설명 추가"
      statuses: {변경 유형: filled}

- name: English headings answer the same questions
  template: "<!-- 이 브랜치에서 바뀐 점. -->\n\n## 작업 내용\n\n## 요약\n\n## 구현\n\n## 티켓\n\n## 목적\n\n## 문서\n\n## 위험\n\
    \n## 검증\n\n## 테스트 결과\n\n## 릴리스 노트\n\n"
  asked: [작업 내용, 요약, 구현, 티켓, 목적, 문서, 위험, 검증, 테스트 결과, 릴리스 노트]
  body: "## Release notes\nAll done.\n## Test results\nAll done.\n## Testing\nAll done.\n## Risks\nAll done.\n## Docs\n\
    All done.\n## Why\nAll done.\n## Ticket\nAll done.\n## Approach\nAll done.\n## Summary\nAll done.\n## Changes\nAll done.\n"
  findings: []
  verdict: pass

- name: one heading answers two questions
  template: "## 개요\n<!-- 이 브랜치에서 바뀐 점. -->\n\n## 배경\n\n## 테스트\n"
  body: "## 개요\n태그를 날짜순으로 정렬합니다.\n\n## 배경 및 테스트\n태그를 날짜순으로 정렬합니다."
  findings: []
  verdict: pass

- name: opening text
  template: "## 개요\n<!-- 이 브랜치에서 바뀐 점. -->\n"
  body: $each
  cases:
    - {name: is the summary, each: ["태그를 날짜순으로 정렬합니다."], findings: ["misplaced-answer: 개요"],
        verdict: pass}
    - {name: says nothing, each: ["해당 없음", "관련 이슈 #31", "## 테스트 방법\n태그를 날짜순으로 정렬합니다."], verdict:
        fail}

- name: under a question
  template: "## 개요\n<!-- 이 브랜치에서 바뀐 점. -->\n\n## 테스트\n"
  body: "## 개요\n태그를 날짜순으로 정렬합니다.\n\n## 테스트\n$each"
  cases:
    - {name: an answer, each: ["해당 없음"], verdict: pass}
    - {name: no answer, each: ["추후 작성"], findings: ["empty-section: 테스트"], verdict: fail}

- name: a box that a policy wants ticked
  template: "## 체크리스트\n\n- [ ] 테스트\n"
  policy: {sections: {체크리스트: {boxes: all}}}
  body: "태그를 날짜순으로 정렬합니다.\n\n## 체크리스트\n- [ ] 테스트 ($each)"
  cases:
    - {name: is excused, each: ["해당 없음"], verdict: pass}
    - {name: is only refused, each: ["아니요"], verdict: fail}

- name: common wordings
  template: "## 개요\n<!-- 이 브랜치에서 바뀐 점. -->\n\n## 테스트\n"
  cases:
    - name: of the summary's heading
      body: "## $each\n태그를 날짜순으로 정렬합니다.\n\n## 테스트\nCI"
      each: ["요약", "설명", "작업 내용", "변경 사항", "수정 사항"]
      findings: []
      verdict: pass
    - name: of the tests' heading
      body: "## 개요\n태그를 날짜순으로 정렬합니다.\n\n## $each\nCI"
      each: ["검증", "테스트 내용"]
      findings: []
      verdict: pass
    - name: of a promise to answer later
      body: "## 개요\n태그를 날짜순으로 정렬합니다.\n\n## 테스트\n$each"
      each: ["미정", "작성 예정", "작성 중", "추후 추가"]
      verdict: fail
    - name: of a default that may stand
      template: "## 개요\n<!-- 이 브랜치에서 바뀐 점. -->\n\n## 배포\n\n$each\n"
      each: ["없음", "없습니다", "해당 사항 없음"]
      roles: {배포: optional}
    - name: of a hedge in a title
      template: "## 개요\n<!-- 이 브랜치에서 바뀐 점. -->\n\n## 배포 ($each)\n"
      each: ["선택", "선택 사항", "생략 가능", "필요시", "있다면", "가능하면", "해당되면", "권장"]
      asked: [개요]


- name: a hedge that is joined to its request
  template: "## 개요\n<!-- 이번 변경 내용을 작성해 주세요 -->\n\n## 배포 계획\n<!-- 배포 계획을 작성해 주세요$each -->\n"
  each: [" (필수 아님)"]
  asked: [개요]

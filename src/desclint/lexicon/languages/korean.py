"""Korean."""

from desclint.lexicon.tags import PromptWord, Reply, TitleWord

PROMPTS: dict[PromptWord, str] = {
    "ask": "서술|작성|설명|적어|기재|첨부|기술|입력|요약|링크|나열",
    "question": "왜|무엇|어떤|어떻게",
    "choose": "체크|선택해|선택하",
    "remind": "잊지",
    "invite": "자유롭게",
    "remove": "삭제|지워",
    "skip": "생략|비워|않아도|안 쓰셔도|안 써도",
    "optional": "선택 사항|선택 $|생략 가능|옵션 $|^ 권장 $|필수 아님|필수가 아닙|필수는 아닙",
    "required": "필수",
    "only_needed": "경우에만|리뷰어가 작성|에서 채웁|담당자가 작성",
    "not_after": "하지 마|지 마|금지|할 수 없",
    "if": "경우|^ 만약|다면|있을 때|있을 시|변경 시|발생 시|때만|전용",
    "if_relevant": "있다면|있으면|필요시|필요한 경우|필요하다면|해당하는 경우|해당되는 경우"
    "|해당 시|있는 경우|있을 경우|불필요한|필요하면|가능하면|해당되면|해당하면|해당된다면|선택적",
    "if_so": "^ 그렇다면",
    "otherwise": "없다면|없으면|없는 경우",
    "nothing": "없음 $",
    "section": "섹션|항목",
    "sections": "모든 항목|모든 섹션|각 항목|없는 항목|없는 섹션|불필요한 항목|불필요한 섹션",
    "following": "아래|이하",
    "detail": "주석",
    "also": "그리고",
    "aside": "예를 들어|특히|^ 예 $|^ 예시",
}

TITLES: dict[TitleWord, str] = {
    "checklist": "체크리스트|확인 사항",
    "media": "스크린샷|캡처|영상|비디오|이미지|사진",
    "catch_all": "기타|참고|비고|추가 정보|추가 사항|추가 설명|질문|공유 사항",
    "kind": "유형|종류|타입",
    "release_note": "릴리스 노트|릴리즈 노트",
    "result": "테스트 결과",
    "test": "테스트|검증",
    "reviewers": "리뷰어|리뷰 요구|리뷰 포인트",
    "notice": "라이선스|규칙|가이드라인",
    "risk": "영향|위험",
    "docs": "문서",
    "state": "^ 변경 전 $|^ 변경 후 $",
    "category": "^ 추가 $|^ 수정 $",
    "why": "목적|동기|이유|배경",
    "issue": "이슈|티켓",
    "how": "구현|상세|세부",
    "summary": "개요|요약|설명",
    "what": "변경|작업|수정 사항|수정 내용",
    "page": "템플릿",
    "filler": "사항|내용|방법|관련|연관|된|번호|주요|점|범위",
    "joiner": "및",
    "callout": "^ 주의|^ 예시",
}

REPLIES: dict[Reply, str] = {
    "stand_in": "미정|추후 작성|작성 예정|작성 중|추후 추가",
    "not_applicable": "없음|해당 없음|없습니다|해당 사항 없음|아니요|아니오",
    "lead_in": "관련|이슈|참고",
    "refusal": "아니요|아니오",
    "pointer": "제목과 같음|제목과 동일",
}

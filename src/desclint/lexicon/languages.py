"""The words that desclint knows. A new language is one row of LANGUAGES.

Each field lists phrases, separated by `|`, in lower case and without punctuation ("n a" for N/A).
A phrase matches whole words anywhere in a text. `^` and `$` tie it to the start or the end, and a
final `*` allows any ending.
"""

from typing import NamedTuple


class Language(NamedTuple):
    # Cues in titles and prompts.
    optional: str  # says that something is optional
    required: str  # says that something is required
    if_relevant: str  # "if applicable": limits the request that it stands in
    only_needed: str  # limits the whole section, wherever it stands in the prompt
    condition: str  # opens any other condition
    reply: str  # "if so": a branch of the answer to a question
    otherwise: str  # the branch for when there is nothing to report
    invitation: str  # offers a place to write, without asking
    skip: str  # what one does to a section that is not needed
    section: str  # names the section itself
    smaller_part: str  # names something within it, which may be what one deletes
    reminder: str  # opens a reminder of something to do elsewhere
    never: str  # negates an instruction
    ask: str  # asks for the author's words
    tick: str  # asks for a box to be ticked
    also: str  # joins two requests
    aside: str  # what follows is an example or an emphasis, not a condition
    # Titles, by a word that they contain.
    catch_all: str
    media: str
    for_reviewers: str
    notice: str
    checklist: str
    # Titles that mean the same. These, and all below, match a whole text.
    summary: str
    purpose: str
    changes: str
    test: str
    issue: str
    # Answers.
    stand_in: str
    not_applicable: str
    # Titles of which a pull request uses only those that fit, as in a changelog.
    kind_of_change: str


LANGUAGES = {
    "English": Language(
        optional="optional|optionally|not mandatory|not required|nice to have|^ recommended"
        "|^ encouraged",
        required="required|mandatory|compulsory|not optional",
        if_relevant="if applicable|if any|if anything|if relevant|if appropriate|if needed"
        "|if necessary|if available|if possible|if required|if exists|if one exists|if it exists"
        "|if there is one|if there are any|if you have one|if useful|if helpful|if applies"
        "|if it applies|where applicable|when applicable|as applicable|where appropriate"
        "|when appropriate|as appropriate|where relevant|when relevant|as needed|when needed"
        "|where needed|when necessary|where necessary",
        only_needed="only needed|only required|only necessary|only applies|only applicable"
        "|only relevant|required only|needed only|only fill|only complete"
        "|in by the reviewer*|in by reviewer*|out by the reviewer*|out by reviewer*"
        "|in by a maintainer|in by maintainer*|in automatically|filled automatically",
        condition="if|unless|in case|only for|only when|only $|^ when|^ for|^ only|^ should you"
        "|^ should there",
        reply="^ if yes|^ if so|^ if that $|^ if it does|^ if no $|^ if not",
        otherwise="otherwise|if no|if not|if none|if nothing|were not|was not|did not|didn t"
        "|there is no|there are no|there are none|there isn t|or write|or put|or enter|or state"
        "|or say|or type|or explain|or n a|or none",
        invitation="^ feel free|^ please feel free|^ you can|^ you may|^ consider|^ any"
        "|^ anything|^ is there anything|^ are there any other",
        skip="remove|delete|removed|deleted|skip|skipped|omit|omitted|ignore|leave blank"
        "|leave empty|leave it blank|leave it empty|leave this blank|leave this empty|left blank"
        "|left empty|section blank|section empty|not needed|not necessary",
        section="section|sections|this part|this heading|headings|this field",
        smaller_part="comment|comments|line|lines|option|options|item|items|points|others|text"
        "|instructions|placeholder*",
        reminder="make sure|ensure|be sure|remember|don t forget|do not forget",
        never="do not|don t|never|must not|should not|not be",
        ask="describ*|explain*|summari*|provide|list|write|tell|outline|detail|clarify|specify"
        "|include|mention|link|paste|insert|enter|put|add|fill|give|state|say|show|demonstrate"
        "|replace|reference|indicate|share|attach|type|note|disclose|document|confirm|choose"
        "|select|pick|description|summary|explanation|overview|details|example|examples|e g"
        "|steps"
        "|instructions|tag|highlight|call out|short|brief|briefly"
        "|^ what|^ why|^ how|^ which",
        tick="check|tick|mark|x|box|boxes|checkbox*|checklist|select|choose|indicate|all that",
        also="and|and also|and then|and please",
        aside="especially|even if|even when|including|for example|for instance|e g|such as",
        catch_all="additional|^ other|^ others|other $|^ any|^ anything|there anything"
        "|anything else|misc|miscellaneous|^ further"
        "|^ extra|^ more|^ notes|^ note|^ comments|^ comment|remarks|special notes|general notes"
        "|references $|^ reference $|^ links $|^ link $|^ resources $|^ see also|related prs"
        "|linked prs|related pr $|related pull requests|related links|useful links|^ todo"
        "|^ todos|^ to do|follow up|follow ups|future work|open questions|^ cc $|^ etc $"
        "|^ tags $|^ tasks $",
        media="screenshot*|screen shot*|screencast*|screen recording*|screen capture*|recording*"
        "|video*|gif|gifs|image*|picture*|photo*|visuals|^ demo $|^ preview $|^ media $",
        for_reviewers="for reviewer*|for the reviewer*|to reviewer*|to the reviewer*"
        "|for your reviewer*|reviewer note*|reviewers note*|review notes|for review $"
        "|^ reviewers $|^ reviewer $|who can review|for maintainer*|maintainers only"
        "|maintainer note*|internal use|^ subscribers $|reviewer sign off|reviewer approval",
        notice="^ license $|^ licence $|^ licensing $|^ legal|license agreement|^ cla $"
        "|certificate of origin|code of conduct|reminder*|guidelines|guideline|^ thank*"
        "|^ welcome|by submitting|^ please read|^ read this|^ instructions $|^ important $"
        "|^ warning $|^ attention $|^ notice $|^ tip $|^ tips $|^ labels $|have fun|template*"
        "|need help|getting help|^ help $|^ commands $|bot commands"
        "|^ contributing $|^ title $|^ pr title|^ pull request title|^ pull request $|^ pr $",
        checklist="checklist*|check list|^ before submitting|^ before you submit"
        "|^ before merging|^ after submitting|^ after merging|^ before requesting"
        "|^ before your|definition of done",
        summary="summary|description|overview|tl dr|what|what does this pr do|what this pr does"
        "|pr description|pr summary|pull request description|describe your changes"
        "|summary of changes|summary of the change|summary of the changes|description of changes"
        "|description of change|description of the change|change summary|change description",
        purpose="purpose|motivation|why|rationale|objective|goal|motivation and context"
        "|why is this needed|why is this change needed|why are the changes needed"
        "|why are these changes needed|rationale for this change",
        changes="changes|modifications|what changed|what s changed|changes made|key changes"
        "|main changes|proposed changes|what was changed",
        test="test|tests|testing|test plan|testing plan|testing done|testing performed"
        "|how to test|how tested|how i tested|how it was tested|how was this tested"
        "|how was it tested|how has this been tested|how was this patch tested"
        "|how was this change tested|testing instructions|steps to test|verification|validation"
        "|manual testing|test strategy|testing strategy|tested|qa",
        issue="issue|related issue|linked issue|issue link|issue number|related ticket|ticket"
        "|reference issue|related issue s",
        stand_in="tbd|tba|tbc|wip|to do|fixme|work in progress|to be done|to be added"
        "|to be determined|to be written|to be added later|will add later|add later|coming soon"
        "|placeholder|fill me in|fill in|no response|lorem ipsum|xx|xxx|xxxx",
        not_applicable="n a|na|none|not applicable|no|nope|nil|nothing|not needed|not required"
        "|not relevant|not related|no need|does not apply|not tested|untested|no test|no tests",
        kind_of_change="added|changed|deprecated|removed|fixed|bug fix|bug fixes|bugfix|feature"
        "|features|new feature|new features",
    ),
    "Chinese": Language(
        optional="可选|选填|非必填|非必须|可選|選填|可不填",
        required="必填|必须填写",
        if_relevant="如有|若有|如适用|如果适用|如果有的话|如需要|如有必要|如適用",
        only_needed="时才需要|时需要填写",
        condition="如果|^ 若|^ 如涉及|^ 仅|^ 假如",
        reply="^ 如果是 $|^ 若是 $|^ 如是",
        otherwise="否则|如果没有|如无|若无|没有则|如没有|否則",
        invitation="^ 可以|^ 欢迎|^ 任何",
        skip="删除|删掉|跳过|忽略|留空|省略|刪除",
        section="部分|本节|此节|章节|此项|本项",
        smaller_part="注释|选项|此行",
        reminder="请确保|确保|别忘",
        never="不要|请勿|不得|請勿",
        ask="描述|说明|填写|列出|提供|简述|介绍|解释|写|附上|贴|說明|填寫|链接",
        tick="勾选|打勾|选择|自查|自检",
        also="并|并且|以及",
        aside="例如|比如|尤其",
        catch_all="其他|其它|备注|补充|附加|额外|参考|備註|補充",
        media="截图|录屏|效果图|截圖|视频",
        for_reviewers="审阅者|评审者|审查者|维护者",
        notice="许可|规则|规范|须知|感谢|提示|指南",
        checklist="清单|检查项|自查|检查列表",
        summary="描述|概述|摘要|简介|概要|说明",
        purpose="目的|动机|目标",
        changes="修改|变更|改动|修改内容|变更内容|改动内容",
        test="测试|测试计划|测试方法|验证|如何测试|測試",
        issue="相关 issue|关联 issue|相关问题",
        stand_in="待补充|待定|待填写|待完善|待办|稍后补充|待補充",
        not_applicable="无|無|不适用|不涉及|没有|暂无|否|不適用|无需",
        kind_of_change="新增|修复|移除",
    ),
    "Japanese": Language(
        optional="任意|省略可|オプション $",
        required="必須",
        if_relevant="あれば|必要に応じて|該当する場合|必要な場合|必要なら|可能であれば",
        only_needed="場合のみ",
        condition="場合|^ もし|際は",
        reply="^ はいの場合",
        otherwise="なければ|無ければ|ない場合|無い場合",
        invitation="ご自由に|助かります",
        skip="削除|省略|空欄|不要|スキップ",
        section="セクション|項目|この欄",
        smaller_part="コメント|この行",
        reminder="忘れずに",
        never="しないで|禁止",
        ask="記載|記入|説明|記述|書|貼|添付|リンク",
        tick="チェック|選択",
        also="また",
        aside="例えば|特に",
        catch_all="その他|備考|補足|参考|特記|メモ",
        media="スクリーンショット|スクショ|動画|画像|キャプチャ",
        for_reviewers="レビュアー|レビュワー|レビューポイント|見てほしい",
        notice="ライセンス|ルール|ガイドライン|お願い",
        checklist="チェックリスト|確認事項|チェック項目",
        summary="概要|内容|説明",
        purpose="目的|動機|理由",
        changes="変更内容|変更点|やったこと|対応内容",
        test="テスト|動作確認|確認方法|テスト方法|テスト内容",
        issue="関連 issue|関連する issue|チケット",
        stand_in="未定|後で書く|あとで書く|後で追記|作業中|未記入",
        not_applicable="なし|無し|特になし|該当なし|ありません|特にありません|いいえ",
        kind_of_change="追加|修正",
    ),
    "Korean": Language(
        optional="선택 사항|선택 $|^ 선택 $|생략 가능|옵션 $",
        required="필수",
        if_relevant="있다면|있으면|필요시|필요한 경우|해당하는 경우|해당되는 경우"
        "|해당 시|있는 경우",
        only_needed="경우에만",
        condition="경우|^ 만약|다면",
        reply="^ 그렇다면",
        otherwise="없다면|없으면|없는 경우",
        invitation="자유롭게",
        skip="삭제|생략|비워|지워",
        section="섹션|항목",
        smaller_part="주석",
        reminder="잊지",
        never="하지 마|금지",
        ask="작성|설명|적어|기재|첨부|기술|입력|요약|링크",
        tick="체크|선택",
        also="그리고",
        aside="예를 들어|특히",
        catch_all="기타|참고|비고|추가 정보|추가 사항|추가 설명|레퍼런스",
        media="스크린샷|화면 캡처|영상|비디오|이미지|사진",
        for_reviewers="리뷰어|리뷰 요구|리뷰 포인트|리뷰 요청",
        notice="라이선스|규칙|가이드라인",
        checklist="체크리스트|확인 사항",
        summary="개요|요약|설명",
        purpose="목적|동기",
        changes="변경 사항|변경 내용|작업 내용|작업 사항",
        test="테스트|테스트 방법|검증",
        issue="관련 이슈|연관된 이슈|이슈 번호|이슈",
        stand_in="미정|추후 작성|작성 예정|작성 중|추후 추가",
        not_applicable="없음|해당 없음|없습니다|해당 사항 없음|아니요|아니오",
        kind_of_change="추가|수정",
    ),
    "Spanish": Language(
        optional="opcional|opcionales|opcionalmente|no obligatorio",
        required="obligatorio|obligatoria|requerido|no es opcional",
        if_relevant="si aplica|si corresponde|si procede|si es necesario|si es aplicable"
        "|si los hay|si las hay|si existe|si es posible|si es relevante",
        only_needed="solo es necesario|solo aplica",
        condition="si|en caso de|^ cuando|^ solo",
        reply="^ si es así|^ en caso afirmativo",
        otherwise="si no|de lo contrario|en caso contrario|o escribe|o escriba",
        invitation="^ puedes|^ cualquier",
        skip="elimina|elimine|eliminar*|borra|borre|borrar*|omite|omita|omitir*|en blanco",
        section="sección|secciones|apartado",
        smaller_part="comentario*|línea*|opciones",
        reminder="asegúrate|asegúrese|recuerda|no olvides",
        never="no elimin*|no borr*",
        ask="describ*|explica|explique|indica|indique|resume|resuma|incluye|incluya|escrib*"
        "|enumer*|agreg*|añad*|adjunt*|proporcion*|detall*|enlaza|descripción|resumen",
        tick="marca|marque|casilla*|selecciona",
        also="y|e",
        aside="por ejemplo|especialmente|incluyendo",
        catch_all="adicional|adicionales|^ otros|^ otra|^ otras|^ notas|^ comentarios"
        "|observaciones|^ referencias",
        media="captura*|pantallazo*|imágenes|vídeo*",
        for_reviewers="revisor*",
        notice="^ licencia|^ gracias|recordatorio*|^ plantilla",
        checklist="lista de verificación|lista de comprobación|lista de control",
        summary="descripción|resumen",
        purpose="propósito|motivación|objetivo|por qué",
        changes="cambios|cambios realizados|modificaciones",
        test="pruebas|cómo probar|cómo se probó|cómo se ha probado|plan de pruebas",
        issue="issue relacionado|issues relacionados|incidencia relacionada",
        stand_in="pendiente|por hacer|por definir|por completar|en progreso|próximamente",
        not_applicable="no aplica|ninguno|ninguna|nada|no corresponde|no procede",
        kind_of_change="añadido|cambiado|eliminado|corregido",
    ),
    "Portuguese": Language(
        optional="opcional|opcionais|não obrigatório",
        required="obrigatório|obrigatória|não é opcional",
        if_relevant="se aplicável|se houver|se necessário|caso necessário|se possível|se existir"
        "|quando aplicável|se apropriado|caso aplicável|se relevante",
        only_needed="só é necessário|apenas necessário",
        condition="^ se|^ caso|^ quando|^ apenas|^ somente",
        reply="^ se sim|^ em caso afirmativo",
        otherwise="caso contrário|se não|senão|caso não|ou escreva",
        invitation="^ você pode|^ qualquer|^ fique à vontade",
        skip="remova|remover|removê|apag*|exclua|excluir|em branco",
        section="seção|secção|sessão|seções",
        smaller_part="comentário*|linha*|opções",
        reminder="certifique|lembre|não esqueça",
        never="não remova|não apague|não exclua",
        ask="descrev*|explique|informe|liste|inclua|escrev*|adicione|coloque|insira|forneça"
        "|anexe|descrição|resumo",
        tick="marque|selecione",
        also="e",
        aside="por exemplo|especialmente|incluindo",
        catch_all="adicionais|^ outros|^ outras|observações|^ comentários|^ referências",
        media="prints|print $|imagens|evidências",
        for_reviewers="revisores",
        notice="^ licença|^ obrigad*|lembrete*",
        checklist="lista de verificação",
        summary="descrição|resumo",
        purpose="motivação|por que",
        changes="mudanças|alterações|o que foi feito|modificações",
        test="testes|como testar|como foi testado",
        issue="issue relacionada|issues relacionadas",
        stand_in="a fazer|pendente|a definir|em andamento|em breve",
        not_applicable="não se aplica|não aplicável|nenhum|nenhuma|não",
        kind_of_change="adicionado|alterado|removido|corrigido",
    ),
    "French": Language(
        optional="facultatif|facultative|facultatifs|facultatives|optionnel*",
        required="obligatoire|requis|pas facultati*",
        if_relevant="le cas échéant|si applicable|si nécessaire|si besoin|si pertinent"
        "|si possible|s il y a lieu|si approprié",
        only_needed="uniquement nécessaire|nécessaire uniquement",
        condition="si|s il y a|^ en cas de|^ lorsque|^ uniquement",
        reply="^ si oui",
        otherwise="sinon|si non|si aucun*|ou écrivez|ou indiquez",
        invitation="^ vous pouvez|^ n hésitez pas|^ toute",
        skip="supprim*|retirez|ignorez|laissez vide|laisser vide",
        section="section|partie|rubrique",
        smaller_part="commentaire*|ligne*",
        reminder="assurez vous|n oubliez pas|pensez à",
        never="ne pas|ne supprimez",
        ask="décri*|expliqu*|indiqu*|listez|lister|résum*|ajout*|précis*|écri*|fourni*|joign*"
        "|mentionn*",
        tick="coch*|sélectionn*",
        also="et",
        aside="par exemple|notamment|y compris",
        catch_all="complémentaire*|supplémentaire*|^ autre*|remarques|^ commentaires|^ références",
        media="capture d écran|captures d écran",
        for_reviewers="relecteur*|réviseur*",
        notice="^ merci|^ rappel*|^ modèle",
        checklist="liste de contrôle|liste de vérification",
        summary="résumé",
        purpose="objectif|pourquoi|but",
        changes="changements|modifications apportées",
        test="comment tester|tests effectués|vérification",
        issue="ticket lié|issue liée|issues liées",
        stand_in="à faire|à compléter|à venir|à définir|en cours|a faire",
        not_applicable="sans objet|non applicable|aucun|aucune|néant|rien|non|s o|ras",
        kind_of_change="ajouté|modifié|supprimé|corrigé",
    ),
    "German": Language(
        optional="optionale|optionaler|freiwillig|nicht erforderlich",
        required="pflichtfeld|erforderlich|verpflichtend|nicht optional",
        if_relevant="falls zutreffend|falls vorhanden|falls nötig|falls relevant|wenn zutreffend"
        "|wenn vorhanden|wenn nötig|wenn möglich|gegebenenfalls|ggf|bei bedarf"
        "|falls erforderlich|sofern vorhanden",
        only_needed="nur nötig|nur erforderlich|nur relevant",
        condition="falls|wenn|sofern|^ nur",
        reply="^ wenn ja|^ falls ja",
        otherwise="ansonsten|andernfalls|sonst|falls nicht|wenn nicht|falls kein*|wenn kein*",
        invitation="^ du kannst|^ sie können|^ gerne",
        skip="lösch*|gelöscht|entfern*|leer lassen|weglassen|überspring*",
        section="abschnitt*",
        smaller_part="kommentar*|zeile*",
        reminder="stelle sicher|stellen sie sicher|denk daran",
        never="nicht löschen|nicht entfernen",
        ask="beschreib*|erklär*|erläuter*|nenne*|angeben|gib|füge*|verlink*|schreib*|zusammenfass*",
        tick="ankreuzen|abhaken|auswählen",
        also="und",
        aside="zum beispiel|z b|insbesondere",
        catch_all="zusätzlich*|^ weitere*|sonstige*|anmerkungen|^ hinweise|^ kommentare"
        "|^ referenzen",
        media="bildschirmfoto*|bilder",
        for_reviewers="für reviewer|für prüfer",
        notice="^ lizenz|^ danke|erinnerung|^ vorlage",
        checklist="checkliste|prüfliste",
        summary="beschreibung|zusammenfassung|überblick",
        purpose="zweck|ziel|warum",
        changes="änderungen",
        test="testplan|wie wurde getestet|testanleitung",
        issue="zugehöriges issue|verwandte issues",
        stand_in="folgt|folgt noch|kommt noch|in arbeit|ausstehend|noch offen",
        not_applicable="nicht zutreffend|entfällt|keine|kein|nein|nichts|k a|trifft nicht zu",
        kind_of_change="hinzugefügt|geändert|entfernt|behoben",
    ),
}

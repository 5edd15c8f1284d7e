- name: a comment
  template: "## 概要\n<!-- このブランチの変更について。 -->\n\n## デプロイ\n<!-- $each -->\n"
  cases:
    - name: asks everyone
      asked: [概要, デプロイ]
      each:
        - 手順を記載してください。このセクションは削除しないでください。
        - 手順を記載してください。この行は省略できます。
        - 手順を記載し、また添付できる資料があれば貼ってください。
        - 手順を記載してください、特に再起動する場合は詳しく。
        - スキーマを変える場合は移行を記載してください。なければ理由を記載してください。
        - スキーマを変える場合は移行を記載してください。変えない際は記入欄に「なし」。
        - 移行があれば記載してください。なければ「なし」と記載してください。
    - name: makes the section optional
      asked: [概要]
      each:
        - 特になければ空欄で構いません。
        - DB を変更するときは手順を書いてください。
        - 記載は任意です。
        - 手順をご自由に記載してください。
        - 手順を記載してください。この欄は任意です。
        - 手順を記載してください。軽微な修正ではこの欄を省略できます。
        - 手順を記載してください。軽微な修正ではこの欄を削除できます。
        - スキーマを変える場合は移行を記載してください。
- name: visible text
  template: "## 概要\n<!-- このブランチの変更について。 -->\n\n## デプロイ\n\n$each\n"
  cases:
    - name: asks for words
      asked: [概要, デプロイ]
      each:
        - この変更を本番のサーバーへ反映する順番と担当者を記載してください。
        - この変更を本番のサーバーへどの順番で誰が反映するのかについて。
- name: a motivation that is left to the author
  template: "## 概要\n<!-- このブランチの変更について。 -->\n\n## 背景\n<!-- 必要に応じて、きっかけを記載してください。 -->\n"
  asked: [概要]

- name: a note for all sections
  template: "<!-- 各項目は任意です。 -->\n\n## 概要\n<!-- このブランチの変更について。 -->\n\n## デプロイ\n\n## 動作確認\n"
  roles: {デプロイ: optional, 動作確認: optional}

- name: a note about what follows
  template: "## 概要\n<!-- このブランチの変更について。 -->\n\n## 動作確認\n\n<!-- 以下の各項目は任意です。 -->\n\n## デプロイ\n"
  asked: [概要, 動作確認]

- name: a title
  template: "## 概要\n<!-- このブランチの変更について。 -->\n\n## $each\n"
  cases:
    - {name: that few need, roles: {$each: optional}, each: ["スクリーンショット", "動画", "備考", "その他", "補足", "参考資料",
        "特記事項", "メモ", "やらないこと", "レビュアーへ", "レビュー観点"]}
    - {name: of a checklist, roles: {$each: checklist}, each: ["チェックリスト"]}
    - {name: of a notice, roles: {$each: info}, each: ["ライセンス", "テンプレート"]}
    - {name: with a demand, roles: {$each: required}, each: ["スクリーンショット（必須）"]}

- name: before and after are both wanted
  template: "## 概要\n<!-- このブランチの変更について。 -->\n\n## 動作確認\n\n### 変更前\n\n### 変更後\n"
  asked: [概要, 変更前, 変更後]

- name: a remark in bold is no title
  template: "**注意：** v2.\n\n**概要**\n<!-- このブランチの変更について。 -->\n\n"
  asked: [概要]

- name: an option that reads like an order is chosen
  verdict: pass
  cases:
    - name: under a prompt to choose
      template: "## 概要\n<!-- このブランチの変更について。 -->\n\n## デプロイ\n<!-- 一つ選択してください。 -->\n\n- 説明の追加\n- リンクの修正\n"
      body: "## 概要\nタグを日付順に並べます。\n\n## デプロイ\n- 説明の追加"
      statuses: {デプロイ: filled}
    - name: under a title on the kind of change
      template: "## 概要\n<!-- このブランチの変更について。 -->\n\n## 変更の種類\n\n- 説明の追加\n- リンクの修正\n"
      body: "## 概要\nタグを日付順に並べます。\n\n## 変更の種類\n- 説明の追加"
      statuses: {変更の種類: filled}

- name: English headings answer the same questions
  template: "<!-- このブランチの変更について。 -->\n\n## やったこと\n\n## 説明\n\n## 方針\n\n## チケット\n\n## 理由\n\n## ドキュメント\n\
    \n## リスク\n\n## 互換性\n\n## 検証\n\n## テスト結果\n\n## リリースノート\n\n"
  asked: [やったこと, 説明, 方針, チケット, 理由, ドキュメント, リスク, 互換性, 検証, テスト結果, リリースノート]
  body: "## Release notes\nAll done.\n## Test results\nAll done.\n## Testing\nAll done.\n## Compatibility\nAll done.\n\
    ## Risks\nAll done.\n## Docs\nAll done.\n## Why\nAll done.\n## Ticket\nAll done.\n## Approach\nAll done.\n## Summary\n\
    All done.\n## Changes\nAll done.\n"
  findings: []
  verdict: pass

- name: one heading answers two questions
  template: "## 概要\n<!-- このブランチの変更について。 -->\n\n## 背景\n\n## 動作確認\n"
  body: "## 概要\nタグを日付順に並べます。\n\n## 背景と動作確認\nタグを日付順に並べます。"
  findings: []
  verdict: pass

- name: opening text
  template: "## 概要\n<!-- このブランチの変更について。 -->\n"
  body: $each
  cases:
    - {name: is the summary, each: ["タグを日付順に並べます。"], findings: ["misplaced-answer: 概要"], verdict:
        pass}
    - {name: says nothing, each: ["特になし", "関連チケット #31", "## テスト手順\nタグを日付順に並べます。"], verdict: fail}

- name: under a question
  template: "## 概要\n<!-- このブランチの変更について。 -->\n\n## 動作確認\n"
  body: "## 概要\nタグを日付順に並べます。\n\n## 動作確認\n$each"
  cases:
    - {name: an answer, each: ["特になし"], verdict: pass}
    - {name: no answer, each: ["後で書く"], findings: ["empty-section: 動作確認"], verdict: fail}

- name: a box that a policy wants ticked
  template: "## チェックリスト\n\n- [ ] 動作確認\n"
  policy: {sections: {チェックリスト: {boxes: all}}}
  body: "タグを日付順に並べます。\n\n## チェックリスト\n- [ ] 動作確認 ($each)"
  cases:
    - {name: is excused, each: ["特になし"], verdict: pass}
    - {name: is only refused, each: ["いいえ"], verdict: fail}

- name: common wordings
  template: "## 概要\n<!-- このブランチの変更について。 -->\n\n## 動作確認\n"
  cases:
    - name: of the summary's heading
      body: "## $each\nタグを日付順に並べます。\n\n## 動作確認\nCI"
      each: ["説明", "変更内容", "やったこと", "対応内容", "作業内容"]
      findings: []
      verdict: pass
    - name: of the tests' heading
      body: "## 概要\nタグを日付順に並べます。\n\n## $each\nCI"
      each: ["テスト", "確認方法", "確認手順", "確認したこと", "検証"]
      findings: []
      verdict: pass
    - name: of a promise to answer later
      body: "## 概要\nタグを日付順に並べます。\n\n## 動作確認\n$each"
      each: ["未定", "あとで書く", "後で追記", "作業中"]
      verdict: fail
    - name: of a default that may stand
      template: "## 概要\n<!-- このブランチの変更について。 -->\n\n## デプロイ\n\n$each\n"
      each: ["なし", "無し", "該当なし", "ありません", "特にありません"]
      roles: {デプロイ: optional}
    - name: of a hedge in a title
      template: "## 概要\n<!-- このブランチの変更について。 -->\n\n## デプロイ ($each)\n"
      each: ["任意", "省略可", "あれば", "必要に応じて", "該当する場合", "できれば", "可能なら", "必要に応じ", "推奨"]
      asked: [概要]


- name: a word that only holds the characters of a condition
  template: "## 概要\n\n## デプロイ\n<!-- $each手順を書いてください。 -->\n"
  each: [実際に行った, 同時に行う, 適用ならびに復旧の]
  asked: [概要, デプロイ]

- name: a hedge that is joined to its request
  template: "## 概要\n<!-- この変更の内容を書いてください -->\n\n## デプロイ手順\n<!-- デプロイ手順を書いてください$each -->\n"
  each: ["（必須ではありません）", "。なくてもOK", "（スキーマ変更時のみ）", "（スキーマを変更する場合）"]
  asked: [概要]

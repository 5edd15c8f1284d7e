- name: a comment
  template: "## 概述\n<!-- 请讲一讲这个分支的变化。 -->\n\n## 部署\n<!-- $each -->\n"
  cases:
    - name: asks everyone
      asked: [概述, 部署]
      each:
        - 描述上线步骤。请勿删除本节。
        - 描述上线步骤。忽略此行。
        - 描述上线步骤并附上手册（如有）。
        - 描述上线步骤，尤其是如果需要重启。
        - 如果表结构有变，描述迁移。否则说明原因。
        - 如果表结构有变，描述迁移；如果一切照旧，填写“无”。
    - name: makes the section optional
      asked: [概述]
      each:
        - 涉及数据库时请说明。
        - 没有可不填。
        - 视情况填写。
        - 欢迎在这里描述上线步骤。
        - 描述上线步骤。本节为选填。
        - 描述上线步骤。小改动可跳过本节。
        - 描述上线步骤。小改动可删除本节。
        - 描述迁移。表结构有变时必填。
        - 如果表结构有变，描述迁移。
- name: visible text
  template: "## 概述\n<!-- 请讲一讲这个分支的变化。 -->\n\n## 部署\n\n$each\n"
  cases:
    - name: asks for words
      asked: [概述, 部署]
      each:
        - 说明这次改动上线到生产服务器的先后顺序和负责人。
        - 这次改动如何上线到生产环境的各台服务器上去。
- name: a motivation that is left to the author
  template: "## 概述\n<!-- 请讲一讲这个分支的变化。 -->\n\n## 动机\n<!-- 如有必要，说明起因。 -->\n"
  asked: [概述]

- name: a note for all sections
  template: "<!-- 请删除不适用的章节。 -->\n\n## 概述\n<!-- 请讲一讲这个分支的变化。 -->\n\n## 部署\n\n## 测试\n"
  roles: {部署: optional, 测试: optional}

- name: a note about what follows
  template: "## 概述\n<!-- 请讲一讲这个分支的变化。 -->\n\n## 测试\n\n<!-- 以下各部分均为选填。 -->\n\n## 部署\n"
  asked: [概述, 测试]

- name: a title
  template: "## 概述\n<!-- 请讲一讲这个分支的变化。 -->\n\n## $each\n"
  cases:
    - {name: that few need, roles: {$each: optional}, each: ["截图", "录屏", "效果图", "其他信息", "备注", "补充说明",
        "附加信息", "参考资料", "截圖", "致审阅者"]}
    - {name: of a checklist, roles: {$each: checklist}, each: ["自查清单"]}
    - {name: of a notice, roles: {$each: info}, each: ["模板"]}
    - {name: with a demand, roles: {$each: required}, each: ["截图（必填）"]}

- name: before and after are both wanted
  template: "## 概述\n<!-- 请讲一讲这个分支的变化。 -->\n\n## 测试\n\n### 修改前\n\n### 修改后\n"
  asked: [概述, 修改前, 修改后]

- name: a remark in bold is no title
  template: "**注意：** v2.\n\n**概述**\n<!-- 请讲一讲这个分支的变化。 -->\n\n"
  asked: [概述]

- name: an option that reads like an order is chosen
  verdict: pass
  cases:
    - name: under a prompt to choose
      template: "## 概述\n<!-- 请讲一讲这个分支的变化。 -->\n\n## 部署\n<!-- 选择一项。 -->\n\n- 添加功能\n- 补充文档\n"
      body: "## 概述\n按日期对标签排序。\n\n## 部署\n- 添加功能"
      statuses: {部署: filled}
    - name: under a title on the kind of change
      template: "## 概述\n<!-- 请讲一讲这个分支的变化。 -->\n\n## 变更类型\n\n- 添加功能\n- 补充文档\n"
      body: "## 概述\n按日期对标签排序。\n\n## 变更类型\n- 添加功能"
      statuses: {变更类型: filled}

- name: English headings answer the same questions
  template: "<!-- 请讲一讲这个分支的变化。 -->\n\n## 改动\n\n## 摘要\n\n## 方案\n\n## 工单\n\n## 动机\n\n## 文档\n\n## 风险\n\n\
    ## 兼容性\n\n## 验证\n\n## 测试结果\n\n## 发布说明\n\n"
  asked: [改动, 摘要, 方案, 工单, 动机, 文档, 风险, 兼容性, 验证, 测试结果, 发布说明]
  body: "## Release notes\nAll done.\n## Test results\nAll done.\n## Testing\nAll done.\n## Compatibility\nAll done.\n\
    ## Risks\nAll done.\n## Docs\nAll done.\n## Why\nAll done.\n## Ticket\nAll done.\n## Approach\nAll done.\n## Summary\n\
    All done.\n## Changes\nAll done.\n"
  findings: []
  verdict: pass

- name: one heading answers two questions
  template: "## 概述\n<!-- 请讲一讲这个分支的变化。 -->\n\n## 动机\n\n## 测试\n"
  body: "## 概述\n按日期对标签排序。\n\n## 动机和测试\n按日期对标签排序。"
  findings: []
  verdict: pass

- name: opening text
  template: "## 概述\n<!-- 请讲一讲这个分支的变化。 -->\n"
  body: $each
  cases:
    - {name: is the summary, each: ["按日期对标签排序。"], findings: ["misplaced-answer: 概述"], verdict:
        pass}
    - {name: says nothing, each: ["不涉及", "详见 #31，谢谢", "## 测试方法\n按日期对标签排序。"], verdict: fail}

- name: under a question
  template: "## 概述\n<!-- 请讲一讲这个分支的变化。 -->\n\n## 测试\n"
  body: "## 概述\n按日期对标签排序。\n\n## 测试\n$each"
  cases:
    - {name: an answer, each: ["不涉及"], verdict: pass}
    - {name: no answer, each: ["待补充", "关闭 #31"], findings: ["empty-section: 测试"], verdict: fail}

- name: a box that a policy wants ticked
  template: "## 自查清单\n\n- [ ] 测试\n"
  policy: {sections: {自查清单: {boxes: all}}}
  body: "按日期对标签排序。\n\n## 自查清单\n- [ ] 测试 ($each)"
  cases:
    - {name: is excused, each: ["不涉及"], verdict: pass}
    - {name: is only refused, each: ["否"], verdict: fail}

- name: common wordings
  template: "## 概述\n<!-- 请讲一讲这个分支的变化。 -->\n\n## 测试\n"
  cases:
    - name: of the summary's heading
      body: "## $each\n按日期对标签排序。\n\n## 测试\nCI"
      each: ["描述", "摘要", "简介", "变更说明", "做了什么", "主要改动", "修改内容"]
      findings: []
      verdict: pass
    - name: of the tests' heading
      body: "## 概述\n按日期对标签排序。\n\n## $each\nCI"
      each: ["验证方法", "自测", "如何测试", "测试情况", "測試"]
      findings: []
      verdict: pass
    - name: of a promise to answer later
      body: "## 概述\n按日期对标签排序。\n\n## 测试\n$each"
      each: ["待定", "待填写", "待完善", "稍后补充"]
      verdict: fail
    - name: of a default that may stand
      template: "## 概述\n<!-- 请讲一讲这个分支的变化。 -->\n\n## 部署\n\n$each\n"
      each: ["无", "暂无", "不适用", "没有", "無", "无需"]
      roles: {部署: optional}
    - name: of a hedge in a title
      template: "## 概述\n<!-- 请讲一讲这个分支的变化。 -->\n\n## 部署 ($each)\n"
      each: ["可选", "选填", "非必填", "如有", "如适用", "可選", "按需", "必要时", "非必需"]
      asked: [概述]


- name: a record of the changes is not about one area
  template: "## 概述\n\n## $each\n"
  each: [变更记录, 更新记录]
  asked: [概述, $each]

- name: a hedge that is joined to its request
  template: "## 描述\n<!-- 请描述本次修改的内容 -->\n\n## 上线计划\n<!-- 请描述上线计划$each -->\n"
  each: ["，没有可删除", "（无则删除）"]
  asked: [描述]

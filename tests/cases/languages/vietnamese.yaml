- name: a comment
  template: "## Mô tả\n<!-- Kể về những thay đổi của nhánh này. -->\n\n## Triển khai\n<!-- $each -->\n"
  cases:
    - name: asks everyone
      asked: [Mô tả, Triển khai]
      each:
        - Mô tả việc triển khai. Đừng xóa phần này.
        - Mô tả việc triển khai. Bỏ qua dòng này.
        - Mô tả việc triển khai và đính kèm sổ tay nếu có.
        - Mô tả việc triển khai, đặc biệt nếu phải khởi động lại.
        - Nếu lược đồ đổi, mô tả cách chuyển. Nếu không, giải thích lý do.
        - Nếu lược đồ đổi, mô tả cách chuyển; nếu vẫn như cũ, ghi "không có".
    - name: makes the section optional
      asked: [Mô tả]
      each:
        - Bất kỳ chi tiết nào về triển khai.
        - Chỉ khi thay đổi cơ sở dữ liệu.
        - Ghi các bước khi cần.
        - Mô tả việc triển khai. Phần này là tùy chọn.
        - Mô tả việc triển khai. Bỏ qua phần này với lỗi nhỏ.
        - Mô tả việc triển khai. Phần này không cần thiết với lỗi nhỏ.
        - Ai không sửa máy chủ có thể xóa phần này.
        - Nếu lược đồ đổi, mô tả cách chuyển.
        - Khi lược đồ đổi, mô tả cách chuyển.
        - Liệt kê bất kỳ bước thủ công nào.

- name: visible text
  template: "## Mô tả\n<!-- Kể về những thay đổi của nhánh này. -->\n\n## Triển khai\n\n$each\n"
  cases:
    - name: asks for words
      asked: [Mô tả, Triển khai]
      each:
        - Giải thích cách thay đổi này lên tới máy chủ.
        - Thay đổi này lên tới máy chủ như thế nào.
- name: a motivation that is left to the author
  template: "## Mô tả\n<!-- Kể về những thay đổi của nhánh này. -->\n\n## Lý do\n<!-- Nếu cần, giải
    thích nguồn gốc. -->\n"
  asked: [Mô tả]

- name: a note for all sections
  template: "<!-- Xóa các phần không áp dụng. -->\n\n## Mô tả\n<!-- Kể về những thay đổi của nhánh này.
    -->\n\n## Triển khai\n\n## Kiểm thử\n"
  roles: {Triển khai: optional, Kiểm thử: optional}

- name: a note about what follows
  template: "## Mô tả\n<!-- Kể về những thay đổi của nhánh này. -->\n\n## Kiểm thử\n\n<!-- Các phần
    bên dưới là tùy chọn. -->\n\n## Triển khai\n"
  asked: [Mô tả, Kiểm thử]

- name: a title
  template: "## Mô tả\n<!-- Kể về những thay đổi của nhánh này. -->\n\n## $each\n"
  cases:
    - {name: that few need, roles: {$each: optional}, each: ["Ảnh chụp", "Ghi chú", "Thông tin bổ sung",
        "Thông tin thêm", "Tham khảo", "Lưu ý"]}
    - {name: of a checklist, roles: {$each: checklist}, each: ["Danh sách kiểm tra"]}
    - {name: of a notice, roles: {$each: info}, each: ["Giấy phép", "Mẫu"]}
    - {name: with a demand, roles: {$each: required}, each: ["Hình ảnh (bắt buộc)"]}

- name: before and after are both wanted
  template: "## Mô tả\n<!-- Kể về những thay đổi của nhánh này. -->\n\n## Kiểm thử\n\n### Trước\n\n\
    ### Sau\n"
  asked: [Mô tả, Trước, Sau]

- name: a remark in bold is no title
  template: "**Chú ý:** v2.\n\n**Mô tả**\n<!-- Kể về những thay đổi của nhánh này. -->\n\n"
  asked: [Mô tả]

- name: an option that reads like an order is chosen
  verdict: pass
  cases:
    - name: under a prompt to choose
      template: "## Mô tả\n<!-- Kể về những thay đổi của nhánh này. -->\n\n## Triển khai\n<!-- Chọn
        một. -->\n\n- Thêm tính năng\n- Viết tài liệu\n"
      body: "## Mô tả\nSắp xếp nhãn theo ngày.\n\n## Triển khai\n- Thêm tính năng"
      statuses: {Triển khai: filled}
    - name: under a title on the kind of change
      template: "## Mô tả\n<!-- Kể về những thay đổi của nhánh này. -->\n\n## Loại thay đổi\n\n- Thêm
        tính năng\n- Viết tài liệu\n"
      body: "## Mô tả\nSắp xếp nhãn theo ngày.\n\n## Loại thay đổi\n- Thêm tính năng"
      statuses: {Loại thay đổi: filled}

- name: English headings answer the same questions
  template: "<!-- Kể về những thay đổi của nhánh này. -->\n\n## Thay đổi\n\n## Tóm tắt\n\n## Giải pháp\n\
    \n## Nhiệm vụ\n\n## Mục đích\n\n## Tài liệu\n\n## Rủi ro\n\n## Kiểm tra\n\n## Kết quả kiểm thử\n\
    \n## Ghi chú phát hành\n\n"
  asked: [Thay đổi, Tóm tắt, Giải pháp, Nhiệm vụ, Mục đích, Tài liệu, Rủi ro, Kiểm tra, Kết quả
        kiểm thử, Ghi chú phát hành]
  body: "## Release notes\nAll done.\n## Test results\nAll done.\n## Testing\nAll done.\n## Risks\n\
    All done.\n## Docs\nAll done.\n## Why\nAll done.\n## Ticket\nAll done.\n## Approach\nAll done.\n\
    ## Summary\nAll done.\n## Changes\nAll done.\n"
  findings: []
  verdict: pass

- name: one heading answers two questions
  template: "## Mô tả\n<!-- Kể về những thay đổi của nhánh này. -->\n\n## Lý do\n\n## Kiểm thử\n"
  body: "## Mô tả\nSắp xếp nhãn theo ngày.\n\n## Lý do và kiểm thử\nSắp xếp nhãn theo ngày."
  findings: []
  verdict: pass

- name: opening text
  template: "## Mô tả\n<!-- Kể về những thay đổi của nhánh này. -->\n"
  body: $each
  cases:
    - {name: is the summary, each: ["Sắp xếp nhãn theo ngày."], findings: ["misplaced-answer: Mô tả"],
      verdict: pass}
    - {name: says nothing, each: ["Không áp dụng", "Liên quan đến #31", "## Cách kiểm thử\nSắp xếp nhãn
            theo ngày."], verdict: fail}

- name: under a question
  template: "## Mô tả\n<!-- Kể về những thay đổi của nhánh này. -->\n\n## Kiểm thử\n"
  body: "## Mô tả\nSắp xếp nhãn theo ngày.\n\n## Kiểm thử\n$each"
  cases:
    - {name: an answer, each: ["Không áp dụng"], verdict: pass}
    - {name: no answer, each: ["Bổ sung sau", "Đóng #31"], findings: ["empty-section: Kiểm thử"],
        verdict: fail}

- name: a box that a policy wants ticked
  template: "## Danh sách kiểm tra\n\n- [ ] Kiểm thử\n"
  policy: {sections: {Danh sách kiểm tra: {boxes: all}}}
  body: "Sắp xếp nhãn theo ngày.\n\n## Danh sách kiểm tra\n- [ ] Kiểm thử ($each)"
  cases:
    - {name: is excused, each: ["Không áp dụng"], verdict: pass}
    - {name: is only refused, each: ["không"], verdict: fail}

- name: common wordings
  template: "## Mô tả\n<!-- Kể về những thay đổi của nhánh này. -->\n\n## Kiểm thử\n"
  cases:
    - name: of the summary's heading
      body: "## $each\nSắp xếp nhãn theo ngày.\n\n## Kiểm thử\nCI"
      each: ["Tóm tắt", "Tổng quan", "Các thay đổi chính", "Nội dung thay đổi"]
      findings: []
      verdict: pass
    - name: of the tests' heading
      body: "## Mô tả\nSắp xếp nhãn theo ngày.\n\n## $each\nCI"
      each: ["Kiểm tra", "Hướng dẫn kiểm thử"]
      findings: []
      verdict: pass
    - name: of a promise to answer later
      body: "## Mô tả\nSắp xếp nhãn theo ngày.\n\n## Kiểm thử\n$each"
      each: ["Cập nhật sau", "Đang làm"]
      verdict: fail
    - name: of a default that may stand
      template: "## Mô tả\n<!-- Kể về những thay đổi của nhánh này. -->\n\n## Triển khai\n\n$each\n"
      each: ["Không", "Không có"]
      roles: {Triển khai: optional}
    - name: of a hedge in a title
      template: "## Mô tả\n<!-- Kể về những thay đổi của nhánh này. -->\n\n## Triển khai ($each)\n"
      each: ["tùy chọn", "tuỳ chọn", "nếu có", "không bắt buộc", "khi cần", "khuyến khích"]
      asked: [Mô tả]


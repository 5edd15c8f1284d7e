"""Vietnamese."""

from desclint.lexicon.tags import PromptWord, Reply, TitleWord

PROMPTS: dict[PromptWord, str] = {
    "ask": "mô tả|giải thích|liệt kê|tóm tắt|thêm|ghi|viết|điền|nêu|đính kèm|cung cấp|đưa ra|chèn"
    "|dán|chỉ ra",
    "question": "tại sao|gì $",
    "choose": "đánh dấu|chọn",
    "remind": "đảm bảo|đừng quên",
    "invite": "^ bất kỳ",
    "polite": "vui lòng|hãy|xin",
    "remove": "xóa|xoá",
    "skip": "bỏ qua|để trống|bỏ trống",
    "optional": "tùy chọn|tuỳ chọn|khuyến khích",
    "required": "bắt buộc",
    "needed": "cần thiết",
    "not": "không|đừng|không thể",
    "if": "nếu|chỉ khi|chỉ điền",
    "may": "có thể",
    "when": "^ khi|^ đối với",
    "if_relevant": "nếu có|nếu cần|nếu áp dụng|nếu phù hợp|không áp dụng|không liên quan|khi cần",
    "if_so": "nếu đúng",
    "otherwise": "nếu không|hoặc ghi",
    "nothing": "không có $",
    "any": "bất kỳ",
    "section": "phần|mục",
    "sections": "các phần|các mục",
    "following": "bên dưới|dưới đây",
    "detail": "chú thích|dòng",
    "also": "và",
    "aside": "ví dụ|đặc biệt|bao gồm|vd",
}

TITLES: dict[TitleWord, str] = {
    "media": "ảnh chụp|hình ảnh|minh họa|minh hoạ",
    "catch_all": "bổ sung|ghi chú|thông tin thêm|khác $|tham khảo|lưu ý",
    "kind": "loại",
    "test": "kiểm thử|kiểm tra",
    "notice": "giấy phép|^ cảm ơn",
    "risk": "rủi ro|ảnh hưởng",
    "docs": "tài liệu",
    "state": "^ trước $|^ sau $",
    "why": "mục đích|lý do|tại sao|mục tiêu|bối cảnh|vấn đề",
    "issue": "nhiệm vụ",
    "how": "giải pháp|chi tiết",
    "summary": "mô tả|tóm tắt|tổng quan",
    "what": "thay đổi|công việc",
    "page": "mẫu",
    "filler": "các|những|của|này|đã|được|cách|liên quan|liên kết|chính|thực hiện|hoàn thành"
    "|nội dung|hướng dẫn",
    "joiner": "và",
    "callout": "^ chú ý|^ ví dụ",
    "checklist": "danh sách kiểm tra",
    "release_note": "ghi chú phát hành",
    "result": "kết quả kiểm thử",
}

REPLIES: dict[Reply, str] = {
    "stand_in": "bổ sung sau|cập nhật sau|đang làm",
    "not_applicable": "không|không có|không áp dụng",
    "closing": "đóng",
    "lead_in": "liên quan|đến|xem|và|cảm ơn",
    "refusal": "không",
}

"""Turkish."""

from desclint.lexicon.tags import PromptWord, Reply, TitleWord

PROMPTS: dict[PromptWord, str] = {
    "ask": "açıkla*|anlat*|belirt*|listele*|ekle*|yaz*|özetle*|doldur*|tanımla*",
    "wanted": "kısa*|özeti",
    "question": "neden|nasıl|hangi|ne|neler",
    "choose": "işaretle*|seçin*",
    "remind": "emin olun|unutmayın",
    "invite": "^ herhangi",
    "polite": "lütfen",
    "remove": "sil|silin|siliniz|silebilir*|silinebilir|kaldırın|kaldırabilir*",
    "skip": "boş bırakın|boş bırakabilir*|atlayın|atlayabilir*|boş bırakılabilir",
    "optional": "isteğe bağlı*|opsiyonel*",
    "required": "zorunlu*|boş bırakmayın|atlanamaz",
    "needed": "gerekli*",
    "only_needed": "sadece gerekli|yalnızca gerekli",
    "not_after": "değil*",
    "if": "eğer|ise|durumunda|içeriyorsa|değiştiyse|yapıldıysa|değişiyorsa|etkiliyorsa",
    "when": "^ sadece|^ yalnızca",
    "if_relevant": "varsa|gerekirse|gerekliyse|gerekiyorsa|uygunsa|mümkünse|geçerliyse|gereksiz"
    "|ilgisiz|gerektiğinde|mevcutsa|uygulanabilirse|tercihen",
    "if_so": "evet ise|öyleyse",
    "otherwise": "yoksa|aksi halde|aksi takdirde|değilse",
    "nothing": "yok $",
    "any": "herhangi",
    "section": "bölüm|bölümü|kısmı",
    "sections": "bölümler*|başlıklar*",
    "following": "aşağıdaki*",
    "detail": "yorum*|satır*|seçenek*",
    "also": "ve",
    "aside": "örneğin|özellikle|örn|örnek",
}

TITLES: dict[TitleWord, str] = {
    "checklist": "kontrol listesi",
    "media": "ekran görüntü*|görsel*|önizleme|ekran kayd*",
    "catch_all": "^ ek|^ diğer|^ notlar|^ referanslar|^ yorumlar|^ ilave",
    "kind": "türü|tipi",
    "release_note": "sürüm not*",
    "result": "test sonuç*",
    "test": "testler*|doğrulama",
    "reviewers": "inceleyen*|gözden geçiren*",
    "notice": "^ lisans|^ teşekkür*",
    "risk": "etki|etkiler*",
    "docs": "dokümantasyon",
    "state": "^ önce $|^ sonra $|^ öncesi $|^ sonrası $",
    "category": "^ eklendi $|^ düzeltildi $|^ kaldırıldı $",
    "why": "amaç|amacı|neden|gerekçe|motivasyon|bağlam|sorun",
    "issue": "görev*",
    "how": "çözüm|nasıl|detay*|ayrıntı*",
    "summary": "açıklama*|özet*|genel bakış",
    "what": "değişiklik*|değişti|ne|neler",
    "page": "şablon*",
    "filler": "bu|edildi|edilir|yapılan|yapıldı|yapıyor|ilgili|planı|adımları",
    "joiner": "ve",
    "callout": "^ not $|^ önemli|^ örnek|^ dikkat",
}

REPLIES: dict[Reply, str] = {
    "stand_in": "eklenecek|yapılacak|sonra eklenecek",
    "not_applicable": "yok|hayır|geçerli değil|uygulanamaz",
    "closing": "kapatır|çözer",
    "lead_in": "bkz|ilgili|ve|teşekkürler",
    "refusal": "hayır",
}

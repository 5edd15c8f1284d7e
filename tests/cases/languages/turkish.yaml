- name: a comment
  template: "## Açıklama\n<!-- Bu dal için değişiklikler nelerdir? -->\n\n## Dağıtım\n<!-- $each -->\n"
  cases:
    - name: asks everyone
      asked: [Açıklama, Dağıtım]
      each:
        - Dağıtımı anlatın. Bu bölüm isteğe bağlı değildir.
        - Dağıtımı anlatın. Bu satırı atlayın.
        - Dağıtımı anlatın ve ekleyin kılavuzu varsa.
        - Dağıtımı anlatın, özellikle şema değiştiyse.
        - Şema değiştiyse geçişi anlatın. Aksi halde sebebini belirtin.
        - "Şema değiştiyse geçişi anlatın; her şey aynı ise yazılacak yanıt: yok."
        - Dağıtımı anlatın, herhangi bir adımı unutmadan.
        - Dağıtımı anlatın. Bu bölümü silmeyin.
        - Dağıtımı anlatın ve varsa kılavuzu ekleyin.
        - Şema değiştiyse geçişi anlatın. Yoksa "yok" yazın.
    - name: makes the section optional
      asked: [Açıklama]
      each:
        - Boş bırakılabilir.
        - Zorunlu değildir.
        - Herhangi bir dağıtım notu.
        - Dağıtımı anlatın. Bu bölüm isteğe bağlıdır.
        - Dağıtımı anlatın. Küçük işlerde bu bölümü boş bırakabilirsiniz.
        - Dağıtımı anlatın. Küçük işlerde bu bölüm gerekli değildir.
        - Geçişi anlatın. Şema işlerinde yalnızca gerekli.
        - Dağıtımı anlatın. Küçük işlerde bu bölümü silebilirsiniz.
        - Şema değiştiyse geçişi anlatın.
        - Sadece şema işlerinde geçişi anlatın.
- name: visible text
  template: "## Açıklama\n<!-- Bu dal için değişiklikler nelerdir? -->\n\n## Dağıtım\n\n$each\n"
  cases:
    - name: asks for words
      asked: [Açıklama, Dağıtım]
      each:
        - Bu değişikliğin üretim sunucularına giden yolunu adım adım anlatın.
        - Nöbetçi mühendisin dağıtım günü izleyeceği adımların kısa bir özeti.
        - Bu değişiklik üretim sunucularına hangi sırayla ve kimin eliyle çıkacak.
- name: a motivation that is left to the author
  template: "## Açıklama\n<!-- Bu dal için değişiklikler nelerdir? -->\n\n## Gerekçe\n<!-- Gerekirse
    çıkış noktasını anlatın. -->\n"
  asked: [Açıklama]

- name: a note for all sections
  template: "<!-- Gereksiz bölümleri silin. -->\n\n## Açıklama\n<!-- Bu dal için değişiklikler nelerdir?
    -->\n\n## Dağıtım\n\n## Testler\n"
  roles: {Dağıtım: optional, Testler: optional}

- name: a note about what follows
  template: "## Açıklama\n<!-- Bu dal için değişiklikler nelerdir? -->\n\n## Testler\n\n<!-- Aşağıdaki
    bölümler isteğe bağlıdır. -->\n\n## Dağıtım\n"
  asked: [Açıklama, Testler]

- name: a title
  template: "## Açıklama\n<!-- Bu dal için değişiklikler nelerdir? -->\n\n## $each\n"
  cases:
    - {name: that few need, roles: {$each: optional}, each: ["Ekran görüntüleri", "Ek bilgiler", "Diğer",
        "Notlar", "Referanslar", "İnceleyenler"]}
    - {name: of a checklist, roles: {$each: checklist}, each: ["Kontrol listesi"]}
    - {name: of a notice, roles: {$each: info}, each: ["Lisans", "Şablon"]}
    - {name: with a demand, roles: {$each: required}, each: ["Görseller (zorunlu)"]}

- name: before and after are both wanted
  template: "## Açıklama\n<!-- Bu dal için değişiklikler nelerdir? -->\n\n## Testler\n\n### Önce\n\n\
    ### Sonra\n"
  asked: [Açıklama, Önce, Sonra]

- name: a remark in bold is no title
  template: "**Önemli:** v2.\n\n**Açıklama**\n<!-- Bu dal için değişiklikler nelerdir? -->\n\n"
  asked: [Açıklama]

- name: an option that reads like an order is chosen
  verdict: pass
  cases:
    - name: under a prompt to choose
      template: "## Açıklama\n<!-- Bu dal için değişiklikler nelerdir? -->\n\n## Dağıtım\n<!-- Birini
        seçin. -->\n\n- Açıklama düzeltme\n- Yazım düzeltme\n"
      body: "## Açıklama\nEtiketleri tarihe göre sıralar.\n\n## Dağıtım\n- Açıklama düzeltme"
      statuses: {Dağıtım: filled}
    - name: under a title on the kind of change
      template: "## Açıklama\n<!-- Bu dal için değişiklikler nelerdir? -->\n\n## Değişiklik türü\n\n\
        - Açıklama düzeltme\n- Yazım düzeltme\n"
      body: "## Açıklama\nEtiketleri tarihe göre sıralar.\n\n## Değişiklik türü\n- Açıklama düzeltme"
      statuses: {Değişiklik türü: filled}

- name: English headings answer the same questions
  template: "<!-- Bu dal için değişiklikler nelerdir? -->\n\n## Değişiklikler\n\n## Özet\n\n## Çözüm\n\
    \n## Görev\n\n## Amaç\n\n## Dokümantasyon\n\n## Etkiler\n\n## Doğrulama\n\n## Test sonuçları\n\n\
    ## Sürüm notları\n\n"
  asked: [Değişiklikler, Özet, Çözüm, Görev, Amaç, Dokümantasyon, Etkiler, Doğrulama, Test
        sonuçları, Sürüm notları]
  body: "## Release notes\nAll done.\n## Test results\nAll done.\n## Testing\nAll done.\n## Risks\nAll done.\n## Docs\n\
    All done.\n## Why\nAll done.\n## Ticket\nAll done.\n## Approach\nAll done.\n## Summary\nAll done.\n## Changes\nAll done.\n"
  findings: []
  verdict: pass

- name: one heading answers two questions
  template: "## Açıklama\n<!-- Bu dal için değişiklikler nelerdir? -->\n\n## Gerekçe\n\n## Testler\n"
  body: "## Açıklama\nEtiketleri tarihe göre sıralar.\n\n## Gerekçe ve testler\nEtiketleri tarihe göre
    sıralar."
  findings: []
  verdict: pass

- name: opening text
  template: "## Açıklama\n<!-- Bu dal için değişiklikler nelerdir? -->\n"
  body: $each
  cases:
    - {name: is the summary, each: ["Etiketleri tarihe göre sıralar."], findings: ["misplaced-answer:
            Açıklama"], verdict: pass}
    - {name: says nothing, each: ["Yok", "İlgili #31, teşekkürler", "## Yapılan testler\nEtiketleri
            tarihe göre sıralar."], verdict: fail}

- name: under a question
  template: "## Açıklama\n<!-- Bu dal için değişiklikler nelerdir? -->\n\n## Testler\n"
  body: "## Açıklama\nEtiketleri tarihe göre sıralar.\n\n## Testler\n$each"
  cases:
    - {name: an answer, each: ["Yok"], verdict: pass}
    - {name: no answer, each: ["Eklenecek", "Kapatır #31"], findings: ["empty-section: Testler"],
        verdict: fail}

- name: a box that a policy wants ticked
  template: "## Kontrol listesi\n\n- [ ] Testler\n"
  policy: {sections: {Kontrol listesi: {boxes: all}}}
  body: "Etiketleri tarihe göre sıralar.\n\n## Kontrol listesi\n- [ ] Testler ($each)"
  cases:
    - {name: is excused, each: ["Yok"], verdict: pass}
    - {name: is only refused, each: ["hayır"], verdict: fail}

- name: common wordings
  template: "## Açıklama\n<!-- Bu dal için değişiklikler nelerdir? -->\n\n## Testler\n"
  cases:
    - name: of the summary's heading
      body: "## $each\nEtiketleri tarihe göre sıralar.\n\n## Testler\nCI"
      each: ["Özet", "Genel bakış", "Yapılan değişiklikler", "Ne değişti"]
      findings: []
      verdict: pass
    - name: of the tests' heading
      body: "## Açıklama\nEtiketleri tarihe göre sıralar.\n\n## $each\nCI"
      each: ["Doğrulama", "Nasıl test edildi", "Test adımları"]
      findings: []
      verdict: pass
    - name: of a promise to answer later
      body: "## Açıklama\nEtiketleri tarihe göre sıralar.\n\n## Testler\n$each"
      each: ["Yapılacak", "Sonra eklenecek"]
      verdict: fail
    - name: of a default that may stand
      template: "## Açıklama\n<!-- Bu dal için değişiklikler nelerdir? -->\n\n## Dağıtım\n\n$each\n"
      each: ["Hayır", "Geçerli değil", "Uygulanamaz"]
      roles: {Dağıtım: optional}
    - name: of a hedge in a title
      template: "## Açıklama\n<!-- Bu dal için değişiklikler nelerdir? -->\n\n## Dağıtım ($each)\n"
      each: ["isteğe bağlı", "opsiyonel", "varsa", "gerekirse", "mümkünse", "tercihen", "mevcutsa"]
      asked: [Açıklama]


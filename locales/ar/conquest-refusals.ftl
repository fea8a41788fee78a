refusal-too-many-nukes = عدد المناطق المنكوبة نوويًا في المباراة من 0 إلى { $most }.
refusal-bad-turn-seconds = { $seconds ->
    [few] { $days ->
        [one] مدة الدور من { $seconds } ثوانٍ إلى يوم، أو بلا مؤقّت.
        [two] مدة الدور من { $seconds } ثوانٍ إلى يومين، أو بلا مؤقّت.
        [few] مدة الدور من { $seconds } ثوانٍ إلى { $days } أيام، أو بلا مؤقّت.
        [many] مدة الدور من { $seconds } ثوانٍ إلى { $days } يومًا، أو بلا مؤقّت.
       *[other] مدة الدور من { $seconds } ثوانٍ إلى { $days } يوم، أو بلا مؤقّت.
    }
   *[other] { $days ->
        [one] مدة الدور من { $seconds } ثانية إلى يوم، أو بلا مؤقّت.
        [two] مدة الدور من { $seconds } ثانية إلى يومين، أو بلا مؤقّت.
        [few] مدة الدور من { $seconds } ثانية إلى { $days } أيام، أو بلا مؤقّت.
        [many] مدة الدور من { $seconds } ثانية إلى { $days } يومًا، أو بلا مؤقّت.
       *[other] مدة الدور من { $seconds } ثانية إلى { $days } يوم، أو بلا مؤقّت.
    }
}
refusal-settings-fixed = بعد بدء المباراة لا يمكن تغيير إلا سرعة الروبوتات.
refusal-too-few-players = { $least ->
    [one] تحتاج Conquest إلى لاعب واحد على الأقل. ادعُ صديقًا أو أضف روبوتًا.
    [two] تحتاج Conquest إلى لاعبَين اثنين على الأقل. ادعُ صديقًا أو أضف روبوتًا.
    [few] تحتاج Conquest إلى { $least } لاعبين على الأقل. ادعُ صديقًا أو أضف روبوتًا.
    [many] تحتاج Conquest إلى { $least } لاعبًا على الأقل. ادعُ صديقًا أو أضف روبوتًا.
   *[other] تحتاج Conquest إلى { $least } لاعب على الأقل. ادعُ صديقًا أو أضف روبوتًا.
}
refusal-not-started = لم تبدأ المباراة بعد.
refusal-game-over = انتهت المباراة.
refusal-eliminated = خرجت من هذه المباراة.
refusal-not-your-turn = ليس دورك.
refusal-wrong-phase = لا يمكنك ذلك في هذه المرحلة.
refusal-units-left-to-place = انشر كل وحداتك أولًا.
refusal-zero-count = اختر قطعة واحدة على الأقل.
refusal-not-your-territory = أنت لا تملك { $place }.
refusal-too-many-units = { $count ->
    [one] يمكنك الآن نشر وحدة واحدة فقط.
    [two] يمكنك الآن نشر وحدتين فقط.
    [few] يمكنك الآن نشر { $count } وحدات فقط.
   *[other] يمكنك الآن نشر { $count } وحدة فقط.
}
refusal-wrong-commander = حان وقت وضع قائدك { $commander }.
refusal-commander-in-play = لديك القائد { $commander } بالفعل.
refusal-not-enough-energy = يتطلب هذا { $needed } من الطاقة، ولديك { $available }.
refusal-base-needs-land = لا تُبنى القاعدة إلا في البر.
refusal-base-exists = في { $place } قاعدة بالفعل.
refusal-too-many-bases = أقصى عدد لقواعدك { $most }.
refusal-already-bid = مزايدتك مختومة بالفعل.
refusal-wrong-year = تلك المزايدة لسنة أخرى. نحن في السنة { $year }.
refusal-no-such-place = عدد المراكز في ترتيب هذه السنة { $count } فقط.
refusal-place-taken = هذا الترتيب محجوز.
refusal-purchase-size = { $most ->
    [one] الشراء من 1 إلى بطاقة واحدة.
    [two] الشراء من 1 إلى بطاقتين.
    [few] الشراء من 1 إلى { $most } بطاقات.
   *[other] الشراء من 1 إلى { $most } بطاقة.
}
refusal-already-bought = سبق أن اشتريت بطاقات في هذا الدور.
refusal-no-commander = ليس لديك القائد { $commander }.
refusal-deck-empty = نفدت رزمة { $deck }.
refusal-deck-too-small = { $left ->
    [one] لم يبقَ في رزمة { $deck } سوى بطاقة واحدة.
    [two] لم يبقَ في رزمة { $deck } سوى بطاقتين.
    [few] لم يبقَ في رزمة { $deck } سوى { $left } بطاقات.
   *[other] لم يبقَ في رزمة { $deck } سوى { $left } بطاقة.
}
refusal-card-not-held = هذه البطاقة ليست في يدك.
refusal-never-played = بطاقة الهيبة لا تُلعب، بل تُحسب في النهاية.
refusal-trap-must-be-set = هذه البطاقة فخ: انصبه وسينطلق وحده.
refusal-not-a-trap = هذه البطاقة ليست فخًا.
refusal-target-missing = للعب هذه البطاقة اختر { $aim }.
refusal-no-target = لا هدف توجّهها إليه.
refusal-too-many-targets = { $count ->
    [one] تستهدف هذه البطاقة منطقة واحدة على الأكثر.
    [two] تستهدف هذه البطاقة منطقتين على الأكثر.
    [few] تستهدف هذه البطاقة { $count } مناطق على الأكثر.
   *[other] تستهدف هذه البطاقة { $count } منطقة على الأكثر.
}
refusal-repeated-target = اختر كل هدف مرة واحدة فقط.
refusal-wrong-terrain = منطقة { $place } ليست من مناطق { $terrain }.
refusal-nobody-there = لا قطع في { $place } لتضربها.
refusal-commander-not-there = هذا القائد ليس في { $place }.
refusal-already-there = قائدك { $commander } في { $place } بالفعل.
refusal-not-an-opponent = اختر خصمًا ما زال في المباراة.
refusal-under-truce = تحمي هدنةٌ منطقة { $place } لبقية هذا الدور.
refusal-own-territory = منطقة { $place } لك بالفعل.
refusal-nuked = منطقة { $place } منكوبة نوويًا. لا يدخلها أحد.
refusal-not-adjacent = لا حدود بين { $from } و{ $to }.
refusal-no-route-to-moon = الوصول إلى القمر يكون من قاعدة إلى أحد مواقع الهبوط.
refusal-commander-needed = تحتاج إلى القائد { $commander } لتهاجم هناك.
refusal-pieces-missing = هذه القطع ليست في { $place }.
refusal-must-leave-piece = يجب أن تبقى قطعة في { $place }.
refusal-no-advance = لا يمكنك التقدّم إلا بعد فتح منطقة مباشرة.
refusal-not-connected = لا تصل سلسلة من مناطقك بين { $from } و{ $to }.
refusal-nothing-to-undo = لا شيء للتراجع عنه. لا تراجع عن النرد والبطاقات والمزايدات وإنهاء الدور.
refusal-no-such-action = حركات هذه الغرفة مرقّمة من 0 إلى { $action }.
refusal-before-the-start = لا يمكن إرجاع المباراة إلى ما قبل بدايتها، وهي الحركة { $action }.
refusal-proposal-open = هناك اقتراح آخر بانتظار الردود.
refusal-already-proposed = قدّمت اقتراحًا في هذا الدور. يمكنك تقديم آخر في الدور التالي.
refusal-already-returned = استعدت مقعدك مرة في هذا الدور، لذا سيكمله الروبوت.
refusal-not-accepted = لديك دعوة إلى هذه المباراة. اقبلها أولًا.
refusal-no-proposal = لا اقتراح مطروح.
refusal-not-asked = هذا الاقتراح لا ينتظر ردّك.
refusal-resigned = استسلمت في هذه المباراة.
refusal-seat-with-bot = روبوت يلعب في مقعدك. استعده أولًا.
refusal-seat-is-yours = لا روبوت يلعب في مقعدك.
refusal-clock-decides = في مباراة بمؤقّت، ينوب الروبوت حين ينفد الوقت أو يوافق اللاعبون.
refusal-no-year-to-cut = يجب أن تكون السنة الأخيرة إحدى السنوات من 1 إلى { $year }.
refusal-no-human-there = لا يلعب إنسان في هذا المقعد.
refusal-unknown-territory = لا منطقة في هذه الخريطة باسم «{ $id }».
refusal-unknown-map = لا خريطة بهذا المعرّف.
refusal-not-on-this-map = لا فائدة من القائد { $commander } في هذه الخريطة.
refusal-bad-seats = عدد مقاعد المباراة من { $least } إلى { $most }.
refusal-seats-taken = { $count ->
    [one] هنا لاعب واحد بالفعل. أزل بعضهم أولًا.
    [two] هنا لاعبان بالفعل. أزل بعضهم أولًا.
    [few] هنا { $count } لاعبين بالفعل. أزل بعضهم أولًا.
    [many] هنا { $count } لاعبًا بالفعل. أزل بعضهم أولًا.
   *[other] هنا { $count } لاعب بالفعل. أزل بعضهم أولًا.
}
refusal-map-too-small = { $count ->
    [one] لا تتسع أرض هذه الخريطة لأكثر من لاعب واحد.
    [two] لا تتسع أرض هذه الخريطة لأكثر من لاعبَين اثنين.
    [few] لا تتسع أرض هذه الخريطة لأكثر من { $count } لاعبين.
    [many] لا تتسع أرض هذه الخريطة لأكثر من { $count } لاعبًا.
   *[other] لا تتسع أرض هذه الخريطة لأكثر من { $count } لاعب.
}
refusal-bad-teams = عدد الفرق في المباراة من { $least } إلى { $most }، أو تكون بلا فرق.
refusal-no-teams = لا فرق في هذه المباراة.
refusal-no-such-team = عدد الفرق في هذه المباراة { $count }، وترقيمها يبدأ من 0.
refusal-too-few-teams = الجميع في فريق واحد. انقل أحدهم إلى فريق آخر، أو أضف روبوتًا.
refusal-no-seat-for-bots = لم يبقَ مقعد لروبوت.
refusal-allied-territory = منطقة { $place } يملكها حليف.
refusal-fogged = الضباب يخفي { $place }.
refusal-setup-done = نشرت كل ما لديك. ولم ينتهِ الآخرون بعد.
refusal-rated-game = لا تلميحات في مباراة مصنّفة.
refusal-chances-hidden = تظهر الفرص بعد انتهاء المباراة.
refusal-not-finished = ليس في هذه الغرفة مباراة منتهية يمكن تصديرها.
refusal-action-not-found = في هذه الغرفة الحركات من { $first } إلى { $last }.
refusal-map-not-found = هذه الخريطة غير موجودة. ربما حذفها صاحبها.
refusal-not-your-map = ليست لديك خريطة بهذا المعرّف.
refusal-map-quota = بلغت الحد الأقصى للخرائط، وهو { $most }. احذف خريطة أولًا.
refusal-version-quota = بلغت الحد الأقصى لإصدارات خرائطك، وهو { $most }. احذف خريطة أولًا.
refusal-rate-of-maps = كثرت الخرائط الجديدة. انتظر دقيقة وحاول مجددًا.
flaw-territory-count = عدد مناطق الخريطة من { $least } إلى { $most }، وفي هذه { $count }.
flaw-too-little-land = تحتاج الخريطة إلى { $least } من المناطق البرية على الأقل، وفي هذه { $count }.
flaw-too-many-lanes = أقصى عدد لخطوط المسارات في الخريطة { $most }، وفي هذه { $count }.
flaw-name-length = { $most ->
    [one] طول الاسم أو المعرّف من 1 إلى حرف واحد، وطول أحدها هنا { $count }.
    [two] طول الاسم أو المعرّف من 1 إلى حرفين، وطول أحدها هنا { $count }.
    [few] طول الاسم أو المعرّف من 1 إلى { $most } أحرف، وطول أحدها هنا { $count }.
    [many] طول الاسم أو المعرّف من 1 إلى { $most } حرفًا، وطول أحدها هنا { $count }.
   *[other] طول الاسم أو المعرّف من 1 إلى { $most } حرف، وطول أحدها هنا { $count }.
}
flaw-unprintable = في الاسم «{ $name }» حرف تحكّم.
flaw-repeated = هناك عنصران باسم «{ $name }».
flaw-unknown-id = لا شيء في هذه الخريطة يحمل المعرّف «{ $id }».
flaw-size = عرض الخريطة وارتفاعها بوحدات الطول من { $least } إلى { $most }.
flaw-out-of-frame = جزء من { $place } يقع خارج الخريطة.
flaw-lane-out-of-frame = جزء من خط مسار يقع خارج الخريطة.
flaw-moon-out-of-frame = جزء من القمر يقع خارج الخريطة.
flaw-no-outline = لا حدود مرسومة لمنطقة { $place }.
flaw-empty-region = لا مناطق في إقليم { $region }.
flaw-mixed-region = منطقة { $place } في إقليم من طبيعة أخرى. يكون الإقليم كله بريًا أو بحريًا أو قمريًا.
flaw-bonus = أقصى مكافأة { $most }، ومكافأة { $region } أكبر.
flaw-one-way = منطقة { $one } تجاور { $other }، لكن ليس العكس.
flaw-impossible-border = لا يمكن أن تكون بين { $one } و{ $other } حدود.
flaw-stray-lane = خط مسار يصل بين { $one } و{ $other }، وهما غير متجاورتين.
flaw-cut-off = لا طريق من { $from } إلى { $to }. أضف مسارًا.
flaw-moon = تحتاج المناطق القمرية إلى قمر وموقع هبوط، ولا يجوز أي منهما لغيرها.
refusal-map-too-large = الملف كبير جدًا: أقصى حجم لملف الخريطة { $mebibytes } ميبيبايت. بسّطه أولًا.
refusal-not-unicode = الملف ليس نص Unicode: البايت { $byte } ليس بترميز UTF-8. احفظه بصيغة GeoJSON وترميز UTF-8.
refusal-too-deep = يتجاوز التداخل في هذا الملف 128 مستوى، وهو في الخرائط نحو 8.
refusal-unreadable-map = الملف ليس GeoJSON ولا خريطة من Parlor، والسبب: { $complaint }.
refusal-no-polygons = لا مضلعات في الملف (النقاط: { $points }، الخطوط: { $lines }). تتكوّن الخريطة من مساحات، كالأحياء مثلًا.
refusal-too-few-shapes = أشكال الملف قليلة جدًا: { $count }. تضم الخريطة من { $least } إلى { $most }.
refusal-too-many-shapes = أشكال الملف كثيرة جدًا: { $count }. تضم الخريطة من { $least } إلى { $most }.
refusal-shapes-need-merging = أشكال الملف كثيرة جدًا: { $count }. تضم الخريطة من { $least } إلى { $most }. وبدمج ما يتطابق منها في { $property } يصبح عددها { $merged }.
refusal-unknown-property = ليس لأي شكل في الملف خاصية باسم «{ $property }».
refusal-undrawable-map = في الملف الإحداثي { $coordinate }، ولا يمكن رسمه. صدّر الملف بخطوط الطول والعرض (WGS 84).
refusal-too-many-bytes = حدود الأشكال في الملف معقدة جدًا: حجمها { $count } بايت، والحد الأقصى { $most }. بسّطها أولًا.
refusal-too-many-points = حدود الأشكال في الملف معقدة جدًا: عدد نقاطها { $count }، والحد الأقصى { $most }. بسّطها أولًا.
refusal-too-much-line = حدود الأشكال في الملف معقدة جدًا: مجموع أطوالها { $count }، والحد الأقصى { $most }. بسّطها أولًا.
map-note-no-area = استُبعد لانعدام المساحة: { $count } من عناصر الملف.
map-note-covered = استُبعد ما تغطيه أشكال أخرى: { $names }.
map-note-far = استُبعد ما يقع بعيدًا عن البقية: { $names }.
map-note-trimmed = استُبعدت أجزاء نائية من: { $names }.
map-note-numbered = رُقّم ما كان اسمه مفقودًا أو مكررًا: { $names }.
map-note-list = { $names }، { $next }
map-note-more = { $names } و{ $count } غيرها
map-note-in-english = { $text }

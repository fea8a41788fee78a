board-turn-alert = دورك في Conquest { $room }
board-turn-title = دورك · Conquest { $room }
board-year = السنة { $year }
board-setup = التجهيز
board-last-year = آخر سنة
board-bids = مزايدات هذه السنة
board-players = اللاعبون
board-menu = القائمة
board-how-to-play = طريقة اللعب
board-charts = مجريات الحرب
board-new-game = مباراة جديدة
board-happened = ما حدث
board-map = الخريطة
board-counter = { $place }. { $summary }
board-moon-dew = الندى
board-moon-rains = الأمطار
board-moon-storms = العواصف
board-moon-serenity = الصفاء
board-moon-crises = الشدائد
board-moon-nectar = الرحيق
board-moon-clouds = الغيوم
board-log = السجل
board-replay = الإعادة
board-rules = القوانين
board-camera = الكاميرا
board-camera-follow = تتبّع الحركات
board-camera-still = ثابتة
board-dice-hash = تنتج رميات النرد عن بذرة بصمتها بخوارزمية SHA-256 هي: { $hash }
board-home = الرئيسية (تبقى المباراة محفوظة)
board-resume = استئناف
board-pause = إيقاف مؤقت
board-restart = بدء من جديد
board-resign = استسلام
board-resign-question = الاستسلام؟
board-resign-consequence = تحلّ في المركز الأخير، ويكمل روبوت اللعب بقطعك.
board-resign-yes = نعم، استسلام
board-hints = تفعيل التلميحات
board-hints-question = تفعيل التلميحات؟
board-hints-consequence = تصبح المباراة غير مصنّفة.
board-hints-yes = نعم، تفعيل
board-restart-note = تلعب الطاولة نفسها مجددًا بتوزيع جديد.
board-restart-invites = يُدعى الآخرون، ولا يلعبون إلا إذا قبلوا.
board-restart-forfeits = هذه المباراة مصنّفة، فتُحسب خسارةً كأنك استسلمت.
board-restart-no-result = تنتهي هذه المباراة بلا نتيجة إن وافق الآخرون.
board-restart-start = بدء مباراة جديدة
board-earlier = المباريات السابقة في الغرفة
board-earlier-given-up = المباراة { $number }: لم تكتمل
board-earlier-won = { $count ->
   *[other] المباراة { $number }: فوز { $winners }
}
board-rating-kept = تبقى المباراة مصنّفة.
board-rating-lost = تصبح المباراة غير مصنّفة، ويمكن للجميع عندها طلب التلميحات.
board-clock-change = تغيير المؤقّت
board-clock = مدة الدور
board-clock-now = الإعداد الحالي: { $clock }.
board-clock-note = إن كانت المدة ساعة أو أكثر، تستمر المباراة بعد الليلة.
board-clock-propose = اقتراح: { $clock }
board-end = جعل هذه السنة الأخيرة
board-end-question = جعل هذه السنة الأخيرة؟
board-end-forfeits = لا أحد هنا ليوافق، فتُحسب خسارةً عليك.
board-end-consequence = إن وافق الآخرون، تنتهي المباراة بنهاية السنة { $year }.
board-propose-yes = نعم، اقتراح
board-seats = المقاعد
board-seats-title = إن اضطر أحد إلى المغادرة
board-stand-in-done = يشغله روبوت
board-stand-in = تسليم لروبوت
board-stand-in-question = سؤال اللاعبين؟
board-stand-in-consequence = إن وافق الآخرون، يلعب روبوت فورًا بدلًا من { $player } إلى حين العودة.
board-new-phone = هاتف جديد
board-move-seat = نقل مقعد
board-move-seat-note = اطلب من اللاعب مسح هذا الرمز بهاتفه الجديد. يعمل مرة واحدة خلال 10 دقائق.
board-late-asked = طلبت من المضيف مقعد { $player }.
board-late-change = تغيير
board-late-offer = تأخرت؟ هناك مقعد يمكنك تسلّمه.
board-late-ask = طلب مقعد
board-late-full = كل المقاعد مشغولة.
board-late-next = الانضمام للمباراة التالية
board-late-join = الانضمام إلى الطاولة
board-late-ask-for = طلب مقعد { $player }
board-late-points = { $points ->
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
   *[other] { $points } نقطة
}
board-late-terms = إن وافق المضيف، تكمل اللعب من هنا باسمك.
board-late-request = طلب من { $asker } لتسلّم مقعد { $player }
board-late-watch = المشاهدة ثم اللعب في التالية
board-latecomer = لاعب متأخر
board-late-refuse = رفض
board-late-give = منح المقعد
board-watching = { $count ->
    [one] ومشاهد واحد
    [two] ومشاهدان
    [few] و{ $count } مشاهدين
    [many] و{ $count } مشاهدًا
   *[other] و{ $count } مشاهد
}
board-late-sign = تأخرت؟ { $site }
board-turn-order = ترتيب الأدوار
board-energy = طاقة
board-income = دخل
board-lands = مناطق
board-pieces = قطع
board-score = نقاط
board-team = الفريق
board-team-named = الفريق { $team }
board-you = أنت
board-bot-easy = روبوت سهل
board-bot-medium = روبوت متوسط
board-bot-hard = روبوت صعب
board-bot-expert = روبوت خبير
board-tag-resigned = استسلام
board-tag-stand-in = ينوب روبوت
board-out = خارج المباراة
board-base = قاعدة
board-cards = { $count ->
    [one] بطاقة واحدة من رزمة { $deck }
    [two] بطاقتان من رزمة { $deck }
    [few] { $count } بطاقات من رزمة { $deck }
   *[other] { $count } بطاقة من رزمة { $deck }
}
board-traps = { $count ->
    [one] فخ معلن واحد
    [two] فخّان معلنان
    [few] { $count } فخاخ معلنة
    [many] { $count } فخًا معلنًا
   *[other] { $count } فخ معلن
}
board-prestige-hidden = { $points } من نقاط الهيبة، لا يراها الآخرون
board-standings = الترتيب النهائي
board-you-win = فزت!
board-your-team-wins = فاز فريقك!
board-team-wins = فاز الفريق { $team }
board-player-wins = الفوز من نصيب { $player }
board-shared-win = الفوز مشترك بين { $players }
board-resigned = استسلام
board-knocked-out = إقصاء
board-banked = النقاط المؤمَّنة: { $points }
board-held = { $held ->
    [one] منطقة واحدة
    [two] منطقتان
    [few] { $held } مناطق
   *[other] { $held } منطقة
}
board-held-regions = { $held ->
    [one] منطقة واحدة + { $bonus } للأقاليم
    [two] منطقتان + { $bonus } للأقاليم
    [few] { $held } مناطق + { $bonus } للأقاليم
   *[other] { $held } منطقة + { $bonus } للأقاليم
}
board-energy-left = { $energy } طاقة
board-team-each = الفريق { $team } · { $points } لكل عضو
board-prestige = هيبة رزمة { $deck }: { $worth }
board-prestige-void = هيبة رزمة { $deck }: 0، لغياب القائد { $deck }
board-prestige-lost = ضاعت
board-chart = الرسم البياني
board-chances = الفرص
board-chart-lines = كل لاعب، دورًا بدور
board-luck = الحظ
board-luck-pairs = مواجهات النرد
board-luck-won = فوز
board-luck-expected = المتوقع
board-download = تنزيل المباراة للتحقق من نردها
board-seed = البذرة: { $seed }
board-seed-hash = بصمتها SHA-256 المعروضة طوال المباراة: { $hash }

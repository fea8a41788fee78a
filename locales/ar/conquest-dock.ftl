dock-your-move = دورك
dock-choices = الخيارات
dock-your-turn = دورك: { $topic }.
dock-is-playing = الآن دور { $player }.
dock-falls = سقطت منطقة { $place }.
dock-holds = صمدت منطقة { $place }.
dock-time-left = الوقت المتبقي
dock-your-energy = طاقتك
dock-energy-unit = { $count ->
   *[other] من الطاقة
}
dock-cards = { $count ->
    [one] بطاقة
    [two] بطاقتان
    [few] { $count } بطاقات
   *[other] { $count } بطاقة
}
dock-start-over = من البداية
dock-undo = تراجع
dock-zoom-out = تصغير
dock-zoom-in = تكبير
dock-fit = عرض الخريطة كاملة
dock-help = مساعدة
dock-hand = ما في يدك
dock-your-cards = بطاقاتك
dock-decks = الرزم
dock-territory = المنطقة
dock-put-away = إغلاق
dock-region = إقليم { $region } { $bonus }.
dock-region-held = { $region } { $bonus } · تملك { $held } من { $all }.
dock-borders = تجاور { $places }.
dock-fogged-player = { $player }: الضباب يخفي العدد.
dock-fogged-neutral = محايدة: الضباب يخفي العدد.
dock-fogged = يخفيها الضباب.
dock-nuked = منكوبة نوويًا: لا يدخلها أحد.
dock-empty = خالية.
dock-held-neutral = محايدة: قوة من { $force }.
dock-held = { $player }: قوة من { $force }.
dock-held-base = { $player }: قوة من { $force }، مع قاعدة.
dock-landing-site = موقع هبوط.
dock-left-card = لم تستخدم «{ $card }».
dock-left-attack = ما زال بإمكانك أخذ { $place } بفرصة { $chance }.
dock-left-idle = { $count ->
    [one] ما زال بإمكانك نقل قطعة خاملة من { $place }.
    [two] ما زال بإمكانك نقل قطعتين خاملتين من { $place }.
    [few] ما زال بإمكانك نقل { $count } قطع خاملة من { $place }.
   *[other] ما زال بإمكانك نقل { $count } قطعة خاملة من { $place }.
}
dock-go-back = رجوع
dock-clock-any = بلا حد
dock-clock-2m = 2 د
dock-clock-5m = 5 د
dock-clock-15m = 15 د
dock-clock-1h = ساعة
dock-clock-8h = 8 س
dock-clock-1d = يوم
dock-clock-3d = 3 أيام
dock-no-clock = بلا مؤقّت
dock-clock = { $time } للدور

log-label = السجل
log-ticker = آخر الحركات
log-show-earlier = عرض الأقدم
log-latest = الأحدث
log-before-that = قبل ذلك
log-setup = التجهيز
log-setup-nuked = التجهيز · المنكوبة نوويًا: { $places }
log-year = السنة { $year }
log-die = d{ $sides }{"\u200E"}
log-force-units = { $units ->
    [one] وحدة واحدة
    [two] وحدتين
    [few] { $units } وحدات
   *[other] { $units } وحدة
}
log-force-commanders = { $count ->
    [one] القائد { $kinds }
    [two] القائدين { $kinds }
   *[other] القادة { $kinds }
}
log-force-nothing = لا شيء
log-bid = مزايدة { $player }: { $energy }.
log-tiebreak = رمية { $player } لكسر التعادل: { $roll }.
log-goes-first = الدور الأول من نصيب { $player }.
log-will-go = ترتيب { $player }: { $ordinal }.
log-head-start = { $units ->
    [one] { $player }: وحدة إضافية للدور المبكر.
    [two] { $player }: وحدتان إضافيتان للدور المبكر.
    [few] { $player }: { $units } وحدات إضافية للدور المبكر.
   *[other] { $player }: { $units } وحدة إضافية للدور المبكر.
}
log-placed = { $units ->
    [one] { $player }: نشر وحدة واحدة في { $places }.
    [two] { $player }: نشر وحدتين في { $places }.
    [few] { $player }: نشر { $units } وحدات في { $places }.
   *[other] { $player }: نشر { $units } وحدة في { $places }.
}
log-hired = { $player }: وضع القائد { $commander } في { $place }.
log-built = { $player }: بناء قاعدة في { $place }.
log-collected = { $player }: تحصيل { $energy } من الطاقة.
log-collected-conquests = { $player }: تحصيل { $energy } من الطاقة عن ثلاثة فتوح.
log-collected-salvage = { $player }: تحصيل { $energy } من الطاقة بفضل «انتشال».
log-collected-mine = { $player }: تحصيل { $energy } من الطاقة بفضل «منجم هيليوم».
log-bought = { $total ->
   *[other] { $player }: شراء { $cards }.
}
log-of-deck = { $count ->
    [one] بطاقة من رزمة { $deck }
    [two] بطاقتين من رزمة { $deck }
    [few] { $count } بطاقات من رزمة { $deck }
   *[other] { $count } بطاقة من رزمة { $deck }
}
log-won-card = { $player }: كسب بطاقة من رزمة { $deck }.
log-won-own-card = { $player }: بطاقة مكافأة على ثلاثة فتوح.
log-played = { $player }: لعب «{ $card }».
log-played-and-rolled = { $player }: لعب «{ $card }»، والرمية { $roll }.
log-sprang = { $player }: إطلاق «{ $card }» في { $place }.
log-woke = { $player }: إيقاظ خلية نائمة.
log-advanced = { $player }: تقديم { $force } إلى { $place }.
log-moved = { $player }: نقل { $force } من { $from } إلى { $to }.
log-banked = { $points ->
    [one] { $player }: تأمين نقطة واحدة.
    [two] { $player }: تأمين نقطتين.
    [few] { $player }: تأمين { $points } نقاط.
   *[other] { $player }: تأمين { $points } نقطة.
}
log-won = { $points ->
    [one] الفوز من نصيب { $player } برصيد نقطة واحدة.
    [two] الفوز من نصيب { $player } برصيد نقطتين.
    [few] الفوز من نصيب { $player } برصيد { $points } نقاط.
   *[other] الفوز من نصيب { $player } برصيد { $points } نقطة.
}
log-setup-resumed = { $player }: إعادة التجهيز من البداية.
log-trap-set = { $player }: نصب فخ.
log-eliminated = { $player } خارج المباراة.
log-resigned = استسلام { $player }.
log-out-of-time = نفد وقت { $player }.
log-away = غياب { $player }، وروبوت يشغل المقعد.
log-back = عودة { $player }.
log-seat-moved = انتقال { $player } إلى هاتف آخر برابط المضيف.
log-proposal-dropped = { $player }: إنهاء الاقتراح، والمباراة مستمرة.
log-undid = { $player }: تراجع عن حركة.
log-rewound = { $player }: إرجاع المباراة.
log-restarted = { $player }: بدء مباراة جديدة.
log-inherited = { $player }: تسلّم مقعد، والمباراة الآن غير مصنّفة.
log-last-year = { $player }: جعل هذه السنة الأخيرة.
log-clock-changed = { $player }: تغيير المؤقّت.
log-invited = أُرسلت دعوة إلى { $player }.
log-bot-seated = المقعد الشاغر من نصيب { $player }.
log-target-held = منطقة { $place } التابعة لـ { $owner }
log-target-neutral = منطقة { $place } المحايدة
log-stopped = توقّف هجوم { $player } قبل بلوغ { $target }.
log-walked = { $player }: دخول { $target } بلا قتال.
log-took = { $player }: السيطرة على { $target }، بخسارة { $lost } مقابل { $killed } للمدافع.
log-attacked = { $player }: هجوم على { $target } من { $from }، بخسارة { $lost } مقابل { $killed } للمدافع.
log-fog-killed = شيء ما في الضباب قتل { $losses }.
log-force-in = { $force } في { $place }
log-news = الأخبار
log-news-last-year = السنة الأخيرة
log-news-bank-rule = تؤمّن نقاطك بنهاية دورك
log-news-most-points = الفوز لصاحب أكثر النقاط
log-news-prestige-left = لم يبقَ إلا احتساب الهيبة
log-news-you-out = خرجت من المباراة
log-news-last-piece = سقطت آخر قطعة
log-news-out = { $player } خارج المباراة
log-news-of-years = من { $years }
log-news-you-bank = { $points ->
    [one] أمّنت نقطة واحدة
    [two] أمّنت نقطتين
    [few] أمّنت { $points } نقاط
   *[other] أمّنت { $points } نقطة
}
log-news-banks = { $points ->
    [one] { $player }: تأمين نقطة واحدة
    [two] { $player }: تأمين نقطتين
    [few] { $player }: تأمين { $points } نقاط
   *[other] { $player }: تأمين { $points } نقطة
}
log-news-you-rule = أنت تحكم { $region }
log-news-rules = { $region } تحت حكم { $player }
log-news-bonus = { $bonus } من النقاط والطاقة والوحدات
log-ask-rewind = { $yours ->
    [true] { $actions ->
        [one] طلبت إرجاع المباراة حركة واحدة
        [two] طلبت إرجاع المباراة حركتين
        [few] طلبت إرجاع المباراة { $actions } حركات
       *[other] طلبت إرجاع المباراة { $actions } حركة
    }
   *[false] { $actions ->
        [one] طلب من { $player }: إرجاع المباراة حركة واحدة
        [two] طلب من { $player }: إرجاع المباراة حركتين
        [few] طلب من { $player }: إرجاع المباراة { $actions } حركات
       *[other] طلب من { $player }: إرجاع المباراة { $actions } حركة
    }
}
log-ask-restart = { $yours ->
    [true] { $nukes ->
        [zero] طلبت البدء من جديد بلا مناطق منكوبة
        [one] طلبت البدء من جديد بمنطقة منكوبة واحدة
        [two] طلبت البدء من جديد بمنطقتين منكوبتين
        [few] طلبت البدء من جديد مع { $nukes } مناطق منكوبة
       *[other] طلبت البدء من جديد مع { $nukes } منطقة منكوبة
    }
   *[false] { $nukes ->
        [zero] طلب من { $player }: البدء من جديد بلا مناطق منكوبة
        [one] طلب من { $player }: البدء من جديد بمنطقة منكوبة واحدة
        [two] طلب من { $player }: البدء من جديد بمنطقتين منكوبتين
        [few] طلب من { $player }: البدء من جديد مع { $nukes } مناطق منكوبة
       *[other] طلب من { $player }: البدء من جديد مع { $nukes } منطقة منكوبة
    }
}
log-ask-your-seat = { $yours ->
    [true] طلبت تسليم مقعدك لروبوت
   *[false] طلب من { $player }: تسليم مقعدك لروبوت
}
log-ask-seat = { $yours ->
    [true] طلبت تسليم مقعد { $owner } لروبوت
   *[false] طلب من { $player }: تسليم مقعد { $owner } لروبوت
}
log-ask-clock = { $yours ->
    [true] طلبت متابعة اللعب بإعداد «{ $clock }»
   *[false] طلب من { $player }: متابعة اللعب بإعداد «{ $clock }»
}
log-ask-last-year = { $yours ->
    [true] طلبت جعل هذه السنة الأخيرة
   *[false] طلب من { $player }: جعل هذه السنة الأخيرة
}
log-waiting-for = بانتظار { $players }
log-proposal = اقتراح
log-no-result = تنتهي هذه المباراة بلا نتيجة.
log-im-here = أنا هنا
log-show-me = عرض
log-withdraw = سحب
log-refuse = رفض
log-agree = موافقة
log-secrets = الأسرار
log-secret-bid = مزايدة بـ { $energy }
log-secret-trap = { $card } (منصوب { $sites })
log-secret-cell = خلية نائمة في { $place }
log-ping = انظروا إلى { $place }
log-pinged = { $player }: { $message }
log-show-team = عرض على فريقي

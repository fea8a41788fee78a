verdict-you-win = فزت!
verdict-wins = فوز { $player }!
verdict-tie = تعادل: { $players }
verdict-draw = تعادل نهائي: { $players }
verdict-only-you = لم يرمِ غيرك
verdict-only = لم يرمِ أحد سوى { $player }
verdict-void = لا نتيجة
verdict-you-through = تأهلت!
verdict-you-out = خرجت من المباراة
verdict-through = { $count ->
    [few] تأهل { $count } لاعبين
    [many] تأهل { $count } لاعبًا
   *[other] تأهل { $count } لاعب
}
verdict-you-final = أنت في النهائي!
verdict-final = إلى النهائي: { $players }
verdict-level = تعادل الجميع
verdict-why-walkover = لا منافس، فلا فوز.
verdict-why-draw = { $count ->
    [one] بقي التعادل بعد رمية فاصلة واحدة.
    [two] بقي التعادل بعد رميتين فاصلتين.
    [few] بقي التعادل بعد { $count } رميات فاصلة.
   *[other] بقي التعادل بعد { $count } رمية فاصلة.
}
verdict-why-cut = خارج المباراة: { $players }
verdict-why-bye = تعادل الباقون، وسيتنافسون على المقعد الآخر في النهائي.
verdict-why-level = تُعاد الجولة.
verdict-why-void = الجولة ملغاة، ولا تتغير النتائج.
verdict-why-idle = { $count ->
   *[other] لا رمية من { $players }.
}
verdict-why-same = رمى الجميع «{ $gesture }».
verdict-why-even = تساوى الجميع في عدد من غلبوهم.
verdict-good-call = توقّع صحيح! لك نقطة
verdict-bad-call = لم يصب توقّعك هذه المرة
verdict-you-tiebreak = أنت في الرمية الفاصلة
verdict-you-sit-out = لا تشارك في هذه الرمية
verdict-now-call = توقّع الفائزين الآن لتكسب نقاطًا
verdict-throws = الرميات
verdict-beats = تغلب { $count }
verdict-duels = من غلب من
verdict-your-winner = { $kind ->
   *[other] { $gesture } منك
}
verdict-your-loser = { $kind ->
   *[other] { $gesture } منك
}
verdict-theirs = { $gesture } من { $player }
verdict-several = { $count } × { $gesture }
verdict-streak = { $wins ->
    [one] { $player }: انتصار واحد على التوالي!
    [two] { $player }: انتصاران على التوالي!
    [few] { $player }: { $wins } انتصارات على التوالي!
    [many] { $player }: { $wins } انتصارًا على التوالي!
   *[other] { $player }: { $wins } انتصار على التوالي!
}
verdict-comeback = عودة { $player } بعد التأخر بفارق { $wins }!
verdict-lead = { $player } في الصدارة!
verdict-match-point = نقطة الحسم: { $players }

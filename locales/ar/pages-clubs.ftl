club-idle = لا لعب على هذه الطاولة الآن. ستنقلك هذه الصفحة إليها حالما يبدأ أحد روّادها مباراة.
club-home = العودة إلى الرئيسية
club-back = رجوع
club-go = الذهاب إلى الطاولة
club-link = رابط الطاولة
club-link-about = يقود دائمًا إلى المباراة الجارية
club-qr-code = رمز QR للرابط
club-no-games = لا مباريات بعد. نقاط المراكز الثلاثة الأولى 3 و2 و1.
club-rivalries = من غلب من
club-results = النتائج
club-champions = الأبطال السابقون
club-begin = بدء { $game }
club-season = الموسم { $season }
club-won-of = الفوز في { $won } من { $played }
club-won = { $count ->
   *[other] فوز { $winners } في { $game }
}
club-bot-won = فاز روبوت في { $game }
club-ahead-of = بالتفوق على { $others } · { $ago }
club-season-champions = الموسم { $season }: { $champions }
club-points = { $points ->
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
   *[other] { $points } نقطة
}
club-regulars = الروّاد
club-name = اسم الطاولة
club-leave = مغادرة
club-leave-question = مغادرة هذه الطاولة؟
club-leave-yes = نعم، مغادرة
club-remove = إزالة
club-remove-question = إزالة هذا اللاعب من الروّاد؟
club-remove-yes = نعم، إزالة
club-remove-consequence = تبقى نتائج { $name } بلا اسم.
club-close-season = اختتام الموسم { $season }
club-close-question = اختتام الموسم؟
club-close-consequence = يُسجَّل بطله، ويبدأ الجميع الموسم التالي من الصفر.
club-close-yes = نعم، اختتام

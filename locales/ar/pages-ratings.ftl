ratings-title = متصدّرو Conquest
ratings-leaderboard = المتصدّرون
ratings-nobody = لم يُصنَّف أحد بعد.
ratings-how = لتحصل على تصنيف، سجّل الدخول وأكمل مباراة بلا تلميحات ولا بذرة مختارة ولا إرجاع.
ratings-rated-games = { $games ->
    [one] مباراة مصنّفة واحدة
    [two] مباراتان مصنّفتان
    [few] { $games } مباريات مصنّفة
   *[other] { $games } مباراة مصنّفة
}
ratings-profile-page-title = { $name } على Parlor
ratings-record = سجل Conquest
ratings-rating = التصنيف
ratings-none = لا يوجد
ratings-played = المباريات
ratings-won = الانتصارات
ratings-games = المباريات
ratings-no-games = لا مباريات منتهية بعد.
ratings-unrated = غير مصنّفة
ratings-first-of = { $players ->
    [one] فوز، من بين لاعب واحد
    [two] فوز، من بين لاعبَين اثنين
    [few] فوز، من بين { $players } لاعبين
    [many] فوز، من بين { $players } لاعبًا
   *[other] فوز، من بين { $players } لاعب
}
ratings-place-of = المركز { $place } من { $players }
ratings-points = { $points ->
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
   *[other] { $points } نقطة
}

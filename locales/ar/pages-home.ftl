home-tagline = سهرة ألعاب على هواتف الجميع.
home-account = الحساب
home-sign-in = دخول
home-continue = متابعة اللعب
home-own-tables = طاولاتك وبطولاتك
home-open-tables = طاولات مفتوحة
home-more-games = المزيد من مبارياتك
home-finished-games = المباريات المنتهية
home-more = المزيد
home-tournament = تنظيم بطولة
home-people = الخصوم السابقون
home-leaderboard = متصدّرو Conquest
home-conquest-pitch = خمس سنوات لغزو الأرض وبحارها والقمر. من 2 إلى 8 لاعبين.
home-conquest-solo = اللعب ضد روبوتات
home-conquest-room = فتح غرفة
home-conquest-guide = التعلّم في 5 دقائق
home-conquest-rules = كتاب القوانين
home-conquest-maps = خرائط أخرى، أو مدينتك
home-conquest-online = اللعب الآن عبر الإنترنت
home-rpsls-everyone = اللعب مع الجميع
home-rpsls-room = غرفة خاصة
home-tag-lobby = الردهة
home-tag-come-back = عُد للّعب
home-tag-your-turn = دورك
home-tag-playing = جارية
home-tag-won = فوز
home-tag-finished = منتهية
home-bot-has-seat = روبوت يشغل مقعدك
home-alone = وحدك حتى الآن
home-with = مع { $players }
home-waiting-for-you = بانتظارك ({ $time })
home-waiting-for = بانتظار { $players } ({ $time })
home-under-a-minute = أقل من دقيقة
home-minutes = { $minutes ->
    [one] دقيقة
    [two] دقيقتان
    [few] { $minutes } دقائق
   *[other] { $minutes } دقيقة
}
home-you-won = فزت { $ago }
home-ended = انتهت { $ago }
home-others-won = { $count ->
   *[other] فوز { $winners } { $ago }
}
home-time-left = المتبقي: { $time }
home-hosted-by = باستضافة { $host }
home-time-a-turn = { $time } للدور
home-seats-taken = { $players } من { $seats }
home-club-detail = اللعب أو عرض الترتيب
home-tournament-detail = بطولة
home-tournament-open = التسجيل مفتوح
home-tournament-playing = جارية
home-tournament-finished = منتهية
home-invitation = دعوة
home-accept = قبول
home-decline = رفض
home-invites-you = دعوة من { $player } إلى { $game }

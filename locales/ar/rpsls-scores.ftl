scores-title = المتصدّرون
scores-player = اللاعب
scores-won = فوز
scores-lost = خسارة
scores-calls = توقّع
scores-tag-you = أنت
scores-tag-host = المضيف
scores-tag-bot = روبوت
scores-tag-left = مغادرة
scores-tag-away = غياب
scores-tag-out = إقصاء
scores-show-leaders = عرض المتصدّرين
scores-show-all = عرض الكل ({ $count })
scores-total = { $count ->
    [one] المجموع: لاعب واحد
    [two] المجموع: لاعبان
    [few] المجموع: { $count } لاعبين
    [many] المجموع: { $count } لاعبًا
   *[other] المجموع: { $count } لاعب
}
scores-remove = إزالة { $player }
scores-remove-question = إزالة هذا اللاعب؟
scores-remove-detail = يعني هذا إخراج { $player } من الغرفة ومحو السجل.
scores-remove-yes = نعم، إزالة
scores-next-match = ستلعب في المباراة التالية
scores-own-rank = ترتيبك { $rank } من { $total }
scores-own-losses = فوز { $wins } · خسارة { $losses }
scores-own-calls = فوز { $wins } · توقّع { $calls }

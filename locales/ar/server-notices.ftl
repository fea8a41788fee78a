notice-invited = لديك دعوة إلى { $game }
notice-turn = دورك في { $game }
notice-bid = حان وقت مزايدتك في { $game }
notice-proposal = اقتراح في { $game } ينتظر ردّك
notice-rematch = لديك دعوة إلى مباراة ثأر في { $game }
notice-return = روبوت يشغل مقعدك في { $game }
notice-clock-low = وقتك يوشك أن ينفد في { $game }
notice-you-won = فزت في { $game }
notice-over = انتهت مباراتك في { $game }
notice-won = { $count ->
   *[other] فوز { $players } في { $game }
}
notice-seat = لك مقعد عند { $player }.
notice-company = مع { $players }
notice-seconds-left = المتبقي: { $seconds } ث
notice-minutes-left = { $minutes ->
    [one] المتبقي: دقيقة
    [two] المتبقي: دقيقتان
    [few] المتبقي: { $minutes } دقائق
   *[other] المتبقي: { $minutes } دقيقة
}
notice-hours-left = { $hours ->
    [one] المتبقي: ساعة
    [two] المتبقي: ساعتان
    [few] المتبقي: { $hours } ساعات
   *[other] المتبقي: { $hours } ساعة
}
notice-days-left = { $days ->
    [one] المتبقي: يوم
    [two] المتبقي: يومان
    [few] المتبقي: { $days } أيام
    [many] المتبقي: { $days } يومًا
   *[other] المتبقي: { $days } يوم
}

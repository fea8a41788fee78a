dock-waiting-for = بانتظار { $player }
dock-players = { $count ->
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
}
dock-busy-units = { $count ->
   *[other] { $who } في مرحلة نشر الوحدات
}
dock-busy-commander = { $count ->
   *[other] { $who } في مرحلة وضع قائد
}
dock-busy-base = { $count ->
   *[other] { $who } في مرحلة وضع قاعدة
}
dock-busy-setup = { $count ->
   *[other] { $who } في مرحلة التجهيز
}
dock-busy-fog = { $count ->
   *[other] تحركات { $who } في الضباب
}
dock-busy-deploy = { $count ->
   *[other] { $who } في مرحلة النشر
}
dock-busy-hire = { $count ->
   *[other] { $who } في مرحلة التعيين
}
dock-busy-buy = { $count ->
   *[other] { $who } في مرحلة شراء البطاقات
}
dock-busy-play = { $count ->
   *[other] { $who } في مرحلة لعب البطاقات
}
dock-busy-attack = { $count ->
   *[other] { $who } في مرحلة الهجوم
}
dock-busy-fortify = { $count ->
   *[other] { $who } في مرحلة التحصين
}
dock-busy-order = { $count ->
   *[other] { $who } في مرحلة اختيار الترتيب
}
dock-busy-bid = { $count ->
   *[other] { $who } في مرحلة المزايدة
}
dock-paused = متوقفة مؤقتًا
dock-paused-yours = أوقف المضيف المباراة مؤقتًا. الدور لك عند استئنافها.
dock-paused-hint = أوقف المضيف المباراة مؤقتًا.
dock-resume = استئناف المباراة
dock-watch-invited = أُرسلت الدعوة، والمشاركة مرهونة بقبولها.
dock-watch-deserted = المباراة بانتظار عودة لاعب.
dock-watch-guest = أنت تشاهد. اضغط على منطقة لعرض تفاصيلها.
dock-watch-out = خرجت من المباراة، ويمكنك المشاهدة حتى النهاية.
dock-watch-resigned = استسلمت، ويمكنك المشاهدة حتى النهاية.
dock-watch-banked = نقاطك مؤمَّنة. وتُضاف الهيبة في النهاية.
dock-watch-team = اضغط على منطقة لعرض تفاصيلها أو لتريها لفريقك.
dock-watch-hint = اضغط على منطقة لعرض تفاصيلها.
dock-slower = أبطأ
dock-faster = أسرع
dock-skip = تخطٍّ
dock-skip-bots = تخطّي الروبوتات
dock-stood-in = روبوت يلعب في مقعدك
dock-stood-in-hint = يُبقي على كل ما فعلته.
dock-seat-back = استعادة مقعدي
dock-over = انتهت الحرب.
dock-over-tied = انتهت الحرب. يُحسم التعادل بالطاقة ثم بالقطع.
dock-over-teams = انتهت الحرب. نقاط الفريق هي متوسط نقاط أعضائه.
dock-standings = الترتيب
dock-map = الخريطة
dock-charts = الرسوم
dock-home = الرئيسية
dock-rematch = مباراة ثأر
dock-invited = لديك دعوة إلى مباراة ثأر
dock-invited-hint = إن رفضت، يأخذ روبوت المقعد.
dock-decline = لا، شكرًا
dock-accept = اللعب مجددًا
dock-without = اللعب من دون { $player }
dock-without-question = إنهاء الانتظار؟
dock-without-terms = يأخذ روبوت المقعد، ولن يعود بإمكان { $player } الانضمام إلى هذه المباراة.
dock-without-yes = نعم، إضافة الروبوت
dock-moment-turn = السنة { $year }، دور { $player }
dock-moment-bidding = السنة { $year }، المزايدة
dock-moment-setup = التجهيز
dock-moment-end = النهاية
dock-recap = في أثناء غيابك
dock-rewind = إرجاع
dock-rewind-question = إرجاع المباراة إلى هنا؟
dock-rewind-alone = تُلغى كل الحركات اللاحقة.
dock-rewind-asks = يُسأل اللاعبون الآخرون أولًا.
dock-rewind-loss = لا أحد هنا ليوافق، فتُحسب خسارةً في تصنيفك.
dock-rewind-yes = نعم، إرجاع
dock-replay-leave = العودة إلى المباراة
dock-replay-action = الحركة
dock-replay-back = قفز للخلف
dock-replay-previous = الحركة السابقة
dock-replay-pause = إيقاف مؤقت
dock-replay-play = تشغيل
dock-replay-next = الحركة التالية
dock-replay-ahead = قفز للأمام
dock-replay-by-year = قفز بالسنة
dock-replay-by-turn = قفز بالدور

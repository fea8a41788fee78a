dock-bid-title = زايد على ترتيب الأدوار
dock-bid = المزايدة
dock-bid-seal = ختم المزايدة بـ { $amount }
dock-bid-early = العب مبكرًا: تؤمّن نقاطك بنهاية دورك.
dock-bid-head-start = { $units ->
    [one] للأول وحدة إضافية، ولا شيء للأخير. الكل يدفع مزايدته.
    [two] للأول وحدتان إضافيتان، ولا شيء للأخير. الكل يدفع مزايدته.
    [few] للأول { $units } وحدات إضافية، ولا شيء للأخير. الكل يدفع مزايدته.
   *[other] للأول { $units } وحدة إضافية، ولا شيء للأخير. الكل يدفع مزايدته.
}
dock-bid-first = الأعلى يلعب أولًا. الكل يدفع مزايدته.
dock-bid-choose = الأعلى يختار ترتيبه أولًا. الكل يدفع مزايدته.
dock-order-title = اختر ترتيب دورك
dock-order-bank = تؤمّن نقاطك بنهاية دورك.
dock-order-last-year = لا أحد يردّ على من يلعب أخيرًا هذه السنة.
dock-order-units = بكّر لتنال وحدات إضافية، أو تأخر لتردّ على الآخرين.
dock-order-strike = بكّر لتضرب أولًا، أو تأخر لتردّ على الآخرين.
dock-order-places = الترتيب
dock-order-1 = الأول
dock-order-2 = الثاني
dock-order-3 = الثالث
dock-order-4 = الرابع
dock-order-5 = الخامس
dock-order-6 = السادس
dock-order-7 = السابع
dock-order-8 = الثامن
dock-bids = المزايدات
dock-bids-hide = إخفاء المزايدات
dock-bids-deciding = قيد التفكير
dock-bids-sealed = المزايدة مختومة
dock-bids-purse = الرصيد { $energy }
dock-bids-unit = { $count ->
    [few] وحدات
   *[other] وحدة
}
dock-place-turn = { $count ->
    [one] دورك: انشر وحدة واحدة
    [two] دورك: انشر وحدتين
    [few] دورك: انشر { $count } وحدات
   *[other] دورك: انشر { $count } وحدة
}
dock-place-units = { $count ->
    [one] انشر وحدة واحدة
    [two] انشر وحدتين
    [few] انشر { $count } وحدات
   *[other] انشر { $count } وحدة
}
dock-place-together = اضغط على أرضك. الجميع ينشرون معًا.
dock-place-reserve = اضغط على أرضك. إجمالي المتبقي: { $count }.
dock-place-hint = اضغط على أرضك.
dock-handful = الوحدات لكل ضغطة
dock-handful-1 = {"\u200E"}+1
dock-handful-3 = {"\u200E"}+3
dock-handful-all = الكل
dock-auto-place = نشر تلقائي
dock-place-commander = ضع قائدك { $commander }
dock-place-base = ضع قاعدتك الفضائية
dock-cancel = إلغاء
dock-shop-title = عيّن قادة واشترِ بطاقات
dock-shop-hint = { $most ->
    [one] البطاقة بـ { $price } من الطاقة، حتى بطاقة واحدة. عيّن أولًا.
    [two] البطاقة بـ { $price } من الطاقة، حتى بطاقتين. عيّن أولًا.
    [few] البطاقة بـ { $price } من الطاقة، حتى { $most } بطاقات. عيّن أولًا.
   *[other] البطاقة بـ { $price } من الطاقة، حتى { $most } بطاقة. عيّن أولًا.
}
dock-for-diplomat = يدافع بنرد d8.
dock-for-land = يهاجم في البر بنرد d8، ويدافع به.
dock-for-naval = يفتح البحار، ويقاتل فيها بنرد d8.
dock-for-space = يفتح القمر: هاجمه من قاعدة.
dock-for-nuclear = يقاتل في كل مكان بنرد d8.
dock-for-base = دفاعها كله بنرد d8، وتضيف وحدة كل دور.
dock-deck-diplomat = هيبة وقواعد رخيصة وهدنات وجبايات.
dock-deck-land = جنود وفخاخ لأرضك.
dock-deck-naval = جنود وفخاخ وانتشال في البحر.
dock-deck-space = جنود وفخاخ للقمر، وكبسولات إنزال.
dock-deck-nuclear = ضربات تطال الأعداء أينما كانوا.
dock-shop-spent = لن تبقى لك طاقة، وبعض البطاقات يحتاج إليها ليُلعب.
dock-done = تم
dock-for-sale = للبيع
dock-buy = { $count ->
    [one] شراء بطاقة بـ { $cost } طاقة
    [two] شراء بطاقتين بـ { $cost } طاقة
    [few] شراء { $count } بطاقات بـ { $cost } طاقة
   *[other] شراء { $count } بطاقة بـ { $cost } طاقة
}
dock-card-list = دليل البطاقات
dock-put-back = إعادة
dock-base = قاعدة
dock-hire = تعيين { $cost }
dock-build = بناء { $cost }
dock-take = أخذ { $count }
dock-hand-title = دورك: لعب البطاقات
dock-hand-hint = اضغط على بطاقة، أو احتفظ بها لدور لاحق.
dock-hand-empty = لا بطاقات معك. اضغط على عدو لتهاجمه.
dock-hand-spent = لم يبقَ ما تلعبه. اضغط على عدو لتهاجمه.
dock-set-all = { $count ->
    [one] نصب فخ في كل مكان
    [two] نصب فخّين في كل مكان
    [few] نصب { $count } فخاخ في كل مكان
    [many] نصب { $count } فخًا في كل مكان
   *[other] نصب { $count } فخ في كل مكان
}
dock-aim-trap = { $terrain ->
    [land] اختر مناطق برية أو إقليمًا، أو احمِها كلها.
    [sea] اختر مناطق بحرية أو إقليمًا، أو احمِها كلها.
    [moon] اختر مناطق قمرية أو إقليمًا، أو احمِها كلها.
   *[any] اختر مناطق أو إقليمًا، أو احمِها كلها.
}
dock-aim-own = { $terrain ->
    [land] اختر إحدى مناطقك البرية.
    [sea] اختر إحدى مناطقك البحرية.
    [moon] اختر إحدى مناطقك القمرية.
   *[any] اختر إحدى مناطقك.
}
dock-aim-enemy = { $terrain ->
    [land] اختر منطقة برية معادية.
    [sea] اختر منطقة بحرية معادية.
    [moon] اختر منطقة قمرية معادية.
   *[any] اختر منطقة معادية.
}
dock-aim-several = { $terrain ->
    [land] اختر حتى { $count } من مناطقك البرية.
    [sea] اختر حتى { $count } من مناطقك البحرية.
    [moon] اختر حتى { $count } من مناطقك القمرية.
   *[any] اختر حتى { $count } من مناطقك.
}
dock-aim-commander = اختر قائدًا معاديًا.
dock-aim-opponent = اختر من تعطّل فخاخه.
dock-aim-postings = اختر كل قائد تريد نقله.
dock-aim-post = إلى أين يذهب قائدك { $commander }؟
dock-set-title = نصب «{ $card }»
dock-set-everywhere = نصبه في كل مكان
dock-set-on = نصبه في { $place }
dock-set-in-region = { $count ->
    [one] نصبه في منطقة واحدة من { $region }
    [two] نصبه في منطقتين من { $region }
    [few] نصبه في { $count } مناطق من { $region }
   *[other] نصبه في { $count } منطقة من { $region }
}
dock-set-across = { $count ->
    [one] نصبه في منطقة واحدة
    [two] نصبه في منطقتين
    [few] نصبه في { $count } مناطق
   *[other] نصبه في { $count } منطقة
}
dock-play-title = لعب «{ $card }»
dock-play-free = لعبها مجانًا
dock-play-for = لعبها بـ { $cost } طاقة
dock-back = رجوع
dock-whole-region = كامل { $region }
dock-post-in = في { $place }
dock-post-to = إلى { $place }

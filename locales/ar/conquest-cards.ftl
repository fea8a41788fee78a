card-muster = تعبئة
card-muster-text = { $amount ->
    [one] أضف وحدة واحدة إلى إحدى مناطقك في { $terrain }.
    [two] أضف وحدتين إلى إحدى مناطقك في { $terrain }.
    [few] أضف { $amount } وحدات إلى إحدى مناطقك في { $terrain }.
   *[other] أضف { $amount } وحدة إلى إحدى مناطقك في { $terrain }.
}
card-reserves = احتياط
card-reserves-text = أضف وحدة إلى كل منطقة تختارها من مناطقك في { $terrain }، بحد أقصى { $amount }.
card-blackout = تعتيم
card-blackout-text = عطّل فخاخ أحد الخصوم في هذا الدور.
card-prestige = هيبة
card-prestige-text = { $amount ->
    [one] احتفظ بها لتكسب نقطة واحدة في النهاية، إن بقي قائدك { $deck } حيًا.
    [two] احتفظ بها لتكسب نقطتين في النهاية، إن بقي قائدك { $deck } حيًا.
    [few] احتفظ بها لتكسب { $amount } نقاط في النهاية، إن بقي قائدك { $deck } حيًا.
   *[other] احتفظ بها لتكسب { $amount } نقطة في النهاية، إن بقي قائدك { $deck } حيًا.
}
card-sleeper-cell = خلية نائمة
card-sleeper-cell-text = { $amount ->
    [one] تختبئ وحدة واحدة في منطقة عشوائية في { $terrain } إلى أن تملكها.
    [two] تختبئ وحدتان في منطقة عشوائية في { $terrain } إلى أن تملكها.
    [few] تختبئ { $amount } وحدات في منطقة عشوائية في { $terrain } إلى أن تملكها.
   *[other] تختبئ { $amount } وحدة في منطقة عشوائية في { $terrain } إلى أن تملكها.
}
card-reassignment = نقل القادة
card-reassignment-text = أرسل من تشاء من قادتك إلى مناطق أخرى لك.
card-levy = جباية
card-levy-text = يدفع لك كل خصم { $amount } من الطاقة إن استطاع.
card-disarmament = نزع السلاح
card-disarmament-text = { $amount ->
    [one] سرّح من أكبر الحشود وحدة واحدة لكل خصم و{ $own } من وحداتك.
    [two] سرّح من أكبر الحشود وحدتين لكل خصم و{ $own } من وحداتك.
    [few] سرّح من أكبر الحشود { $amount } وحدات لكل خصم و{ $own } من وحداتك.
   *[other] سرّح من أكبر الحشود { $amount } وحدة لكل خصم و{ $own } من وحداتك.
}
card-embassy = سفارة
card-embassy-text = ابنِ قاعدة في إحدى مناطقك في { $terrain }.
card-airlift = جسر جوي
card-airlift-text = حصّن مرة إضافية في هذا الدور.
card-salvage = انتشال
card-salvage-text = أنهِ هذا الدور وأنت تملك بحرًا يُحدَّد عشوائيًا لتكسب { $amount } من الطاقة.
card-helium-mine = منجم هيليوم
card-helium-mine-text = أنهِ هذا الدور وأنت تحكم إقليمًا في { $terrain } لتكسب { $amount } من الطاقة.
card-drop-pods = كبسولات إنزال
card-drop-pods-text = في هذا الدور، يمكنك الهجوم من القمر على منطقة عشوائية في { $terrain }.
card-decapitation = اغتيال
card-decapitation-text = ارمِ { $amount } أو أكثر بنرد d8 لتقتل قائدًا معاديًا تختاره.
card-cluster-strike = ضربة عنقودية
card-cluster-strike-text = { $amount ->
    [one] اقتل نصف قطع العدو في منطقة عشوائية في { $terrain }.
    [two] اقتل نصف قطع العدو في منطقتين عشوائيتين في { $terrain }.
    [few] اقتل نصف قطع العدو في { $amount } مناطق عشوائية في { $terrain }.
   *[other] اقتل نصف قطع العدو في { $amount } منطقة عشوائية في { $terrain }.
}
card-missile = صاروخ
card-missile-text = ارمِ نرد d{ $amount }{"\u200E"} واقتل بقدر نتيجته قطعًا في منطقة معادية في { $terrain }.
card-firestorm = عاصفة نارية
card-firestorm-text = { $amount ->
    [one] اقتل قطعة واحدة في كل منطقة من إقليم عشوائي في { $terrain }، حتى مناطقك.
    [two] اقتل قطعتين في كل منطقة من إقليم عشوائي في { $terrain }، حتى مناطقك.
    [few] اقتل { $amount } قطع في كل منطقة من إقليم عشوائي في { $terrain }، حتى مناطقك.
   *[other] اقتل { $amount } قطعة في كل منطقة من إقليم عشوائي في { $terrain }، حتى مناطقك.
}
card-doomsday = يوم الفناء
card-doomsday-text = بطاقات قائدك { $deck } مجانية لبقية هذا الدور.
card-ambush = كمين
card-ambush-text = { $amount ->
    [one] تنضم وحدة واحدة إلى دفاع منطقة تُهاجَم في { $terrain }.
    [two] تنضم وحدتان إلى دفاع منطقة تُهاجَم في { $terrain }.
    [few] تنضم { $amount } وحدات إلى دفاع منطقة تُهاجَم في { $terrain }.
   *[other] تنضم { $amount } وحدة إلى دفاع منطقة تُهاجَم في { $terrain }.
}
card-minefield = حقل ألغام
card-minefield-text = من يهاجم منطقة في { $terrain } يخسر أولًا نصف حشده.
card-hidden-base = قاعدة سرية
card-hidden-base-text = تنال منطقة تُهاجَم في { $terrain } قاعدةً قبل رمي النرد.
card-truce = هدنة
card-truce-text = أوقف هجومًا، وكل هجمات صاحبه عليك طوال دوره.
card-withdrawal = انسحاب
card-withdrawal-text = تفرّ القطع التي تُهاجَم إلى أقوى مناطقك الأخرى.
card-deck = رزمة { $deck }
card-copies = { $copies } من أصل { $size }
card-energy = {" "}من الطاقة
card-trap = فخ
card-deck-picker = الرزمة
card-announcements = البطاقات المكشوفة
card-hand = بطاقاتك
card-at-work = البطاقات السارية
card-scores = تُحسب في النهاية
card-set-it = نصب الفخ
card-not-set = لم يُنصب بعد
card-play-it = لعب البطاقة
card-play-earlier = تُلعب قبل الهجوم
card-set = منصوب { $sites }
card-set-hindered = منصوب { $sites }. { $reason }
card-sites-everywhere = في كل مكان
card-sites-one = في { $place }
card-sites-region = { $count ->
    [one] في منطقة واحدة من { $region }
    [two] في منطقتين من { $region }
    [few] في { $count } مناطق من { $region }
   *[other] في { $count } منطقة من { $region }
}
card-sites-many = { $count ->
    [one] في منطقة واحدة
    [two] في منطقتين
    [few] في { $count } مناطق
   *[other] في { $count } منطقة
}
card-mark-trap = فخّك «{ $card }» منصوب هنا.
card-mark-cell = { $units ->
    [one] تنتظر هنا خليتك النائمة المؤلفة من وحدة واحدة.
    [two] تنتظر هنا خليتك النائمة المؤلفة من وحدتين.
    [few] تنتظر هنا خليتك النائمة المؤلفة من { $units } وحدات.
   *[other] تنتظر هنا خليتك النائمة المؤلفة من { $units } وحدة.
}
card-mark-salvage = هنا في هذا الدور انتشال قيمته { $energy } من الطاقة.
card-mark-drop-pods = مكشوفة للهجوم من القمر في هذا الدور.
card-played = { $player }: لعب «{ $card }»
card-sprang = { $player }: إطلاق «{ $card }» في { $place }
card-woke = { $player }: إيقاظ خلية نائمة
card-won = { $player }: بطاقة مكافأة على ثلاثة فتوح
card-only-you-know = وحدك تعلم أنها «{ $card }».
card-raised = جمعت البطاقة { $energy } من الطاقة.
card-hides = تختبئ في { $place }.
card-gained-base = أُقيمت قاعدة في { $place }.
card-received = وصول { $force } إلى { $place }.
card-gained = { $units ->
    [one] أُضيفت وحدة واحدة إلى { $place }.
    [two] أُضيفت وحدتان إلى { $place }.
    [few] أُضيفت { $units } وحدات إلى { $place }.
   *[other] أُضيفت { $units } وحدة إلى { $place }.
}
card-gained-each = { $units ->
    [one] أُضيفت وحدة واحدة إلى كل من { $places }.
    [two] أُضيفت وحدتان إلى كل من { $places }.
    [few] أُضيفت { $units } وحدات إلى كل من { $places }.
   *[other] أُضيفت { $units } وحدة إلى كل من { $places }.
}
card-burned = { $pieces ->
    [one] احترق إقليم { $region } وخسر قطعة واحدة.
    [two] احترق إقليم { $region } وخسر قطعتين.
    [few] احترق إقليم { $region } وخسر { $pieces } قطع.
   *[other] احترق إقليم { $region } وخسر { $pieces } قطعة.
}
card-lost-in-all = { $territories ->
    [few] { $pieces ->
        [few] خسرت { $territories } مناطق ما مجموعه { $pieces } قطع.
       *[other] خسرت { $territories } مناطق ما مجموعه { $pieces } قطعة.
    }
   *[other] { $pieces ->
        [few] خسرت { $territories } منطقة ما مجموعه { $pieces } قطع.
       *[other] خسرت { $territories } منطقة ما مجموعه { $pieces } قطعة.
    }
}
card-lost = خسارة { $force } في { $place }.
card-spared = لم يُقتل أحد في { $places }.
card-began = { $effect }.
card-effect-blackout = فخاخ { $player } معطّلة
card-effect-truce = { $player } في أمان هذا الدور
card-effect-salvage = { $energy } طاقة لامتلاك { $place }
card-effect-helium-mine = { $energy } طاقة لحكم إقليم قمري
card-effect-drop-pods = يمكن مهاجمة { $place } من القمر
card-effect-airlift = حركة تحصين إضافية
card-effect-doomsday = البطاقات النووية مجانية

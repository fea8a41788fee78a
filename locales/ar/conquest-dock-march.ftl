dock-force-choose = اختيار القطع
dock-force-units = الوحدات
dock-force-send = إرسال القائد { $commander }
dock-route = { $from } ← { $to }
dock-route-via = { $count ->
    [one] { $from } ← منطقة ← { $to }
    [two] { $from } ← منطقتان ← { $to }
    [few] { $from } ← { $count } مناطق ← { $to }
   *[other] { $from } ← { $count } منطقة ← { $to }
}
dock-attack-title = دورك: الهجوم
dock-attack-hint = اضغط على عدو، أو اسحب من قرصك عبر عدة أعداء.
dock-attack-none = لم يبقَ هجوم ممكن: يلزم قطعتان بجوار عدو.
dock-end-attacks = إنهاء الهجوم
dock-attack-from = الهجوم من { $place }
dock-attack-target = اضغط على هدف مضيء.
dock-die = d{ $sides }{"\u200E"}
dock-dice = { $attack } ضد { $defence }
dock-undefended = بلا دفاع
dock-against = { $attackers } ضد { $defenders }
dock-chance = فرصتك في الفوز
dock-move-in = دخول
dock-attack = هجوم
dock-attack-all = مهاجمة الكل ({ $count })
dock-roll-once = رمية واحدة
dock-assault-title = الزحف مستمر
dock-assault-hint = يتوقف ليسألك إن انقلبت الفرص ضدك.
dock-stop = إيقاف
dock-advance-title = سيطرت على { $place }!
dock-advance-hint = قدّم مزيدًا من القطع، أو اضغط على هدفك التالي.
dock-no-more = يكفي
dock-advance = تقديم { $count }
dock-prize-completes = يكمل { $region }، { $bonus }
dock-prize-knocks-out = يُقصي { $player }
dock-prize-breaks = يخترق { $region }، { $bonus }
dock-prize-base = يستولي على قاعدة
dock-fortify-title = دورك: التحصين
dock-fortify-hint = انقل قطعًا مرة واحدة إن شئت. من أين؟
dock-fortify-none = لا قطع يمكن نقلها.
dock-fortify-airlift = { $count ->
    [two] لديك حركتان بفضل «جسر جوي». من أين؟
    [few] لديك { $count } حركات بفضل «جسر جوي». من أين؟
   *[other] لديك { $count } حركة بفضل «جسر جوي». من أين؟
}
dock-fortify-from = النقل من { $place }
dock-fortify-target = اضغط على وجهة القطع.
dock-stay = { $count ->
    [one] تبقى قطعة واحدة في المكان.
    [two] تبقى قطعتان في المكان.
    [few] تبقى { $count } قطع في المكان.
   *[other] تبقى { $count } قطعة في المكان.
}
dock-move = نقل { $count }
dock-move-and-end = نقل { $count } وإنهاء الدور
dock-end-turn = إنهاء الدور
dock-ending = جارٍ إنهاء دورك
dock-take-back = تراجع

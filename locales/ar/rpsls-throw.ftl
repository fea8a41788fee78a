throw-get-ready = استعد
throw-seconds-left = الثواني المتبقية
throw-now = ارمِ!
throw-tiebreak = الفاصلة { $number }
throw-final = النهائي · { $score }
throw-players-left = الباقون: { $count }
throw-yours = رميتك
throw-locked = ثُبّتت
throw-cancel = إلغاء
throw-made = وصلت رمية { $player }
throw-awaited = لم تصل رمية { $player }
throw-progress = رمى { $thrown } من { $total }
throw-players = في هذه الرمية
throw-more-players = { $count ->
    [one] لاعب آخر
    [two] اثنان آخران
   *[other] { $count } آخرون
}
throw-call-player = من يفوز بهذه الرمية؟
throw-call-gesture = أي إشارة ستغلب أكثر؟
throw-call-finalist = أنت في النهائي.
throw-call-late = ستلعب في المباراة التالية.
throw-call-out = خرجت من المباراة.
throw-call-points = التوقّع الصحيح بنقطة، ورصيدك { $points }.
throw-call-yours = توقّعك
throw-sitting-out = المتعادلون في الصدارة يرمون مجددًا.
throw-watching = أنت تشاهد
throw-watching-why = بدأت هذه الجولة من دونك.

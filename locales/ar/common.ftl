### Glossary
### game (one played), match = مباراة; room = غرفة; lobby = الردهة; table = طاولة; regulars = الروّاد; seat = مقعد; host = المضيف; bot = روبوت
### turn = دور; round = جولة; year = سنة; action, move = حركة; clock = المؤقّت; rules = القوانين (never القواعد, which is bases)
### territory = منطقة; region = إقليم; to hold = يملك; to rule = يحكم; bonus = مكافأة; nuked = منكوبة نوويًا; conquests = فتوح
### unit = وحدة; piece = قطعة; stack = حشد; counter = قرص; base = قاعدة; energy = طاقة; bid = مزايدة; to bank = تأمين
### commander = القائد الدبلوماسي، البري، البحري، الفضائي، النووي; terrains are nouns: البر، البحر، القمر
### to place = نشر; to hire = تعيين; to advance = تقديم; to fortify = تحصين; to resign = استسلام
### card = بطاقة; deck = رزمة; trap = فخ; to set = نصب; Prestige = هيبة
### undo = تراجع; rewind = إرجاع; replay = الإعادة; rated = مصنّفة; seed = بذرة; hint = تلميح
### throw = رمية; gesture = إشارة; call = توقّع; tiebreak = رمية فاصلة; knockout = إقصاء
### passkey = مفتاح مرور; token = رمز وصول; recovery code = رمز استرداد; block = حظر; ban = منع; report = بلاغ
### What a named player does is said with a verbal noun, which has no gender.

language-name = العربية
language-picker = اللغة
former-player = لاعب سابق
decimal-mark = {"."}
list-separator = ،{" "}
list-and = { $most } و{ $last }
sentence-separator = {" "}
time-hours = { $hours ->
    [one] ساعة
    [two] ساعتان
    [few] { $hours } ساعات
   *[other] { $hours } ساعة
}
time-days = { $days ->
    [one] يوم
    [two] يومان
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
}
time-just-now = للتو
time-minutes-ago = { $minutes ->
    [one] قبل دقيقة
    [two] قبل دقيقتين
    [few] قبل { $minutes } دقائق
   *[other] قبل { $minutes } دقيقة
}
time-hours-ago = { $hours ->
    [one] قبل ساعة
    [two] قبل ساعتين
    [few] قبل { $hours } ساعات
   *[other] قبل { $hours } ساعة
}
time-days-ago = { $days ->
    [one] قبل يوم
    [two] قبل يومين
    [few] قبل { $days } أيام
    [many] قبل { $days } يومًا
   *[other] قبل { $days } يوم
}

admin-page-title = إدارة Parlor
admin-title = هذا الخادم
admin-key = مفتاح الإدارة
admin-open = فتح
admin-search = رمز غرفة أو اسم
admin-find = بحث
admin-players = اللاعبون
admin-banned = الممنوعون
admin-figures = الأرقام
admin-games-playing = جارية
admin-lobbies = الردهات
admin-games-finished = منتهية
admin-accounts = الحسابات
admin-guests = الضيوف
admin-nodes = العُقد
admin-open-pages = صفحات مفتوحة
admin-in-memory = في الذاكرة
admin-load = الحِمل
admin-moves = الحركات
admin-database = قاعدة البيانات
admin-free-disk = المساحة الحرة
admin-backup-none = لم ينشئ الخادم أي نسخة احتياطية. يمكن تفعيل النسخ بالخيار {"\u200E"}--backup-every.
admin-backup-first = جارٍ إنشاء أول نسخة احتياطية.
admin-backup-failed = فشل النسخ الاحتياطي { $ago }: { $error }
admin-backup-last = آخر نسخة احتياطية: { $ago }، في { $file }
admin-this-node = أرقام الصفحات والذاكرة والحِمل والحركات تخص هذه العقدة التي بدأت { $ago }.
admin-kibibytes = { $size } كيبيبايت
admin-mebibytes = { $size } ميبيبايت
admin-gibibytes = { $size } غيبيبايت
admin-reports = البلاغات
admin-no-reports = لا بلاغات مفتوحة.
admin-reported-photo = الصورة المبلَّغ عنها
admin-report-by = بواسطة { $name }
admin-report-in = في { $room }
admin-report-count = { $reports ->
    [one] بلاغ واحد
    [two] بلاغان
    [few] { $reports } بلاغات
    [many] { $reports } بلاغًا
   *[other] { $reports } بلاغ
}
admin-rooms = الغرف
admin-no-rooms = لا غرفة بهذا الرمز.
admin-room-lobby = في الردهة
admin-room-playing = جارية
admin-room-finished = منتهية
admin-player-count = { $players ->
    [one] لاعب واحد
    [two] لاعبان
    [few] { $players } لاعبين
    [many] { $players } لاعبًا
   *[other] { $players } لاعب
}
admin-no-players = لا أحد.
admin-account = حساب
admin-guest = ضيف
admin-close = إغلاق
admin-close-question = إغلاق هذه الغرفة؟
admin-close-consequence = تُحذف مباراتها ودردشتها، وتُغلق صفحاتها.
admin-remove-name = إزالة الاسم
admin-remove-name-question = إزالة هذا الاسم؟
admin-remove-name-consequence = يصبح الاسم «Player» مع رقم، في كل مكان.
admin-remove-photo = إزالة الصورة
admin-remove-photo-question = إزالة هذه الصورة؟
admin-remove-photo-consequence = تُحذف الصورة.
admin-remove-message = إزالة الرسالة
admin-remove-message-question = إزالة هذه الرسالة؟
admin-remove-message-consequence = تُحذف من دردشة الغرفة.
admin-remove-map = إزالة الخريطة
admin-remove-map-question = إزالة هذه الخريطة؟
admin-remove-map-consequence = تُحذف كل إصداراتها. وتفقد المباريات عليها حدودها المرسومة.
admin-ban = منع
admin-ban-question = منع هذا اللاعب؟
admin-ban-consequence = يُسجَّل خروجه ويغادر مبارياته. ولا يمكن إنشاء لاعب جديد من شبكته مدة 7 أيام.
admin-unban = رفع المنع
admin-unban-question = رفع هذا المنع؟
admin-unban-consequence = يمكن لصاحب الحساب الدخول مجددًا، ويمكن إنشاء لاعبين جدد من شبكته.
admin-dismiss = رفض
admin-dismiss-question = رفض هذا البلاغ؟
admin-dismiss-consequence = لن يُزال شيء.
admin-yes = نعم
admin-acts = الإجراءات المتخذة
admin-no-acts = لا شيء بعد.
admin-former-player = لاعب سابق
admin-act-removed-name = إزالة اسم { $who }
admin-act-removed-photo = إزالة صورة { $who }
admin-act-banned = منع { $who }
admin-act-unbanned = رفع المنع عن { $who }
admin-act-dismissed = رفض بلاغ عن { $who }
admin-act-closed = إغلاق الغرفة { $room }
admin-act-removed-message = إزالة الرسالة { $number } في { $room }
admin-act-removed-map = إزالة الخريطة { $map }

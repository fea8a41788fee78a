tournament-run = تنظيم بطولة
tournament-about = من 4 إلى 64 لاعبًا، ولا يحتاجون إلا إلى اسم. تُشكَّل الطاولات وتُرحَّل النتائج تلقائيًا.
tournament-sign-in = تسجيل الدخول لإنشاء بطولة
tournament-needs-https = يحتاج منظّم البطولة إلى حساب، ولا تتوفر الحسابات في هذا الخادم إلا على عنوان HTTPS.
tournament-name = اسم البطولة
tournament-name-example = كأس الشتاء
tournament-contest = اللعبة
tournament-format = النظام
tournament-knockout = إقصاء
tournament-knockout-about = يتأهل النصف الأفضل من كل طاولة، حتى تبقى طاولة واحدة.
tournament-league = دوري
tournament-league-about = يلعب الجميع كل الجولات لجمع النقاط، ضد خصوم مختلفين كل مرة.
tournament-pace = الوتيرة
tournament-pace-live = مباشرة، دقيقتان للدور
tournament-pace-days = يوم للدور
tournament-open = إنشاء البطولة
tournament-table-size = { $players } على كل طاولة
tournament-live = مباشرة
tournament-over-days = على مدى أيام
tournament-back = رجوع
tournament-go = الذهاب إلى طاولتك
tournament-qr-code = رمز QR للبطولة
tournament-status = حالة البطولة
tournament-entries-open = التسجيل مفتوح
tournament-next-round = الجولة التالية توشك أن تبدأ
tournament-no-champion = لم يبقَ أحد ليفوز بها
tournament-champion = اللقب من نصيب { $player }!
tournament-champions = اللقب مشترك بين { $players }!
tournament-you-withdrew = لم تعد مشاركًا فيها.
tournament-you-are-out = خرجت من البطولة. يمكنك مشاهدة أي طاولة.
tournament-you-are-in-live = أنت مشارك. أبقِ هذه الصفحة مفتوحة وستنقلك إلى طاولتك.
tournament-you-are-in-days = أنت مشارك. ستظهر مباراتك التالية في الصفحة الرئيسية.
tournament-your-name = اسمك
tournament-your-name-hint = بماذا نناديك؟
tournament-enter = المشاركة في البطولة
tournament-start = بدء البطولة
tournament-invitation = الدعوة
tournament-scan = امسح الرمز للمشاركة
tournament-link = رابط البطولة
tournament-entrants = المشاركون
tournament-waiting = { $players ->
    [one] بانتظار لاعب آخر
    [two] بانتظار لاعبَين آخرَين
    [few] بانتظار { $players } لاعبين آخرين
    [many] بانتظار { $players } لاعبًا آخر
   *[other] بانتظار { $players } لاعب آخر
}
tournament-entrants-of = المشاركون · { $entrants } من { $most } كحد أقصى
tournament-remove = إزالة { $name }
tournament-withdraw = انسحاب
tournament-withdraw-question = الانسحاب؟
tournament-withdraw-early = يمكنك المشاركة مجددًا ما لم تبدأ.
tournament-withdraw-late = لن تُوزَّع على أي طاولة أخرى، ولا يمكنك العودة.
tournament-withdraw-yes = نعم، انسحاب
tournament-cancel = إلغاء البطولة
tournament-cancel-question = إلغاء البطولة؟
tournament-cancel-consequence = يتوقف رابطها عن العمل.
tournament-cancel-yes = نعم، إلغاؤها
tournament-scan-count = امسح الرمز للمشاركة · { $entrants } حتى الآن
tournament-round = الجولة { $round }
tournament-round-of = الجولة { $round } من { $rounds }
tournament-wins = { $wins ->
    [one] انتصار واحد
    [two] انتصاران
    [few] { $wins } انتصارات
    [many] { $wins } انتصارًا
   *[other] { $wins } انتصار
}
tournament-final = النهائي
tournament-standings = الترتيب
tournament-bot = روبوت
tournament-absent = غياب
tournament-bye = إعفاء
tournament-playing = جارية

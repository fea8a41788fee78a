atlas-players = { $count ->
    [one] لاعب واحد
    [two] لاعبان
    [few] { $count } لاعبين
    [many] { $count } لاعبًا
   *[other] { $count } لاعب
}
atlas-players-range = { $most ->
    [one] من { $least } إلى لاعب واحد
    [two] من { $least } إلى لاعبَين
    [few] من { $least } إلى { $most } لاعبين
    [many] من { $least } إلى { $most } لاعبًا
   *[other] من { $least } إلى { $most } لاعب
}
atlas-minutes = { $minutes } د
atlas-map = الخريطة
atlas-change = تغيير الخريطة
atlas-choose = اختيار خريطة
atlas-shelf = خرائط Conquest
atlas-pitch = تنافسوا على مدينتكم
atlas-pitch-note = ابحث في الويب عن اسم مدينة أو بلد مع «districts GeoJSON»، وأحضر ملفًا فيه من 6 إلى 250 منطقة.
atlas-yours = خرائطك
atlas-bundled = خرائط اللعبة
atlas-import = استيراد ملف GeoJSON
atlas-importing = جارٍ رسم خريطتك…
atlas-merge-shapes = دمج الأشكال
atlas-your-name = اسمك
atlas-your-name-hint = اسمك، لتُحفظ الخريطة به
atlas-keep = حفظ
atlas-page-title = { $map } · خريطة للعبة Conquest
atlas-page = خريطة للعبة Conquest
atlas-territories = { $count ->
    [one] منطقة واحدة
    [two] منطقتان
    [few] { $count } مناطق
   *[other] { $count } منطقة
}
atlas-territories-by = { $count ->
    [one] منطقة واحدة، من إعداد { $owner }
    [two] منطقتان، من إعداد { $owner }
    [few] { $count } مناطق، من إعداد { $owner }
   *[other] { $count } منطقة، من إعداد { $owner }
}
atlas-newest = عرض أحدث إصدار
atlas-play-bots = اللعب ضد روبوتات
atlas-open-room = فتح غرفة
atlas-edit = تعديل
atlas-edit-copy = تعديل نسخة
atlas-download = تنزيل
atlas-link-note = يمكن لكل من لديه الرابط اللعب عليها
atlas-link = رابط هذه الخريطة
atlas-report = الإبلاغ عن الخريطة
atlas-reported = تم الإبلاغ
atlas-delete = حذف الخريطة
atlas-delete-question = حذف هذه الخريطة؟
atlas-delete-consequence = تُزال من خرائطك بكل إصداراتها. وتستمر المباريات الجارية عليها.
atlas-delete-yes = نعم، حذف
atlas-editor = تعديل خريطة
atlas-loading = جارٍ التحميل…
atlas-back = رجوع
atlas-discard-question = تجاهل تغييراتك؟
atlas-discard-consequence = تبقى الخريطة كما كانت.
atlas-discard-yes = نعم، تجاهل
atlas-undo = تراجع
atlas-save = حفظ
atlas-save-copy = حفظ نسخة
atlas-changes = التغييرات
atlas-unplayable = غير صالحة للعب بعد.
atlas-playable = { $territories ->
    [few] { $regions ->
        [one] صالحة للعب: { $territories } مناطق في إقليم واحد.
        [two] صالحة للعب: { $territories } مناطق في إقليمين.
        [few] صالحة للعب: { $territories } مناطق في { $regions } أقاليم.
        [many] صالحة للعب: { $territories } مناطق في { $regions } إقليمًا.
       *[other] صالحة للعب: { $territories } مناطق في { $regions } إقليم.
    }
   *[other] { $regions ->
        [one] صالحة للعب: { $territories } منطقة في إقليم واحد.
        [two] صالحة للعب: { $territories } منطقة في إقليمين.
        [few] صالحة للعب: { $territories } منطقة في { $regions } أقاليم.
        [many] صالحة للعب: { $territories } منطقة في { $regions } إقليمًا.
       *[other] صالحة للعب: { $territories } منطقة في { $regions } إقليم.
    }
}
atlas-zoom-out = تصغير
atlas-zoom-in = تكبير
atlas-tap = اضغط على منطقة لتعديلها.
atlas-by-name = أو اختر بالاسم…
atlas-map-name = اسم الخريطة
atlas-territory = المنطقة
atlas-belongs-to = تتبع إقليم
atlas-add-region = إقليم جديد
atlas-new-region = إقليم جديد
atlas-region-name = اسم الإقليم
atlas-bonus = المكافأة
atlas-bonus-less = المكافأة: إنقاص واحد
atlas-bonus-more = المكافأة: زيادة واحد
atlas-route = مسار
atlas-merge = دمج
atlas-make-sea = إلى بحر
atlas-make-land = إلى بر
atlas-leave-out = استبعاد
atlas-done = تم
atlas-tap-route = اضغط على الطرف الآخر لإضافة مسار أو قطعه.
atlas-tap-merge = اضغط على الجارة التي ستُضم إليها.
atlas-cancel = إلغاء
atlas-not-neighbours = لا تُدمج إلا المناطق المتجاورة.
atlas-touching = هاتان متلاصقتان، فهما متجاورتان دائمًا.

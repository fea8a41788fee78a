podium-champions = { $count ->
    [one] الفوز بالمباراة من نصيب { $players }!
   *[other] الفوز بالمباراة مشترك بين { $players }!
}
podium-title = منصة التتويج
podium-more = { $count ->
    [one] ولاعب آخر
    [two] واثنان آخران
   *[other] و{ $count } آخرون
}
podium-wins = { $count ->
    [one] انتصار واحد
    [two] انتصاران
    [few] { $count } انتصارات
    [many] { $count } انتصارًا
   *[other] { $count } انتصار
}
podium-by-points = بحسب الانتصارات، ثم البقاء حتى النهاية، ثم قلة الخسائر
podium-by-knockout = بحسب مدة الصمود
podium-awards = الجوائز
podium-giant-killer = قاهر العمالقة
podium-giant-killer-for = { $count ->
    [one] التغلّب على البطل مرة واحدة
    [two] التغلّب على البطل مرتين
    [few] التغلّب على البطل { $count } مرات
   *[other] التغلّب على البطل { $count } مرة
}
podium-oracle = العرّاف
podium-oracle-for = { $count ->
    [one] توقّع صحيح واحد
    [two] توقّعان صحيحان
    [few] { $count } توقّعات صحيحة
    [many] { $count } توقّعًا صحيحًا
   *[other] { $count } توقّع صحيح
}
podium-predictable = كتاب مفتوح
podium-predictable-for = { $gesture } في { $count } من { $throws }
podium-wild-card = ملك المفاجآت
podium-wild-card-for = { $count ->
    [one] إشارة واحدة
    [two] إشارتان مختلفتان
    [few] { $count } إشارات مختلفة
   *[other] { $count } إشارة مختلفة
}
podium-habits = عاداتك
podium-no-favourite = لم تكن لك إشارة مفضّلة، فصعُب توقّعك.
podium-favourite = تميل إلى إشارة «{ $gesture }». وتغلبها إشارتا { $both }.
podium-picture-make = إنشاء صورة
podium-picture-title = هذه المباراة
podium-picture-alt = منصة التتويج والجوائز
podium-picture-credit = حجر ورقة مقص سحلية سبوك، على Parlor
podium-picture-save = حفظ
podium-picture-share = مشاركة

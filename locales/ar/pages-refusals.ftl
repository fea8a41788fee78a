refusal-no-code = اكتب رمز غرفة، أو اختر لعبة أدناه.
refusal-unknown-game = لا توجد لعبة باسم «{ $game }».
refusal-link-expired = هذا الرابط مستخدم أو منتهي الصلاحية. أنشئ رابطًا جديدًا.
refusal-player-not-found = هذا اللاعب غير موجود.
refusal-no-account = سجّل الدخول أولًا.
refusal-signed-in = سجّلت الدخول إلى حساب بالفعل.
refusal-bot-check-failed = التحقق من أنك لست روبوتًا مفقود أو خاطئ أو سبق استخدامه. حاول مجددًا.
refusal-wrong-recovery-code = رمز الاسترداد خاطئ أو سبق استخدامه.
refusal-session-not-found = ليست لديك جلسة كهذه.
refusal-too-many-tokens = أقصى عدد لرموز الوصول في الحساب { $most }. أبطل أحدها.
refusal-token-not-found = ليس لديك رمز وصول كهذا.
refusal-passkeys-off = مفاتيح المرور معطّلة هنا: لا تسمح بها المتصفحات إلا عبر HTTPS، وليس لهذا الخادم عنوان HTTPS.
refusal-passkey-exists = مفتاح المرور هذا مستخدم هنا بالفعل.
refusal-unknown-passkey = لا حساب هنا بمفتاح المرور هذا. جرّب غيره، أو رمز استرداد.
refusal-passkey-not-found = ليس لديك مفتاح مرور كهذا.
refusal-last-passkey = هذا مفتاح مرورك الوحيد. أضف آخر قبل إزالته.
refusal-too-many-passkeys = أقصى عدد لمفاتيح المرور في الحساب { $most }. أزل أحدها.
refusal-challenge-expired = انتهت صلاحية طلب التحقق. حاول مجددًا.
refusal-passkey-copied = ربما نُسخ مفتاح المرور هذا. استخدم غيره، أو رمز استرداد.
refusal-passkey-elsewhere = استُخدم مفتاح المرور هذا في عنوان غير عنوان هذا الموقع.
refusal-passkey-rejected = تعذّر التحقق من مفتاح المرور. حاول مجددًا.
refusal-not-a-picture = يجب أن تكون الصورة ملف JPEG أو PNG أو WebP.
refusal-photo-damaged = الصورة تالفة ولا يمكن قراءتها.
refusal-photo-too-large = أقصى حجم للصورة { $mebibytes } ميبيبايت.
refusal-too-many-pixels = أقصى دقة للصورة { $megapixels } ميغابكسل.
refusal-photo-not-plain = الصورة كبيرة جدًا. أرسلها بصيغة JPEG عادية، أو بدقة لا تتجاوز { $megapixels } ميغابكسل.
refusal-table-not-found = هذه الطاولة غير موجودة.
refusal-tournament-not-found = هذه البطولة غير موجودة.
refusal-bad-table-size = { $most ->
    [one] تضم الطاولة من { $least } إلى لاعب واحد.
    [two] تضم الطاولة من { $least } إلى لاعبَين.
    [few] تضم الطاولة من { $least } إلى { $most } لاعبين.
    [many] تضم الطاولة من { $least } إلى { $most } لاعبًا.
   *[other] تضم الطاولة من { $least } إلى { $most } لاعب.
}
refusal-bad-pace = لا يمكن لعب { $game } بهذه الوتيرة.
refusal-tournament-full = لا مكان لك في هذه البطولة.
refusal-tournament-begun = بدأت هذه البطولة.
refusal-too-few-entrants = { $least ->
    [one] تحتاج البطولة إلى لاعب واحد.
    [two] تحتاج البطولة إلى لاعبَين اثنين.
    [few] تحتاج البطولة إلى { $least } لاعبين.
    [many] تحتاج البطولة إلى { $least } لاعبًا.
   *[other] تحتاج البطولة إلى { $least } لاعب.
}
refusal-not-organiser = هذا متاح لمن أنشأ البطولة وحده.
refusal-wrong-key = يتطلب هذا مفتاح الإدارة.
refusal-no-admin-key = يتطلب هذا مفتاح إدارة، وليس لهذا الخادم مفتاح.
refusal-always-open = هذه الغرفة مفتوحة دائمًا. استخدم {"\u200E"}/reset لإفراغها.

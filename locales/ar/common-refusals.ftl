refusal-offline = لا يوجد اتصال. تحقّق من الشبكة وحاول مجددًا.
refusal-try-again = تعذّر على الخادم تنفيذ ذلك الآن. حاول مجددًا.
refusal-too-slow = تأخر وصول الطلب كثيرًا.
refusal-request-too-large = أقصى حجم للطلب { $kibibytes } كيبيبايت.
refusal-foreign-origin = جاء هذا الطلب من موقع آخر. وإن لم يكن كذلك فهناك وكيل يغيّر ترويسة Host: حدّد {"\u200E"}--public-url، أو اجعل الوكيل يمرّر Host كما هي (في nginx استخدم proxy_set_header Host $http_host).
refusal-rate-limited = على مهلك. انتظر قليلًا وحاول مجددًا.
refusal-rate-of-names = كثرت الأسماء الجديدة. انتظر دقيقة وحاول مجددًا.
refusal-rate-of-changes = كثرت التغييرات على الحسابات. انتظر دقيقة وحاول مجددًا.
refusal-rate-of-attempts = كثرت المحاولات. انتظر دقيقة وحاول مجددًا.
refusal-rate-of-rooms = كثرت الغرف الجديدة. انتظر دقيقة وحاول مجددًا.
refusal-rate-of-reports = كثرت البلاغات. انتظر دقيقة وحاول مجددًا.
refusal-rate-of-codes = كثرت رموز الغرف الخاطئة. انتظر دقيقة وحاول مجددًا.
refusal-no-session = اختر اسمًا أولًا.
refusal-name-empty = اكتب اسمًا أولًا.
refusal-name-too-long = { $most ->
    [one] لا يزيد الاسم على حرف واحد.
    [two] لا يزيد الاسم على حرفين.
    [few] لا يزيد الاسم على { $most } أحرف.
    [many] لا يزيد الاسم على { $most } حرفًا.
   *[other] لا يزيد الاسم على { $most } حرف.
}
refusal-name-invisible = لا يجوز أن يحوي الاسم أحرف تحكّم أو أحرفًا خفية أو أحرفًا تغيّر اتجاه النص.
refusal-banned = منع مدير الخادم هذا الحساب.
refusal-network-banned = لا يقبل هذا الخادم لاعبين جددًا من شبكتك حاليًا.
refusal-not-acquainted = لم تلعب مع هذا الشخص من قبل.
refusal-not-found = لم يعد هذا موجودًا، أو أنه لا يخص شخصًا آخر.
refusal-room-not-found = لا توجد غرفة بهذا الرمز. تحقّق منه وحاول مجددًا.
refusal-several-codes = في النص أكثر من رمز غرفة. اكتب رمزًا واحدًا.
refusal-room-unreadable = سجل هذه الغرفة تالف. أخبر مدير الخادم.
refusal-no-seat = أنت تشاهد فقط. خذ مقعدًا أولًا.
refusal-not-host = هذا متاح للمضيف وحده.
refusal-unknown-seat = لا أحد في هذا المقعد.
refusal-name-taken = هذا الاسم، أو اسم يشبهه، مستخدم هنا. اختر غيره.
refusal-name-in-use = { $seconds ->
    [one] هذا الاسم مستخدم هنا. إن كنت صاحبه فأغلق اللعبة على هاتفك الآخر وحاول بعد ثانية واحدة.
    [two] هذا الاسم مستخدم هنا. إن كنت صاحبه فأغلق اللعبة على هاتفك الآخر وحاول بعد ثانيتين.
    [few] هذا الاسم مستخدم هنا. إن كنت صاحبه فأغلق اللعبة على هاتفك الآخر وحاول بعد { $seconds } ثوانٍ.
   *[other] هذا الاسم مستخدم هنا. إن كنت صاحبه فأغلق اللعبة على هاتفك الآخر وحاول بعد { $seconds } ثانية.
}
refusal-no-host = لا مضيف لهذه الغرفة.
refusal-already-seated = لهذا المتصفح مقعد هنا بالفعل. افتح الرابط على الهاتف الآخر.
refusal-room-full = الغرفة ممتلئة.
refusal-room-locked = أقفل المضيف هذه الغرفة.
refusal-seats-fixed = بدأت المباراة، فلا يمكن تغيير المقاعد.
refusal-host-present = { $minutes ->
    [one] لا يُستبدل المضيف إلا بعد غيابه دقيقة.
    [two] لا يُستبدل المضيف إلا بعد غيابه دقيقتين.
    [few] لا يُستبدل المضيف إلا بعد غيابه { $minutes } دقائق.
   *[other] لا يُستبدل المضيف إلا بعد غيابه { $minutes } دقيقة.
}
refusal-table-moved = انتقلت الطاولة إلى مباراة أخرى.
refusal-has-seat = لديك مقعد بالفعل.
refusal-seat-not-on-offer = لا يمكن تسلّم إلا مقعد روبوت أو لاعب استسلم.
refusal-nobody-waiting = لم يعد هذا الشخص ينتظر.
refusal-host-plays = يحتفظ المضيف بمقعده.
refusal-too-long = بلغت الغرفة حدّها البالغ 50,000 حركة. افتح غرفة جديدة.
refusal-refereed = لا مضيف لهذه الطاولة، وتُلعب مباراتها حتى النهاية كما وُزّعت.
refusal-already-started = بدأت المباراة بالفعل.
refusal-not-a-guest = لا يُنقل إلا مقعد الضيف. أما صاحب الحساب فيسجّل الدخول على الهاتف الآخر.
refusal-not-a-regular = لا يرى هذا إلا روّاد الطاولة. أكمل مباراة عليها لتصبح منهم.
refusal-message-length = { $most ->
    [one] طول الرسالة من 1 إلى حرف واحد.
    [two] طول الرسالة من 1 إلى حرفين.
    [few] طول الرسالة من 1 إلى { $most } أحرف.
    [many] طول الرسالة من 1 إلى { $most } حرفًا.
   *[other] طول الرسالة من 1 إلى { $most } حرف.
}
refusal-message-too-large = في الرسالة كثير من علامات التشكيل أو الرموز التعبيرية: أقصى حجم لها { $kibibytes } كيبيبايت.
refusal-no-reactions = التفاعلات متوقفة في هذه الغرفة.
refusal-unknown-screen = لا تلفاز يعرض هذا الرمز. يتكوّن الرمز من { $length } من الأحرف والأرقام.
refusal-unknown-push-service = لا يعرف هذا الخادم خدمة إشعارات متصفحك. يمكن لمديره السماح بها عبر {"\u200E"}--push-hosts.

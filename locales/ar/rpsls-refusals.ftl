refusal-bad-throw-seconds = { $most ->
    [one] مهلة الرمية من 1 إلى ثانية واحدة.
    [two] مهلة الرمية من 1 إلى ثانيتين.
    [few] مهلة الرمية من 1 إلى { $most } ثوانٍ.
   *[other] مهلة الرمية من 1 إلى { $most } ثانية.
}
refusal-not-throwing = ليس هذا وقت الرمي.
refusal-wrong-round = فات الأوان: تلك الرمية لجولة أخرى. نحن في الجولة { $round }.
refusal-not-in-round = بدأت هذه الجولة من دونك. ستلعب في التالية.
refusal-sitting-out = لا تشارك في هذه الرمية الفاصلة.
refusal-already-thrown = سبق أن رميت.
refusal-nothing-to-cancel = لا رمية لديك لتلغيها.
refusal-too-late-to-cancel = { $seconds ->
    [one] فات الأوان: لا تُلغى الرمية إلا خلال ثانية واحدة.
    [two] فات الأوان: لا تُلغى الرمية إلا خلال ثانيتين.
    [few] فات الأوان: لا تُلغى الرمية إلا خلال { $seconds } ثوانٍ.
   *[other] فات الأوان: لا تُلغى الرمية إلا خلال { $seconds } ثانية.
}
refusal-mode-fixed = أنهِ هذه المباراة قبل تغيير طريقة لعبها.
refusal-no-match = لا مباراة جارية.
refusal-not-calling = التوقّع متاح في مباريات الإقصاء فقط، وقبل كشف الرميات.
refusal-still-in = أنت مشارك في هذه الجولة، فارمِ بدل أن تتوقّع.
refusal-bad-call = يحدد التوقّع إشارة واحدة، أو لاعبًا واحدًا في هذه الجولة.

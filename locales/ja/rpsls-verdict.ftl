verdict-you-win = あなたの勝ち！
verdict-wins = { $player }の勝ち！
verdict-tie = あいこ：{ $players }
verdict-draw = 引き分け：{ $players }
verdict-only-you = 出したのはあなただけ
verdict-only = 出したのは{ $player }だけ
verdict-void = 勝負なし
verdict-you-through = 勝ち残り！
verdict-you-out = あなたは脱落
verdict-through = { $count }人が勝ち残り
verdict-you-final = 決勝進出！
verdict-final = 決勝進出：{ $players }
verdict-level = 全員あいこ
verdict-why-walkover = 相手がいないため、勝ちにはなりません。
verdict-why-draw = 延長戦{ $count }回でも決着がつきませんでした。
verdict-why-cut = 脱落：{ $players }
verdict-why-bye = ほかの人はあいこのため、残り1枠を争います。
verdict-why-level = このラウンドはやり直しです。
verdict-why-void = このラウンドは無効で、スコアは変わりません。
verdict-why-idle = { $count ->
   *[other] { $players }は手を出しませんでした。
}
verdict-why-same = 全員が{ $gesture }を出しました。
verdict-why-even = 勝った人数が全員同じでした。
verdict-good-call = 予想的中！1点獲得
verdict-bad-call = 今回の予想ははずれ
verdict-you-tiebreak = あなたは延長戦へ
verdict-you-sit-out = 今回はお休みです
verdict-now-call = 勝者を予想して得点しましょう
verdict-throws = 出された手
verdict-beats = { $count }勝
verdict-duels = 勝敗の内訳
verdict-your-winner = { $kind ->
   *[other] あなたの{ $gesture }
}
verdict-your-loser = { $kind ->
   *[other] あなたの{ $gesture }
}
verdict-theirs = { $player }の{ $gesture }
verdict-several = { $gesture }×{ $count }
verdict-streak = { $player }が{ $wins }連勝！
verdict-comeback = { $player }が{ $wins }勝差から追いついた！
verdict-lead = { $player }がトップに！
verdict-match-point = マッチポイント：{ $players }

log-label = ログ
log-ticker = 最新の動き
log-show-earlier = さらに前を表示
log-latest = 最新
log-before-that = それ以前
log-setup = 準備
log-setup-nuked = 準備 · 汚染地：{ $places }
log-year = { $year }年目
log-die = d{ $sides }
log-force-units = { $units }部隊
log-force-commanders = { $count ->
   *[other] 司令官（{ $kinds }）
}
log-force-nothing = なし
log-bid = { $player }が{ $energy }で入札。
log-tiebreak = { $player }が同額のためダイスを振り、出目は{ $roll }。
log-goes-first = { $player }が1番手。
log-will-go = { $player }は{ $ordinal }手。
log-head-start = { $player }が早い順番で{ $units }部隊を追加獲得。
log-placed = { $player }が{ $places }に{ $units }部隊を配置。
log-hired = { $player }が{ $place }に{ $commander }司令官を配置。
log-built = { $player }が{ $place }に基地を建設。
log-collected = { $player }が{ $energy }エネルギーを獲得。
log-collected-conquests = { $player }が3回の占領で{ $energy }エネルギーを獲得。
log-collected-salvage = { $player }が「サルベージ」で{ $energy }エネルギーを獲得。
log-collected-mine = { $player }が「ヘリウム鉱山」で{ $energy }エネルギーを獲得。
log-bought = { $total ->
   *[other] { $player }が{ $cards }を購入。
}
log-of-deck = { $deck }カード{ $count }枚
log-won-card = { $player }が{ $deck }カードを獲得。
log-won-own-card = { $player }が3回の占領でカードを獲得。
log-played = { $player }が「{ $card }」を使用。
log-played-and-rolled = { $player }が「{ $card }」を使用。出目は{ $roll }。
log-sprang = { $player }が{ $place }で「{ $card }」を発動。
log-woke = { $player }の潜伏部隊が出現。
log-advanced = { $player }の{ $force }が{ $place }へ前進。
log-moved = { $player }が{ $force }を{ $from }から{ $to }へ移動。
log-banked = { $player }が{ $points }点を確定。
log-won = { $player }が{ $points }点で勝利。
log-setup-resumed = { $player }が準備をやり直した。
log-trap-set = { $player }が罠をセット。
log-eliminated = { $player }が脱落。
log-resigned = { $player }が投了。
log-out-of-time = { $player }が時間切れ。
log-away = { $player }が不在のため、ボットが代行。
log-back = { $player }が復帰。
log-seat-moved = { $player }がホストのリンクで別のスマホに移動。
log-proposal-dropped = { $player }が提案を打ち切り、ゲームは続行。
log-undid = { $player }が1手戻した。
log-rewound = { $player }がゲームを巻き戻した。
log-restarted = { $player }が新しいゲームを開始。
log-inherited = { $player }が席を引き継ぎ、レート対象外に。
log-last-year = { $player }が今年を最終年に変更。
log-clock-changed = { $player }が制限時間を変更。
log-invited = { $player }を招待。
log-bot-seated = { $player }が空席に着いた。
log-target-held = { $owner }の{ $place }
log-target-neutral = 中立の{ $place }
log-stopped = { $player }が{ $target }の手前で阻止された。
log-walked = { $player }が{ $target }に進駐。
log-took = { $player }が{ $target }を占領。撃破：{ $killed }、損失：{ $lost }。
log-attacked = { $player }が{ $from }から{ $target }を攻撃。撃破：{ $killed }、損失：{ $lost }。
log-fog-killed = 霧の中の何者かが{ $losses }を撃破。
log-force-in = { $place }の{ $force }
log-news = 速報
log-news-last-year = 最終年
log-news-bank-rule = 得点は自分のターン終了時に確定します
log-news-most-points = 最高得点の人が勝利します
log-news-prestige-left = あとは名声の加算だけです
log-news-you-out = あなたは脱落しました
log-news-last-piece = 最後の駒が倒れました
log-news-out = { $player }が脱落
log-news-of-years = 全{ $years }年
log-news-you-bank = あなたの{ $points }点が確定
log-news-banks = { $player }の{ $points }点が確定
log-news-you-rule = あなたが{ $region }を支配
log-news-rules = { $player }が{ $region }を支配
log-news-bonus = 得点・エネルギー・部隊が各{ $bonus }
log-ask-rewind = { $yours ->
    [true] { $actions }手の巻き戻しを提案しました
   *[false] { $player }が{ $actions }手の巻き戻しを提案しています
}
log-ask-restart = { $yours ->
    [true] 汚染地{ $nukes }か所でのやり直しを提案しました
   *[false] { $player }が汚染地{ $nukes }か所でのやり直しを提案しています
}
log-ask-your-seat = { $yours ->
    [true] 自分の席をボットに任せることを提案しました
   *[false] { $player }があなたの席をボットに任せることを提案しています
}
log-ask-seat = { $yours ->
    [true] { $owner }の席をボットに任せることを提案しました
   *[false] { $player }が{ $owner }の席をボットに任せることを提案しています
}
log-ask-clock = { $yours ->
    [true] 「{ $clock }」での続行を提案しました
   *[false] { $player }が「{ $clock }」での続行を提案しています
}
log-ask-last-year = { $yours ->
    [true] 今年を最終年にすることを提案しました
   *[false] { $player }が今年を最終年にすることを提案しています
}
log-waiting-for = { $players }を待っています
log-proposal = 提案
log-no-result = このゲームは勝敗なしで終わります。
log-im-here = います！
log-show-me = 見る
log-withdraw = 取り下げる
log-refuse = 断る
log-agree = 同意する
log-secrets = 秘密
log-secret-bid = 入札額{ $energy }
log-secret-trap = { $card }（{ $sites }にセット）
log-secret-cell = { $place }の潜伏部隊
log-ping = { $place }に注目
log-pinged = { $player }：{ $message }
log-show-team = チームに知らせる

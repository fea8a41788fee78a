dock-bid-title = 順番の入札
dock-bid = 入札額
dock-bid-seal = { $amount }で入札する
dock-bid-early = 先手が有利です。得点は自分のターン終了時に確定します。
dock-bid-head-start = 1番手は+{ $units }部隊、最後は0。入札額は全員が払います。
dock-bid-first = 最高額の人が1番手です。入札額は全員が払います。
dock-bid-choose = 高額の人から順番を選びます。入札額は全員が払います。
dock-order-title = 順番を選ぶ
dock-order-bank = 得点は自分のターン終了時に確定します。
dock-order-last-year = 今年は、最後に動けば誰にも反撃されません。
dock-order-units = 先なら部隊が増え、後なら相手を見て動けます。
dock-order-strike = 先なら先制でき、後なら相手を見て動けます。
dock-order-places = 順番
dock-order-1 = 1番
dock-order-2 = 2番
dock-order-3 = 3番
dock-order-4 = 4番
dock-order-5 = 5番
dock-order-6 = 6番
dock-order-7 = 7番
dock-order-8 = 8番
dock-bids = 入札
dock-bids-hide = 入札を隠す
dock-bids-deciding = 考え中
dock-bids-sealed = 入札済み
dock-bids-purse = 所持{ $energy }
dock-bids-unit = { $count ->
   *[other] 部隊
}
dock-place-turn = あなたの番：{ $count }部隊配置
dock-place-units = { $count }部隊を配置
dock-place-together = 領地をタップ（全員同時）
dock-place-reserve = 領地をタップ（残り{ $count }部隊）
dock-place-hint = 自分の領地をタップします。
dock-handful = 1タップで置く部隊数
dock-handful-1 = +1
dock-handful-3 = +3
dock-handful-all = 全部
dock-auto-place = 自動配置
dock-place-commander = { $commander }司令官を配置
dock-place-base = 宇宙基地を配置
dock-cancel = キャンセル
dock-shop-title = 雇用とカード購入
dock-shop-hint = カードは1枚{ $price }エネルギーで{ $most }枚まで。雇用が先です。
dock-for-diplomat = d8で防御します。
dock-for-land = 陸での攻撃と、防御にd8を使います。
dock-for-naval = 海に進出でき、海ではd8で戦います。
dock-for-space = 基地から月を攻撃できます。
dock-for-nuclear = どこでもd8で戦います。
dock-for-base = d8で防御し、毎ターン1部隊増えます。
dock-deck-diplomat = 名声、安い基地、停戦、徴税。
dock-deck-land = 陸の増援と罠。
dock-deck-naval = 海の増援、罠、サルベージ。
dock-deck-space = 月の増援と罠、降下ポッド。
dock-deck-nuclear = どこにいる敵にも打撃。
dock-shop-spent = エネルギーが0になります。使用にエネルギーが要るカードもあります。
dock-done = 完了
dock-for-sale = 購入リスト
dock-buy = { $cost }エネルギーで{ $count }枚購入
dock-card-list = カード一覧
dock-put-back = 戻す
dock-base = 基地
dock-hire = 雇用{ $cost }
dock-build = 建設{ $cost }
dock-take = { $count }枚取る
dock-hand-title = あなたの番：カード使用
dock-hand-hint = カードをタップして使います。温存もできます。
dock-hand-empty = 手札がありません。敵をタップすると攻撃します。
dock-hand-spent = 使えるカードはもうありません。敵をタップすると攻撃します。
dock-set-all = 罠{ $count }枚を全域にセット
dock-aim-trap = { $terrain ->
    [land] 陸の領地か地域を選ぶか、全域を守ります。
    [sea] 海の領地か地域を選ぶか、全域を守ります。
    [moon] 月の領地か地域を選ぶか、全域を守ります。
   *[any] 領地か地域を選ぶか、全域を守ります。
}
dock-aim-own = { $terrain ->
    [land] 自分の陸の領地を1か所選びます。
    [sea] 自分の海の領地を1か所選びます。
    [moon] 自分の月の領地を1か所選びます。
   *[any] 自分の領地を1か所選びます。
}
dock-aim-enemy = { $terrain ->
    [land] 敵の陸の領地を選びます。
    [sea] 敵の海の領地を選びます。
    [moon] 敵の月の領地を選びます。
   *[any] 敵の領地を選びます。
}
dock-aim-several = { $terrain ->
    [land] 自分の陸の領地を{ $count }か所まで選びます。
    [sea] 自分の海の領地を{ $count }か所まで選びます。
    [moon] 自分の月の領地を{ $count }か所まで選びます。
   *[any] 自分の領地を{ $count }か所まで選びます。
}
dock-aim-commander = 敵の司令官を選びます。
dock-aim-opponent = 罠を無効にする相手を選びます。
dock-aim-postings = 動かす司令官を選びます。
dock-aim-post = { $commander }司令官をどこへ送りますか？
dock-set-title = 「{ $card }」をセット
dock-set-everywhere = 全域にセット
dock-set-on = { $place }にセット
dock-set-in-region = { $region }の{ $count }か所にセット
dock-set-across = { $count }か所にセット
dock-play-title = 「{ $card }」を使う
dock-play-free = 無料で使う
dock-play-for = { $cost }エネルギーで使う
dock-back = 戻る
dock-whole-region = { $region }全体
dock-post-in = { $place }に駐在
dock-post-to = { $place }へ

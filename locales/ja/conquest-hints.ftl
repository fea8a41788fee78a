hint-label = ヒント
hint-do-it = 実行
hint-close = ヒントを閉じる
hint-turning-points = 勝負の分かれ目
hint-turning-point = { $year }年目、{ $mover }の番：{ $player }の勝率が{ $before }から{ $after }に
hint-place = { $place }に{ $units }部隊を配置
hint-hire = { $place }に{ $commander }司令官を配置
hint-build = { $place }に基地を建設
hint-bid = { $energy }で入札
hint-go = { $ordinal }手を選ぶ
hint-go-last = 最後の順番を選ぶ
hint-buy = カードを購入：{ $decks }
hint-play = 「{ $card }」を使う
hint-play-on = { $place }に「{ $card }」を使う
hint-set = 「{ $card }」をセット
hint-set-on = { $place }に「{ $card }」をセット
hint-attack = { $from }から{ $to }を攻撃
hint-advance = { $force }を前進させる
hint-move = { $force }を{ $place }へ移動
hint-stop-attacking = 攻撃終了
hint-end-turn = ターン終了
hint-next-phase = 次のフェーズへ
hint-auto-place = 自動配置
hint-why-base = 基地があれば、{ $place }は毎ターン1部隊増え、8面ダイスで防御できます。
hint-why-late-base = 基地があれば、{ $place }は8面ダイスで防御でき、月にも進出できます。
hint-why-late-place = 最終年は順番が遅いほど、領地を取り返しに来る相手が少なくなります。
hint-why-head-start = 早く動けば部隊が増え、削られる前に収入を得られます。
hint-why-early-place = 早く動けば、削られる前に収入を得られます。
hint-why-diplomat-cards = カードは安く、外交デッキには1枚3点の「名声」が最も多く入っています。
hint-why-buy = カードは1枚たった1エネルギーで、このターンからすぐ使えます。
hint-why-trap = 罠のセットは無料です。セットしないと効果がありません。
hint-why-land = 陸軍司令官は陸で8面ダイスを振ります。陸軍カードも使えるようになります。
hint-why-diplomat = 外交司令官は8面ダイスで防御します。外交カードも使えるようになります。
hint-why-naval = 海軍司令官がいれば、地域が小さく支配しやすい海を攻撃できます。
hint-why-space = 宇宙司令官がいれば、基地から月を攻撃できます。
hint-why-nuclear = 核司令官はどこでも8面ダイスを振ります。核カードも使えるようになります。
hint-why-no-energy = 入札に使えるエネルギーがありません。
hint-why-bank-first = 得点は自分のターン終了時に確定するので、削られる前に動きましょう。
hint-why-low-bid = 低く入札すれば順番が遅くなります。ゲーム最後のターンには誰も反撃できません。
hint-why-high-bid = 最高額の人は、誰にも反撃されないゲーム最後のターンを選べます。
hint-why-no-bid = 入札額は全員が払います。エネルギーは司令官やカードに使うほうがお得です。
hint-why-bid-units = 入札で早い順番を取れれば、部隊が増えます。
hint-why-bid-income = 入札で早い順番を取れれば、収入を削られる前に動けます。
hint-why-no-build = 今は、エネルギーに見合う司令官も基地もなさそうです。
hint-why-no-buy = カードを買うより、エネルギーを残すほうがよさそうです。
hint-why-no-play = 今使って大きな効果のあるカードはありません。
hint-why-no-attack = 失う駒に見合う攻撃は、もうなさそうです。
hint-why-no-move = 移動しても、駒の配置はあまりよくなりません。
hint-why-other = これでゲームが先に進みます。
hint-why-card = { $kind ->
    [muster] 今が「{ $card }」の使いどきです。自分の{ $terrain }の領地1か所に{ $amount }部隊を追加します。
    [reserves] 今が「{ $card }」の使いどきです。自分の{ $terrain }の領地を最大{ $amount }か所選び、各1部隊を追加します。
    [blackout] 今が「{ $card }」の使いどきです。このターン、相手1人の罠を無効にします。
    [reassignment] 今が「{ $card }」の使いどきです。好きな司令官を、自分の別の領地へ送ります。
    [levy] 今が「{ $card }」の使いどきです。払える相手全員から、{ $amount }エネルギーずつ得ます。
    [disarmament] 今が「{ $card }」の使いどきです。大きな軍勢から順に、各相手は{ $amount }部隊、自分は{ $own }部隊を解散します。
    [embassy] 今が「{ $card }」の使いどきです。自分の{ $terrain }の領地1か所に基地を建設します。
    [airlift] 今が「{ $card }」の使いどきです。このターン、もう1回移動できます。
    [salvage] 今が「{ $card }」の使いどきです。ランダムな海を保有してこのターンを終えると、{ $amount }エネルギーを得ます。
    [helium_mine] 今が「{ $card }」の使いどきです。{ $terrain }の地域を支配してこのターンを終えると、{ $amount }エネルギーを得ます。
    [drop_pods] 今が「{ $card }」の使いどきです。このターン、ランダムな{ $terrain }の領地1か所を月から攻撃できます。
    [decapitation] 今が「{ $card }」の使いどきです。d8で{ $amount }以上が出れば、選んだ敵の司令官を倒します。
    [cluster_strike] 今が「{ $card }」の使いどきです。ランダムな{ $terrain }の領地{ $amount }か所で、敵の駒の半数を倒します。
    [missile] 今が「{ $card }」の使いどきです。d{ $amount }を振り、敵の{ $terrain }の領地1か所で出目の数だけ駒を倒します。
    [firestorm] 今が「{ $card }」の使いどきです。ランダムな{ $terrain }の地域の全領地で、自軍も含め駒を{ $amount }個ずつ倒します。
    [doomsday] 今が「{ $card }」の使いどきです。このターンの間、{ $deck }カードを無料で使えます。
   *[other] 今が「{ $card }」の使いどきです。{ $text }
}
hint-why-take-region = { $moved ->
    [true] { $place }に駒を増やすと、{ $region }の残りを狙えます。支配すれば毎ターン{ $bonus }のボーナスです。
   *[false] { $place }に部隊を置くと、{ $region }の残りを狙えます。支配すれば毎ターン{ $bonus }のボーナスです。
}
hint-why-break-bonus = { $moved ->
    [true] { $place }に駒を増やすと、{ $region }を攻めて相手のボーナスを崩せます。
   *[false] { $place }に部隊を置くと、{ $region }を攻めて相手のボーナスを崩せます。
}
hint-why-can-attack = { $moved ->
    [true] { $place }に駒を増やすと、{ $target }を攻撃できます。
   *[false] { $place }に部隊を置くと、{ $target }を攻撃できます。
}
hint-why-put-to-sea = { $moved ->
    [true] { $place }に駒を増やすと、海軍司令官を雇ったときに海へ進出できます。
   *[false] { $place }に部隊を置くと、海軍司令官を雇ったときに海へ進出できます。
}
hint-why-keep-region = { $moved ->
    [true] { $place }に駒を増やすと、{ $region }とそのボーナス{ $bonus }を守りやすくなります。
   *[false] { $place }に部隊を置くと、{ $region }とそのボーナス{ $bonus }を守りやすくなります。
}
hint-why-guard = { $moved ->
    [true] { $place }に駒を増やすと、{ $menace }からの攻撃に備えられます。
   *[false] { $place }に部隊を置くと、{ $menace }からの攻撃に備えられます。
}
hint-why-harder = { $moved ->
    [true] { $place }に駒を増やすと、奪われにくくなります。
   *[false] { $place }に部隊を置くと、奪われにくくなります。
}
hint-why-complete = { $empty ->
    [true] { $place }は無防備です。占領すれば{ $region }を支配し、ボーナス{ $bonus }を得られます。
   *[false] { $place }への勝率は約{ $percent }%です。占領すれば{ $region }を支配し、ボーナス{ $bonus }を得られます。
}
hint-why-break-hold = { $empty ->
    [true] { $place }は無防備です。占領すれば、相手の{ $region }の支配を崩せます。
   *[false] { $place }への勝率は約{ $percent }%です。占領すれば、相手の{ $region }の支配を崩せます。
}
hint-why-steal-point = { $empty ->
    [true] { $place }は無防備です。占領すれば、相手から1点を奪えます。
   *[false] { $place }への勝率は約{ $percent }%です。占領すれば、相手から1点を奪えます。
}
hint-why-point = { $empty ->
    [true] { $place }は無防備です。占領すれば1点になります。
   *[false] { $place }への勝率は約{ $percent }%です。占領すれば1点になります。
}

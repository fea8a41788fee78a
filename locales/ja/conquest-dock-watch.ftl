dock-waiting-for = { $player }を待っています
dock-players = { $count }人
dock-busy-units = { $count ->
   *[other] { $who }が部隊を配置中
}
dock-busy-commander = { $count ->
   *[other] { $who }が司令官を配置中
}
dock-busy-base = { $count ->
   *[other] { $who }が基地を配置中
}
dock-busy-setup = { $count ->
   *[other] { $who }が準備中
}
dock-busy-fog = { $count ->
   *[other] { $who }が霧の中で行動中
}
dock-busy-deploy = { $count ->
   *[other] { $who }が増援を配置中
}
dock-busy-hire = { $count ->
   *[other] { $who }が雇用中
}
dock-busy-buy = { $count ->
   *[other] { $who }がカードを購入中
}
dock-busy-play = { $count ->
   *[other] { $who }がカードを使用中
}
dock-busy-attack = { $count ->
   *[other] { $who }が攻撃中
}
dock-busy-fortify = { $count ->
   *[other] { $who }が駒を移動中
}
dock-busy-order = { $count ->
   *[other] { $who }が順番を選択中
}
dock-busy-bid = { $count ->
   *[other] { $who }が入札中
}
dock-paused = 一時停止中
dock-paused-yours = ホストが一時停止しました。再開するとあなたの番です。
dock-paused-hint = ホストが一時停止しました。
dock-resume = ゲームを再開
dock-watch-invited = 招待中です。承諾した場合だけ参加します。
dock-watch-deserted = プレイヤーが戻るのを待っています。
dock-watch-guest = 観戦中です。領地をタップすると詳細が見られます。
dock-watch-out = 脱落しましたが、最後まで観戦できます。
dock-watch-resigned = 投了しましたが、最後まで観戦できます。
dock-watch-banked = 得点が確定しました。名声は最後に加算されます。
dock-watch-team = 領地をタップすると、詳細を見たりチームに知らせたりできます。
dock-watch-hint = 領地をタップすると詳細が見られます。
dock-slower = 遅く
dock-faster = 速く
dock-skip = スキップ
dock-skip-bots = ボットをスキップ
dock-stood-in = ボットがあなたの席を代行中です
dock-stood-in-hint = それまでの操作は引き継がれます。
dock-seat-back = 席に戻る
dock-over = 終戦です。
dock-over-tied = 終戦。同点はエネルギー、駒数の順で判定。
dock-over-teams = 終戦です。チームの得点はメンバーの平均です。
dock-standings = 順位
dock-map = マップ
dock-charts = グラフ
dock-home = ホーム
dock-rematch = 再戦
dock-invited = 再戦に招待されています
dock-invited-hint = 断ると、ボットが席に着きます。
dock-decline = やめておく
dock-accept = もう一度
dock-without = { $player }抜きで始める
dock-without-question = 待つのをやめますか？
dock-without-terms = ボットが席に着き、{ $player }はこのゲームに参加できなくなります。
dock-without-yes = ボットを追加
dock-moment-turn = { $year }年目、{ $player }の番
dock-moment-bidding = { $year }年目、入札
dock-moment-setup = 準備
dock-moment-end = 終了
dock-recap = 不在中の動き
dock-rewind = 巻き戻す
dock-rewind-question = ここまで巻き戻しますか？
dock-rewind-alone = これ以降の手はすべて取り消されます。
dock-rewind-asks = 先にほかのプレイヤーに確認します。
dock-rewind-loss = 同意できる人がいないため、レート戦の負けになります。
dock-rewind-yes = 巻き戻す
dock-replay-leave = ゲームに戻る
dock-replay-action = 手数
dock-replay-back = 前へジャンプ
dock-replay-previous = 前の手
dock-replay-pause = 一時停止
dock-replay-play = 再生
dock-replay-next = 次の手
dock-replay-ahead = 次へジャンプ
dock-replay-by-year = 1年毎
dock-replay-by-turn = ターン毎

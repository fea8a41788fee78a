notice-invited = { $game }に招待されています
notice-turn = { $game }であなたの番です
notice-bid = { $game }で入札してください
notice-proposal = { $game }の提案に回答してください
notice-rematch = { $game }の再戦に招待されています
notice-return = { $game }でボットがあなたの席を代行中です
notice-clock-low = { $game }の残り時間がわずかです
notice-you-won = { $game }で勝利しました
notice-over = { $game }のゲームが終了しました
notice-won = { $count ->
   *[other] { $game }で{ $players }が勝利しました
}
notice-seat = { $player }が席を用意しています。
notice-company = { $players }と対戦
notice-seconds-left = 残り{ $seconds }秒
notice-minutes-left = 残り{ $minutes }分
notice-hours-left = 残り{ $hours }時間
notice-days-left = 残り{ $days }日

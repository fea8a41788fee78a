podium-champions = { $count ->
   *[other] { $players }が優勝！
}
podium-title = 表彰台
podium-more = ほか{ $count }人
podium-wins = { $count }勝
podium-by-points = 勝ち数、最後まで残ったか、負けの少なさの順
podium-by-knockout = 長く勝ち残った順
podium-awards = 特別賞
podium-giant-killer = 大物食い
podium-giant-killer-for = 優勝者に{ $count }回勝利
podium-oracle = 予言者
podium-oracle-for = 予想{ $count }回的中
podium-predictable = ワンパターン
podium-predictable-for = { $throws }回中{ $count }回が{ $gesture }
podium-wild-card = 変幻自在
podium-wild-card-for = { $count }種類の手を使用
podium-habits = あなたのクセ
podium-no-favourite = 偏りがなく、読まれにくい出し方でした。
podium-favourite = { $gesture }を出しがちです。弱点は{ $both }です。
podium-picture-make = 画像を作る
podium-picture-title = この試合
podium-picture-alt = 表彰台と特別賞
podium-picture-credit = 石・紙・ハサミ・トカゲ・スポック · Parlor
podium-picture-save = 保存
podium-picture-share = 共有

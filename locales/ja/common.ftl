### Glossary. Sentences use です・ます; buttons, labels and the log use nouns or plain forms.
### unit 部隊 (3部隊), piece 駒 (個), stack 軍勢, base 基地 (基), energy エネルギー (エネ over a narrow column)
### commander 司令官: diplomat 外交, land 陸軍, naval 海軍, space 宇宙, nuclear 核
### territory 領地 (か所), region 地域, terrains 陸・海・月, nuked territory 汚染地, landing site 着陸地点, route 航路
### hold 保有, rule 支配, conquer 占領, place 配置, hire 雇用, attack 攻撃, advance 前進, fortify 移動, bank 確定
### bid 入札, turn ターン or 番, turn order 順番, action 手, undo 戻す, rewind 巻き戻す, resign 投了, out 脱落, fog 霧
### card カード (枚), deck デッキ, play 使う, trap 罠, set セット, Prestige 名声, points 得点 (点), dice ダイス
### room ルーム, table テーブル, seat 席, host ホスト, bot ボット, watch 観戦, regular 常連, rated game レート戦
### tournament 大会, knockout 勝ち残り戦, match 試合, round ラウンド, gesture 手, throw 手を出す, tiebreak 延長戦, call 予想
### sign in ログイン, passkey パスキー, recovery code 復旧コード, report 通報, ban 利用停止, operator 管理者

language-name = 日本語
language-picker = 言語
former-player = 退会したプレイヤー
decimal-mark = {"."}
list-separator = 、
list-and = { $most }と{ $last }
sentence-separator = {""}
time-hours = { $hours }時間
time-days = { $days }日
time-just-now = たった今
time-minutes-ago = { $minutes }分前
time-hours-ago = { $hours }時間前
time-days-ago = { $days }日前

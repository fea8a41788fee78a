scores-title = Leaderboard
scores-player = Player
# Heads a narrow column of rounds won. The next two are as narrow.
scores-won = Won
scores-lost = Lost
# Correct predictions.
scores-calls = Calls
# Tiny tags after a player’s name.
scores-tag-you = you
scores-tag-host = host
scores-tag-bot = bot
# Has left the room.
scores-tag-left = left
# Has stopped throwing.
scores-tag-away = away
# Knocked out.
scores-tag-out = out
scores-show-leaders = Show the leaders
scores-show-all = Show all { $count }
scores-total = { $count ->
    [one] { $count } player in all
   *[other] { $count } players in all
}
scores-remove = Remove { $player }
scores-remove-question = Remove this player?
scores-remove-detail = { $player } is put out of the room, and their record is erased.
scores-remove-yes = Yes, remove
scores-next-match = You play in the next match
scores-own-rank = You are #{ $rank } of { $total }
# This or the next shares one line of a phone with scores-own-rank.
scores-own-losses = Won { $wins } · Lost { $losses }
scores-own-calls = Won { $wins } · Calls { $calls }

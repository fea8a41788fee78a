## The home page

# Short: it shares a line with the choice of language.
home-tagline = Game night on everyone’s phone.
home-account = Account
home-sign-in = Sign in
# Heads the player's unfinished games.
home-continue = Continue
home-own-tables = Your tables and tournaments
# Heads the rooms that anyone may join.
home-open-tables = Open tables
home-more-games = More of your games
home-finished-games = Finished games
home-more = More
home-tournament = Run a tournament
home-people = Past opponents
home-leaderboard = Conquest leaderboard

## The games’ cards. Two buttons share each line of a phone

home-conquest-pitch = Five years to take Earth, its seas and the Moon. For 2 to 8 players.
home-conquest-solo = Play against bots
home-conquest-room = Open a room
home-conquest-guide = Learn in 5 minutes
home-conquest-rules = Rule book
home-conquest-maps = More maps, or your own town
home-conquest-online = Play now, online
home-rpsls-everyone = Play with everyone
home-rpsls-room = Private room

## The player’s own games

# This and the other tags say how a game stands, and are very short.
home-tag-lobby = Lobby
home-tag-come-back = Come back
home-tag-your-turn = Your turn
home-tag-playing = Playing
home-tag-won = Won
home-tag-finished = Finished
home-bot-has-seat = A bot has your seat
home-alone = Just you so far
home-with = With { $players }
# $time is how long the wait has lasted: one of the two below, "3 hours" or "2 days".
home-waiting-for-you = Waiting for you for { $time }
home-waiting-for = Waiting for { $players } for { $time }
home-under-a-minute = under a minute
home-minutes = { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}
# $ago is "just now", "3 hours ago" or the like.
home-you-won = You won { $ago }
home-ended = Ended { $ago }
# $winners is a list of $count names.
home-others-won = { $count ->
   *[other] { $winners } won { $ago }
}
# $time is "4:05", "3 hours" or the like.
home-time-left = { $time } left

## Tables, tournaments and invitations

home-hosted-by = Hosted by { $host }
home-time-a-turn = { $time } a turn
# How many seats are taken. Very short.
home-seats-taken = { $players } of { $seats }
home-club-detail = Play, or see the standings
home-tournament-detail = Tournament
# This and the next two are tags on a tournament, and are very short.
home-tournament-open = Entries open
home-tournament-playing = Under way
home-tournament-finished = Finished
home-invitation = Invitation
# Accepts an invitation. Very short.
home-accept = Go
home-decline = Decline
home-invites-you = { $player } invites you to { $game }

## The lobby

lobby-players = Players · { $taken } of { $seats }
lobby-waiting = Waiting for { $host } to start…
lobby-home = Home
lobby-level = The next bot’s level
# This and the next three share one row on a phone.
lobby-easy = Easy bot
lobby-medium = Medium
lobby-hard = Hard
lobby-expert = Expert
lobby-game = The game
lobby-how-to-play = How to play
# The players have gone on to another room.
lobby-moved-on = The table has moved on
lobby-too-few = Invite a friend or add a bot
lobby-one-team = Everyone is in one team
lobby-start = Start the game

## Kinds of game

lobby-format-standard = Standard
lobby-format-standard-pitch = Everyone for themselves
lobby-format-teams = Teams
lobby-format-teams-pitch = Win or lose together
lobby-format-duel = Quick duel
lobby-format-duel-pitch = Two on a small map
lobby-format-long = Long game
lobby-format-long-pitch = A day for each turn
lobby-formats = Kind of game
# The terms make a line such as “Standard rules · 2 teams · light fog”.
lobby-terms-standard = Standard rules
lobby-terms-classic = Classic rules
lobby-terms-light-fog = light fog
lobby-terms-full-fog = full fog
lobby-terms-teams = { $count ->
    [one] { $count } team
   *[other] { $count } teams
}
# A seed is the number that fixes every roll and shuffle.
lobby-unrated-seed = Unrated: a practice game, whose chance all follows from the seed { $seed }.
lobby-unrated-hints = Unrated, because hints are on.
lobby-rated = Rated, for players with an account, unless it is rewound, cut short or joined late.

## Teams

# $team is a letter from A to D.
lobby-team = Team { $team }
lobby-move-to-team = { $player }: move to team { $team }
lobby-teams-host = Tap a player to move them. Teams score by the member, so sizes may differ.
lobby-teams-guest = Tap your name to change teams.
lobby-against-bots = Humans against bots

## Settings. The choices of each share one row on a phone.

lobby-more = More
lobby-rules = Rules
lobby-rules-note = In Standard an early turn pays: extra units, and in year 5 your points are safe first.
lobby-rules-standard = Standard
lobby-rules-classic = Classic
lobby-teams = Teams
lobby-teams-none = None
lobby-fog = Fog
lobby-fog-note = Light hides the pieces beyond your neighbours. Full hides the owners too.
lobby-fog-off = Off
lobby-fog-light = Light
lobby-fog-full = Full
lobby-nukes = Nuked territories
# $count is drawn apart, so it cannot choose a plural.
lobby-nukes-count = Nuked territories: { $count }
lobby-nukes-note = Nobody can enter them, so every game is different.
# Each year the players bid for the turn order.
lobby-bidder = The highest bidder
lobby-bidder-note = Under the classic rules going last is best, so let the winner pick.
lobby-bidder-first = Goes first
# A place in the turn order.
lobby-bidder-picks = Picks a place
lobby-clock = Time for a turn
lobby-clock-note = When it runs out, a bot finishes the turn.
lobby-pace = Bots’ pace
lobby-pace-normal = Normal
lobby-pace-fast = Fast
lobby-pace-instant = Instant
lobby-hints = Hints
lobby-hints-off = No hints
lobby-hints-on = Hints

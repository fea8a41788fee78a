## The page, its bar and its sheets

# $room is the room’s code.
board-turn-alert = Your turn in Conquest { $room }
board-turn-title = Your turn · Conquest { $room }
# A round of the game. This and the next two must be very short.
board-year = Year { $year }
board-setup = Setup
# The final year, not the previous one.
board-last-year = Last year
board-bids = This year’s bids
board-players = Players
board-menu = Menu
board-how-to-play = How to play
board-charts = How the war went
board-new-game = A new game
board-happened = What happened

## The map

board-map = Map
# Read aloud for a territory. $summary is whole sentences about who holds it.
board-counter = { $place }. { $summary }
# This and the next six are one word each, for the crowded Moon: the Bay of Dew, the Sea of Rains and so on.
board-moon-dew = Dew
board-moon-rains = Rains
board-moon-storms = Storms
board-moon-serenity = Serenity
board-moon-crises = Crises
board-moon-nectar = Nectar
board-moon-clouds = Clouds

## The menu

# This and the next two share one row on a phone.
board-log = Log
board-replay = Replay
board-rules = Rules
board-camera = Camera
board-camera-follow = Follow the moves
board-camera-still = Hold still
board-dice-hash = The dice follow from a seed with this SHA-256: { $hash }
board-home = Home (the game is kept)
board-resume = Resume
board-pause = Pause
board-restart = Restart
board-resign = Resign
board-resign-question = Resign?
board-resign-consequence = You come last, and a bot plays on with your pieces.
board-resign-yes = Yes, resign
board-hints = Turn hints on
board-hints-question = Turn hints on?
board-hints-consequence = This game becomes unrated.
board-hints-yes = Yes, turn them on
board-restart-note = The same table plays again, with a new deal.
board-restart-invites = The others are invited, and play only if they accept.
board-restart-forfeits = This game is rated, so it counts as a loss, as if you had resigned.
board-restart-no-result = This game ends with no result, if the other players agree.
board-restart-start = Start a new game
board-earlier = Earlier games in this room
board-earlier-given-up = Game { $number }: given up
# $winners is a list of $count names.
board-earlier-won = { $count ->
    [one] Game { $number }: { $winners } won
   *[other] Game { $number }: { $winners } won
}

## Running short of time

board-rating-kept = The game stays rated.
board-rating-lost = The game becomes unrated, and everyone can then ask for hints.
board-clock-change = Change the clock
board-clock = Time for a turn
# $clock, here and below, is “15 min a turn” or “no clock”.
board-clock-now = You play with { $clock }.
board-clock-note = With an hour or more, the game goes on after tonight.
board-clock-propose = Propose { $clock }
board-end = Make this year the last
board-end-question = Make this year the last?
board-end-forfeits = Nobody is here to agree, so it counts as your loss.
board-end-consequence = If the other players agree, the game ends with year { $year }.
board-propose-yes = Yes, propose it

## Players who have to go

board-seats = Seats
board-seats-title = If someone has to go
# “It” is a player’s seat.
board-stand-in-done = a bot has it
board-stand-in = Hand to a bot
# The table is the other players.
board-stand-in-question = Ask the table?
board-stand-in-consequence = If the others agree, a bot plays for { $player } at once, until they come back.
board-new-phone = New phone
board-move-seat = Move a seat
board-move-seat-note = Have the player scan this with their new phone. It works once, for 10 minutes.

## Latecomers

board-late-asked = You have asked the host for { $player }’s seat.
# A button, to ask for another seat.
board-late-change = Change
board-late-offer = Late? There is a seat to take over.
board-late-ask = Ask for a seat
board-late-full = Every seat is taken.
board-late-next = Join the next game
board-late-join = Join this table
board-late-ask-for = Ask for { $player }’s seat
board-late-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
board-late-terms = If the host agrees, you play on from here under your own name.
board-late-request = { $asker } asks for { $player }’s seat
board-late-watch = Watch, and play in the next game
board-latecomer = A latecomer
board-late-refuse = Refuse
board-late-give = Give the seat

## The big screen

# Under the list of players.
board-watching = and { $count } watching
# $site is the address at which to join. The room’s code follows.
board-late-sign = Late? { $site }

## How everyone is doing

board-turn-order = Turn order
# This and the next four head narrow columns, and must be very short.
board-energy = Energy
board-income = Income
# How many territories a player holds.
board-lands = Lands
board-pieces = Pieces
board-score = Score
board-team = Team
# $team is a letter from A to D.
board-team-named = Team { $team }
board-you = you
board-bot-easy = easy bot
board-bot-medium = medium bot
board-bot-hard = hard bot
board-bot-expert = expert bot
board-tag-resigned = resigned
board-tag-stand-in = a bot stands in
board-out = Out of the game
board-base = Base
# $deck is a kind of commander, such as “land” or “naval”.
board-cards = { $count ->
    [one] { $count } { $deck } card
   *[other] { $count } { $deck } cards
}
board-traps = { $count ->
    [one] { $count } trap announced
   *[other] { $count } traps announced
}
# Prestige is a card that is worth points at the end.
board-prestige-hidden = { $points } of Prestige, hidden from the others

## The final standings

board-standings = Final standings
board-you-win = You win!
board-your-team-wins = Your team wins!
board-team-wins = Team { $team } wins
board-player-wins = { $player } wins
board-shared-win = { $players } share the win
board-resigned = Resigned
board-knocked-out = Knocked out
# Points that were counted, and made safe, at the end of the player’s last turn.
board-banked = { $points } banked
# $held counts territories.
board-held = { $held } held
board-held-regions = { $held } held + { $bonus } for regions
board-energy-left = { $energy } energy
# $points is the score for each member, as text such as “12.5”.
board-team-each = Team { $team } · { $points } each
# $deck is a kind of commander, such as “land”. $worth is like “+3”.
board-prestige = Prestige of the { $deck } deck: { $worth }
board-prestige-void = Prestige of the { $deck } deck: 0, with no { $deck } commander
# On a Prestige card that scored nothing. Very short.
board-prestige-lost = lost

## Charts

board-chart = Chart
# Of winning. Very short.
board-chances = Chances
board-chart-lines = Each player, turn by turn
board-luck = Luck
board-luck-pairs = Pairs of dice
# Heads a narrow column of pairs of dice, as does the next.
board-luck-won = Won
board-luck-expected = Expected
board-download = Download the game, to check its dice
# A seed is the number that fixes every roll and shuffle.
board-seed = Seed: { $seed }
board-seed-hash = Its SHA-256, shown all game: { $hash }

## Who the game is waiting for. $who is a name, a list of names or "4 players", and $count is how many they are.

dock-waiting-for = Waiting for { $player }
# $count is four or more.
dock-players = { $count } players
dock-busy-units = { $count ->
    [one] { $who } is placing units
   *[other] { $who } are placing units
}
dock-busy-commander = { $count ->
    [one] { $who } is placing a commander
   *[other] { $who } are placing a commander
}
dock-busy-base = { $count ->
    [one] { $who } is placing a base
   *[other] { $who } are placing a base
}
dock-busy-setup = { $count ->
    [one] { $who } is setting up
   *[other] { $who } are setting up
}
dock-busy-fog = { $count ->
    [one] { $who } is moving in the fog
   *[other] { $who } are moving in the fog
}
dock-busy-deploy = { $count ->
    [one] { $who } is deploying
   *[other] { $who } are deploying
}
dock-busy-hire = { $count ->
    [one] { $who } is hiring
   *[other] { $who } are hiring
}
dock-busy-buy = { $count ->
    [one] { $who } is buying cards
   *[other] { $who } are buying cards
}
dock-busy-play = { $count ->
    [one] { $who } is playing cards
   *[other] { $who } are playing cards
}
dock-busy-attack = { $count ->
    [one] { $who } is attacking
   *[other] { $who } are attacking
}
dock-busy-fortify = { $count ->
    [one] { $who } is fortifying
   *[other] { $who } are fortifying
}
# A place in the turn order.
dock-busy-order = { $count ->
    [one] { $who } is picking a place
   *[other] { $who } are picking a place
}
dock-busy-bid = { $count ->
    [one] { $who } is bidding
   *[other] { $who } are bidding
}

## Watching

dock-paused = Paused
dock-paused-yours = The host has paused the game. It is your move when it goes on.
dock-paused-hint = The host has paused the game.
dock-resume = Resume the game
dock-watch-invited = They are invited, and play only if they accept.
dock-watch-deserted = The game waits for a player to come back.
dock-watch-guest = You are watching. Tap a territory for details.
dock-watch-out = You are out, but you can watch to the end.
dock-watch-resigned = You have resigned, but you can watch to the end.
dock-watch-banked = Your points are banked. Prestige comes at the end.
dock-watch-team = Tap a territory for details, or to show it to your team.
dock-watch-hint = Tap a territory for details.
# Very short: a button in a crowded row.
dock-slower = Slower
# Very short: a button in a crowded row.
dock-faster = Faster
# Very short: a button in a crowded row.
dock-skip = Skip
dock-skip-bots = Skip the bots
dock-stood-in = A bot is playing your seat
dock-stood-in-hint = It keeps whatever you had done.
dock-seat-back = Take my seat back

## After the game. The buttons are very short: four share a row.

dock-over = The war is over.
dock-over-tied = The war is over. Ties go to energy, then to pieces.
# A team’s score is its average.
dock-over-teams = The war is over. Teams score by the member.
dock-standings = Standings
dock-map = Map
dock-charts = Charts
dock-home = Home
dock-rematch = Rematch

## An invitation to a rematch

dock-invited = You are invited to a rematch
dock-invited-hint = If you say no, a bot takes the seat.
dock-decline = No thanks
dock-accept = Play again
dock-without = Play without { $player }
dock-without-question = Stop waiting?
dock-without-terms = A bot takes the seat, and { $player } can no longer join this game.
dock-without-yes = Yes, add the bot

## The replay

dock-moment-turn = Year { $year }, { $player }’s turn
dock-moment-bidding = Year { $year }, bidding
dock-moment-setup = Setup
dock-moment-end = The end
dock-recap = While you were away
# Takes the game itself back to this moment.
dock-rewind = Rewind
dock-rewind-question = Rewind to here?
dock-rewind-alone = Every move since is taken back.
dock-rewind-asks = The other players are asked first.
dock-rewind-loss = Nobody is here to agree, so it counts as your rated loss.
dock-rewind-yes = Yes, rewind
dock-replay-leave = Back to the game
# Names the slider that picks a moment of the game.
dock-replay-action = Action
dock-replay-back = Jump back
dock-replay-previous = Previous action
dock-replay-pause = Pause
dock-replay-play = Play
dock-replay-next = Next action
dock-replay-ahead = Jump ahead
# This and the next are very short: two lines on a narrow button.
dock-replay-by-year = Jump by year
dock-replay-by-turn = Jump by turn

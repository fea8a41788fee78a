## A notification's title. $game is Conquest or RPSLS.

notice-invited = You are invited to { $game }
notice-turn = Your turn in { $game }
notice-bid = Your bid in { $game }
notice-proposal = A proposal in { $game } needs your answer
notice-rematch = You are invited to a rematch of { $game }
notice-return = A bot has your seat in { $game }
notice-clock-low = Your time is running out in { $game }
notice-you-won = You won at { $game }
notice-over = Your game of { $game } is over
# $count is how many winners $players lists.
notice-won = { $count ->
    [one] { $players } won at { $game }
   *[other] { $players } won at { $game }
}

## Its body

notice-seat = { $player } has a seat for you.
# The others in the game.
notice-company = With { $players }
notice-seconds-left = { $seconds } s left
notice-minutes-left = { $minutes } minutes left
notice-hours-left = { $hours } hours left
notice-days-left = { $days } days left

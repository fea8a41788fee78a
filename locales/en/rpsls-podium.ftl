podium-champions = { $count ->
    [one] { $players } wins the match!
   *[other] { $players } share the match!
}
podium-title = Podium
# The last line of the names on a step.
podium-more = and { $count } more
podium-wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}
# How the players are ranked.
podium-by-points = By wins, then who stayed to the end, then fewer losses
podium-by-knockout = By how long each lasted
podium-awards = Awards
# Each award has a short title, and a short note under its winner’s name that says what they did.
podium-giant-killer = Giant killer
podium-giant-killer-for = { $count ->
    [one] out-threw the champion once
   *[other] out-threw the champion { $count } times
}
podium-oracle = Oracle
# Correct predictions.
podium-oracle-for = { $count ->
    [one] { $count } right call
   *[other] { $count } right calls
}
podium-predictable = Most predictable
# "Rock in 4 of 5": how many of their throws were that gesture.
podium-predictable-for = { $gesture } in { $count } of { $throws }
# The least predictable player.
podium-wild-card = Wild card
podium-wild-card-for = { $count ->
    [one] { $count } different gesture
   *[other] { $count } different gestures
}
podium-habits = Your habits
podium-no-favourite = You had no favourite, so you were hard to read.
# $both is the two gestures that beat it: "Paper and Spock".
podium-favourite = You lean on { $gesture }. { $both } beat it.
podium-picture-make = Make a picture
podium-picture-title = This match
podium-picture-alt = The podium and the awards
# At the foot of the picture. Parlor is the site’s name.
podium-picture-credit = Rock Paper Scissors Lizard Spock, on Parlor
podium-picture-save = Save it
podium-picture-share = Share it

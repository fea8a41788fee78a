verdict-you-win = You win!
verdict-wins = { $player } wins!
# They throw again.
verdict-tie = Tie: { $players }
# Still tied after every tiebreak, so nobody wins the round.
verdict-draw = A draw: { $players }
verdict-only-you = Only you threw
verdict-only = Only { $player } threw
verdict-void = No result
# To the next round of a knockout.
verdict-you-through = You go through!
verdict-you-out = You are out
# Three players or more.
verdict-through = { $count } go through
verdict-you-final = You are in the final!
verdict-final = To the final: { $players }
# Nobody did better than anyone else.
verdict-level = All level
verdict-why-walkover = There was nobody to beat, so there is no win.
verdict-why-draw = { $count ->
    [one] Still tied after { $count } tiebreak.
   *[other] Still tied after { $count } tiebreaks.
}
# Those who are knocked out.
verdict-why-cut = Out: { $players }
# The other place in the final.
verdict-why-bye = The rest are level, and play for its other place.
verdict-why-level = The round is played again.
verdict-why-void = The round is void, and no score changes.
# $count is how many they are.
verdict-why-idle = { $count ->
   *[other] { $players } did not throw.
}
verdict-why-same = Everyone threw { $gesture }.
verdict-why-even = Each beat as many as the others.
# A call is a prediction of the round’s winner.
verdict-good-call = Good call! A point for you
# The prediction was wrong.
verdict-bad-call = Not your call this time
verdict-you-tiebreak = You are in the tiebreak
verdict-you-sit-out = You sit this one out
verdict-now-call = Now call the winners, for points
verdict-throws = Throws
# Under a gesture’s name, in a narrow column: how many players it beats.
verdict-beats = beats { $count }
verdict-duels = Who beat whom
# The $winner of gesture-rock-lizard and the like. For agreement, $kind is Rock, Paper, Scissors, Lizard or Spock.
verdict-your-winner = { $kind ->
   *[other] Your { $gesture }
}
# Their $loser.
verdict-your-loser = { $kind ->
   *[other] your { $gesture }
}
# This and the next can be either.
verdict-theirs = { $player }’s { $gesture }
verdict-several = { $count } × { $gesture }
verdict-streak = { $wins } in a row for { $player }!
verdict-comeback = { $player } is back from { $wins } behind!
verdict-lead = { $player } takes the lead!
verdict-match-point = Match point: { $players }

throw-get-ready = GET READY
throw-seconds-left = Seconds left
# Tells everyone to show a gesture. This and the next three are short headings beside the timer.
throw-now = Throw!
throw-tiebreak = Tiebreak { $number }
throw-final = Final · { $score }
# The players still in a knockout.
throw-players-left = { $count } left
throw-yours = Your throw
# The throw can no longer be changed. This and the next are in a small circle.
throw-locked = Locked in
throw-cancel = Cancel
throw-made = { $player } has thrown
throw-awaited = { $player } has not thrown
throw-progress = { $thrown } of { $total } have thrown
# Names the list of those who take part.
throw-players = In this throw
# Ends a list of players.
throw-more-players = { $count } more
# Players with no part in a knockout’s round call (predict) its winner: a finalist, or else a gesture.
throw-call-player = Who takes this throw?
throw-call-gesture = Which will beat the most?
throw-call-finalist = You are in the final.
throw-call-late = You play in the next match.
throw-call-out = You are out.
throw-call-points = A right call is a point, and you have { $points }.
throw-call-yours = Your call
throw-sitting-out = Those tied at the top throw again.
throw-watching = You are watching
throw-watching-why = This round began without you.

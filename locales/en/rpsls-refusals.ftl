refusal-bad-throw-seconds = A throw can take 1 to { $most } seconds.
refusal-not-throwing = It is not time to throw.
refusal-wrong-round = Too late: that throw was for another round. This is round { $round }.
refusal-not-in-round = This round began without you. You are in the next.
refusal-sitting-out = You sit this tiebreak out.
refusal-already-thrown = You have already thrown.
refusal-nothing-to-cancel = You have no throw to cancel.
refusal-too-late-to-cancel = Too late: a throw can be cancelled for only { $seconds } seconds.
refusal-mode-fixed = End this match before changing how it is played.
refusal-no-match = No match is being played.
# To call a round is to predict it, as players who have been knocked out can.
refusal-not-calling = A round can be called only in a knockout, before its throws are shown.
refusal-still-in = You are in this round, so throw instead.
refusal-bad-call = A call names one gesture, or one player who is in this round.

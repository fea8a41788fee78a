## Looking for opponents

meeting-play-now = Play now
meeting-looking = Looking for opponents…
meeting-looking-about = { $game } for two to four people of about your rating. Keep this page open.
meeting-nobody = Nobody else is looking just now. You can wait on, or begin at once.
meeting-bots = Play against bots
meeting-stop = Stop looking

## Past opponents

meeting-people = Past opponents
meeting-no-people = You have finished no game with anyone yet.
meeting-people-about = You can invite them from any room that you open. A block keeps someone from the rooms that you host, from your invitations and from Play now, and they are not told.
meeting-blocked = blocked
meeting-block = Block
meeting-unblock = Unblock

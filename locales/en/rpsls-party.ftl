# Stands for an empty list of players.
party-nobody = Nobody
# "Otter, Heron and 5 more".
party-and-more = { $players } and { $count } more
party-round = This round
party-home = Home
party-rules = Rules
party-menu = Menu
party-locked = The host has locked this room. A player whose phone has died can give their name.
party-join = Join the Game!
# This and the next two are for screen readers.
party-say-ready = Get ready.
party-say-throw = Throw now.
# $headline is a whole message, such as verdict-wins.
party-say-result = Result: { $headline }
party-again = Play again
party-away = You missed two rounds, so the game goes on without you.
party-back = I’m back
party-add-bot = Alone? Add a bot
party-start = Start the game
party-resume-game = Resume the game
party-room = This room
party-resume = Resume
party-pause = Pause
party-reset = Reset scores
party-reset-question = Reset the scores?
party-reset-detail = Everyone’s wins and losses go back to 0.
party-reset-yes = Yes, reset
party-end = End the match
party-end-question = End the match now?
party-end-detail = It goes to the podium as it stands.
party-end-yes = Yes, end it
party-mode = Kind of match
party-points = Points
party-points-pitch = Everyone, every round
party-knockout = Knockout
party-knockout-pitch = Half drop out each round
party-first-to = Wins to end the match
# No limit. Very short: it stands beside 1, 3, 5 and 10.
party-first-to-none = None
party-seconds = Seconds to throw
party-rejoin = Rejoin by name from another phone
party-rejoin-label = Rejoin by name
party-rejoin-on = Allowed
party-rejoin-off = Off
party-public = Who can find this room
party-reactions = Reactions on the TV
party-reactions-on = On
party-reactions-off = Off
# The group is now playing in another room.
party-moved-on = The table has moved on
party-start-when = Start when everyone is here
party-wait-host = Waiting for { $host } to start
party-paused = The game is paused
party-paused-by = Paused, until { $host } resumes
party-wait-players = Waiting for players
party-wait-one = Waiting for one more player

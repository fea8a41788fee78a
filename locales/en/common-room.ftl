## Opening a room, and staying connected

room-opening = Opening the room…
# This and the next are what a messenger shows for an invitation.
room-preview = Join a game of { $game }
room-preview-text = Room { $code }. It plays in the browser, and a name is all you need.
room-offline = Offline. Reconnecting…
room-no-socket = The server answers, but live updates are blocked. Its proxy, or this network, must let WebSockets through.
room-sending = Sending
room-ok = OK

## The door of a Conquest room

way-home = Home
way-invited = You are invited to Conquest
way-pitch = A five-year war of dice, bids and cards.
# Heads the list of players.
way-table = At the table
way-map = The map
way-rules = How to play
way-watching = You are watching this game, and go along to the next.
way-locked = The host has locked this room, so you are watching.
way-full = This room is full, so you are watching.
way-wait = Wait for a seat
way-sit = Take a seat

## Conquest’s commanders and their decks, as short labels


## The invitation

invite-title = Invitation
invite-qr = QR code of the invitation
invite-link = Invitation link
# Above the room’s code.
invite-scan = Scan, or enter
# On the TV, above the room’s code. $site is a web address.
invite-sign = Scan, or go to { $site } and enter
invite-locked = The room is locked
invite-full = Every seat is taken

## Seats

seat-list = Players
# This and the next five are small tags beside a player’s name.
seat-you = you
seat-host = host
seat-easy = easy bot
seat-medium = medium bot
seat-hard = hard bot
seat-expert = expert bot
seat-remove = Remove { $name }
# A short button with which the host makes a player watch this game. The next is what a screen reader says for it.
seat-out = Sit out
seat-out-name = Sit out { $name }
seat-add-bot = Add a bot
seat-lock = Lock room
seat-unlock = Unlock room
seat-claim = Host gone? Take over
seat-sign-in = Sign in or make an account
# Whether a player has the page open.
seat-here = here
seat-away = not here
seat-link-ask = Carry on as { $name }?
seat-link-note = The seat moves to this phone, and the table is told.
seat-link-take = Take the seat

## Leaving

exit-button = Leave this room
exit-ask = Leave this room?
exit-yes = Yes, leave
exit-host = Someone who is here becomes the host.
exit-code = This phone can come back with the code { $code }.
exit-code-locked = This phone can come back with the code { $code }, though the room is locked.

## Those who watch

bench-title = Watching
bench-count = Watching · { $count }
bench-crowded = There are more people than seats. Sit someone out to make room, or start as you are.
bench-free = There is a seat to give.
bench-next = They have first claim to a seat in the next game.
# A verb: the host gives a watcher a seat. The next is what a screen reader says for it.
bench-seat = Seat
bench-seat-name = Seat { $name }

## What others have done to a player’s place

told-watch = The host has you watching this game. You play in the next.
told-removed = You have been removed from this room.
told-moved = Your seat has been picked up on another phone.
told-host = You are now the host.
told-seated = You have a seat.
told-gone = You are no longer at this table.
told-denied = You did not get that seat.
told-given = Your seat has gone to { $name }.

## Chat

chat-title = Chat
chat-list = Messages
# Of messages.
chat-unread = { $count } unread
# Shows the place on the map that a message points to.
chat-show = Show me
# A tag after the sender’s name.
chat-for-team = to the team
chat-sending = Sending…
chat-mute = Mute { $name }
chat-unmute = Unmute { $name }
chat-who = Who hears it
chat-team = My team
chat-all = Everyone
chat-field = Message
chat-to-team = To your team
chat-to-all = To the players
chat-send = Send

## Reactions

react-bar = Send a reaction to the TV
# This and the next four name pictures: a heart, two faces, a flame and a crying face.
react-love = Love
react-laugh = Laugh
react-wow = Wow
react-fire = Fire
react-tears = Tears

## Sound

sound-prompt = Press any key for sound
sound-title = Sound
sound-on = Sound on
sound-off = Mute

## Notifications

# “Share” and “Add to Home Screen” are as Safari words them.
push-iphone = To be notified on an iPhone, tap Share, then Add to Home Screen, and open Parlor from there.
push-blocked = Notifications from this site are blocked in your browser’s settings.
push-on = Notify me when it is my turn
push-off = Turn notifications off
push-offer = Be told when it is your turn, with this page closed.
push-yes = Notify me
push-no = No notifications
refusal-push-failed = This browser could not reach its push service. It can notify you only while this tab is open.

## The TV

tv-title = Parlor on a TV
# Above a code. It quotes tv-button.
tv-enter = On the host’s phone, tap “Show on a TV” and enter
tv-button = Show on a TV
tv-go = In the TV’s browser, go to { $address }. It shows a code.
tv-code = The TV’s code
# A short button beside the field for the code.
tv-show = Show
tv-here = Open the big screen on this device

## The evening. A “table” is a group of people who go from game to game together.

night-score = Tonight’s score
# The first three in each game get 3, 2 and 1 points.
night-points = Tonight · 3, 2 and 1, but none for last
night-earlier = Earlier at this table
night-take = Take everyone to { $game }
night-take-new = Take everyone to a new { $game }
night-ask = Move the whole table?
night-yes = Yes, move
night-along = Every phone and the TV go along, and so does tonight’s score.
# $people and $seats are numbers, of 2 or more.
night-crowded = You are { $people }, and { $game } seats { $seats }. Those who are here sit down first, and you can swap them in the lobby.
night-paused = This game is paused, and the menu leads back to it.
night-goes-on = This game goes on, with its clock.
night-go = Go to where the table is now
night-moved = The table has moved on. Tap to follow.

## Keeping a table for another night

# $name is the table’s.
keep-record = Standings of { $name }
keep-button = Keep this table for next time
keep-title = Keep this table
keep-note = It gets a link and a QR code that last, and remembers its people, its settings and who has beaten whom.
keep-name = The table’s name
keep-example = Thursday night
keep-yes = Keep it

## Where a player goes from here

onward-one = Another game waits for you.
# $count is 2 or more.
onward-many = { $count } games wait for you.
onward-next = Next game
# Of a tournament.
onward-bracket = Bracket
onward-again = Play again
onward-tournament = The tournament’s bracket

## Opening a room to more people

guests-who = Who can find this room
guests-code = By its code
guests-any = Open to anyone
guests-past = Invite a past opponent
guests-none = Those with whom you finish a game are listed here.
guests-invite = Invite
guests-invited = Invited

## Reporting and blocking

flag-button = Report or block someone
flag-title = Report or block
flag-who = Who
# “Them” and “they” are the one player who is blocked or reported. “Play now” is the button that finds strangers to play with.
flag-note = A block keeps them from the rooms that you host, from your invitations and from Play now. A report goes to whoever runs this server. They are told of neither.
flag-block = Block
flag-blocked = Blocked
flag-name = Report their name
flag-name-done = Name reported
flag-photo = Report their photo
flag-photo-done = Photo reported
# A verb, beside a message.
flag-chat = Report
flag-chat-done = Reported

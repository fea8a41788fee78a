### A refusal with the code `not_host` says `refusal-not-host`, unless it names another message.

## Any request

refusal-offline = No connection. Check your network and try again.
refusal-try-again = The server could not do that just now. Try again.
refusal-too-slow = That request took too long to arrive.
refusal-request-too-large = A request can have { $kibibytes } KiB at most.
# Host, --public-url and the nginx directive stay as they are.
refusal-foreign-origin = That request came from another site. If it did not, a proxy is rewriting Host: give --public-url, or have the proxy pass Host on (in nginx, proxy_set_header Host $http_host).
refusal-rate-limited = That is too fast. Wait a moment and try again.
refusal-rate-of-names = There have been too many new names. Wait a minute and try again.
refusal-rate-of-changes = There have been too many changes to accounts. Wait a minute and try again.
refusal-rate-of-attempts = There have been too many attempts. Wait a minute and try again.
refusal-rate-of-rooms = There have been too many new rooms. Wait a minute and try again.
refusal-rate-of-reports = There have been too many reports. Wait a minute and try again.
refusal-rate-of-codes = There have been too many wrong room codes. Wait a minute and try again.

## Names and people

refusal-no-session = Choose a name first.
refusal-name-empty = Type a name first.
refusal-name-too-long = A name can have { $most } characters at most.
refusal-name-invisible = A name cannot have control, invisible or direction-changing characters.
refusal-banned = This account has been banned by whoever runs the server.
refusal-network-banned = This server takes no new players from your network for now.
refusal-not-acquainted = You have not played with that person.
# Of something that the reader tried to report: a message, a picture or a map.
refusal-not-found = That is no longer there, or is not another person's.

## Rooms

refusal-room-not-found = No room has that code. Check it and try again.
refusal-several-codes = That has more than one room code in it. Type just one.
refusal-room-unreadable = This room's record is damaged. Tell whoever runs the server.
refusal-no-seat = You are only watching. Take a seat first.
refusal-not-host = Only the host can do that.
refusal-unknown-seat = Nobody is in that seat.
refusal-name-taken = Someone here already has that name, or one that looks like it. Pick another.
refusal-name-in-use = Someone here has that name. If it is you, close the game on your other phone and try again in { $seconds } seconds.
refusal-no-host = This room has no host.
refusal-already-seated = This browser already has a seat here. Open the link on the other phone.
refusal-room-full = This room is full.
refusal-room-locked = The host has locked this room.
refusal-seats-fixed = The game has started, so the seats are fixed.
refusal-host-present = The host can be replaced only after { $minutes } minutes away.
refusal-table-moved = The table has moved on to another game.
refusal-has-seat = You have a seat already.
refusal-seat-not-on-offer = Only the seat of a bot, or of a player who has resigned, can be taken over.
refusal-nobody-waiting = That person is no longer waiting.
refusal-host-plays = The host keeps their seat.
refusal-too-long = This room has reached its limit of 50,000 actions. Open a new one.
refusal-refereed = This table has no host, and its game is played to the end as it was dealt.
refusal-already-started = The game has already started.
refusal-not-a-guest = Only a guest's seat can be moved. An account signs in on the other phone.
refusal-not-a-regular = Only this table's regulars can see that. Finish a game there to become one.
refusal-message-length = A message has 1 to { $most } characters.
refusal-message-too-large = That message has too many accents or emoji: it can have { $kibibytes } KiB.
refusal-no-reactions = Reactions are off in this room.
refusal-unknown-screen = No TV shows that code. It has { $length } letters and digits.
refusal-unknown-push-service = This server does not know your browser's push service. Its operator can allow it with --push-hosts.

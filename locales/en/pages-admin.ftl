## The page of whoever runs the server

admin-page-title = Parlor’s operator
admin-title = This server
# A password.
admin-key = Admin key
# A button that unlocks the page.
admin-open = Open
admin-search = A room’s code or a name
admin-find = Find
admin-players = Players
# Heads a list of players.
admin-banned = Banned

## Figures

admin-figures = Figures
# Above the number of games under way.
admin-games-playing = Playing
admin-lobbies = Lobbies
# Above the number of finished games.
admin-games-finished = Finished
admin-accounts = Accounts
admin-guests = Guests
# The machines that make up the server.
admin-nodes = Nodes
# Pages that are open in a browser.
admin-open-pages = Open pages
# Above a number of rooms.
admin-in-memory = In memory
# How busy the processor is.
admin-load = Load
admin-moves = Moves
admin-database = Database
admin-free-disk = Free disk
# --backup-every stays as it is.
admin-backup-none = No backup has been made by the server. --backup-every turns them on.
admin-backup-first = The first backup is under way.
# $ago is "just now", "3 hours ago" or the like.
admin-backup-failed = The backup of { $ago } failed: { $error }
admin-backup-last = Last backup: { $ago }, in { $file }
admin-this-node = Pages, memory, load and moves are those of this node, started { $ago }.
admin-kibibytes = { $size } KiB
admin-mebibytes = { $size } MiB
admin-gibibytes = { $size } GiB

## Reports, rooms and players

# Players' complaints about a name, photo, message or map.
admin-reports = Reports
admin-no-reports = None is open.
admin-reported-photo = The reported photo
# Who made the thing that was reported.
admin-report-by = By { $name }
# $room is a room's code.
admin-report-in = in { $room }
admin-report-count = { $reports ->
    [one] { $reports } report
   *[other] { $reports } reports
}
admin-rooms = Rooms
admin-no-rooms = None has that code.
admin-room-lobby = Lobby
admin-room-playing = Playing
admin-room-finished = Finished
admin-player-count = { $players ->
    [one] { $players } player
   *[other] { $players } players
}
admin-no-players = Nobody.
# A tag on a player who has one.
admin-account = account
admin-guest = guest

## What can be done

admin-close = Close
admin-close-question = Close this room?
admin-close-consequence = Its game and chat are deleted, and its pages close.
admin-remove-name = Remove name
admin-remove-name-question = Remove this name?
# “Player” is the name that they are given, and stays in English.
admin-remove-name-consequence = They become “Player” and a number, everywhere.
admin-remove-photo = Remove photo
admin-remove-photo-question = Remove this photo?
admin-remove-photo-consequence = It is deleted.
admin-remove-message = Remove message
admin-remove-message-question = Remove this message?
admin-remove-message-consequence = It is deleted from the room’s chat.
admin-remove-map = Remove map
admin-remove-map-question = Remove this map?
admin-remove-map-consequence = Every version is deleted. Games on it lose their outlines.
admin-ban = Ban
admin-ban-question = Ban this player?
admin-ban-consequence = They are signed out and leave their games. Their network can make no new player for 7 days.
admin-unban = Unban
admin-unban-question = Lift this ban?
admin-unban-consequence = An account can sign in again, and their network can make new players.
admin-dismiss = Dismiss
admin-dismiss-question = Dismiss this report?
admin-dismiss-consequence = Nothing is removed.
admin-yes = Yes

## What the operator has done

admin-acts = What has been done
admin-no-acts = Nothing yet.
# Stands for $who below, once their account is deleted.
admin-former-player = a former player
admin-act-removed-name = Removed the name of { $who }
admin-act-removed-photo = Removed the photo of { $who }
admin-act-banned = Banned { $who }
admin-act-unbanned = Lifted the ban on { $who }
admin-act-dismissed = Dismissed a report on { $who }
admin-act-closed = Closed the room { $room }
admin-act-removed-message = Removed message { $number } in { $room }
admin-act-removed-map = Removed the map { $map }

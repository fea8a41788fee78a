## A table is a group of regulars who play week after week. This is what a visitor sees

club-idle = Nothing is being played at this table just now. This page takes you there as soon as a regular begins a game.
club-home = Back to the home page

## Its record

club-back = Back
club-go = Go to the table
club-link = The table’s link
club-link-about = This always leads to what is being played
club-qr-code = QR code of the link
club-no-games = No games yet. The first three places earn 3, 2 and 1 points.
club-rivalries = Who has beaten whom
club-results = Results
club-champions = Past champions
club-begin = Begin { $game }
club-season = Season { $season }
# A regular's games this season.
club-won-of = Won { $won } of { $played }
# $winners is a list of $count names.
club-won = { $count ->
   *[other] { $winners } won at { $game }
}
club-bot-won = A bot won at { $game }
# Whom the winner beat. $ago is "just now", "3 hours ago" or the like.
club-ahead-of = Ahead of { $others } · { $ago }
club-season-champions = Season { $season }: { $champions }
club-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}

## Its regulars, and what its host can change

club-regulars = Regulars
club-name = The table’s name
club-leave = Leave
club-leave-question = Leave this table?
club-leave-yes = Yes, leave
club-remove = Remove
club-remove-question = Remove this regular?
club-remove-yes = Yes, remove
club-remove-consequence = The results of { $name } stay, under no name.
club-close-season = Close season { $season }
club-close-question = Close the season?
club-close-consequence = Its champion goes on record, and everyone begins the next on 0 points.
club-close-yes = Yes, close it

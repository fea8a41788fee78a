## The leaderboard

ratings-title = Conquest leaderboard
ratings-leaderboard = Leaderboard
ratings-nobody = Nobody is rated yet.
# A seed is a number that fixes the dice. A rewind takes a game back to an earlier move.
ratings-how = Sign in and finish a game without hints, a chosen seed or a rewind to get a rating.
ratings-rated-games = { $games ->
    [one] { $games } rated game
   *[other] { $games } rated games
}

## A player’s profile

ratings-profile-page-title = { $name } on Parlor
# A player's past results.
ratings-record = Conquest record
ratings-rating = Rating
# In place of a rating. Very short.
ratings-none = None
# Above a number of games.
ratings-played = Played
# Above a number of games.
ratings-won = Won
ratings-games = Games
ratings-no-games = No finished games yet.
# A tag on a game that changed no rating.
ratings-unrated = unrated
# They came first in a game of that many.
ratings-first-of = Won, of { $players } players
ratings-place-of = Place { $place } of { $players }
ratings-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}

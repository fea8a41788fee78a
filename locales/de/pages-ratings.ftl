ratings-title = Conquest-Rangliste
ratings-leaderboard = Rangliste
ratings-nobody = Noch hat niemand eine Wertung.
ratings-how = Für eine Wertung melde dich an und beende ein Spiel ohne Tipps, eigenen Seed oder Zurückspulen.
ratings-rated-games = { $games ->
    [one] { $games } gewertetes Spiel
   *[other] { $games } gewertete Spiele
}
ratings-profile-page-title = { $name } auf Parlor
ratings-record = Conquest-Bilanz
ratings-rating = Wertung
ratings-none = Keine
ratings-played = Gespielt
ratings-won = Siege
ratings-games = Spiele
ratings-no-games = Noch keine beendeten Spiele.
ratings-unrated = ungewertet
ratings-first-of = Sieg bei { $players } Spielern
ratings-place-of = Platz { $place } von { $players }
ratings-points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}

notice-invited = Du bist zu { $game } eingeladen
notice-turn = Du bist dran in { $game }
notice-bid = Dein Gebot in { $game } ist gefragt
notice-proposal = Ein Vorschlag in { $game } wartet auf deine Antwort
notice-rematch = Du bist zu einer Revanche in { $game } eingeladen
notice-return = Ein Bot spielt in { $game } für dich
notice-clock-low = Deine Zeit in { $game } läuft ab
notice-you-won = Du hast bei { $game } gewonnen
notice-over = Deine Partie { $game } ist vorbei
notice-won = { $count ->
    [one] { $players } hat bei { $game } gewonnen
   *[other] { $players } haben bei { $game } gewonnen
}
notice-seat = { $player } hat einen Platz für dich.
notice-company = Dabei: { $players }
notice-seconds-left = Noch { $seconds } Sek.
notice-minutes-left = { $minutes ->
    [one] Noch { $minutes } Minute
   *[other] Noch { $minutes } Minuten
}
notice-hours-left = { $hours ->
    [one] Noch { $hours } Stunde
   *[other] Noch { $hours } Stunden
}
notice-days-left = { $days ->
    [one] Noch { $days } Tag
   *[other] Noch { $days } Tage
}

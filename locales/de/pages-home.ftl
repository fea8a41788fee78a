home-tagline = Spieleabend auf allen Handys.
home-account = Konto
home-sign-in = Anmelden
home-continue = Weiterspielen
home-own-tables = Deine Tische und Turniere
home-open-tables = Offene Tische
home-more-games = Weitere Spiele von dir
home-finished-games = Beendete Spiele
home-more = Mehr
home-tournament = Turnier ausrichten
home-people = Frühere Gegner
home-leaderboard = Conquest-Rangliste
home-conquest-pitch = Fünf Jahre, um die Erde, ihre Meere und den Mond zu erobern. Für 2 bis 8 Spieler.
home-conquest-solo = Gegen Bots
home-conquest-room = Raum öffnen
home-conquest-guide = In 5 Min. lernen
home-conquest-rules = Regeln
home-conquest-maps = Mehr Pläne oder deine Stadt
home-conquest-online = Jetzt spielen, online
home-rpsls-everyone = Mit allen spielen
home-rpsls-room = Privater Raum
home-tag-lobby = Lobby
home-tag-come-back = Komm zurück
home-tag-your-turn = Dein Zug
home-tag-playing = Läuft
home-tag-won = Sieg
home-tag-finished = Beendet
home-bot-has-seat = Ein Bot spielt für dich
home-alone = Bisher nur du
home-with = Mit { $players }
home-waiting-for-you = Wartet auf dich ({ $time })
home-waiting-for = Wartet auf { $players } ({ $time })
home-under-a-minute = unter 1 Minute
home-minutes = { $minutes ->
    [one] { $minutes } Minute
   *[other] { $minutes } Minuten
}
home-you-won = Du hast { $ago } gewonnen
home-ended = Endete { $ago }
home-others-won = { $count ->
    [one] { $winners } hat { $ago } gewonnen
   *[other] { $winners } haben { $ago } gewonnen
}
home-time-left = noch { $time }
home-hosted-by = Host: { $host }
home-time-a-turn = { $time } pro Zug
home-seats-taken = { $players } von { $seats }
home-club-detail = Spielen oder Tabelle ansehen
home-tournament-detail = Turnier
home-tournament-open = Offen
home-tournament-playing = Läuft
home-tournament-finished = Beendet
home-invitation = Einladung
home-accept = Los
home-decline = Ablehnen
home-invites-you = { $player } lädt dich zu { $game } ein

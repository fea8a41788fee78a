dock-waiting-for = Warten auf { $player }
dock-players = { $count } Spieler
dock-busy-units = { $count ->
    [one] { $who } setzt Einheiten
   *[other] { $who } setzen Einheiten
}
dock-busy-commander = { $count ->
    [one] { $who } setzt einen Kommandeur
   *[other] { $who } setzen einen Kommandeur
}
dock-busy-base = { $count ->
    [one] { $who } setzt eine Basis
   *[other] { $who } setzen eine Basis
}
dock-busy-setup = { $count ->
    [one] { $who } baut auf
   *[other] { $who } bauen auf
}
dock-busy-fog = { $count ->
    [one] { $who } zieht im Nebel
   *[other] { $who } ziehen im Nebel
}
dock-busy-deploy = { $count ->
    [one] { $who } marschiert auf
   *[other] { $who } marschieren auf
}
dock-busy-hire = { $count ->
    [one] { $who } wirbt an
   *[other] { $who } werben an
}
dock-busy-buy = { $count ->
    [one] { $who } kauft Karten
   *[other] { $who } kaufen Karten
}
dock-busy-play = { $count ->
    [one] { $who } spielt Karten
   *[other] { $who } spielen Karten
}
dock-busy-attack = { $count ->
    [one] { $who } greift an
   *[other] { $who } greifen an
}
dock-busy-fortify = { $count ->
    [one] { $who } verlegt Figuren
   *[other] { $who } verlegen Figuren
}
dock-busy-order = { $count ->
    [one] { $who } wählt eine Position
   *[other] { $who } wählen eine Position
}
dock-busy-bid = { $count ->
    [one] { $who } bietet
   *[other] { $who } bieten
}
dock-paused = Pausiert
dock-paused-yours = Der Host hat das Spiel pausiert. Danach bist du dran.
dock-paused-hint = Der Host hat das Spiel pausiert.
dock-resume = Spiel fortsetzen
dock-watch-invited = Wer eingeladen ist, spielt erst nach einer Zusage mit.
dock-watch-deserted = Das Spiel wartet, bis jemand zurückkommt.
dock-watch-guest = Du schaust zu. Tippe für Details auf ein Gebiet.
dock-watch-out = Du bist raus, kannst aber bis zum Ende zuschauen.
dock-watch-resigned = Du hast aufgegeben, kannst aber bis zum Ende zuschauen.
dock-watch-banked = Deine Punkte sind gesichert. Prestige zählt am Ende.
dock-watch-team = Tippe auf ein Gebiet, um Details zu sehen oder es dem Team zu zeigen.
dock-watch-hint = Tippe für Details auf ein Gebiet.
dock-slower = Langsam
dock-faster = Schnell
dock-skip = Weiter
dock-skip-bots = Bots überspringen
dock-stood-in = Ein Bot spielt für dich
dock-stood-in-hint = Was du schon getan hast, bleibt.
dock-seat-back = Wieder übernehmen
dock-over = Der Krieg ist vorbei.
dock-over-tied = Der Krieg ist vorbei. Bei Gleichstand zählt die Energie, dann die Figuren.
dock-over-teams = Der Krieg ist vorbei. Für Teams zählen die Punkte pro Kopf.
dock-standings = Endstand
dock-map = Plan
dock-charts = Statistik
dock-home = Start
dock-rematch = Revanche
dock-invited = Du bist zur Revanche eingeladen
dock-invited-hint = Sagst du ab, übernimmt ein Bot den Platz.
dock-decline = Nein, danke
dock-accept = Noch mal
dock-without = Ohne { $player } spielen
dock-without-question = Nicht länger warten?
dock-without-terms = Ein Bot übernimmt den Platz, und { $player } kann diesem Spiel nicht mehr beitreten.
dock-without-yes = Ja, Bot dazu
dock-moment-turn = Jahr { $year }, Zug von { $player }
dock-moment-bidding = Jahr { $year }, Gebote
dock-moment-setup = Aufbau
dock-moment-end = Das Ende
dock-recap = Während du weg warst
dock-rewind = Zurückspulen
dock-rewind-question = Bis hierher zurückspulen?
dock-rewind-alone = Alle Aktionen danach werden zurückgenommen.
dock-rewind-asks = Die anderen werden vorher gefragt.
dock-rewind-loss = Niemand ist da, um zuzustimmen. Es wird daher als deine Niederlage gewertet.
dock-rewind-yes = Ja, zurückspulen
dock-replay-leave = Zurück zum Spiel
dock-replay-action = Aktion
dock-replay-back = Zurückspringen
dock-replay-previous = Vorige Aktion
dock-replay-pause = Pause
dock-replay-play = Abspielen
dock-replay-next = Nächste Aktion
dock-replay-ahead = Vorspringen
dock-replay-by-year = Sprung: Jahr
dock-replay-by-turn = Sprung: Zug

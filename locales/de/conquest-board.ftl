board-turn-alert = Du bist dran in Conquest { $room }
board-turn-title = Dein Zug · Conquest { $room }
board-year = Jahr { $year }
board-setup = Aufbau
board-last-year = Finaljahr
board-bids = Gebote dieses Jahres
board-players = Spieler
board-menu = Menü
board-how-to-play = So geht’s
board-charts = So lief der Krieg
board-new-game = Ein neues Spiel
board-happened = Was geschah
board-map = Spielplan
board-counter = { $place }. { $summary }
board-moon-dew = Tau
board-moon-rains = Regen
board-moon-storms = Stürme
board-moon-serenity = Heiterkeit
board-moon-crises = Gefahren
board-moon-nectar = Nektar
board-moon-clouds = Wolken
board-log = Verlauf
board-replay = Replay
board-rules = Regeln
board-camera = Kamera
board-camera-follow = Zügen folgen
board-camera-still = Stillhalten
board-dice-hash = Die Würfel ergeben sich aus einem Seed mit diesem SHA-256: { $hash }
board-home = Startseite (Spiel bleibt erhalten)
board-resume = Weiter
board-pause = Pause
board-restart = Neustart
board-resign = Aufgeben
board-resign-question = Aufgeben?
board-resign-consequence = Du landest auf dem letzten Platz, und ein Bot spielt mit deinen Figuren weiter.
board-resign-yes = Ja, aufgeben
board-hints = Tipps einschalten
board-hints-question = Tipps einschalten?
board-hints-consequence = Das Spiel wird dann nicht gewertet.
board-hints-yes = Ja, einschalten
board-restart-note = Derselbe Tisch spielt noch mal, mit neu verteilten Gebieten.
board-restart-invites = Die anderen werden eingeladen und spielen nur mit, wenn sie annehmen.
board-restart-forfeits = Das Spiel wird gewertet und zählt daher als Niederlage, als hättest du aufgegeben.
board-restart-no-result = Wenn die anderen zustimmen, endet dieses Spiel ohne Ergebnis.
board-restart-start = Neues Spiel starten
board-earlier = Frühere Spiele in diesem Raum
board-earlier-given-up = Spiel { $number }: abgebrochen
board-earlier-won = { $count ->
    [one] Spiel { $number }: { $winners } hat gewonnen
   *[other] Spiel { $number }: { $winners } haben gewonnen
}
board-rating-kept = Das Spiel wird weiterhin gewertet.
board-rating-lost = Das Spiel wird dann nicht gewertet, und alle können sich Tipps holen.
board-clock-change = Zugzeit ändern
board-clock = Zugzeit
board-clock-now = Zurzeit: { $clock }.
board-clock-note = Ab einer Stunde geht das Spiel über den heutigen Abend hinaus.
board-clock-propose = Vorschlagen: { $clock }
board-end = Nach diesem Jahr beenden
board-end-question = Nach diesem Jahr beenden?
board-end-forfeits = Niemand ist da, um zuzustimmen. Es zählt daher als deine Niederlage.
board-end-consequence = Wenn die anderen zustimmen, endet das Spiel mit Jahr { $year }.
board-propose-yes = Ja, vorschlagen
board-seats = Plätze
board-seats-title = Wenn jemand gehen muss
board-stand-in-done = ein Bot spielt
board-stand-in = An Bot geben
board-stand-in-question = Die anderen fragen?
board-stand-in-consequence = Wenn die anderen zustimmen, springt sofort ein Bot ein, bis { $player } zurück ist.
board-new-phone = Neues Handy
board-move-seat = Platz übertragen
board-move-seat-note = Lass die Person das mit ihrem neuen Handy scannen. Es gilt einmal und 10 Minuten lang.
board-late-asked = Du hast den Host um den Platz von { $player } gebeten.
board-late-change = Ändern
board-late-offer = Zu spät? Du kannst einen Platz übernehmen.
board-late-ask = Platz anfragen
board-late-full = Alle Plätze sind besetzt.
board-late-next = Zum nächsten Spiel
board-late-join = An diesen Tisch
board-late-ask-for = Platz von { $player } anfragen
board-late-points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
board-late-terms = Wenn der Host zustimmt, spielst du ab hier unter deinem Namen weiter.
board-late-request = { $asker } möchte den Platz von { $player }
board-late-watch = Zuschauen und nächstes Mal mitspielen
board-latecomer = Jemand Neues
board-late-refuse = Ablehnen
board-late-give = Platz geben
board-watching = { $count ->
    [one] und { $count } schaut zu
   *[other] und { $count } schauen zu
}
board-late-sign = Zu spät? { $site }
board-turn-order = Zugreihenfolge
board-energy = Energie
board-income = Ertrag
board-lands = Gebiete
board-pieces = Figuren
board-score = Punkte
board-team = Team
board-team-named = Team { $team }
board-you = du
board-bot-easy = Bot, leicht
board-bot-medium = Bot, mittel
board-bot-hard = Bot, schwer
board-bot-expert = Bot, Profi
board-tag-resigned = aufgegeben
board-tag-stand-in = Bot springt ein
board-out = Ausgeschieden
board-base = Basis
board-cards = { $count ->
    [one] { $count } { $deck }-Karte
   *[other] { $count } { $deck }-Karten
}
board-traps = { $count ->
    [one] { $count } Falle angekündigt
   *[other] { $count } Fallen angekündigt
}
board-prestige-hidden = { $points } aus Prestige, für die anderen verborgen
board-standings = Endstand
board-you-win = Du gewinnst!
board-your-team-wins = Dein Team gewinnt!
board-team-wins = Team { $team } gewinnt
board-player-wins = { $player } gewinnt
board-shared-win = { $players } teilen sich den Sieg
board-resigned = Aufgegeben
board-knocked-out = Ausgeschieden
board-banked = { $points } gesichert
board-held = { $held ->
    [one] { $held } Gebiet
   *[other] { $held } Gebiete
}
board-held-regions = { $held ->
    [one] { $held } Gebiet + { $bonus } für Regionen
   *[other] { $held } Gebiete + { $bonus } für Regionen
}
board-energy-left = { $energy } Energie
board-team-each = Team { $team } · je { $points }
board-prestige = Prestige aus dem { $deck }-Deck: { $worth }
board-prestige-void = Prestige aus dem { $deck }-Deck: 0, da der { $deck }-Kommandeur fehlt
board-prestige-lost = weg
board-chart = Diagramm
board-chances = Chancen
board-chart-lines = Alle Spieler, Zug für Zug
board-luck = Glück
board-luck-pairs = Würfelpaare
board-luck-won = Siege
board-luck-expected = Erwartet
board-download = Spiel herunterladen und Würfel prüfen
board-seed = Seed: { $seed }
board-seed-hash = Sein SHA-256, das ganze Spiel über sichtbar: { $hash }

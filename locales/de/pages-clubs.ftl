club-idle = An diesem Tisch wird gerade nicht gespielt. Sobald ein Stammgast ein Spiel beginnt, bringt dich diese Seite hin.
club-home = Zurück zur Startseite
club-back = Zurück
club-go = Zum Tisch
club-link = Link zum Tisch
club-link-about = Führt immer zum laufenden Spiel
club-qr-code = QR-Code des Links
club-no-games = Noch keine Spiele. Die ersten drei Plätze bringen 3, 2 und 1 Punkt.
club-rivalries = Wer wen besiegt hat
club-results = Ergebnisse
club-champions = Frühere Champions
club-begin = { $game } starten
club-season = Saison { $season }
club-won-of = { $won } von { $played } gewonnen
club-won = { $count ->
    [one] { $winners } hat bei { $game } gewonnen
   *[other] { $winners } haben bei { $game } gewonnen
}
club-bot-won = Ein Bot hat bei { $game } gewonnen
club-ahead-of = Dahinter: { $others } · { $ago }
club-season-champions = Saison { $season }: { $champions }
club-points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
club-regulars = Stammgäste
club-name = Name des Tischs
club-leave = Verlassen
club-leave-question = Diesen Tisch verlassen?
club-leave-yes = Ja, verlassen
club-remove = Entfernen
club-remove-question = Diesen Stammgast entfernen?
club-remove-yes = Ja, entfernen
club-remove-consequence = Die Ergebnisse von { $name } bleiben ohne Namen erhalten.
club-close-season = Saison { $season } beenden
club-close-question = Die Saison beenden?
club-close-consequence = Ihr Champion wird verewigt, und alle starten mit 0 Punkten in die nächste.
club-close-yes = Ja, beenden

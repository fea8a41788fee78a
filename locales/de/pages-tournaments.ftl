tournament-run = Turnier ausrichten
tournament-about = Für 4 bis 64 Spieler, die nur einen Namen brauchen. Tische werden automatisch eingeteilt und Ergebnisse übernommen.
tournament-sign-in = Zum Eröffnen anmelden
tournament-needs-https = Wer ein Turnier ausrichtet, braucht ein Konto. Konten gibt es auf diesem Server nur unter einer HTTPS-Adresse.
tournament-name = Name des Turniers
tournament-name-example = Winterpokal
tournament-contest = Was gespielt wird
tournament-format = Modus
tournament-knockout = K. o.
tournament-knockout-about = Die bessere Hälfte jedes Tischs kommt weiter, bis nur ein Tisch übrig ist.
tournament-league = Liga
tournament-league-about = Alle spielen jede Runde um Punkte, immer gegen andere.
tournament-pace = Tempo
tournament-pace-live = Live, 2 Min. pro Zug
tournament-pace-days = 1 Tag pro Zug
tournament-open = Turnier eröffnen
tournament-table-size = { $players } pro Tisch
tournament-live = live
tournament-over-days = über Tage
tournament-back = Zurück
tournament-go = Zu deinem Tisch
tournament-qr-code = QR-Code des Turniers
tournament-status = Stand der Dinge
tournament-entries-open = Die Anmeldung läuft
tournament-next-round = Gleich beginnt die nächste Runde
tournament-no-champion = Niemand ist bis zum Sieg geblieben
tournament-champion = { $player } ist Champion!
tournament-champions = { $players } teilen sich den Titel!
tournament-you-withdrew = Du bist nicht mehr dabei.
tournament-you-are-out = Du bist raus. Du kannst an jedem Tisch zuschauen.
tournament-you-are-in-live = Du bist dabei. Lass diese Seite offen, sie bringt dich zu deinem Tisch.
tournament-you-are-in-days = Du bist dabei. Dein nächstes Spiel erscheint auf der Startseite.
tournament-your-name = Dein Name
tournament-your-name-hint = Wie sollen wir dich nennen?
tournament-enter = Am Turnier teilnehmen
tournament-start = Turnier starten
tournament-invitation = Einladung
tournament-scan = Scannen und mitmachen
tournament-link = Link zum Turnier
tournament-entrants = Teilnehmer
tournament-waiting = { $players ->
    [one] Es fehlt noch { $players }
   *[other] Es fehlen noch { $players }
}
tournament-entrants-of = Teilnehmer · { $entrants } von max. { $most }
tournament-remove = { $name } entfernen
tournament-withdraw = Aussteigen
tournament-withdraw-question = Aussteigen?
tournament-withdraw-early = Bis zum Start kannst du wieder einsteigen.
tournament-withdraw-late = Du kommst an keinen weiteren Tisch und kannst nicht zurück.
tournament-withdraw-yes = Ja, aussteigen
tournament-cancel = Absagen
tournament-cancel-question = Das Turnier absagen?
tournament-cancel-consequence = Sein Link funktioniert dann nicht mehr.
tournament-cancel-yes = Ja, absagen
tournament-scan-count = Scannen und mitmachen · bisher { $entrants }
tournament-round = Runde { $round }
tournament-round-of = Runde { $round } von { $rounds }
tournament-wins = { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siege
}
tournament-final = Finale
tournament-standings = Tabelle
tournament-bot = Bot
tournament-absent = fehlt
tournament-bye = Freilos
tournament-playing = Läuft

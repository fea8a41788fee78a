log-label = Verlauf
log-ticker = Letzte Aktionen
log-show-earlier = Frühere zeigen
log-latest = Zuletzt
log-before-that = Davor
log-setup = Aufbau
log-setup-nuked = Aufbau · Verstrahlt: { $places }
log-year = Jahr { $year }
log-die = W{ $sides }
log-force-units = { $units ->
    [one] { $units } Einheit
   *[other] { $units } Einheiten
}
log-force-commanders = { $count ->
    [one] { $count } { $kinds }-Kommandeur
   *[other] { $count } Kommandeure ({ $kinds })
}
log-force-nothing = nichts
log-bid = { $player } bietet { $energy }.
log-tiebreak = { $player } würfelt im Stechen eine { $roll }.
log-goes-first = { $player } beginnt.
log-will-go = { $player } zieht an { $ordinal } Stelle.
log-head-start = { $units ->
    [one] { $player } erhält { $units } Extra-Einheit für den frühen Zug.
   *[other] { $player } erhält { $units } Extra-Einheiten für den frühen Zug.
}
log-placed = { $units ->
    [one] { $player } setzt { $units } Einheit auf { $places }.
   *[other] { $player } setzt { $units } Einheiten auf { $places }.
}
log-hired = { $player } setzt einen { $commander }-Kommandeur auf { $place }.
log-built = { $player } baut eine Basis in { $place }.
log-collected = { $player } erhält { $energy } Energie.
log-collected-conquests = { $player } erhält { $energy } Energie für drei Eroberungen.
log-collected-salvage = { $player } erhält { $energy } Energie aus einer Bergung.
log-collected-mine = { $player } erhält { $energy } Energie aus einer Heliummine.
log-bought = { $total ->
    [one] { $player } kauft { $total } Karte: { $cards }.
   *[other] { $player } kauft { $total } Karten: { $cards }.
}
log-of-deck = { $count } × { $deck }
log-won-card = { $player } erhält eine { $deck }-Karte.
log-won-own-card = { $player } erhält eine Karte für drei Eroberungen.
log-played = { $player } spielt „{ $card }“.
log-played-and-rolled = { $player } spielt „{ $card }“ und würfelt eine { $roll }.
log-sprang = { $player } löst in { $place } die Falle „{ $card }“ aus.
log-woke = { $player } weckt eine Schläferzelle.
log-advanced = { $player } lässt { $force } nach { $place } vorrücken.
log-moved = { $player } verlegt { $force } von { $from } nach { $to }.
log-banked = { $points ->
    [one] { $player } sichert { $points } Punkt.
   *[other] { $player } sichert { $points } Punkte.
}
log-won = { $points ->
    [one] { $player } gewinnt mit { $points } Punkt.
   *[other] { $player } gewinnt mit { $points } Punkten.
}
log-setup-resumed = { $player } beginnt den Aufbau von vorn.
log-trap-set = { $player } stellt eine Falle.
log-eliminated = { $player } scheidet aus.
log-resigned = { $player } gibt auf.
log-out-of-time = { $player } überschreitet die Zugzeit.
log-away = { $player } ist abwesend, ein Bot springt ein.
log-back = { $player } ist zurück.
log-seat-moved = { $player } wechselt mit dem Link des Hosts auf ein anderes Handy.
log-proposal-dropped = { $player } beendet die Abstimmung, das Spiel geht weiter.
log-undid = { $player } nimmt eine Aktion zurück.
log-rewound = { $player } spult das Spiel zurück.
log-restarted = { $player } startet ein neues Spiel.
log-inherited = { $player } übernimmt einen Platz, das Spiel wird nicht gewertet.
log-last-year = { $player } macht dieses Jahr zum letzten.
log-clock-changed = { $player } ändert die Zugzeit.
log-invited = { $player } ist eingeladen.
log-bot-seated = { $player } übernimmt den freien Platz.
log-target-held = { $place } ({ $owner })
log-target-neutral = { $place } (neutral)
log-stopped = { $player } wird vor { $target } gestoppt.
log-walked = { $player } nimmt { $target } kampflos ein.
log-took = { $player } erobert { $target }, vernichtet { $killed } und verliert { $lost }.
log-attacked = { $player } greift { $target } von { $from } aus an, vernichtet { $killed } und verliert { $lost }.
log-fog-killed = Etwas im Nebel vernichtet { $losses }.
log-force-in = { $force } in { $place }
log-news = Neuigkeiten
log-news-last-year = Das letzte Jahr
log-news-bank-rule = Am Zugende sicherst du deine Punkte
log-news-most-points = Die meisten Punkte gewinnen
log-news-prestige-left = Nur Prestige kommt noch dazu
log-news-you-out = Du bist raus
log-news-last-piece = Die letzte Figur ist gefallen
log-news-out = { $player } ist raus
log-news-of-years = von { $years }
log-news-you-bank = { $points ->
    [one] Du sicherst { $points } Punkt
   *[other] Du sicherst { $points } Punkte
}
log-news-banks = { $points ->
    [one] { $player } sichert { $points } Punkt
   *[other] { $player } sichert { $points } Punkte
}
log-news-you-rule = Region { $region } gehört dir
log-news-rules = Region { $region } gehört { $player }
log-news-bonus = { $bonus } Punkte, Energie und Einheiten
log-ask-rewind = { $yours ->
    [true] { $actions ->
        [one] Du möchtest { $actions } Aktion zurückspulen
       *[other] Du möchtest { $actions } Aktionen zurückspulen
    }
   *[false] { $actions ->
        [one] { $player } möchte { $actions } Aktion zurückspulen
       *[other] { $player } möchte { $actions } Aktionen zurückspulen
    }
}
log-ask-restart = { $yours ->
    [true] { $nukes ->
        [one] Du möchtest mit { $nukes } verstrahlten Gebiet neu starten
       *[other] Du möchtest mit { $nukes } verstrahlten Gebieten neu starten
    }
   *[false] { $nukes ->
        [one] { $player } möchte mit { $nukes } verstrahlten Gebiet neu starten
       *[other] { $player } möchte mit { $nukes } verstrahlten Gebieten neu starten
    }
}
log-ask-your-seat = { $yours ->
    [true] Du möchtest deinen Platz an einen Bot geben
   *[false] { $player } möchte deinen Platz an einen Bot geben
}
log-ask-seat = { $yours ->
    [true] Du möchtest den Platz von { $owner } an einen Bot geben
   *[false] { $player } möchte den Platz von { $owner } an einen Bot geben
}
log-ask-clock = { $yours ->
    [true] Du schlägst vor: { $clock }
   *[false] { $player } schlägt vor: { $clock }
}
log-ask-last-year = { $yours ->
    [true] Du möchtest das Spiel nach diesem Jahr beenden
   *[false] { $player } möchte das Spiel nach diesem Jahr beenden
}
log-waiting-for = Warten auf { $players }
log-proposal = Vorschlag
log-no-result = Dieses Spiel endet ohne Ergebnis.
log-im-here = Ich bin da
log-show-me = Zeigen
log-withdraw = Zurückziehen
log-refuse = Ablehnen
log-agree = Zustimmen
log-secrets = Geheimnisse
log-secret-bid = ein Gebot von { $energy }
log-secret-trap = { $card } (gestellt: { $sites })
log-secret-cell = Schläferzelle in { $place }
log-ping = Seht mal: { $place }
log-pinged = { $player }: { $message }
log-show-team = Dem Team zeigen

dock-your-move = Du bist dran
dock-choices = Auswahl
dock-your-turn = Dein Zug: { $topic }.
dock-is-playing = { $player } ist dran.
dock-falls = { $place }: erobert.
dock-holds = { $place }: verteidigt.
dock-time-left = Restzeit
dock-your-energy = Deine Energie
dock-energy-unit = { $count ->
   *[other] Energie
}
dock-cards = { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
}
dock-start-over = Von vorn
dock-undo = Rückgängig
dock-zoom-out = Verkleinern
dock-zoom-in = Vergrößern
dock-fit = Ganzen Spielplan zeigen
dock-help = Hilfe
dock-hand = Deine Hand
dock-your-cards = Deine Karten
dock-decks = Die Decks
dock-territory = Gebiet
dock-put-away = Schließen
dock-region = { $region } { $bonus }.
dock-region-held = { $region } { $bonus } · du hältst { $held } von { $all }.
dock-borders = Nachbarn: { $places }.
dock-fogged-player = { $player }: Der Nebel verbirgt die Anzahl.
dock-fogged-neutral = Neutral: Der Nebel verbirgt die Anzahl.
dock-fogged = Im Nebel verborgen.
dock-nuked = Verstrahlt: Niemand kann hinein.
dock-empty = Leer.
dock-held-neutral = Neutral: { $force }.
dock-held = { $player }: { $force }.
dock-held-base = { $player }: { $force }, mit Basis.
dock-landing-site = Ein Landeplatz.
dock-left-card = Du hast „{ $card }“ nicht genutzt.
dock-left-attack = Du könntest noch { $place } erobern, Chance: { $chance }.
dock-left-idle = { $count ->
    [one] { $place }: { $count } untätige Figur könnte noch abrücken.
   *[other] { $place }: { $count } untätige Figuren könnten noch abrücken.
}
dock-go-back = Zurück
dock-clock-any = Frei
dock-clock-2m = 2 Min.
dock-clock-5m = 5 Min.
dock-clock-15m = 15 Min.
dock-clock-1h = 1 Std.
dock-clock-8h = 8 Std.
dock-clock-1d = 1 Tag
dock-clock-3d = 3 Tage
dock-no-clock = kein Zeitlimit
dock-clock = { $time } pro Zug

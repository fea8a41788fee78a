dock-force-choose = Figuren wählen
dock-force-units = Einheiten
dock-force-send = { $commander }-Kommandeur mitschicken
dock-route = { $from } → { $to }
dock-route-via = { $count ->
    [one] { $from } → { $count } weiteres → { $to }
   *[other] { $from } → { $count } weitere → { $to }
}
dock-attack-title = Dein Zug: angreifen
dock-attack-hint = Tippe auf einen Feind oder zieh von deinem Marker über mehrere.
dock-attack-none = Kein Angriff mehr möglich: Du brauchst 2 Figuren neben einem Feind.
dock-end-attacks = Aufhören
dock-attack-from = Angriff von { $place } aus
dock-attack-target = Tippe auf ein leuchtendes Ziel.
dock-die = W{ $sides }
dock-dice = { $attack } vs. { $defence }
dock-undefended = Unverteidigt
dock-against = { $attackers } gegen { $defenders }
dock-chance = Deine Siegchance
dock-move-in = Einrücken
dock-attack = Angreifen
dock-attack-all = Alle { $count } angreifen
dock-roll-once = Ein Wurf
dock-assault-title = Auf dem Vormarsch
dock-assault-hint = Stehen die Chancen schlecht, wirst du gefragt.
dock-stop = Stopp
dock-advance-title = { $place } erobert!
dock-advance-hint = Zieh Figuren nach oder tippe einfach aufs nächste Ziel.
dock-no-more = Genug
dock-advance = { $count } nachziehen
dock-prize-completes = Region { $region } komplett, { $bonus }
dock-prize-knocks-out = wirft { $player } raus
dock-prize-breaks = sprengt Region { $region }, { $bonus }
dock-prize-base = erobert eine Basis
dock-fortify-title = Dein Zug: verlegen
dock-fortify-hint = Du darfst einmal Figuren verlegen. Von wo?
dock-fortify-none = Du kannst keine Figuren verlegen.
dock-fortify-airlift = Dank Luftbrücke darfst du { $count }-mal verlegen. Von wo?
dock-fortify-from = Von { $place } aus verlegen
dock-fortify-target = Tippe auf das Ziel der Figuren.
dock-stay = { $count ->
    [one] { $count } Figur bleibt zurück.
   *[other] { $count } Figuren bleiben zurück.
}
dock-move = { $count } verlegen
dock-move-and-end = { $count } verlegen, Zugende
dock-end-turn = Zugende
dock-ending = Dein Zug endet
dock-take-back = Doch nicht

verdict-you-win = Du gewinnst!
verdict-wins = { $player } gewinnt!
verdict-tie = Gleichstand: { $players }
verdict-draw = Unentschieden: { $players }
verdict-only-you = Nur du hast gewählt
verdict-only = Nur { $player } hat gewählt
verdict-void = Kein Ergebnis
verdict-you-through = Du bist weiter!
verdict-you-out = Du bist raus
verdict-through = { $count } sind weiter
verdict-you-final = Du bist im Finale!
verdict-final = Im Finale: { $players }
verdict-level = Alle gleichauf
verdict-why-walkover = Es gab niemanden zu schlagen, also auch keinen Sieg.
verdict-why-draw = Auch nach { $count } Stechen noch Gleichstand.
verdict-why-cut = Raus: { $players }
verdict-why-bye = Der Rest liegt gleichauf und spielt um den zweiten Finalplatz.
verdict-why-level = Die Runde wird wiederholt.
verdict-why-void = Die Runde zählt nicht, der Stand bleibt.
verdict-why-idle = { $count ->
    [one] { $players } hat nicht gewählt.
   *[other] { $players } haben nicht gewählt.
}
verdict-why-same = Alle haben { $gesture } gewählt.
verdict-why-even = Alle haben gleich viele geschlagen.
verdict-good-call = Gut getippt! Ein Punkt für dich
verdict-bad-call = Diesmal danebengetippt
verdict-you-tiebreak = Du bist im Stechen
verdict-you-sit-out = Diesmal setzt du aus
verdict-now-call = Sag jetzt die Sieger voraus und punkte
verdict-throws = Zeichen
verdict-beats = schlägt { $count }
verdict-duels = Wer wen schlug
verdict-your-winner = { $kind ->
    [Scissors] Deine { $gesture }
    [Lizard] Deine { $gesture }
   *[other] Dein { $gesture }
}
verdict-your-loser = { $kind ->
    [Paper] dein { $gesture }
    [Scissors] deine { $gesture }
    [Lizard] deine { $gesture }
   *[other] deinen { $gesture }
}
verdict-theirs = { $gesture } von { $player }
verdict-several = { $count } × { $gesture }
verdict-streak = { $wins } in Folge für { $player }!
verdict-comeback = { $player } holt { $wins } Siege Rückstand auf!
verdict-lead = { $player } geht in Führung!
verdict-match-point = Matchball: { $players }

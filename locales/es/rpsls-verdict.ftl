verdict-you-win = ¡Ganaste!
verdict-wins = ¡Gana { $player }!
verdict-tie = Empate: { $players }
verdict-draw = Empate final: { $players }
verdict-only-you = Solo jugaste tú
verdict-only = Solo jugó { $player }
verdict-void = Sin resultado
verdict-you-through = ¡Pasas de ronda!
verdict-you-out = Quedas fuera
verdict-through = Pasan { $count }
verdict-you-final = ¡Estás en la final!
verdict-final = A la final: { $players }
verdict-level = Empate general
verdict-why-walkover = No había a quién vencer, así que no hay victoria.
verdict-why-draw = { $count ->
    [one] Sigue el empate tras { $count } desempate.
   *[other] Sigue el empate tras { $count } desempates.
}
verdict-why-cut = Fuera: { $players }
verdict-why-bye = El resto empata y se disputa el otro puesto.
verdict-why-level = La ronda se repite.
verdict-why-void = La ronda se anula y el marcador no cambia.
verdict-why-idle = { $count ->
    [one] { $players } no jugó.
   *[other] { $players } no jugaron.
}
verdict-why-same = Todo el mundo sacó { $gesture }.
verdict-why-even = Cada cual venció al mismo número de rivales.
verdict-good-call = ¡Acertaste! Un punto para ti
verdict-bad-call = Esta vez no acertaste
verdict-you-tiebreak = Vas al desempate
verdict-you-sit-out = Esta vez te toca esperar
verdict-now-call = Ahora pronostica quién gana y suma puntos
verdict-throws = Jugadas
verdict-beats = vence a { $count }
verdict-duels = Quién venció a quién
verdict-your-winner = { $kind ->
   *[other] Tu { $gesture }
}
verdict-your-loser = { $kind ->
   *[other] tu { $gesture }
}
verdict-theirs = { $gesture } de { $player }
verdict-several = { $count } × { $gesture }
verdict-streak = ¡{ $player } lleva { $wins } seguidas!
verdict-comeback = ¡{ $player } remonta una desventaja de { $wins }!
verdict-lead = ¡{ $player } toma la delantera!
verdict-match-point = A una de ganar: { $players }

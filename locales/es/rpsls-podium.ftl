podium-champions = { $count ->
    [one] ¡{ $players } gana la partida!
   *[other] ¡{ $players } comparten la victoria!
}
podium-title = Podio
podium-more = y { $count } más
podium-wins = { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias
}
podium-by-points = Cuentan las victorias, seguir hasta el final y perder menos
podium-by-knockout = Según cuánto duró cada cual
podium-awards = Premios
podium-giant-killer = Matagigantes
podium-giant-killer-for = { $count ->
    [one] venció una vez a quien ganó
   *[other] venció { $count } veces a quien ganó
}
podium-oracle = Oráculo
podium-oracle-for = { $count ->
    [one] { $count } acierto
   *[other] { $count } aciertos
}
podium-predictable = Más predecible
podium-predictable-for = { $gesture } en { $count } de { $throws }
podium-wild-card = Impredecible
podium-wild-card-for = { $count ->
    [one] { $count } gesto distinto
   *[other] { $count } gestos distintos
}
podium-habits = Tus hábitos
podium-no-favourite = No tuviste un gesto favorito: era difícil adivinar tu jugada.
podium-favourite = Sueles sacar { $gesture }. Pierde contra { $both }.
podium-picture-make = Crear imagen
podium-picture-title = Esta partida
podium-picture-alt = El podio y los premios
podium-picture-credit = Piedra, papel, tijera, lagarto, Spock, en Parlor
podium-picture-save = Guardar
podium-picture-share = Compartir

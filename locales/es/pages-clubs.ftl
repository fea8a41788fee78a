club-idle = Ahora no se juega a nada en esta mesa. Esta página te llevará a ella en cuanto alguien habitual empiece una partida.
club-home = Volver al inicio
club-back = Atrás
club-go = Ir a la mesa
club-link = Enlace de la mesa
club-link-about = Siempre lleva a lo que se esté jugando
club-qr-code = Código QR del enlace
club-no-games = Aún no hay partidas. Los tres primeros puestos suman 3, 2 y 1 puntos.
club-rivalries = Quién le ganó a quién
club-results = Resultados
club-champions = Títulos anteriores
club-begin = Empezar { $game }
club-season = Temporada { $season }
club-won-of = Ganó { $won } de { $played }
club-won = { $count ->
    [one] { $winners } ganó en { $game }
   *[other] { $winners } ganaron en { $game }
}
club-bot-won = Un bot ganó en { $game }
club-ahead-of = Por delante de { $others } · { $ago }
club-season-champions = Temporada { $season }: { $champions }
club-points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
club-regulars = Habituales
club-name = Nombre de la mesa
club-leave = Salir
club-leave-question = ¿Salir de esta mesa?
club-leave-yes = Sí, salir
club-remove = Quitar
club-remove-question = ¿Quitar a esta persona?
club-remove-yes = Sí, quitar
club-remove-consequence = Los resultados de { $name } se conservan, sin nombre.
club-close-season = Cerrar la temporada { $season }
club-close-question = ¿Cerrar la temporada?
club-close-consequence = Queda registrado quién la ganó, y la siguiente empieza con todo el mundo en 0 puntos.
club-close-yes = Sí, cerrar

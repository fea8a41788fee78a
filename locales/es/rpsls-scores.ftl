scores-title = Clasificación
scores-player = Nombre
scores-won = Gan.
scores-lost = Perd.
scores-calls = Acier.
scores-tag-you = tú
scores-tag-host = anfitrión
scores-tag-bot = bot
scores-tag-left = se fue
scores-tag-away = ausente
scores-tag-out = fuera
scores-show-leaders = Ver primeros puestos
scores-show-all = Ver todo ({ $count })
scores-total = { $count ->
    [one] { $count } participante en total
   *[other] { $count } participantes en total
}
scores-remove = Quitar a { $player }
scores-remove-question = ¿Quitar a esta persona?
scores-remove-detail = { $player } sale de la sala y se borran sus resultados.
scores-remove-yes = Sí, quitar
scores-next-match = Juegas en la próxima partida
scores-own-rank = Puesto { $rank } de { $total }
scores-own-losses = Gan. { $wins } · Perd. { $losses }
scores-own-calls = Gan. { $wins } · Aciertos { $calls }

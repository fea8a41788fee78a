home-tagline = A jugar, teléfono en mano.
home-account = Cuenta
home-sign-in = Iniciar sesión
home-continue = Continuar
home-own-tables = Tus mesas y torneos
home-open-tables = Mesas abiertas
home-more-games = Más partidas tuyas
home-finished-games = Partidas terminadas
home-more = Más
home-tournament = Organizar un torneo
home-people = Rivales anteriores
home-leaderboard = Clasificación de Conquest
home-conquest-pitch = Cinco años para tomar la Tierra, sus mares y la Luna. De 2 a 8 participantes.
home-conquest-solo = Jugar contra bots
home-conquest-room = Abrir una sala
home-conquest-guide = Aprende en 5 min
home-conquest-rules = Reglamento
home-conquest-maps = Ver o crear mapas
home-conquest-online = Jugar en línea
home-rpsls-everyone = Jugar con todos
home-rpsls-room = Sala privada
home-tag-lobby = En espera
home-tag-come-back = Vuelve
home-tag-your-turn = Tu turno
home-tag-playing = En curso
home-tag-won = Ganada
home-tag-finished = Terminada
home-bot-has-seat = Un bot ocupa tu asiento
home-alone = Por ahora, solo tú
home-with = Con { $players }
home-waiting-for-you = Te espera desde hace { $time }
home-waiting-for = Esperando a { $players } desde hace { $time }
home-under-a-minute = menos de un minuto
home-minutes = { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
}
home-you-won = Ganaste { $ago }
home-ended = Terminó { $ago }
home-others-won = { $count ->
    [one] { $winners } ganó { $ago }
   *[other] { $winners } ganaron { $ago }
}
home-time-left = Tiempo: { $time }
home-hosted-by = Organiza { $host }
home-time-a-turn = { $time } por turno
home-seats-taken = { $players } de { $seats }
home-club-detail = Juega o mira la clasificación
home-tournament-detail = Torneo
home-tournament-open = Inscripción
home-tournament-playing = En curso
home-tournament-finished = Terminado
home-invitation = Invitación
home-accept = Ir
home-decline = Rechazar
home-invites-you = { $player } te invita a { $game }

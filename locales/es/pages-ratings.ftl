ratings-title = Clasificación de Conquest
ratings-leaderboard = Clasificación
ratings-nobody = Aún nadie tiene nivel asignado.
ratings-how = Para obtener un nivel, inicia sesión y termina una partida sin pistas, sin elegir semilla y sin rebobinar.
ratings-rated-games = { $games ->
    [one] { $games } partida puntuable
   *[other] { $games } partidas puntuables
}
ratings-profile-page-title = { $name } en Parlor
ratings-record = Historial de Conquest
ratings-rating = Nivel
ratings-none = Ninguno
ratings-played = Jugadas
ratings-won = Ganadas
ratings-games = Partidas
ratings-no-games = Aún no hay partidas terminadas.
ratings-unrated = no puntuable
ratings-first-of = Victoria entre { $players } participantes
ratings-place-of = Puesto { $place } de { $players }
ratings-points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}

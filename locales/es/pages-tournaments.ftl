tournament-run = Organizar un torneo
tournament-about = De 4 a 64 participantes, que solo necesitan un nombre. Las mesas se forman y los resultados se anotan automáticamente.
tournament-sign-in = Inicia sesión para abrir uno
tournament-needs-https = Para organizar un torneo hace falta una cuenta, y este servidor solo tiene cuentas en una dirección HTTPS.
tournament-name = Nombre
tournament-name-example = Copa de Invierno
tournament-contest = A qué se juega
tournament-format = Formato
tournament-knockout = Eliminatoria
tournament-knockout-about = Avanza la mitad mejor clasificada de cada mesa, hasta que solo queda una.
tournament-league = Liga
tournament-league-about = Todo el mundo juega cada ronda, por puntos y contra rivales diferentes.
tournament-pace = Ritmo
tournament-pace-live = En vivo, 2 min/turno
tournament-pace-days = Un día por turno
tournament-open = Abrir el torneo
tournament-table-size = { $players } por mesa
tournament-live = en vivo
tournament-over-days = en varios días
tournament-back = Atrás
tournament-go = Ir a tu mesa
tournament-qr-code = Código QR del torneo
tournament-status = Cómo va
tournament-entries-open = Inscripción abierta
tournament-next-round = La próxima ronda está por empezar
tournament-no-champion = Nadie se quedó para ganarlo
tournament-champion = ¡{ $player } gana el torneo!
tournament-champions = ¡{ $players } comparten el título!
tournament-you-withdrew = Ya no participas.
tournament-you-are-out = Quedaste fuera. Puedes mirar cualquier mesa.
tournament-you-are-in-live = Estás dentro. Deja esta página abierta y te llevará a tu mesa.
tournament-you-are-in-days = Estás dentro. Tu próxima partida aparecerá en la página de inicio.
tournament-your-name = Tu nombre
tournament-your-name-hint = ¿Cómo te llamamos?
tournament-enter = Inscribirme en el torneo
tournament-start = Empezar el torneo
tournament-invitation = Invitación
tournament-scan = Escanea para inscribirte
tournament-link = Enlace del torneo
tournament-entrants = Participantes
tournament-waiting = { $players ->
    [one] Falta { $players } participante
   *[other] Faltan { $players } participantes
}
tournament-entrants-of = Participantes · { $entrants } (máx. { $most })
tournament-remove = Quitar a { $name }
tournament-withdraw = Retirarme
tournament-withdraw-question = ¿Te retiras?
tournament-withdraw-early = Puedes volver a inscribirte hasta que empiece.
tournament-withdraw-late = No se te asignarán más mesas y no podrás volver.
tournament-withdraw-yes = Sí, me retiro
tournament-cancel = Anular
tournament-cancel-question = ¿Anular el torneo?
tournament-cancel-consequence = Su enlace dejará de funcionar.
tournament-cancel-yes = Sí, anular
tournament-scan-count = Escanea para inscribirte · { $entrants } hasta ahora
tournament-round = Ronda { $round }
tournament-round-of = Ronda { $round } de { $rounds }
tournament-wins = { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
}
tournament-final = Final
tournament-standings = Clasificación
tournament-bot = bot
tournament-absent = ausente
tournament-bye = pasa
tournament-playing = En curso

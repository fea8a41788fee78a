board-turn-alert = Tu turno en Conquest { $room }
board-turn-title = Tu turno · Conquest { $room }
board-year = Año { $year }
board-setup = Apertura
board-last-year = Año final
board-bids = Pujas de este año
board-players = Jugadores
board-menu = Menú
board-how-to-play = Cómo se juega
board-charts = Así fue la guerra
board-new-game = Nueva partida
board-happened = Qué pasó
board-map = Mapa
board-counter = { $place }. { $summary }
board-moon-dew = Rocío
board-moon-rains = Lluvias
board-moon-storms = Tormentas
board-moon-serenity = Serenidad
board-moon-crises = Crisis
board-moon-nectar = Néctar
board-moon-clouds = Nubes
board-log = Registro
board-replay = Repetición
board-rules = Reglas
board-camera = Cámara
board-camera-follow = Seguir jugadas
board-camera-still = Fija
board-dice-hash = Los dados salen de una semilla con este SHA-256: { $hash }
board-home = Inicio (la partida se guarda)
board-resume = Reanudar
board-pause = Pausar
board-restart = Reiniciar
board-resign = Rendirme
board-resign-question = ¿Te rindes?
board-resign-consequence = Quedas en último lugar y un bot sigue con tus piezas.
board-resign-yes = Sí, me rindo
board-hints = Activar pistas
board-hints-question = ¿Activar las pistas?
board-hints-consequence = La partida deja de ser puntuable.
board-hints-yes = Sí, activar
board-restart-note = La misma mesa juega otra vez, con un nuevo reparto.
board-restart-invites = El resto recibe una invitación y solo juega si acepta.
board-restart-forfeits = Esta partida es puntuable, así que cuenta como derrota, igual que si te rindieras.
board-restart-no-result = Esta partida termina sin resultado, si el resto acepta.
board-restart-start = Empezar otra partida
board-earlier = Partidas anteriores de esta sala
board-earlier-given-up = Partida { $number }: abandonada
board-earlier-won = { $count ->
    [one] Partida { $number }: ganó { $winners }
   *[other] Partida { $number }: ganaron { $winners }
}
board-rating-kept = La partida sigue siendo puntuable.
board-rating-lost = La partida deja de ser puntuable y cualquiera podrá pedir pistas.
board-clock-change = Cambiar el reloj
board-clock = Tiempo por turno
board-clock-now = Tiempo actual: { $clock }.
board-clock-note = Con una hora o más, la partida puede seguir otro día.
board-clock-propose = Proponer: { $clock }
board-end = Terminar con este año
board-end-question = ¿Terminar con este año?
board-end-forfeits = No hay nadie aquí para aceptar, así que cuenta como derrota tuya.
board-end-consequence = Si el resto acepta, la partida termina con el año { $year }.
board-propose-yes = Sí, proponerlo
board-seats = Asientos
board-seats-title = Si alguien tiene que irse
board-stand-in-done = lo ocupa un bot
board-stand-in = Ceder a un bot
board-stand-in-question = ¿Preguntar a la mesa?
board-stand-in-consequence = Si el resto acepta, un bot juega por { $player } desde ahora y hasta que vuelva.
board-new-phone = Otro teléfono
board-move-seat = Trasladar un asiento
board-move-seat-note = Pídele que escanee esto con su nuevo teléfono. Sirve una sola vez, durante 10 minutos.
board-late-asked = Le pediste al anfitrión el asiento de { $player }.
board-late-change = Cambiar
board-late-offer = ¿Llegas tarde? Puedes ocupar un asiento.
board-late-ask = Pedir asiento
board-late-full = No quedan asientos.
board-late-next = Unirme a la próxima
board-late-join = Unirme a esta mesa
board-late-ask-for = Pedir el asiento de { $player }
board-late-points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
board-late-terms = Si el anfitrión acepta, sigues desde aquí con tu propio nombre.
board-late-request = { $asker } pide el asiento de { $player }
board-late-watch = Mirar y jugar la próxima
board-latecomer = Alguien que llegó tarde
board-late-refuse = Rechazar
board-late-give = Dar el asiento
board-watching = y { $count } mirando
board-late-sign = ¿Llegas tarde? { $site }
board-turn-order = Orden de turnos
board-energy = Energía
board-income = Ingreso
board-lands = Territ.
board-pieces = Piezas
board-score = Puntos
board-team = Equipo
board-team-named = Equipo { $team }
board-you = tú
board-bot-easy = bot fácil
board-bot-medium = bot medio
board-bot-hard = bot difícil
board-bot-expert = bot experto
board-tag-resigned = se rindió
board-tag-stand-in = juega un bot
board-out = Fuera de la partida
board-base = Base
board-cards = { $count ->
    [one] { $count } carta del mazo { $deck }
   *[other] { $count } cartas del mazo { $deck }
}
board-traps = { $count ->
    [one] { $count } trampa anunciada
   *[other] { $count } trampas anunciadas
}
board-prestige-hidden = { $points } de Prestigio, que el resto no ve
board-standings = Clasificación final
board-you-win = ¡Ganaste!
board-your-team-wins = ¡Gana tu equipo!
board-team-wins = Gana el equipo { $team }
board-player-wins = Gana { $player }
board-shared-win = { $players } comparten la victoria
board-resigned = Se rindió
board-knocked-out = Quedó fuera
board-banked = { $points ->
    [one] { $points } asegurado
   *[other] { $points } asegurados
}
board-held = { $held ->
    [one] { $held } territorio
   *[other] { $held } territorios
}
board-held-regions = { $held } territ. + { $bonus } por regiones
board-energy-left = { $energy } de energía
board-team-each = Equipo { $team } · { $points } por cabeza
board-prestige = Prestigio del mazo { $deck }: { $worth }
board-prestige-void = Prestigio del mazo { $deck }: 0, sin comandante { $deck }
board-prestige-lost = nulo
board-chart = Gráfico
board-chances = % victoria
board-chart-lines = Cada participante, turno a turno
board-luck = Suerte
board-luck-pairs = Pares de dados
board-luck-won = Ganados
board-luck-expected = Previstos
board-download = Descargar la partida para verificar sus dados
board-seed = Semilla: { $seed }
board-seed-hash = Su SHA-256, visible toda la partida: { $hash }

dock-your-move = Te toca
dock-choices = Opciones
dock-your-turn = Tu turno: { $topic }.
dock-is-playing = Juega { $player }.
dock-falls = { $place }: cae la defensa.
dock-holds = { $place }: la defensa resiste.
dock-time-left = Tiempo restante
dock-your-energy = Tu energía
dock-energy-unit = { $count ->
   *[other] de energía
}
dock-cards = { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
}
dock-start-over = Reiniciar
dock-undo = Deshacer
dock-zoom-out = Alejar
dock-zoom-in = Acercar
dock-fit = Ver todo el mapa
dock-help = Ayuda
dock-hand = Tu mano
dock-your-cards = Tus cartas
dock-decks = Los mazos
dock-territory = Territorio
dock-put-away = Cerrar
dock-region = { $region } { $bonus }.
dock-region-held = { $region } { $bonus } · tienes { $held } de { $all }.
dock-borders = Limita con { $places }.
dock-fogged-player = { $player }: la niebla oculta sus piezas.
dock-fogged-neutral = Neutral: la niebla oculta sus piezas.
dock-fogged = Oculto por la niebla.
dock-nuked = Radiactivo: nadie puede entrar.
dock-empty = Vacío.
dock-held-neutral = Neutral: { $force }.
dock-held = { $player }: { $force }.
dock-held-base = { $player }: { $force }, con una base.
dock-landing-site = Zona de alunizaje.
dock-left-card = No has usado { $card }.
dock-left-attack = Aún podrías tomar { $place } ({ $chance } de probabilidad).
dock-left-idle = { $count ->
    [one] Aún podría salir de { $place } { $count } pieza ociosa.
   *[other] Aún podrían salir de { $place } { $count } piezas ociosas.
}
dock-go-back = Volver
dock-clock-any = Libre
dock-clock-2m = 2 min
dock-clock-5m = 5 min
dock-clock-15m = 15 min
dock-clock-1h = 1 hora
dock-clock-8h = 8 horas
dock-clock-1d = 1 día
dock-clock-3d = 3 días
dock-no-clock = sin límite de tiempo
dock-clock = { $time } por turno

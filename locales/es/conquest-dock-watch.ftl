dock-waiting-for = Esperando a { $player }
dock-players = { $count } personas
dock-busy-units = { $count ->
    [one] { $who } coloca unidades
   *[other] { $who } colocan unidades
}
dock-busy-commander = { $count ->
    [one] { $who } coloca un comandante
   *[other] { $who } colocan un comandante
}
dock-busy-base = { $count ->
    [one] { $who } coloca una base
   *[other] { $who } colocan una base
}
dock-busy-setup = { $count ->
    [one] { $who } se está preparando
   *[other] { $who } se están preparando
}
dock-busy-fog = { $count ->
    [one] { $who } se mueve en la niebla
   *[other] { $who } se mueven en la niebla
}
dock-busy-deploy = { $count ->
    [one] { $who } despliega unidades
   *[other] { $who } despliegan unidades
}
dock-busy-hire = { $count ->
    [one] { $who } alista comandantes
   *[other] { $who } alistan comandantes
}
dock-busy-buy = { $count ->
    [one] { $who } compra cartas
   *[other] { $who } compran cartas
}
dock-busy-play = { $count ->
    [one] { $who } juega cartas
   *[other] { $who } juegan cartas
}
dock-busy-attack = { $count ->
    [one] { $who } está atacando
   *[other] { $who } están atacando
}
dock-busy-fortify = { $count ->
    [one] { $who } está fortificando
   *[other] { $who } están fortificando
}
dock-busy-order = { $count ->
    [one] { $who } elige posición
   *[other] { $who } eligen posición
}
dock-busy-bid = { $count ->
    [one] { $who } está pujando
   *[other] { $who } están pujando
}
dock-paused = En pausa
dock-paused-yours = El anfitrión pausó la partida. Te toca cuando se reanude.
dock-paused-hint = El anfitrión pausó la partida.
dock-resume = Reanudar la partida
dock-watch-invited = Invitación enviada: solo juega quien acepte.
dock-watch-deserted = La partida espera a que alguien vuelva.
dock-watch-guest = Estás mirando. Toca un territorio para ver detalles.
dock-watch-out = Quedaste fuera, pero puedes mirar hasta el final.
dock-watch-resigned = Te rendiste, pero puedes mirar hasta el final.
dock-watch-banked = Tus puntos están asegurados. El Prestigio se suma al final.
dock-watch-team = Toca un territorio para ver detalles o mostrarlo a tu equipo.
dock-watch-hint = Toca un territorio para ver detalles.
dock-slower = Lento
dock-faster = Rápido
dock-skip = Saltar
dock-skip-bots = Saltar los bots
dock-stood-in = Un bot juega en tu lugar
dock-stood-in-hint = Conserva lo que ya habías hecho.
dock-seat-back = Recuperar mi asiento
dock-over = La guerra terminó.
dock-over-tied = La guerra terminó. Desempata la energía, y luego las piezas.
dock-over-teams = La guerra terminó. Cuenta el promedio de cada equipo.
dock-standings = Puestos
dock-map = Mapa
dock-charts = Gráficos
dock-home = Inicio
dock-rematch = Revancha
dock-invited = Te invitan a una revancha
dock-invited-hint = Si dices que no, un bot ocupa el asiento.
dock-decline = No, gracias
dock-accept = Jugar otra vez
dock-without = Jugar sin { $player }
dock-without-question = ¿Dejar de esperar?
dock-without-terms = Un bot ocupa el asiento y { $player } ya no podrá unirse a esta partida.
dock-without-yes = Sí, añadir el bot
dock-moment-turn = Año { $year }, turno de { $player }
dock-moment-bidding = Año { $year }, pujas
dock-moment-setup = Apertura
dock-moment-end = El final
dock-recap = Mientras no estabas
dock-rewind = Rebobinar
dock-rewind-question = ¿Rebobinar hasta aquí?
dock-rewind-alone = Se deshacen todas las jugadas posteriores.
dock-rewind-asks = Antes se pregunta al resto.
dock-rewind-loss = No hay nadie aquí para aceptar, así que cuenta como derrota puntuable tuya.
dock-rewind-yes = Sí, rebobinar
dock-replay-leave = Volver a la partida
dock-replay-action = Acción
dock-replay-back = Saltar atrás
dock-replay-previous = Acción anterior
dock-replay-pause = Pausar
dock-replay-play = Reproducir
dock-replay-next = Acción siguiente
dock-replay-ahead = Saltar adelante
dock-replay-by-year = Por año
dock-replay-by-turn = Por turno

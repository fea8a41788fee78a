log-label = Registro
log-ticker = Últimas jugadas
log-show-earlier = Ver anteriores
log-latest = Lo último
log-before-that = Antes
log-setup = Apertura
log-setup-nuked = Apertura · Radiación en { $places }
log-year = Año { $year }
log-die = d{ $sides }
log-force-units = { $units ->
    [one] { $units } unidad
   *[other] { $units } unidades
}
log-force-commanders = { $count ->
    [one] { $count } comandante { $kinds }
   *[other] { $count } comandantes ({ $kinds })
}
log-force-nothing = 0 unidades
log-bid = { $player } pujó { $energy }.
log-tiebreak = { $player } sacó { $roll } en el desempate.
log-goes-first = Empieza { $player }.
log-will-go = { $player } jugará en { $ordinal } posición.
log-head-start = { $units ->
    [one] { $player } recibió { $units } unidad extra por jugar antes.
   *[other] { $player } recibió { $units } unidades extra por jugar antes.
}
log-placed = { $units ->
    [one] { $player } colocó { $units } unidad en { $places }.
   *[other] { $player } colocó { $units } unidades en { $places }.
}
log-hired = { $player } puso un comandante { $commander } en { $place }.
log-built = { $player } construyó una base en { $place }.
log-collected = { $player } cobró { $energy } de energía.
log-collected-conquests = { $player } cobró { $energy } de energía por tres conquistas.
log-collected-salvage = { $player } cobró { $energy } de energía por un Naufragio.
log-collected-mine = { $player } cobró { $energy } de energía por una Mina de helio.
log-bought = { $total ->
   *[other] { $player } compró { $cards }.
}
log-of-deck = { $count ->
    [one] { $count } carta del mazo { $deck }
   *[other] { $count } cartas del mazo { $deck }
}
log-won-card = { $player } ganó una carta del mazo { $deck }.
log-won-own-card = { $player } ganó una carta por tres conquistas.
log-played = { $player } jugó { $card }.
log-played-and-rolled = { $player } jugó { $card } y sacó { $roll }.
log-sprang = { $player } activó { $card } en { $place }.
log-woke = { $player } despertó una Célula oculta.
log-advanced = { $player } avanzó a { $place } con { $force }.
log-moved = { $player } movió { $force } de { $from } a { $to }.
log-banked = { $points ->
    [one] { $player } aseguró { $points } punto.
   *[other] { $player } aseguró { $points } puntos.
}
log-won = { $points ->
    [one] { $player } ganó con { $points } punto.
   *[other] { $player } ganó con { $points } puntos.
}
log-setup-resumed = { $player } reinició su apertura.
log-trap-set = { $player } armó una trampa.
log-eliminated = { $player } quedó fuera de la partida.
log-resigned = { $player } se rindió.
log-out-of-time = { $player } se quedó sin tiempo.
log-away = { $player } está ausente y un bot ocupa su asiento.
log-back = { $player } volvió.
log-seat-moved = { $player } pasó a otro teléfono con el enlace del anfitrión.
log-proposal-dropped = { $player } descartó la propuesta, así que la partida sigue.
log-undid = { $player } deshizo una jugada.
log-rewound = { $player } rebobinó la partida.
log-restarted = { $player } empezó otra partida.
log-inherited = { $player } ocupa un asiento y la partida deja de ser puntuable.
log-last-year = { $player } hizo de este año el último.
log-clock-changed = { $player } cambió el reloj.
log-invited = { $player } recibió una invitación.
log-bot-seated = { $player } ocupa el asiento libre.
log-target-held = { $place } (de { $owner })
log-target-neutral = { $place } (neutral)
log-stopped = { $player } tuvo que detenerse ante { $target }.
log-walked = { $player } entró sin luchar en { $target }.
log-took = { $player } tomó { $target }. Eliminó { $killed }; perdió { $lost }.
log-attacked = { $player } atacó { $target } desde { $from }. Eliminó { $killed }; perdió { $lost }.
log-fog-killed = Algo en la niebla eliminó { $losses }.
log-force-in = { $force } en { $place }
log-news = Noticias
log-news-last-year = El último año
log-news-bank-rule = Aseguras tus puntos al terminar tu turno
log-news-most-points = Gana quien tenga más puntos
log-news-prestige-left = Solo falta sumar el Prestigio
log-news-you-out = Quedas fuera
log-news-last-piece = Cayó la última pieza
log-news-out = { $player } queda fuera
log-news-of-years = de { $years }
log-news-you-bank = { $points ->
    [one] Aseguras { $points } punto
   *[other] Aseguras { $points } puntos
}
log-news-banks = { $points ->
    [one] { $player } asegura { $points } punto
   *[other] { $player } asegura { $points } puntos
}
log-news-you-rule = Dominas { $region }
log-news-rules = { $player } domina { $region }
log-news-bonus = { $bonus } en puntos, energía y unidades
log-ask-rewind = { $yours ->
    [true] { $actions ->
        [one] Pediste rebobinar { $actions } acción
       *[other] Pediste rebobinar { $actions } acciones
    }
   *[false] { $actions ->
        [one] { $player } pide rebobinar { $actions } acción
       *[other] { $player } pide rebobinar { $actions } acciones
    }
}
log-ask-restart = { $yours ->
    [true] { $nukes ->
        [one] Pediste reiniciar con { $nukes } territorio radiactivo
       *[other] Pediste reiniciar con { $nukes } territorios radiactivos
    }
   *[false] { $nukes ->
        [one] { $player } pide reiniciar con { $nukes } territorio radiactivo
       *[other] { $player } pide reiniciar con { $nukes } territorios radiactivos
    }
}
log-ask-your-seat = { $yours ->
    [true] Pediste ceder tu asiento a un bot
   *[false] { $player } pide ceder tu asiento a un bot
}
log-ask-seat = { $yours ->
    [true] Pediste ceder el asiento de { $owner } a un bot
   *[false] { $player } pide ceder el asiento de { $owner } a un bot
}
log-ask-clock = { $yours ->
    [true] Pediste cambiar el reloj: { $clock }
   *[false] { $player } pide cambiar el reloj: { $clock }
}
log-ask-last-year = { $yours ->
    [true] Pediste terminar con este año
   *[false] { $player } pide terminar con este año
}
log-waiting-for = Esperando a { $players }
log-proposal = Propuesta
log-no-result = Esta partida termina sin resultado.
log-im-here = Aquí estoy
log-show-me = Ver
log-withdraw = Retirar
log-refuse = Rechazar
log-agree = Aceptar
log-secrets = Secretos
log-secret-bid = una puja de { $energy }
log-secret-trap = { $card } (trampa armada { $sites })
log-secret-cell = Célula oculta en { $place }
log-ping = Atención a { $place }
log-pinged = { $player }: { $message }
log-show-team = Mostrar al equipo

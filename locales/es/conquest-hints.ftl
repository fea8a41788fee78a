hint-label = Pista
hint-do-it = Aplicar
hint-close = Cerrar la pista
hint-turning-points = Momentos clave
hint-turning-point = Año { $year }, turno de { $mover }: { $player } pasa del { $before } al { $after }
hint-place = { $units ->
    [one] Coloca { $units } unidad en { $place }
   *[other] Coloca { $units } unidades en { $place }
}
hint-hire = Pon un comandante { $commander } en { $place }
hint-build = Construye una base en { $place }
hint-bid = Puja { $energy }
hint-go = Elige la { $ordinal } posición
hint-go-last = Elige la última posición
hint-buy = Compra cartas de tipo { $decks }
hint-play = Juega { $card }
hint-play-on = Juega { $card } en { $place }
hint-set = Arma { $card }
hint-set-on = Arma { $card } en { $place }
hint-attack = Ataca { $to } desde { $from }
hint-advance = Avanza con { $force }
hint-move = Mueve { $force } a { $place }
hint-stop-attacking = Deja de atacar
hint-end-turn = Termina tu turno
hint-next-phase = Pasa a la siguiente fase
hint-auto-place = Usa «Automático»
hint-why-base = Una base da a { $place } una unidad por turno y dados de ocho caras en defensa.
hint-why-late-base = Una base permite defender { $place } con dados de ocho caras y llegar a la Luna.
hint-why-late-place = Cuanto más tarde juegues en el último año, menos rivales podrán quitarte lo que ganes.
hint-why-head-start = Con un turno temprano recibes unidades extra y cobras tus ingresos antes de que te los recorten.
hint-why-early-place = Con un turno temprano cobras tus ingresos antes de que te los recorten.
hint-why-diplomat-cards = Las cartas son baratas, y el mazo diplomático es el que empieza con más cartas de Prestigio, de 3 puntos cada una.
hint-why-buy = Cada carta cuesta solo 1 de energía y puedes usarla en este mismo turno.
hint-why-trap = Armar una trampa es gratis, y sin armar no hace nada.
hint-why-land = El comandante terrestre tira un dado de ocho caras en tierra y te permite usar cartas terrestres.
hint-why-diplomat = El diplomático defiende con un dado de ocho caras y te permite usar cartas diplomáticas.
hint-why-naval = El comandante naval te permite atacar en el mar, donde las regiones son pequeñas.
hint-why-space = El comandante espacial te permite atacar la Luna desde una base.
hint-why-nuclear = El comandante nuclear tira un dado de ocho caras en todas partes y te permite usar cartas nucleares.
hint-why-no-energy = No tienes energía para pujar.
hint-why-bank-first = Aseguras tus puntos al terminar tu turno, así que juega antes de que te los quiten.
hint-why-low-bid = Con una puja baja juegas tarde, y nadie puede responder al último turno de la partida.
hint-why-high-bid = La puja más alta puede elegir el último turno de la partida, al que nadie puede responder.
hint-why-no-bid = Toda puja se paga, y tu energía rinde más en comandantes y cartas.
hint-why-bid-units = Con una puja puedes jugar antes, y eso da unidades extra.
hint-why-bid-income = Con una puja puedes adelantarte y cobrar antes de que te recorten los ingresos.
hint-why-no-build = Ahora mismo ningún comandante ni base parece valer lo que cuesta.
hint-why-no-buy = Parece mejor guardar tu energía que gastarla en más cartas.
hint-why-no-play = Ninguna de tus cartas serviría de mucho ahora.
hint-why-no-attack = Ningún ataque de los que quedan parece valer las piezas que costaría.
hint-why-no-move = Ningún movimiento dejaría tus piezas mucho mejor situadas.
hint-why-other = Así la partida sigue adelante.
hint-why-card = { $kind ->
    [muster] { $card } te conviene ahora: añade { $amount } unidades a uno de tus territorios { $terrain }.
    [reserves] { $card } te conviene ahora: elige hasta { $amount } de tus territorios { $terrain } y añade una unidad a cada uno.
    [blackout] { $card } te conviene ahora: desactiva las trampas de un rival durante este turno.
    [reassignment] { $card } te conviene ahora: envía los comandantes que quieras a otros territorios tuyos.
    [levy] { $card } te conviene ahora: cada rival te paga { $amount } de energía, si puede.
    [disarmament] { $card } te conviene ahora: de los mayores ejércitos, quita { $amount } unidades por rival y { $own } tuyas.
    [embassy] { $card } te conviene ahora: construye una base en uno de tus territorios { $terrain }.
    [airlift] { $card } te conviene ahora: fortifica una vez más en este turno.
    [salvage] { $card } te conviene ahora: se sortea un mar y, si es tuyo al final del turno, ganas { $amount } de energía.
    [helium_mine] { $card } te conviene ahora: termina el turno dominando una región { $terrain } y gana { $amount } de energía.
    [drop_pods] { $card } te conviene ahora: este turno puedes atacar desde la Luna un territorio { $terrain } al azar.
    [decapitation] { $card } te conviene ahora: saca { $amount } o más en un d8 para eliminar al comandante enemigo que elijas.
    [cluster_strike] { $card } te conviene ahora: elimina la mitad de las piezas enemigas en { $amount } territorios { $terrain } al azar.
    [missile] { $card } te conviene ahora: tira un d{ $amount } y elimina ese número de piezas en un territorio enemigo { $terrain }.
    [firestorm] { $amount ->
        [one] { $card } te conviene ahora: elimina { $amount } pieza por territorio, incluso tuyo, de una región { $terrain } al azar.
       *[other] { $card } te conviene ahora: elimina { $amount } piezas por territorio, incluso tuyo, de una región { $terrain } al azar.
    }
    [doomsday] { $card } te conviene ahora: el resto del turno, tus cartas del mazo { $deck } son gratis.
   *[other] { $card } te conviene ahora: { $text }
}
hint-why-take-region = { $moved ->
    [true] Con más piezas en { $place } podrías tomar el resto de { $region }, que da { $bonus } por turno.
   *[false] Con unidades en { $place } podrías tomar el resto de { $region }, que da { $bonus } por turno.
}
hint-why-break-bonus = { $moved ->
    [true] Con más piezas en { $place } puedes atacar { $region } y romper el bono de un rival.
   *[false] Con unidades en { $place } puedes atacar { $region } y romper el bono de un rival.
}
hint-why-can-attack = { $moved ->
    [true] Con más piezas en { $place } puedes atacar { $target }.
   *[false] Con unidades en { $place } puedes atacar { $target }.
}
hint-why-put-to-sea = { $moved ->
    [true] Con más piezas en { $place } podrás salir al mar cuando alistes un comandante naval.
   *[false] Con unidades en { $place } podrás salir al mar cuando alistes un comandante naval.
}
hint-why-keep-region = { $moved ->
    [true] Tener más piezas en { $place } te ayuda a conservar { $region } y su bono de { $bonus }.
   *[false] Tener unidades en { $place } te ayuda a conservar { $region } y su bono de { $bonus }.
}
hint-why-guard = { $moved ->
    [true] Tener más piezas en { $place } te protege de un ataque desde { $menace }.
   *[false] Tener unidades en { $place } te protege de un ataque desde { $menace }.
}
hint-why-harder = { $moved ->
    [true] Con más piezas en { $place }, será más difícil quitarte ese territorio.
   *[false] Con unidades en { $place }, será más difícil quitarte ese territorio.
}
hint-why-complete = { $empty ->
    [true] Nadie defiende { $place }, y su conquista completa { $region }, con un bono de { $bonus }.
   *[false] Los dados te dan cerca de un { $percent }% de probabilidad de tomar { $place }, lo que completa { $region }, con un bono de { $bonus }.
}
hint-why-break-hold = { $empty ->
    [true] Nadie defiende { $place }, y su conquista rompe el dominio de un rival sobre { $region }.
   *[false] Los dados te dan cerca de un { $percent }% de probabilidad de tomar { $place }, lo que rompe el dominio de un rival sobre { $region }.
}
hint-why-steal-point = { $empty ->
    [true] Nadie defiende { $place }, y su conquista te da un punto a costa de un rival.
   *[false] Los dados te dan cerca de un { $percent }% de probabilidad de tomar { $place }, lo que te da un punto a costa de un rival.
}
hint-why-point = { $empty ->
    [true] Nadie defiende { $place }, y su conquista vale un punto.
   *[false] Los dados te dan cerca de un { $percent }% de probabilidad de tomar { $place }, lo que vale un punto.
}

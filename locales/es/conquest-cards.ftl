card-muster = Refuerzos
card-muster-text = Añade { $amount } unidades a uno de tus territorios { $terrain }.
card-reserves = Reservas
card-reserves-text = Elige hasta { $amount } de tus territorios { $terrain } y añade una unidad a cada uno.
card-blackout = Apagón
card-blackout-text = Desactiva las trampas de un rival durante este turno.
card-prestige = Prestigio
card-prestige-text = Guárdala: da { $amount } puntos al final si tu comandante { $deck } vive.
card-sleeper-cell = Célula oculta
card-sleeper-cell-text = { $amount } unidades se ocultan en un territorio { $terrain } al azar hasta que sea tuyo.
card-reassignment = Traslado
card-reassignment-text = Envía los comandantes que quieras a otros territorios tuyos.
card-levy = Tributo
card-levy-text = Cada rival te paga { $amount } de energía, si puede.
card-disarmament = Desarme
card-disarmament-text = De los mayores ejércitos, quita { $amount } unidades por rival y { $own } tuyas.
card-embassy = Embajada
card-embassy-text = Construye una base en uno de tus territorios { $terrain }.
card-airlift = Puente aéreo
card-airlift-text = Fortifica una vez más en este turno.
card-salvage = Naufragio
card-salvage-text = Se sortea un mar: si es tuyo al final del turno, ganas { $amount } de energía.
card-helium-mine = Mina de helio
card-helium-mine-text = Termina el turno dominando una región { $terrain } y gana { $amount } de energía.
card-drop-pods = Cápsulas
card-drop-pods-text = Este turno puedes atacar desde la Luna un territorio { $terrain } al azar.
card-decapitation = Magnicidio
card-decapitation-text = Saca { $amount } o más en un d8 para eliminar al comandante enemigo que elijas.
card-cluster-strike = Bombardeo
card-cluster-strike-text = Elimina la mitad de las piezas enemigas en { $amount } territorios { $terrain } al azar.
card-missile = Misil
card-missile-text = Tira un d{ $amount } y elimina ese número de piezas en un territorio enemigo { $terrain }.
card-firestorm = Gran incendio
card-firestorm-text = { $amount ->
    [one] Elimina { $amount } pieza por territorio, incluso tuyo, de una región { $terrain } al azar.
   *[other] Elimina { $amount } piezas por territorio, incluso tuyo, de una región { $terrain } al azar.
}
card-doomsday = Juicio final
card-doomsday-text = El resto del turno, tus cartas del mazo { $deck } son gratis.
card-ambush = Emboscada
card-ambush-text = { $amount } unidades se suman a la defensa de un territorio { $terrain } atacado.
card-minefield = Campo minado
card-minefield-text = Quien ataque un territorio { $terrain } pierde antes la mitad de su ejército.
card-hidden-base = Base secreta
card-hidden-base-text = Un territorio { $terrain } atacado gana una base antes de la tirada.
card-truce = Tregua
card-truce-text = Frena un ataque, y ese rival no puede atacarte más en su turno.
card-withdrawal = Retirada
card-withdrawal-text = Las piezas atacadas huyen al más fuerte de tus otros territorios.
card-deck = Mazo { $deck }
card-copies = { $copies } de { $size }
card-energy = {" "}de energía
card-trap = Trampa
card-deck-picker = Mazo
card-announcements = Cartas mostradas
card-hand = Tus cartas
card-at-work = Cartas activas
card-scores = Puntúa al final
card-set-it = Ármala
card-not-set = Sin armar
card-play-it = Juégala
card-play-earlier = Antes de atacar
card-set = Puesta { $sites }
card-set-hindered = Puesta { $sites }. { $reason }
card-sites-everywhere = en todas partes
card-sites-one = en { $place }
card-sites-region = en { $count } de { $region }
card-sites-many = en { $count } territorios
card-mark-trap = Tu trampa { $card } está armada aquí.
card-mark-cell = Tu Célula oculta de { $units } espera aquí.
card-mark-salvage = Este turno hay aquí un Naufragio que vale { $energy } de energía.
card-mark-drop-pods = Este turno se puede atacar desde la Luna.
card-played = { $player } jugó { $card }
card-sprang = { $player } activó { $card } en { $place }
card-woke = { $player } despertó una Célula oculta
card-won = { $player } ganó una carta por tres conquistas
card-only-you-know = Solo tú sabes que es { $card }.
card-raised = Recaudó { $energy } de energía.
card-hides = Se oculta en { $place }.
card-gained-base = Nueva base en { $place }.
card-received = Refuerzo en { $place }: { $force }.
card-gained = { $units ->
    [one] Llegó { $units } unidad a { $place }.
   *[other] Llegaron { $units } unidades a { $place }.
}
card-gained-each = { $units ->
    [one] { $places }: { $units } unidad más por territorio.
   *[other] { $places }: { $units } unidades más por territorio.
}
card-burned = { $pieces ->
    [one] El fuego arrasó { $region } y eliminó { $pieces } pieza.
   *[other] El fuego arrasó { $region } y eliminó { $pieces } piezas.
}
card-lost-in-all = { $territories } territorios perdieron { $pieces } piezas en total.
card-lost = Bajas en { $place }: { $force }.
card-spared = No hubo bajas en { $places }.
card-began = { $effect }.
card-effect-blackout = Trampas de { $player } desactivadas
card-effect-truce = { $player } está a salvo este turno
card-effect-salvage = { $energy } de energía por ocupar { $place }
card-effect-helium-mine = { $energy } de energía por una región lunar
card-effect-drop-pods = La Luna puede atacar { $place }
card-effect-airlift = Una fortificación extra
card-effect-doomsday = Cartas nucleares gratis

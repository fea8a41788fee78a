dock-bid-title = Puja por el orden de turnos
dock-bid = Puja
dock-bid-seal = Sellar puja de { $amount }
dock-bid-early = Conviene ir antes: aseguras tus puntos al terminar tu turno.
dock-bid-head-start = { $units ->
    [one] La 1.ª posición da +{ $units } unidad; la última, nada. Toda puja se paga.
   *[other] La 1.ª posición da +{ $units } unidades; la última, nada. Toda puja se paga.
}
dock-bid-first = La más alta empieza. Toda puja se paga.
dock-bid-choose = La más alta elige posición primero. Toda puja se paga.
dock-order-title = Elige tu posición en el orden
dock-order-bank = Aseguras tus puntos al terminar tu turno.
dock-order-last-year = Nadie podrá responder a quien cierre este año.
dock-order-units = Juega antes para recibir unidades extra, o después para responder.
dock-order-strike = Juega antes para golpear primero, o después para responder.
dock-order-places = Posiciones
dock-order-1 = 1.ª
dock-order-2 = 2.ª
dock-order-3 = 3.ª
dock-order-4 = 4.ª
dock-order-5 = 5.ª
dock-order-6 = 6.ª
dock-order-7 = 7.ª
dock-order-8 = 8.ª
dock-bids = Pujas
dock-bids-hide = Ocultar las pujas
dock-bids-deciding = decidiendo
dock-bids-sealed = puja sellada
dock-bids-purse = tiene { $energy }
dock-bids-unit = { $count ->
    [one] unidad
   *[other] unidades
}
dock-place-turn = Tu turno: coloca { $count }
dock-place-units = { $count ->
    [one] Coloca { $count } unidad
   *[other] Coloca { $count } unidades
}
dock-place-together = Toca un territorio tuyo. Todos colocan a la vez.
dock-place-reserve = { $count ->
    [one] Toca un territorio tuyo. Queda { $count } en total.
   *[other] Toca un territorio tuyo. Quedan { $count } en total.
}
dock-place-hint = Toca un territorio tuyo.
dock-handful = Unidades por toque
dock-handful-1 = +1
dock-handful-3 = +3
dock-handful-all = Todas
dock-auto-place = Automático
dock-place-commander = Coloca tu comandante { $commander }
dock-place-base = Coloca tu base espacial
dock-cancel = Cancelar
dock-shop-title = Comandantes y cartas
dock-shop-hint = { $most ->
    [one] Primero alista. Luego, hasta { $most } carta a { $price } de energía.
   *[other] Primero alista. Luego, hasta { $most } cartas a { $price } de energía.
}
dock-for-diplomat = Defiende con un d8.
dock-for-land = Usa un d8 al atacar en tierra y al defender.
dock-for-naval = Abre los mares y lucha en ellos con un d8.
dock-for-space = Abre la Luna: atácala desde una base.
dock-for-nuclear = Lucha en todas partes con un d8.
dock-for-base = Defiende con dados d8 y da una unidad por turno.
dock-deck-diplomat = Prestigio, bases baratas, treguas y tributos.
dock-deck-land = Tropas y trampas para tus tierras.
dock-deck-naval = Tropas, trampas y naufragios en el mar.
dock-deck-space = Tropas y trampas lunares, y cápsulas.
dock-deck-nuclear = Golpes al enemigo en cualquier lugar.
dock-shop-spent = Te quedarás sin energía, y algunas cartas la necesitan.
dock-done = Listo
dock-for-sale = En venta
dock-buy = { $count ->
    [one] Comprar { $count } carta por { $cost } de energía
   *[other] Comprar { $count } cartas por { $cost } de energía
}
dock-card-list = Ver cartas
dock-put-back = Devolver
dock-base = Base
dock-hire = Alistar { $cost }
dock-build = Crear { $cost }
dock-take = Llevar { $count }
dock-hand-title = Tu turno: juega cartas
dock-hand-hint = Toca una carta o guárdala para otro turno.
dock-hand-empty = No tienes cartas. Toca un enemigo para atacar.
dock-hand-spent = Nada más que jugar. Toca un enemigo para atacar.
dock-set-all = { $count ->
    [one] Armar { $count } trampa en todas partes
   *[other] Armar { $count } trampas en todas partes
}
dock-aim-trap = { $terrain ->
    [land] Elige territorios de tierra o una región, o protégelos todos.
    [sea] Elige territorios de mar o una región, o protégelos todos.
    [moon] Elige territorios de la Luna o una región, o protégelos todos.
   *[any] Elige territorios o una región, o protégelos todos.
}
dock-aim-own = { $terrain ->
    [land] Elige uno de tus territorios de tierra.
    [sea] Elige uno de tus territorios de mar.
    [moon] Elige uno de tus territorios de la Luna.
   *[any] Elige uno de tus territorios.
}
dock-aim-enemy = { $terrain ->
    [land] Elige un territorio enemigo de tierra.
    [sea] Elige un territorio enemigo de mar.
    [moon] Elige un territorio enemigo de la Luna.
   *[any] Elige un territorio enemigo.
}
dock-aim-several = { $terrain ->
    [land] Elige hasta { $count } de tus territorios de tierra.
    [sea] Elige hasta { $count } de tus territorios de mar.
    [moon] Elige hasta { $count } de tus territorios de la Luna.
   *[any] Elige hasta { $count } de tus territorios.
}
dock-aim-commander = Elige un comandante enemigo.
dock-aim-opponent = Elige a quién desactivarle las trampas.
dock-aim-postings = Elige qué comandantes mover.
dock-aim-post = ¿Adónde va tu comandante { $commander }?
dock-set-title = Armar { $card }
dock-set-everywhere = Armar en todas partes
dock-set-on = Armar en { $place }
dock-set-in-region = Armar en { $count } de { $region }
dock-set-across = Armar en { $count } territorios
dock-play-title = Jugar { $card }
dock-play-free = Jugar gratis
dock-play-for = Jugar por { $cost } de energía
dock-back = Atrás
dock-whole-region = { $region }: todo
dock-post-in = en { $place }
dock-post-to = a { $place }

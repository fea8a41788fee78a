### Neutral international Spanish. The player is "tú", and words for players are ungendered where they can be.
### room: sala · table: mesa · seat: asiento · host: anfitrión · lobby: sala de espera · game, match: partida
### guest: sin cuenta · regular: habitual · lock a room: cerrar el acceso · report: denunciar · ban: vetar
### passkey: llave de acceso · rated: puntuable · rating: nivel · hint: pista · rewind: rebobinar · replay: repetición
### unit: unidad · piece: pieza · counter: ficha · stack: ejército · commander: comandante · hire: alistar
### bid: puja · place in the order: posición · setup: apertura · fortify: fortificar · bank: asegurar · bonus: bono
### hold: ocupar · rule: dominar · nuked: radiactivo · landing site: zona de alunizaje · deck: mazo · set a trap: armar
### throw: jugada, jugar · call: pronóstico (a right one: acierto) · knockout: eliminatoria · tiebreak: desempate
### term-land and the like are masculine singular, so they follow only "comandante" or "mazo": "2 cartas del mazo naval".
### term-terrain-* are invariable ("de mar"), and dock-order-1 to 8 agree with "posición".

language-name = Español
language-picker = Idioma
former-player = Cuenta eliminada
decimal-mark = {","}
list-separator = ,{" "}
list-and = { $most } y { $last }
sentence-separator = {" "}
time-hours = { $hours ->
    [one] { $hours } hora
   *[other] { $hours } horas
}
time-days = { $days ->
    [one] { $days } día
   *[other] { $days } días
}
time-just-now = hace un momento
time-minutes-ago = { $minutes ->
    [one] hace { $minutes } minuto
   *[other] hace { $minutes } minutos
}
time-hours-ago = { $hours ->
    [one] hace { $hours } hora
   *[other] hace { $hours } horas
}
time-days-ago = { $days ->
    [one] hace { $days } día
   *[other] hace { $days } días
}

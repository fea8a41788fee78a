notice-invited = Te invitan a { $game }
notice-turn = Tu turno en { $game }
notice-bid = Te toca pujar en { $game }
notice-proposal = Una propuesta en { $game } espera tu respuesta
notice-rematch = Te invitan a una revancha de { $game }
notice-return = Un bot ocupa tu asiento en { $game }
notice-clock-low = Se te acaba el tiempo en { $game }
notice-you-won = Ganaste en { $game }
notice-over = Tu partida de { $game } terminó
notice-won = { $count ->
    [one] { $players } ganó en { $game }
   *[other] { $players } ganaron en { $game }
}
notice-seat = { $player } tiene un asiento para ti.
notice-company = Con { $players }
notice-seconds-left = { $seconds ->
    [one] Queda { $seconds } s
   *[other] Quedan { $seconds } s
}
notice-minutes-left = { $minutes ->
    [one] Queda { $minutes } minuto
   *[other] Quedan { $minutes } minutos
}
notice-hours-left = { $hours ->
    [one] Queda { $hours } hora
   *[other] Quedan { $hours } horas
}
notice-days-left = { $days ->
    [one] Queda { $days } día
   *[other] Quedan { $days } días
}

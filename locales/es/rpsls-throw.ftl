throw-get-ready = PREPÁRATE
throw-seconds-left = Segundos restantes
throw-now = ¡Juega!
throw-tiebreak = Desempate { $number }
throw-final = Final · { $score }
throw-players-left = { $count ->
    [one] Queda { $count }
   *[other] Quedan { $count }
}
throw-yours = Tu jugada
throw-locked = Fijada
throw-cancel = Cancelar
throw-made = { $player } ya jugó
throw-awaited = { $player } no ha jugado
throw-progress = { $thrown ->
    [one] Ha jugado { $thrown } de { $total }
   *[other] Han jugado { $thrown } de { $total }
}
throw-players = En esta jugada
throw-more-players = { $count } más
throw-call-player = ¿Quién gana esta jugada?
throw-call-gesture = ¿Cuál vencerá a más rivales?
throw-call-finalist = Estás en la final.
throw-call-late = Juegas en la próxima partida.
throw-call-out = Estás fuera.
throw-call-points = Cada acierto vale un punto, y llevas { $points }.
throw-call-yours = Tu pronóstico
throw-sitting-out = Quienes empatan en cabeza juegan otra vez.
throw-watching = Estás mirando
throw-watching-why = Esta ronda empezó sin ti.

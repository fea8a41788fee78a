throw-get-ready = ACHTUNG
throw-seconds-left = Sekunden übrig
throw-now = Wähle!
throw-tiebreak = Stechen { $number }
throw-final = Finale · { $score }
throw-players-left = Noch { $count }
throw-yours = Deine Wahl
throw-locked = Steht fest
throw-cancel = Ändern
throw-made = { $player } hat gewählt
throw-awaited = { $player } hat noch nicht gewählt
throw-progress = { $thrown ->
    [one] { $thrown } von { $total } hat gewählt
   *[other] { $thrown } von { $total } haben gewählt
}
throw-players = Diesmal dabei
throw-more-players = { $count ->
    [one] { $count } weitere Person
   *[other] { $count } weitere
}
throw-call-player = Wer gewinnt diesmal?
throw-call-gesture = Was schlägt die meisten?
throw-call-finalist = Du bist im Finale.
throw-call-late = Im nächsten Match bist du dabei.
throw-call-out = Du bist raus.
throw-call-points = Ein richtiger Tipp bringt einen Punkt. Du hast { $points }.
throw-call-yours = Dein Tipp
throw-sitting-out = Wer vorn gleichauf liegt, wählt noch mal.
throw-watching = Du schaust zu
throw-watching-why = Diese Runde hat ohne dich begonnen.

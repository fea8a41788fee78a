poster-rpsls-title = Stein Papier Schere Echse Spock
poster-rpsls-pitch = Bis zu 1.000 Leute spielen gleichzeitig.

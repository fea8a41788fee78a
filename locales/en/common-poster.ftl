## On the home page, and in an RPSLS room

poster-rpsls-title = Rock Paper Scissors Lizard Spock
poster-rpsls-pitch = Up to 1,000 players throw at once.

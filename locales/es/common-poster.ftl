poster-rpsls-title = Piedra, papel, tijera, lagarto, Spock
poster-rpsls-pitch = Hasta 1000 personas juegan a la vez.

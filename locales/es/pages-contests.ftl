contest-conquest = Conquest
contest-conquest-pitch = Cuatro por mesa
contest-duel = Duelo rápido
contest-duel-pitch = Dos en un mapa pequeño
contest-teams = Equipos
contest-teams-pitch = Dos contra dos
contest-rpsls = RPSLS
contest-rpsls-pitch = Duelos a tres victorias

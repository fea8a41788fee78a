contest-conquest = Conquest
contest-conquest-pitch = Vier pro Tisch
contest-duel = Blitzduell
contest-duel-pitch = Zu zweit, kleiner Plan
contest-teams = Teams
contest-teams-pitch = Zwei gegen zwei
contest-rpsls = RPSLS
contest-rpsls-pitch = Duelle auf drei Siege

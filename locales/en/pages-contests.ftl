## What a tournament’s tables can play

# A name, which stays as it is.
contest-conquest = Conquest
contest-conquest-pitch = Four to a table
contest-duel = Quick duel
contest-duel-pitch = Two on a small map
contest-teams = Teams
contest-teams-pitch = Two against two
# A name, which stays as it is.
contest-rpsls = RPSLS
contest-rpsls-pitch = Duels to three wins

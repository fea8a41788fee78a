# The five names stand in small circles and narrow columns: one short word each.
gesture-rock = Rock
gesture-paper = Paper
gesture-scissors = Scissors
gesture-lizard = Lizard
gesture-spock = Spock
# Why a round was won. Up to three of these follow one another.
gesture-why-rock-lizard = Rock crushes Lizard.
gesture-why-rock-scissors = Rock crushes Scissors.
gesture-why-paper-rock = Paper covers Rock.
gesture-why-paper-spock = Paper disproves Spock.
gesture-why-scissors-paper = Scissors cuts Paper.
gesture-why-scissors-lizard = Scissors decapitates Lizard.
gesture-why-lizard-spock = Lizard poisons Spock.
gesture-why-lizard-paper = Lizard eats Paper.
gesture-why-spock-scissors = Spock smashes Scissors.
gesture-why-spock-rock = Spock vaporizes Rock.
# In these ten, the key names the winning gesture and then the losing one. The arguments are their names ("Rock"),
# or say whose they are ("Your Rock", "Otter’s Lizard"). Each fits on one line of a phone.
gesture-rock-lizard = { $winner } crushes { $loser }
gesture-rock-scissors = { $winner } crushes { $loser }
gesture-paper-rock = { $winner } covers { $loser }
gesture-paper-spock = { $winner } disproves { $loser }
gesture-scissors-paper = { $winner } cuts { $loser }
gesture-scissors-lizard = { $winner } decapitates { $loser }
gesture-lizard-spock = { $winner } poisons { $loser }
gesture-lizard-paper = { $winner } eats { $loser }
gesture-spock-scissors = { $winner } smashes { $loser }
gesture-spock-rock = { $winner } vaporizes { $loser }
gesture-rules = How to play
# To throw is to show a gesture.
gesture-rules-round = Everyone throws at once, and your throw meets every other. Beat the most players to win the round.
gesture-rules-list = What beats what
gesture-rules-ties = You can take a throw back for 3 seconds. Players tied at the top throw again, faster, while the rest sit out.
# To call is to predict.
gesture-rules-knockout = In a knockout the lower half drops out each round, until two play a final to three wins. Those who are out call each round’s winner, for points of their own.

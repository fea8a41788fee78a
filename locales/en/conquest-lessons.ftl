## The rule book

lesson-page = How to play Conquest
lesson-whole-book = The whole rule book
lesson-all-cards = All the cards
# Between two pictures, of dice or of teams.
lesson-against = against
# Beside a picture of a region: a point for each territory, and its bonus.
lesson-points = { $territories } + { $bonus } points

## Each lesson’s title and text. A d6 and a d8 are dice with six and eight sides.

lesson-place = Placing units
lesson-place-text = Each turn brings units and as much energy: a third of your territories (3 at least), plus the bonus of each region that you hold whole. Put them where you mean to attack, or fear to be attacked.
lesson-bid = Bidding
lesson-bid-text = Each year opens with sealed bids of energy for the turn order, and everyone pays. An early turn pays: up to 6 extra units for the first place, and in year 5 your points are banked before the others can cut them. But what you bid buys no commanders or cards.
lesson-bid-classic = Each year opens with sealed bids of energy for the turn order, and everyone pays. Going first gets your blow in early. Going last in year 5 means that nobody can answer you.
lesson-hire = Commanders and bases
lesson-hire-text = A commander costs { $cost } energy, rolls a d8 in place of a d6, and opens a deck of cards. The naval one lets you attack at sea, and the space one on the Moon. A base costs 5, defends with d8s, gains a unit each turn, and is where attacks on the Moon start.
lesson-cards = Cards
lesson-cards-text = Buy up to 4 a turn, for 1 energy each, and play them before you attack, while their deck’s commander lives. A trap, once set, fires by itself when you are attacked.
lesson-attack = Attacking
lesson-attack-text = Attack a neighbour as often as you like. You roll up to 3 dice, and the defender up to 2. Highest meets highest and second meets second: the lower loses a piece, and the defender wins ties. Three conquests in a turn earn a card. Drag through several counters to take them in one go.
lesson-moon = The seas and the Moon
lesson-moon-text = With a naval commander you can attack the seas, along the dotted routes. To reach the Moon, hire a space commander, then attack from one of your bases to a landing site: a lunar territory in gold corners. From there, spread over the Moon as on land.
lesson-fortify = Fortifying
lesson-fortify-text = End your turn by moving pieces once, along a chain of your own territories. One piece always stays behind.
lesson-teams = Teams
lesson-teams-text = Allies have light counters. They cannot attack each other, can fortify through each other’s land, and have a chat of their own. The team with the most points for each member wins.
lesson-fog = Fog
lesson-fog-text = In fog you see pieces only in and next to your team’s territories, and nothing of the others’ energy or cards. Full fog hides the owners too. It lifts at the end, and the replay shows all.
lesson-win = How to win
lesson-win-text = Score the most points: 1 for each territory, and the bonus of each region that you hold whole. You bank them as your own turn in year 5 ends, so later attacks cannot take them away. At the very end, each Prestige card whose commander lives adds 3.
lesson-win-classic = Have the most points after year 5: 1 for each territory, the bonus of each region that you hold whole, and 3 for each Prestige card whose commander lives.

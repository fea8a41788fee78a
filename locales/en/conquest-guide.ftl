## The guided first game. Auto-place, Done, Land and Naval are buttons: call them what the buttons do.

guide-label = Guide
guide-got-it = Got it
guide-skip = Skip
guide-setup = The blue land is yours. Tap some of it to put units there, then let Auto-place do the rest.
guide-bid = Each year you bid energy, in secret. An early turn brings extra units. Bid 4 to go first, and keep the rest to spend.
guide-place = Your turn brings fresh units. Tap a territory next to an enemy: one big stack wins battles.
guide-hire = Hire the Naval commander, who lets you attack at sea, and put it with your big stack.
guide-buy-land = Each commander opens a deck. Tap Land and buy one card: keep some energy to play it with.
guide-buy-naval = Each commander opens a deck. Tap Naval and buy one card: keep some energy to play it with.
guide-buy-nothing = Each commander opens a deck, but a card can cost energy to play. Keep yours for now, and tap Done.
guide-play = Tap a card to play it, or to set it if it is a trap. Then tap Done.
guide-attack = Drag from a big stack to a weak neighbour. When no fight looks good, end your attacks.
guide-odds = The percentage is your exact chance to take it. Higher dice win, and the defender wins ties.
guide-advance = It is yours. Bring more pieces along if you want to push on from there.
guide-fortify = End with one move between your own territories: bring idle pieces to a border.
guide-win = You score 1 a territory, plus a bonus for each whole region, and bank it as your turn in year 5 ends. Save some energy to go early then. Stuck? Tap the bulb.
guide-win-classic = After five years the highest score, shown at the top, wins: 1 a territory, plus a bonus for each whole region. Stuck? Tap the bulb for a hint.

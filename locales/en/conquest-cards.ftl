## Each card’s name, and the sentence printed on it. Both must be short, to fit a small card.
## $terrain is one of term-terrain-*, and $deck is a kind of commander, such as term-land. A d8 is an eight-sided die.

card-muster = Muster
card-muster-text = Add { $amount } units to one of your { $terrain } territories.
card-reserves = Reserves
card-reserves-text = Add a unit to each of up to { $amount } of your { $terrain } territories.
card-blackout = Blackout
card-blackout-text = Switch off one opponent’s traps for this turn.
card-prestige = Prestige
card-prestige-text = Keep it to score { $amount } points at the end, if your { $deck } commander lives.
card-sleeper-cell = Sleeper Cell
card-sleeper-cell-text = { $amount } units hide in a random { $terrain } territory until you hold it.
card-reassignment = Reassignment
card-reassignment-text = Send any of your commanders to other territories of yours.
card-levy = Levy
card-levy-text = Every opponent pays you { $amount } energy, if they can.
card-disarmament = Disarmament
card-disarmament-text = From the largest stacks, disband { $amount } units per opponent and { $own } of yours.
card-embassy = Embassy
card-embassy-text = Build a base in one of your { $terrain } territories.
card-airlift = Airlift
card-airlift-text = Fortify one extra time this turn.
card-salvage = Salvage
card-salvage-text = End this turn holding a randomly named sea to gain { $amount } energy.
card-helium-mine = Helium Mine
card-helium-mine-text = End this turn ruling a { $terrain } region to gain { $amount } energy.
card-drop-pods = Drop Pods
card-drop-pods-text = This turn, you may attack one random { $terrain } territory from the Moon.
card-decapitation = Decapitation
card-decapitation-text = Roll { $amount } or more on a d8 to kill an enemy commander that you pick.
card-cluster-strike = Cluster Strike
card-cluster-strike-text = Kill half the enemy pieces in { $amount } random { $terrain } territories.
card-missile = Missile
card-missile-text = Roll a d{ $amount } and kill that many pieces in an enemy { $terrain } territory.
card-firestorm = Firestorm
card-firestorm-text = Kill { $amount } piece in each territory of a random { $terrain } region, even yours.
card-doomsday = Doomsday
card-doomsday-text = For the rest of this turn, your { $deck } cards are free.
card-ambush = Ambush
card-ambush-text = { $amount } units join the defence of an attacked { $terrain } territory.
card-minefield = Minefield
card-minefield-text = Whoever attacks a { $terrain } territory first loses half their stack.
card-hidden-base = Hidden Base
card-hidden-base-text = An attacked { $terrain } territory gains a base before the dice roll.
card-truce = Truce
card-truce-text = Stop an attack, and that player’s attacks on you for their turn.
card-withdrawal = Withdrawal
card-withdrawal-text = Attacked pieces escape to your strongest other territory.

## Cards on screen

# $deck is a commander’s title, such as term-land-title.
card-deck = { $deck } deck
# How many copies of a card its deck holds.
card-copies = { $copies } of the { $size }
# The unit that a screen reader says after a card’s cost.
card-energy = {" "}energy
# A tag on a card. Very short.
card-trap = Trap
card-deck-picker = Deck
card-announcements = Cards shown
card-hand = Your cards
card-at-work = Cards at work

## The note along the bottom of a card in the hand. Very short.

card-scores = Scores at the end
card-set-it = Set it
card-not-set = Not set yet
card-play-it = Play it
card-play-earlier = Play before attacking
# Says that a trap has been set. $sites is one of card-sites-*.
card-set = Set { $sites }
# $reason is a sentence that says why the trap cannot fire.
card-set-hindered = Set { $sites }. { $reason }

## Where a trap is set.

card-sites-everywhere = everywhere
card-sites-one = on { $place }
# $count territories, all in one region.
card-sites-region = on { $count } in { $region }
card-sites-many = on { $count } territories

## A card that waits on a territory.

card-mark-trap = Your { $card } is set here.
card-mark-cell = Your Sleeper Cell of { $units } waits here.
card-mark-salvage = Salvage worth { $energy } energy lies here this turn.
card-mark-drop-pods = Open to attack from the Moon this turn.

## The heading over a card that has just been shown.

card-played = { $player } played { $card }
card-sprang = { $player } sprang { $card } in { $place }
card-woke = { $player } woke a Sleeper Cell
card-won = { $player } won a card for three conquests

## What it did. “It” is the card, and $force is some pieces: “3 units and the land commander”.

card-only-you-know = Only you know that it is { $card }.
card-raised = It raised { $energy } energy.
card-hides = It hides in { $place }.
card-gained-base = { $place } gained a base.
card-received = { $place } received { $force }.
card-gained = { $units ->
    [one] { $place } gained { $units } unit.
   *[other] { $place } gained { $units } units.
}
card-gained-each = { $units ->
    [one] { $places } gained { $units } unit each.
   *[other] { $places } gained { $units } units each.
}
card-burned = { $pieces ->
    [one] { $region } burned, and lost { $pieces } piece.
   *[other] { $region } burned, and lost { $pieces } pieces.
}
# Both numbers are at least 4.
card-lost-in-all = { $territories } territories lost { $pieces } pieces between them.
card-lost = { $place } lost { $force }.
card-spared = Nobody died in { $places }.
# One of card-effect-*, ended as a sentence is.
card-began = { $effect }.

## What a card goes on doing until the turn ends. Short tags.

card-effect-blackout = { $player }’s traps are off
card-effect-truce = { $player } is safe this turn
card-effect-salvage = { $energy } energy for holding { $place }
card-effect-helium-mine = { $energy } energy for a lunar region
card-effect-drop-pods = The Moon can attack { $place }
card-effect-airlift = One extra fortifying move
card-effect-doomsday = Nuclear cards are free

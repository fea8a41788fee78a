## Bidding for the turn order

dock-bid-title = Bid for the turn order
# A noun: the amount.
dock-bid = Bid
dock-bid-seal = Seal a bid of { $amount }
dock-bid-early = Go early: you bank your points as your turn ends.
dock-bid-head-start = First place gets +{ $units } units, last none. All bids are paid.
dock-bid-first = The highest goes first. Every bid is paid.
dock-bid-choose = The highest picks a place first. Every bid is paid.
dock-order-title = Pick your place in the order
dock-order-bank = You bank your points as your turn ends.
dock-order-last-year = Nobody can answer whoever goes last this year.
dock-order-units = Go early for extra units, or late to answer the others.
dock-order-strike = Go early to strike first, or late to answer the others.
# In the turn order.
dock-order-places = Places
# Places in the turn order: alone on a small button, or in a sentence such as "Ann will go 1st."
dock-order-1 = 1st
dock-order-2 = 2nd
dock-order-3 = 3rd
dock-order-4 = 4th
dock-order-5 = 5th
dock-order-6 = 6th
dock-order-7 = 7th
dock-order-8 = 8th
dock-bids = Bids
dock-bids-hide = Hide the bids
# Read out after the name of a player who has yet to bid.
dock-bids-deciding = deciding
# Read out after the name of a player whose bid is in, but secret.
dock-bids-sealed = sealed
# Very short: under a player’s name, the energy that they could bid.
dock-bids-purse = has { $energy }
# Read out after the number $count, as in "+3 units".
dock-bids-unit = { $count ->
   *[other] units
}

## Placing

dock-place-turn = { $count ->
    [one] Your turn: place { $count } unit
   *[other] Your turn: place { $count } units
}
dock-place-units = { $count ->
    [one] Place { $count } unit
   *[other] Place { $count } units
}
dock-place-together = Tap your land. Everyone places at once.
# $count is the units still to be placed.
dock-place-reserve = Tap your land. { $count } left in all.
dock-place-hint = Tap your land.
dock-handful = Units for each tap
# In a right-to-left language, begin this and the next with a left-to-right mark (U+200E).
dock-handful-1 = +1
dock-handful-3 = +3
# All of the units. Very short.
dock-handful-all = All
# Very short: a button in a crowded row.
dock-auto-place = Auto-place
dock-place-commander = Place your { $commander } commander
dock-place-base = Place your space base
dock-cancel = Cancel

## Hiring, building and buying cards. A d8 is an eight-sided die.

dock-shop-title = Hire and buy cards
# $most is a number of cards.
dock-shop-hint = Cards are { $price } energy each, up to { $most }. Hire first.
dock-for-diplomat = Defends with a d8.
dock-for-land = Attacks on land with a d8, and defends with one.
dock-for-naval = Opens the seas, and fights there with a d8.
dock-for-space = Opens the Moon: attack it from a base.
dock-for-nuclear = Fights anywhere with a d8.
dock-for-base = Defends with d8s, and adds a unit each turn.
dock-deck-diplomat = Prestige, cheap bases, truces and levies.
dock-deck-land = Troops and traps for your land.
dock-deck-naval = Troops, traps and salvage at sea.
dock-deck-space = Lunar troops and traps, and drop pods.
dock-deck-nuclear = Strikes at enemies anywhere.
dock-shop-spent = That leaves no energy, which some cards cost to play.
dock-done = Done
dock-for-sale = For sale
dock-buy = { $count ->
    [one] Buy { $count } card for { $cost } energy
   *[other] Buy { $count } cards for { $cost } energy
}
# Very short: a button in a crowded row.
dock-card-list = Card list
# Returns the cards picked so far. Very short.
dock-put-back = Put back
# This and the next three are very short: six tiles share a row. $cost is in energy, and $count is in cards.
dock-base = Base
dock-hire = Hire { $cost }
dock-build = Build { $cost }
dock-take = Take { $count }

## Playing cards and setting traps

dock-hand-title = Your turn: play cards
dock-hand-hint = Tap a card, or keep it for a later turn.
dock-hand-empty = Your hand is empty. Tap an enemy to attack.
dock-hand-spent = Nothing more to play. Tap an enemy to attack.
dock-set-all = { $count ->
    [one] Set { $count } trap everywhere
   *[other] Set { $count } traps everywhere
}
dock-aim-trap = { $terrain ->
    [land] Pick land territories or a region, or guard them all.
    [sea] Pick sea territories or a region, or guard them all.
    [moon] Pick lunar territories or a region, or guard them all.
   *[any] Pick territories or a region, or guard them all.
}
dock-aim-own = { $terrain ->
    [land] Pick one of your land territories.
    [sea] Pick one of your sea territories.
    [moon] Pick one of your lunar territories.
   *[any] Pick one of your territories.
}
dock-aim-enemy = { $terrain ->
    [land] Pick an enemy land territory.
    [sea] Pick an enemy sea territory.
    [moon] Pick an enemy lunar territory.
   *[any] Pick an enemy territory.
}
dock-aim-several = { $terrain ->
    [land] Pick up to { $count } of your land territories.
    [sea] Pick up to { $count } of your sea territories.
    [moon] Pick up to { $count } of your lunar territories.
   *[any] Pick up to { $count } of your territories.
}
dock-aim-commander = Pick an enemy commander.
dock-aim-opponent = Pick whose traps to switch off.
dock-aim-postings = Pick each commander to move.
dock-aim-post = Where does your { $commander } commander go?
# The card is a trap, which is "it" below.
dock-set-title = Set { $card }
dock-set-everywhere = Set it everywhere
dock-set-on = Set it on { $place }
# $count is two or more territories, here and in the next.
dock-set-in-region = Set it on { $count } in { $region }
dock-set-across = Set it on { $count } territories
dock-play-title = Play { $card }
dock-play-free = Play it for free
dock-play-for = Play it for { $cost } energy
dock-back = Back
# The whole of a region.
dock-whole-region = All { $region }
# Beside a commander’s name: where it is now, and in the next, where it will go.
dock-post-in = in { $place }
dock-post-to = to { $place }

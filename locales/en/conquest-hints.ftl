hint-label = Hint
hint-do-it = Do it
hint-close = Close the hint
hint-turning-points = Turning points
# In the turn of $mover, the chance that $player would win rose from $before (“20%”) to $after.
hint-turning-point = Year { $year }, { $mover }’s turn: { $player } from { $before } to { $after }

## The move that a hint advises. $force is some pieces: “3 units and the land commander”.

hint-place = { $units ->
    [one] Place { $units } unit on { $place }
   *[other] Place { $units } units on { $place }
}
hint-hire = Put a { $commander } commander on { $place }
hint-build = Build a base on { $place }
hint-bid = Bid { $energy }
# $ordinal is a place in the turn order: “2nd”.
hint-go = Go { $ordinal }
hint-go-last = Go last
# $decks lists terms such as term-land.
hint-buy = Buy cards: { $decks }
hint-play = Play { $card }
hint-play-on = Play { $card } on { $place }
hint-set = Set { $card }
hint-set-on = Set { $card } on { $place }
hint-attack = Attack { $to } from { $from }
hint-advance = Advance { $force }
hint-move = Move { $force } to { $place }
hint-stop-attacking = Stop attacking
hint-end-turn = End your turn
hint-next-phase = Go on to the next phase
hint-auto-place = Auto-place

## Why it advises that.

hint-why-base = A base gives { $place } a unit every turn and eight-sided dice in defence.
hint-why-late-base = A base lets { $place } defend with eight-sided dice and reach the Moon.
hint-why-late-place = The later you play in the last year, the fewer players can take back what you win.
hint-why-head-start = Playing early brings extra units, and collects your income before others can cut it.
hint-why-early-place = Playing early collects your income before others can cut it.
hint-why-diplomat-cards = Cards are cheap, and the diplomat deck starts with the most Prestige, worth 3 points each.
hint-why-buy = Cards cost only 1 energy each, and you can use them in this very turn.
hint-why-trap = A trap is free to set, and does nothing until it is set.
hint-why-land = The land commander rolls an eight-sided die on land and lets you use land cards.
hint-why-diplomat = The diplomat defends with an eight-sided die and lets you use diplomat cards.
hint-why-naval = The naval commander lets you attack at sea, where regions are small.
hint-why-space = The space commander lets you attack the Moon from a base.
hint-why-nuclear = The nuclear commander rolls an eight-sided die everywhere and lets you use nuclear cards.
hint-why-no-energy = You have no energy to bid with.
hint-why-bank-first = You bank your points as your turn ends, so go before the others can cut them.
hint-why-low-bid = A low bid plays late, and nobody can answer the game’s last turn.
hint-why-high-bid = The highest bidder can pick the game’s last turn, which nobody can answer.
hint-why-no-bid = Everyone pays their bid, and your energy buys more as commanders and cards.
hint-why-bid-units = A bid can win you an early turn, which brings extra units.
hint-why-bid-income = A bid can win you an early turn, before others can cut your income.
hint-why-no-build = No commander or base looks worth its energy right now.
hint-why-no-buy = Your energy looks more useful kept than spent on new cards.
hint-why-no-play = None of your cards would gain much by being played now.
hint-why-no-attack = No attack that is left looks worth the pieces it would cost.
hint-why-no-move = No move would leave your pieces much better placed.
hint-why-other = This keeps the game moving.
# Each variant is that card’s sentence (card-*-text), run on after the colon. $text is the sentence as the card prints it.
hint-why-card = { $kind ->
    [muster] { $card } helps now: add { $amount } units to one of your { $terrain } territories.
    [reserves] { $card } helps now: add a unit to each of up to { $amount } of your { $terrain } territories.
    [blackout] { $card } helps now: switch off one opponent’s traps for this turn.
    [reassignment] { $card } helps now: send any of your commanders to other territories of yours.
    [levy] { $card } helps now: every opponent pays you { $amount } energy, if they can.
    [disarmament] { $card } helps now: from the largest stacks, disband { $amount } units per opponent and { $own } of yours.
    [embassy] { $card } helps now: build a base in one of your { $terrain } territories.
    [airlift] { $card } helps now: fortify one extra time this turn.
    [salvage] { $card } helps now: end this turn holding a randomly named sea to gain { $amount } energy.
    [helium_mine] { $card } helps now: end this turn ruling a { $terrain } region to gain { $amount } energy.
    [drop_pods] { $card } helps now: this turn, you may attack one random { $terrain } territory from the Moon.
    [decapitation] { $card } helps now: roll { $amount } or more on a d8 to kill an enemy commander that you pick.
    [cluster_strike] { $card } helps now: kill half the enemy pieces in { $amount } random { $terrain } territories.
    [missile] { $card } helps now: roll a d{ $amount } and kill that many pieces in an enemy { $terrain } territory.
    [firestorm] { $card } helps now: kill { $amount } piece in each territory of a random { $terrain } region, even yours.
    [doomsday] { $card } helps now: for the rest of this turn, your { $deck } cards are free.
   *[other] { $card } helps now: { $text }
}

## $moved is true for pieces that are moved to $place, and false for new units that are put there.

hint-why-take-region = { $moved ->
    [true] More pieces in { $place } can help you take the rest of { $region }, worth { $bonus } a turn.
   *[false] Units in { $place } can help you take the rest of { $region }, worth { $bonus } a turn.
}
hint-why-break-bonus = { $moved ->
    [true] More pieces in { $place } can attack { $region } and break an opponent’s bonus.
   *[false] Units in { $place } can attack { $region } and break an opponent’s bonus.
}
hint-why-can-attack = { $moved ->
    [true] More pieces in { $place } can attack { $target }.
   *[false] Units in { $place } can attack { $target }.
}
hint-why-put-to-sea = { $moved ->
    [true] More pieces in { $place } can put to sea once you hire a naval commander.
   *[false] Units in { $place } can put to sea once you hire a naval commander.
}
hint-why-keep-region = { $moved ->
    [true] More pieces in { $place } help you keep { $region } and its bonus of { $bonus }.
   *[false] Units in { $place } help you keep { $region } and its bonus of { $bonus }.
}
hint-why-guard = { $moved ->
    [true] More pieces in { $place } guard against an attack from { $menace }.
   *[false] Units in { $place } guard against an attack from { $menace }.
}
hint-why-harder = { $moved ->
    [true] More pieces in { $place } make it harder to take.
   *[false] Units in { $place } make it harder to take.
}

## Why to attack. $empty is true if $place has no defenders.

hint-why-complete = { $empty ->
    [true] { $place } is undefended, and taking it completes { $region } for a bonus of { $bonus }.
   *[false] The dice give you about { $percent }% to take { $place }, which completes { $region } for a bonus of { $bonus }.
}
hint-why-break-hold = { $empty ->
    [true] { $place } is undefended, and taking it breaks an opponent’s hold on { $region }.
   *[false] The dice give you about { $percent }% to take { $place }, which breaks an opponent’s hold on { $region }.
}
hint-why-steal-point = { $empty ->
    [true] { $place } is undefended, and taking it moves a point from an opponent to you.
   *[false] The dice give you about { $percent }% to take { $place }, which moves a point from an opponent to you.
}
hint-why-point = { $empty ->
    [true] { $place } is undefended, and taking it is worth a point.
   *[false] The dice give you about { $percent }% to take { $place }, which is worth a point.
}

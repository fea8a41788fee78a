## Choosing where and how many

dock-force-choose = Choose the pieces
dock-force-units = Units
dock-force-send = Send the { $commander } commander
# The arrows point the way that the language reads.
dock-route = { $from } → { $to }
# $count is the territories in between.
dock-route-via = { $from } → { $count } more → { $to }

## Attacking

dock-attack-title = Your turn: attack
dock-attack-hint = Tap an enemy, or drag from your counter through several.
dock-attack-none = No attack is left: each needs 2 pieces by an enemy.
# Very short: a button in a crowded row.
dock-end-attacks = End attacks
dock-attack-from = Attack from { $place }
dock-attack-target = Tap a lit target.
# A die with so many sides.
dock-die = d{ $sides }
# Each side’s dice, such as "d8 d6 v d6".
dock-dice = { $attack } v { $defence }
dock-undefended = Undefended
# Numbers of pieces.
dock-against = { $attackers } against { $defenders }
dock-chance = Your chance to win
dock-move-in = Move in
# A verb.
dock-attack = Attack
# $count is two or more territories.
dock-attack-all = Attack all { $count }
# Very short: a button in a crowded row.
dock-roll-once = Roll once
dock-assault-title = On the march
dock-assault-hint = It stops to ask if the odds turn against you.
# Very short: a button in a crowded row.
dock-stop = Stop
dock-advance-title = { $place } is yours!
dock-advance-hint = Bring more up, or just tap your next target.
# No more pieces advance. Very short.
dock-no-more = No more
# $count is a number of pieces.
dock-advance = Advance { $count }

## What an attack would do if it won, as in "5 against 2 · captures a base". $bonus is such as "+3" or "−3".

dock-prize-completes = completes { $region }, { $bonus }
dock-prize-knocks-out = knocks { $player } out
dock-prize-breaks = breaks { $region }, { $bonus }
dock-prize-base = captures a base

## Fortifying

dock-fortify-title = Your turn: fortify
dock-fortify-hint = Move pieces once, if you like. From where?
dock-fortify-none = No pieces can be moved.
# $count is two or more. Airlift is a card.
dock-fortify-airlift = You have { $count } moves, with Airlift. From where?
dock-fortify-from = Move from { $place }
dock-fortify-target = Tap where the pieces go.
dock-stay = { $count ->
    [one] { $count } piece stays behind.
   *[other] { $count } pieces stay behind.
}
# $count is a number of pieces, here and in the next.
dock-move = Move { $count }
dock-move-and-end = Move { $count } and end turn
# Very short: a button in a crowded row.
dock-end-turn = End turn
dock-ending = Ending your turn
dock-take-back = Take it back

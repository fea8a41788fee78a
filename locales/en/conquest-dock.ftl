## The sheet of controls under the map

dock-your-move = Your move
dock-choices = Choices
# $topic is the title of a help page, such as "Placing units".
dock-your-turn = Your turn: { $topic }.
dock-is-playing = { $player } is playing.
# Read out after a battle that the attacker won, and the next after one that the defender won.
dock-falls = { $place } falls.
dock-holds = { $place } holds.
dock-time-left = Time left
dock-your-energy = Your energy
# Read out after the number $count.
dock-energy-unit = { $count ->
   *[other] energy
}
dock-cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
# Takes back all of your setup. Very short.
dock-start-over = Start over
# Very short: a button in a crowded row.
dock-undo = Undo
dock-zoom-out = Zoom out
dock-zoom-in = Zoom in
dock-fit = Fit the map
dock-help = Help
# The cards that you hold.
dock-hand = Your hand
dock-your-cards = Your cards
dock-decks = The decks
dock-territory = Territory
# Closes a panel.
dock-put-away = Put it away

## A territory’s details

# $bonus is what the whole region is worth, such as "+3".
dock-region = { $region } { $bonus }.
# $held and $all count the region’s territories.
dock-region-held = { $region } { $bonus } · you hold { $held } of { $all }.
# A verb: this territory lies next to the listed ones.
dock-borders = Borders { $places }.
# How many pieces the owner has there.
dock-fogged-player = { $player }: the fog hides how many.
dock-fogged-neutral = Neutral: the fog hides how many.
dock-fogged = Hidden by the fog.
dock-nuked = Nuked: nobody can enter.
dock-empty = Empty.
# $force is such as "3 units and the land commander".
dock-held-neutral = Neutral: { $force }.
dock-held = { $player }: { $force }.
dock-held-base = { $player }: { $force }, with a base.
dock-landing-site = A landing site.

## What a player has left undone

dock-left-card = You have not used { $card }.
# $chance is the chance to win, such as "95%".
dock-left-attack = You could still take { $place }, at { $chance }.
dock-left-idle = { $count ->
    [one] { $count } idle piece could still leave { $place }.
   *[other] { $count } idle pieces could still leave { $place }.
}
dock-go-back = Go back

## The time allowed for a turn. The choices are very short: eight share a row.

# No limit.
dock-clock-any = Any
dock-clock-2m = 2 min
dock-clock-5m = 5 min
dock-clock-15m = 15 min
dock-clock-1h = 1 hour
dock-clock-8h = 8 hours
dock-clock-1d = 1 day
dock-clock-3d = 3 days
# This and the next stand alone in a list, or in a sentence such as "You play with no clock."
dock-no-clock = no clock
dock-clock = { $time } a turn

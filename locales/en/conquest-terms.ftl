## The five commanders, each of whom has a deck of cards. These stand inside other messages, as in “your land commander”, “the land deck” and “a land card”, so choose a form that needs no agreement.

term-diplomat = diplomat
term-land = land
term-naval = naval
term-space = space
term-nuclear = nuclear

## The same on their own, as on a button. Very short.

term-diplomat-title = Diplomat
term-land-title = Land
term-naval-title = Naval
term-space-title = Space
term-nuclear-title = Nuclear

## Terrains, as in “a lunar territory”, “your sea territories” and “a land region”. Each is also a tag on a card.

term-terrain-land = land
term-terrain-sea = sea
term-terrain-moon = lunar

## What the player of a card must choose.

term-aim-nothing = nothing
term-aim-own-territory = one of your territories
term-aim-own-territories = some of your territories
term-aim-base-site = a site for the base
term-aim-opponent = an opponent
term-aim-postings = your commanders and where they go
term-aim-enemy-territory = an enemy territory
term-aim-enemy-commander = an enemy commander and its territory

## The rules. $place, $from and $to are territories. $commander, $deck and $terrain are words such as "land".

refusal-too-many-nukes = A game has 0 to { $most } nuked territories.
refusal-bad-turn-seconds = A turn can have { $seconds } seconds to { $days } days, or no clock.
refusal-settings-fixed = Once the game has started, only the bots' pace can change.
refusal-too-few-players = Conquest needs at least { $least } players. Invite a friend or add a bot.
refusal-not-started = The game has not started yet.
refusal-game-over = The game is over.
refusal-eliminated = You are out of this game.
refusal-not-your-turn = It is not your turn.
refusal-wrong-phase = You cannot do that in this phase.
refusal-units-left-to-place = Place all your units first.
refusal-zero-count = Choose at least one piece.
refusal-not-your-territory = You do not hold { $place }.
# $count is a number of units.
refusal-too-many-units = You can place only { $count } now.
refusal-wrong-commander = It is time to place your { $commander } commander.
refusal-commander-in-play = You already have a { $commander } commander.
refusal-not-enough-energy = That takes { $needed } energy, and you have { $available }.
refusal-base-needs-land = A base must stand on land.
refusal-base-exists = { $place } already has a base.
refusal-too-many-bases = You can have only { $most } bases.
refusal-already-bid = Your bid is already sealed.
refusal-wrong-year = That bid was for another year. This is year { $year }.
# Places in the order of turns.
refusal-no-such-place = This year's order has only { $count } places.
# A place in the order of turns.
refusal-place-taken = That place is taken.
refusal-purchase-size = A purchase is 1 to { $most } cards.
refusal-already-bought = You have already bought cards this turn.
refusal-no-commander = You have no { $commander } commander.
refusal-deck-empty = The { $deck } deck is empty.
# $left is a number of cards.
refusal-deck-too-small = The { $deck } deck has only { $left } left.
refusal-card-not-held = That card is not in your hand.
refusal-never-played = Prestige is never played. It scores at the end.
refusal-trap-must-be-set = That card is a trap: set it, and it fires by itself.
refusal-not-a-trap = That card is not a trap.
# $aim is a phrase such as "an enemy territory".
refusal-target-missing = To play that card, choose { $aim }.
refusal-no-target = There is nothing to aim it at.
refusal-too-many-targets = That card takes { $count } territories at most.
refusal-repeated-target = Choose each target only once.
refusal-wrong-terrain = { $place } is not a { $terrain } territory.
refusal-nobody-there = { $place } has no pieces to hit.
refusal-commander-not-there = { $place } has no such commander.
refusal-already-there = Your { $commander } commander is already in { $place }.
refusal-not-an-opponent = Choose an opponent who is still in the game.
refusal-under-truce = A truce protects { $place } for the rest of this turn.
refusal-own-territory = { $place } is already yours.
refusal-nuked = { $place } is nuked. Nobody can enter it.
refusal-not-adjacent = { $from } does not border { $to }.
refusal-no-route-to-moon = The Moon is reached from a base, at one of its landing sites.
refusal-commander-needed = You need a { $commander } commander to attack there.
refusal-pieces-missing = { $place } does not have those pieces.
refusal-must-leave-piece = One piece must stay in { $place }.
refusal-no-advance = You can advance only straight after a conquest.
refusal-not-connected = No chain of your territories leads from { $from } to { $to }.
refusal-nothing-to-undo = There is nothing to undo. Dice, cards, bids and the end of a turn cannot be taken back.
refusal-no-such-action = This room's actions are numbered 0 to { $action }.
refusal-before-the-start = A game cannot be rewound past its start, which was action { $action }.
refusal-proposal-open = Another proposal is still waiting for answers.
refusal-already-proposed = You have made one proposal in this turn. You can make another in the next.
refusal-already-returned = You have taken your seat back once in this turn, so the bot finishes it.
refusal-not-accepted = You are invited to this game. Accept first.
refusal-no-proposal = Nothing is being proposed.
refusal-not-asked = This proposal is not waiting for your answer.
refusal-resigned = You have resigned from this game.
refusal-seat-with-bot = A bot is playing your seat. Take it back first.
refusal-seat-is-yours = No bot is playing your seat.
refusal-clock-decides = In a game with a clock, a bot stands in when time runs out, or when the table agrees.
refusal-no-year-to-cut = Only one of years 1 to { $year } can be made the last.
refusal-no-human-there = No human is playing in that seat.
refusal-unknown-territory = No territory of this map is called "{ $id }".
refusal-unknown-map = No map has that id.
refusal-not-on-this-map = This map has no use for a { $commander } commander.
refusal-bad-seats = A game has { $least } to { $most } seats.
refusal-seats-taken = { $count } players are here already. Remove some first.
refusal-map-too-small = This map has land for only { $count } players.
refusal-bad-teams = A game has { $least } to { $most } teams, or none.
refusal-no-teams = This game has no teams.
refusal-no-such-team = This game has { $count } teams, numbered from 0.
refusal-too-few-teams = Everyone is in one team. Move someone to another, or add a bot.
refusal-no-seat-for-bots = No seat is left for a bot.
refusal-allied-territory = { $place } is an ally's.
refusal-fogged = The fog hides { $place }.
refusal-setup-done = You have placed everything. The others are still at it.

## The coach and the replay

refusal-rated-game = There are no hints in a rated game.
# Each player's chances of winning, as they were during the game.
refusal-chances-hidden = The chances are shown once the game is over.
refusal-not-finished = This room has no finished game that can be exported.
refusal-action-not-found = This room has the actions from { $first } to { $last }.

## Players' own maps

refusal-map-not-found = There is no such map. Its owner may have deleted it.
refusal-not-your-map = You have no map with that id.
refusal-map-quota = You have { $most } maps, which is the most. Delete a map first.
refusal-version-quota = You have { $most } versions of your maps, which is the most. Delete a map first.
refusal-rate-of-maps = There have been too many new maps. Wait a minute and try again.

## What makes a map unplayable. A lane is the line that is drawn for a route between two territories.

flaw-territory-count = A map has { $least } to { $most } territories, and this one has { $count }.
flaw-too-little-land = A map needs { $least } land territories or more, and this one has { $count }.
flaw-too-many-lanes = A map has { $most } lanes at most, and this one has { $count }.
flaw-name-length = A name or an id has 1 to { $most } characters, and one here has { $count }.
flaw-unprintable = The name "{ $name }" has a control character.
flaw-repeated = Two entries are called "{ $name }".
flaw-unknown-id = Nothing on this map has the id "{ $id }".
# Units of length.
flaw-size = A map is { $least } to { $most } units wide and high.
flaw-out-of-frame = Part of { $place } lies outside the map.
flaw-lane-out-of-frame = Part of a lane lies outside the map.
flaw-moon-out-of-frame = Part of the Moon lies outside the map.
flaw-no-outline = { $place } has no outline.
flaw-empty-region = The region { $region } has no territory.
flaw-mixed-region = { $place } is in a region of another terrain. A region is all land, all sea or all lunar.
flaw-bonus = A bonus is { $most } at most, and { $region } has more.
flaw-one-way = { $one } borders { $other }, but not the other way round.
flaw-impossible-border = { $one } cannot border { $other }.
flaw-stray-lane = A lane joins { $one } and { $other }, which are not neighbours.
flaw-cut-off = No way leads from { $from } to { $to }. Add a route.
flaw-moon = Lunar territories need a Moon and a landing site, and nothing else may have either.

## Files that cannot become maps

refusal-map-too-large = That file is too large: a map's can have { $mebibytes } MiB at most. Simplify it first.
refusal-not-unicode = That file is not Unicode text: byte { $byte } is not UTF-8. Save it as GeoJSON in UTF-8.
refusal-too-deep = That file's nesting is more than 128 levels deep, and a map's is about 8.
# $complaint is the parser's, in English.
refusal-unreadable-map = That file is neither GeoJSON nor a map from Parlor: { $complaint }.
refusal-no-polygons = That file has no polygons (points: { $points }, lines: { $lines }). A map is made of areas, such as districts.
refusal-too-few-shapes = That file has too few shapes: { $count }. A map has { $least } to { $most }.
refusal-too-many-shapes = That file has too many shapes: { $count }. A map has { $least } to { $most }.
# $property is the name of a field in the file, and $merged the number of shapes that would be left.
refusal-shapes-need-merging = That file has too many shapes: { $count }. A map has { $least } to { $most }. Merging those with the same { $property } would make { $merged }.
refusal-unknown-property = No shape in that file has a property called "{ $property }".
refusal-undrawable-map = That file has the coordinate { $coordinate }, which cannot be drawn. Export it in longitude and latitude (WGS 84).
refusal-too-many-bytes = That file's outlines are too intricate: { $count } bytes, of { $most } at most. Simplify them first.
refusal-too-many-points = That file's outlines are too intricate: { $count } points, of { $most } at most. Simplify them first.
# The outlines' total length.
refusal-too-much-line = That file's outlines are too intricate: { $count } units of line, of { $most } at most. Simplify them first.

## What an import left out or changed. $names is a list of the file's shapes.

# A feature is an entry of a GeoJSON file.
map-note-no-area = Left out, as they have no area: { $count } of the file's features.
map-note-covered = Left out, as other shapes cover them: { $names }.
map-note-far = Left out, as they lie far from the rest: { $names }.
map-note-trimmed = Far-off parts were left out of: { $names }.
map-note-numbered = Numbered, as their names were missing or repeated: { $names }.
# Adds a name to the list.
map-note-list = { $names }, { $next }
# Ends a list that has been cut short.
map-note-more = { $names } and { $count } more
# A note that an earlier release stored.
map-note-in-english = { $text }

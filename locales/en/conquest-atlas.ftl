## Under a map’s picture

atlas-players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
atlas-players-range = { $least } to { $most } players
# How long a game takes. The space is a no-break space.
atlas-minutes = { $minutes } min

## Choosing a map

atlas-map = The map
atlas-change = Change map
atlas-choose = Choose a map
atlas-shelf = Conquest’s maps
atlas-pitch = Fight over your home town
atlas-pitch-note = Search the web for a city or country with “districts GeoJSON”, and bring a file of 6 to 250 areas.
# Heads the visitor’s own maps.
atlas-yours = Yours
# Heads the maps that come with the game.
atlas-bundled = In the box

## Importing

atlas-import = Import a GeoJSON file
atlas-importing = Drawing your map…
# “Them” is the shapes of a file that has too many.
atlas-merge-shapes = Merge them
atlas-your-name = Your name
# “It” is the map.
atlas-your-name-hint = Your name, to keep it under
atlas-keep = Keep

## A map’s page

atlas-page-title = { $map } · a map for Conquest
atlas-page = A map for Conquest
atlas-territories = { $count ->
    [one] { $count } territory
   *[other] { $count } territories
}
atlas-territories-by = { $count ->
    [one] { $count } territory, by { $owner }
   *[other] { $count } territories, by { $owner }
}
atlas-newest = See its newest version
atlas-play-bots = Play against bots
atlas-open-room = Open a room
atlas-edit = Touch it up
atlas-edit-copy = Edit a copy
atlas-download = Download
atlas-link-note = Anyone with this link can play it
atlas-link = Link to this map
atlas-report = Report this map
atlas-reported = Reported
atlas-delete = Delete this map
atlas-delete-question = Delete this map?
atlas-delete-consequence = It leaves your maps, with all its versions. Games that are played on it go on.
atlas-delete-yes = Yes, delete it

## The editor

atlas-editor = Touching up a map
atlas-loading = Loading…
atlas-back = Back
atlas-discard-question = Discard your changes?
atlas-discard-consequence = The map stays as it was.
atlas-discard-yes = Yes, discard them
atlas-undo = Undo
atlas-save = Save
atlas-save-copy = Save a copy
atlas-changes = Changes
# The reason follows.
atlas-unplayable = Not playable yet.
# A playable map has several territories.
atlas-playable = { $regions ->
    [one] Playable: { $territories } territories in { $regions } region.
   *[other] Playable: { $territories } territories in { $regions } regions.
}
atlas-zoom-out = Zoom out
atlas-zoom-in = Zoom in
atlas-tap = Tap a territory to change it.
atlas-by-name = Or choose by name…
atlas-map-name = The map’s name
atlas-territory = Territory
# Labels the choice of a territory’s region.
atlas-belongs-to = Belongs to
atlas-add-region = A new region
# The name that a new region starts with.
atlas-new-region = New region
atlas-region-name = Region’s name
atlas-bonus = Bonus
atlas-bonus-less = Bonus: one less
atlas-bonus-more = Bonus: one more
# Adds or cuts a route over the sea. This and the next four are buttons in one row, and must be very short.
atlas-route = Route
atlas-merge = Merge
atlas-make-sea = Make sea
atlas-make-land = Make land
atlas-leave-out = Leave out
atlas-done = Done with it
atlas-tap-route = Tap the other end, to add a route or to cut one.
atlas-tap-merge = Tap the neighbour that it swallows.
atlas-cancel = Cancel
atlas-not-neighbours = Only neighbours can be merged.
atlas-touching = These two touch, so they are always neighbours.

atlas-players = { $count } Spieler
atlas-players-range = { $least } bis { $most } Spieler
atlas-minutes = { $minutes } Min.
atlas-map = Der Spielplan
atlas-change = Plan wechseln
atlas-choose = Wähle einen Spielplan
atlas-shelf = Spielpläne für Conquest
atlas-pitch = Kämpfe um deine Heimatstadt
atlas-pitch-note = Such im Web nach einer Stadt oder einem Land mit „Bezirke GeoJSON“ und bring eine Datei mit 6 bis 250 Flächen mit.
atlas-yours = Deine
atlas-bundled = Mitgeliefert
atlas-import = GeoJSON-Datei importieren
atlas-importing = Dein Spielplan wird gezeichnet …
atlas-merge-shapes = Vereinen
atlas-your-name = Dein Name
atlas-your-name-hint = Dein Name zum Speichern
atlas-keep = Behalten
atlas-page-title = { $map } · ein Spielplan für Conquest
atlas-page = Ein Spielplan für Conquest
atlas-territories = { $count ->
    [one] { $count } Gebiet
   *[other] { $count } Gebiete
}
atlas-territories-by = { $count ->
    [one] { $count } Gebiet, von { $owner }
   *[other] { $count } Gebiete, von { $owner }
}
atlas-newest = Zur neuesten Version
atlas-play-bots = Gegen Bots
atlas-open-room = Raum öffnen
atlas-edit = Bearbeiten
atlas-edit-copy = Kopie ändern
atlas-download = Download
atlas-link-note = Wer den Link hat, kann darauf spielen
atlas-link = Link zu diesem Spielplan
atlas-report = Spielplan melden
atlas-reported = Gemeldet
atlas-delete = Spielplan löschen
atlas-delete-question = Diesen Spielplan löschen?
atlas-delete-consequence = Er verschwindet mit allen Versionen aus deinen Spielplänen. Laufende Spiele darauf gehen weiter.
atlas-delete-yes = Ja, löschen
atlas-editor = Spielplan bearbeiten
atlas-loading = Lädt …
atlas-back = Zurück
atlas-discard-question = Änderungen verwerfen?
atlas-discard-consequence = Der Spielplan bleibt, wie er war.
atlas-discard-yes = Ja, verwerfen
atlas-undo = Rückgängig
atlas-save = Speichern
atlas-save-copy = Als Kopie
atlas-changes = Änderungen
atlas-unplayable = Noch nicht spielbar.
atlas-playable = { $regions ->
    [one] Spielbar: { $territories } Gebiete in { $regions } Region.
   *[other] Spielbar: { $territories } Gebiete in { $regions } Regionen.
}
atlas-zoom-out = Verkleinern
atlas-zoom-in = Vergrößern
atlas-tap = Tippe auf ein Gebiet, um es zu ändern.
atlas-by-name = Oder nach Namen wählen …
atlas-map-name = Name des Spielplans
atlas-territory = Gebiet
atlas-belongs-to = Gehört zu
atlas-add-region = Neue Region anlegen
atlas-new-region = Neue Region
atlas-region-name = Name der Region
atlas-bonus = Bonus
atlas-bonus-less = Bonus: eins weniger
atlas-bonus-more = Bonus: eins mehr
atlas-route = Route
atlas-merge = Vereinen
atlas-make-sea = Zu See
atlas-make-land = Zu Land
atlas-leave-out = Löschen
atlas-done = Fertig
atlas-tap-route = Tippe auf das andere Ende, um eine Route anzulegen oder zu kappen.
atlas-tap-merge = Tippe auf das Nachbargebiet, das darin aufgehen soll.
atlas-cancel = Abbrechen
atlas-not-neighbours = Nur Nachbargebiete lassen sich vereinen.
atlas-touching = Die beiden berühren sich und sind deshalb immer Nachbarn.

podium-champions = { $count ->
    [one] { $players } gewinnt das Match!
   *[other] { $players } teilen sich den Sieg!
}
podium-title = Podest
podium-more = { $count ->
    [one] und { $count } weitere Person
   *[other] und { $count } weitere
}
podium-wins = { $count ->
    [one] { $count } Sieg
   *[other] { $count } Siege
}
podium-by-points = Es zählen Siege, dann wer bis zum Ende blieb, dann weniger Niederlagen
podium-by-knockout = Es zählt, wer am längsten durchhielt
podium-awards = Auszeichnungen
podium-giant-killer = Angstgegner
podium-giant-killer-for = { $count ->
    [one] schlug den Champion einmal
   *[other] schlug den Champion { $count }-mal
}
podium-oracle = Orakel
podium-oracle-for = { $count ->
    [one] { $count } richtiger Tipp
   *[other] { $count } richtige Tipps
}
podium-predictable = Offenes Buch
podium-predictable-for = { $gesture } in { $count } von { $throws } Fällen
podium-wild-card = Wundertüte
podium-wild-card-for = { $count ->
    [one] { $count } Zeichen
   *[other] { $count } verschiedene Zeichen
}
podium-habits = Deine Gewohnheiten
podium-no-favourite = Du hattest kein Lieblingszeichen und warst schwer zu durchschauen.
podium-favourite = Du setzt gern auf { $gesture }. Dagegen gewinnen { $both }.
podium-picture-make = Bild erstellen
podium-picture-title = Dieses Match
podium-picture-alt = Das Podest und die Auszeichnungen
podium-picture-credit = Stein Papier Schere Echse Spock, auf Parlor
podium-picture-save = Speichern
podium-picture-share = Teilen
